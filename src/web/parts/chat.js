// Talk in the lobby or at a table, with the server's notices in between.

import { appendToLog, fill, h } from "../dom.js";
import { words } from "../words.js";
import { button, card, form, problemLine, sendTyped } from "./widgets.js";

const MOST_ENTRIES = 200;

/** @param {import("../connection.js").Connection} connection */
export function createChat(connection) {
  const log = h("div", {
    class: "chat-log",
    role: "log",
    tabindex: 0,
    "aria-label": words.messages,
    "data-empty": words.chatEmpty,
  });
  const input = h("input", { "aria-label": words.message, maxlength: 240, autocomplete: "off" });
  const problem = problemLine();

  /** @param {string} verb */
  const send = (verb) =>
    sendTyped(input, async (text) => {
      const reply = await connection.ask(`${verb} ${text}`);
      fill(problem, reply.text);
      return reply;
    });
  const toTeam = button(words.toTeam, () => send("TEAM"), { hidden: true });
  const entry = form("entry", () => send("SAY"), input, h("button", {}, words.say), toTeam);

  return {
    element: card(words.chat, log, entry, problem),
    /** @param {boolean} hasTeam */
    offerTeam(hasTeam) {
      toTeam.hidden = !hasTeam;
    },
    /** @param {Line} line */
    take(line) {
      if (line.type === "say" || line.type === "team") {
        const from = line.type === "team" ? words.fromTeam(line.from) : line.from;
        const said = h("p", { class: line.type }, h("b", {}, from), " ", h("bdi", {}, line.text));
        appendToLog(log, said, MOST_ENTRIES);
      } else if (line.type === "notice" && line.code !== "standings") {
        appendToLog(log, h("p", { class: "quiet" }, line.text), MOST_ENTRIES);
      }
    },
  };
}
