// Talk in the lobby or at a table, with word of the other players in between.

import { appendToLog, fill, h } from "../base/dom.js";
import { thisTab } from "../base/storage.js";
import { button, card, form, problemLine, sendTyped, showProblem } from "../parts/widgets.js";
import { words } from "./words.js";

const MOST_ENTRIES = 200;
/** These would be untrue at the next table. */
const TABLE_EVENTS = ["disconnected", "resumed", "left", "idle", "moved-for"];
/** Notices that tell what happened. One that tells how things stand would go stale in a log. */
const EVENTS = [...TABLE_EVENTS, "round", "announcement"];

/** @param {ChatLine | Notice} line */
function entryOf(line) {
  if (line.type === "notice") return h("p", { class: "quiet" }, line.text);
  const from = line.type === "team" ? words.fromTeam(line.from) : line.from;
  return h("p", { class: line.type }, h("b", {}, from), " ", h("bdi", {}, line.text));
}

/** @param {import("../server/connection.js").Connection} connection */
export function createChat(connection) {
  /** @type {(ChatLine | Notice)[]} The server keeps no chat, so the tab does. */
  let said = JSON.parse(thisTab.get("chat") || "[]");
  addEventListener("pagehide", () => thisTab.set({ chat: JSON.stringify(said) }));
  const log = h(
    "div",
    {
      class: "chat-log",
      role: "log",
      tabindex: 0,
      "aria-label": words.messages,
      "data-empty": words.chatEmpty,
    },
    said.map(entryOf),
  );
  addEventListener("forgotten", () => fill(log, (said = [])));
  const input = h("input", { "aria-label": words.message, maxlength: 240, autocomplete: "off" });
  const problem = problemLine();
  let usualVerb = "SAY";

  /** @param {string} verb */
  const send = (verb) =>
    sendTyped(input, async (text) => showProblem(problem, await connection.ask(`${verb} ${text}`)));
  const usual = h("button", {}, words.say);
  const toAll = button(words.toEveryone, () => send("SAY"), { hidden: true });
  const entry = form("entry", () => send(usualVerb), input, usual, toAll);

  return {
    element: card(words.chat, log, entry, problem),
    /** In a team, Enter talks to the team: what is said to everyone may give a secret away.
     * @param {boolean} hasTeam */
    offerTeam(hasTeam) {
      usualVerb = hasTeam ? "TEAM" : "SAY";
      fill(usual, hasTeam ? words.toTeam : words.say);
      toAll.hidden = !hasTeam;
      log.scrollTop = log.scrollHeight;
    },
    /** @param {Line} line */
    take(line) {
      if (line.type === "room") input.placeholder = line.muted ? words.chatOff : "";
      if (line.type === "start" && line.table !== thisTab.get("chatTable")) {
        thisTab.set({ chatTable: line.table });
        said = said.filter((it) => it.type !== "notice" || !TABLE_EVENTS.includes(it.code));
        fill(log, said.map(entryOf));
      }
      const isEvent = line.type === "notice" && EVENTS.includes(line.code);
      if (!isEvent && line.type !== "say" && line.type !== "team") return;
      // The server repeats these to a page that comes back.
      const isRepeat = (/** @type {Line} */ it) => JSON.stringify(it) === JSON.stringify(line);
      if (line.type === "notice" && line.code === "moved-for" && said.some(isRepeat)) return;
      said = [...said, line].slice(-MOST_ENTRIES);
      appendToLog(log, entryOf(line), MOST_ENTRIES);
    },
  };
}
