// A game as its player or spectator has it: the board, the clock, and what to do at its end.

import { fill, h } from "../dom.js";
import { createView, verdict } from "../games/index.js";
import { titleOf, words } from "../words.js";
import { Clock } from "./clock.js";
import { createHoldUp } from "./hold-up.js";
import { showRules } from "./rules.js";
import { replayLink } from "./scores.js";
import { button, confirmThen, problemLine, showCoaching, showProblem } from "./widgets.js";

/** The options that change what the rules say. */
const VARIANT = /** @type {const} */ (["length", "digits", "repeats", "solo", "hint"]);

/**
 * @typedef {object} Exits
 * @property {() => void} leave
 * @property {() => void} toLobby
 * @property {() => (() => void) | null} again How to play again, if that is possible.
 */

/** @param {StartLine} start @param {Act} move
 * @param {import("../connection.js").Connection} connection @param {Exits} exits */
export function createSeat(start, move, connection, exits) {
  const [clock, problem] = [new Clock(start.seconds), problemLine()];
  const status = h("p", { class: "status", role: "status" });
  const [holdUp, ending] = [createHoldUp(start.players[start.you - 1]), h("div")];
  let isOver = false;

  const view = createView(start, async (command) => {
    holdUp.wake();
    return showProblem(problem, await move(command));
  });
  const leave = button(
    words.leave,
    () => (start.you ? confirmThen(words.leaveWarning, words.leave, exits.leave) : exits.leave()),
    { class: "small" },
  );
  const variant = VARIANT.filter((name) => name in start).map((name) => `${name}=${start[name]}`);
  const explain = () => showRules(connection, start.game, variant);
  const note = `${start.table} · ${start.you ? (start.rated ? words.rated : words.unrated) : words.watching}`;
  const bar = h(
    "div",
    { class: "spread bar" },
    h("h1", { tabindex: -1, "data-first": true }, titleOf(start.game), " ", h("small", {}, note)),
    h("div", { class: "row" }, button(words.rules, explain, { class: "small" }), leave),
  );
  fill(status, view.draw());
  const prompt = h("div", { class: "prompt" }, status, clock.element);

  /** @param {EndLine} end */
  function finish(end) {
    isOver = leave.hidden = prompt.hidden = true;
    const coach = async () => showCoaching(await connection.ask("WHY"));
    const hasCoach = start.you > 0 && start.game === "mastermind" && Boolean(end.tries);
    const banner = endBanner(end, start.you > 0, exits, hasCoach && button(words.coach, coach));
    clock.set(0);
    fill(ending, banner);
    // A question about a game that is over has no true answer.
    document.querySelector("dialog.question")?.remove();
    banner.querySelector("h2")?.focus();
  }

  return {
    element: h(
      "div",
      { class: `seat ${start.game}` },
      bar,
      holdUp.element,
      ending,
      prompt,
      problem,
      view.element,
    ),
    start,
    /** With no connection, the page cannot know whether the server's clock is running. */
    hideClock: () => clock.set(0),
    /** @param {Line} line */
    take(line) {
      if (isOver) return;
      clock.take(line);
      view.take(line);
      holdUp.take(line);
      fill(status, view.draw());
      if (["round", "phase", "end"].includes(line.type)) fill(problem);
      if (line.type === "end") finish(line);
    },
  };
}

/** @param {EndLine} end @param {boolean} hasPlayed @param {Exits} exits @param {Child} [more] */
export function endBanner(end, hasPlayed, exits, more) {
  const again = hasPlayed && exits.again();
  const isWon = hasPlayed && end.result === "win";
  return h(
    "div",
    { class: isWon ? "ending won" : "ending" },
    h("h2", { tabindex: -1 }, isWon ? words.youWin : verdict(end)),
    h(
      "div",
      { class: "row" },
      again && button(words.again, again, { class: "primary" }),
      button(words.toLobby, exits.toLobby),
      more,
      end.id !== null && replayLink(end.id),
    ),
  );
}
