// A game as its player or spectator has it: the board, the clock, and what to do at its end.

import { classes, fill, h } from "../base/dom.js";
import { createView } from "../games/index.js";
import { offerBox, strayNote } from "../games/keyboard-focus.js";
import { showRules } from "../parts/rules-dialog.js";
import { button, clearProblems, confirmThen, problemLine, showProblem } from "../parts/widgets.js";
import { titleOf } from "../words/index.js";
import { Clock } from "./clock.js";
import { createDelayBanner } from "./delay-banner.js";
import { endBanner } from "./end-banner.js";
import { streakBadges } from "./streak-badges.js";
import { words } from "./words.js";

/** How long a turn's outcome stays on show. The server's clock runs on meanwhile, so it is never
 * more than a quarter of the time for a move. */
const OUTCOME_MS = 2500;

/** The options that change what the rules say. */
const VARIANT = /** @type {const} */ (["length", "digits", "repeats", "solo", "hint"]);

/**
 * @typedef {object} Exits
 * @property {() => void} leave
 * @property {() => void} toLobby
 * @property {() => (() => void) | null} again How to play again, if that is possible.
 */

/** @param {StartLine} start @param {Act} move
 * @param {import("../server/connection.js").Connection} connection @param {Exits} exits */
export function createGameScreen(start, move, connection, exits) {
  const [clock, problem] = [new Clock(start.seconds), problemLine()];
  const status = h("p", { class: "status", role: "status" });
  const [delays, ending] = [createDelayBanner(start.players[start.you - 1]), h("div")];
  /** @type {Line[]} Lines that came while an outcome was on show. */
  const unshown = [];
  const outcomeMs = Math.min(OUTCOME_MS, (start.seconds * 1000) / 4 || Infinity);
  let [isOver, outcomeTimer] = [false, 0];

  const view = createView(start, async (command) => {
    delays.wake();
    const reply = await move(command);
    // The coach's refusals are shown where its answers are.
    return command.startsWith("WHY") && !reply.ok ? reply : showProblem(problem, reply);
  });
  const leave = button(
    words.leave,
    () => (start.you ? confirmThen(words.leaveWarning, words.leave, exits.leave) : exits.leave()),
    { class: "small" },
  );
  const variant = VARIANT.filter((name) => name in start).map((name) => `${name}=${start[name]}`);
  const explain = () => showRules(connection, start.game, variant);
  const stakes = start.ladder
    ? words.onLadder(words.levels[start.level])
    : start.rated
      ? words.rated
      : words.unrated;
  const note = `${start.table} · ${start.you ? stakes : words.watching}`;
  const bar = h(
    "div",
    { class: "spread bar" },
    h("h1", { tabindex: -1, "data-first": true }, titleOf(start.game), " ", h("small", {}, note)),
    h("div", { class: "row" }, button(words.rules, explain, { class: "small" }), leave),
  );
  fill(status, view.draw());
  const prompt = h("div", { class: "prompt" }, status, clock.element);

  const parts = [bar, delays.element, ending, prompt, problem, strayNote, view.element];
  const element = h(
    "div",
    { class: classes({ seat: true, [start.game]: true, seated: start.you }) },
    parts,
  );
  offerBox(null);
  if (start.you && view.teach) {
    ownResults().then(({ ok, stat }) => ok && !stat && view.teach?.());
  }

  async function ownResults() {
    const { ok, rows } = await connection.ask(`STATS ${start.players[start.you - 1]}`);
    return { ok, stat: rows.find((row) => row.game === start.game) };
  }

  /** @param {EndLine} end */
  async function finish(end) {
    isOver = leave.hidden = prompt.hidden = true;
    const coach =
      start.you > 0 && view.hasCoach() && button(words.coach, () => view.showCoach(end));
    const form = h("div");
    const banner = endBanner(end, start.you, exits, { epilogue: view.epilogue?.(), form, coach });
    clock.set(0);
    offerBox(null);
    fill(ending, banner);
    // A question about a game that is over has no true answer.
    document.querySelector("dialog.question")?.remove();
    banner.querySelector("h2")?.focus();
    if (!start.you || end.id === null || start.unrated === "practice") return;
    const { stat } = await ownResults();
    fill(form, stat && streakBadges(stat, { start, end }));
  }

  /** Shows the waiting lines, up to the next outcome. The end of the game waits for none. */
  function catchUp() {
    clearTimeout(outcomeTimer);
    outcomeTimer = 0;
    for (let line; !outcomeTimer && (line = unshown.shift());) {
      view.take(line);
      fill(status, view.draw());
      if (line.type === "round") fill(problem);
      // A refusal in the chat, too, held only for that turn.
      if (["phase", "result", "end"].includes(line.type)) clearProblems();
      if (line.type === "end") finish(line);
      if (line.type === "result" && view.showsOutcome?.() && unshown.at(-1)?.type !== "end") {
        outcomeTimer = setTimeout(() => element.isConnected && catchUp(), outcomeMs);
      }
    }
    prompt.classList.toggle("lingering", outcomeTimer > 0);
  }

  return {
    element,
    start,
    /** With no connection, the page cannot know whether the server's clock is running. */
    hideClock: () => clock.set(0),
    /** @param {Line} line */
    take(line) {
      if (isOver) return;
      clock.take(line);
      delays.take(line);
      unshown.push(line);
      if (!outcomeTimer || line.type === "end") catchUp();
    },
  };
}
