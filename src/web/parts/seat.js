// A game as its player or spectator has it: the board, the clock, and what to do at its end.

import { fill, h } from "../dom.js";
import { createView, verdict } from "../games/index.js";
import { signed, titleOf, words } from "../words.js";
import { Clock } from "./clock.js";
import { createHoldUp } from "./hold-up.js";
import { showRules } from "./rules.js";
import { replayLink } from "./scores.js";
import { button, confirmThen, problemLine, showCoaching, showProblem } from "./widgets.js";
import { quiet, showDialog } from "./widgets.js";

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

  /** @param {EndLine} end */
  function finish(end) {
    isOver = leave.hidden = prompt.hidden = true;
    const coach = async () => {
      const reply = await connection.ask("WHY");
      if (reply.ok && start.game === "sharo") showReview(reply.rows, end.id, start.you);
      else showCoaching(reply);
    };
    const hasCoach = start.you > 0 && Boolean(end.tries ?? end.rounds);
    const why = end.result === "loss" ? view.whyLost?.() : "";
    const banner = endBanner(end, start.you, exits, hasCoach && button(words.coach, coach), why);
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

/** A shar-o player's worst moves, each with the way to its round of the replay.
 * @param {Replies["WHY"][1][]} rows @param {number | null} id @param {number} seat */
function showReview(rows, id, seat) {
  const items = rows.map(({ text, round = 0 }) =>
    h("p", {}, text, " ", id !== null && replayLink(id, words.seeRound(round), { seat, round })),
  );
  const preface = quiet(
    rows.length ? `${words.worstFirst} ${words.onlyEstimates}` : words.noBetterMove,
  );
  showDialog(words.coach, h("div", { class: "coaching", tabindex: 0 }, preface, items));
}

/** @param {EndLine} end @param {number | null} seat 0 for a spectator, and null if it is not known
 * @param {Exits} exits @param {Child} [more] @param {string} [why] it was lost */
export function endBanner(end, seat, exits, more, why) {
  const hasPlayed = seat !== 0;
  const climb = typeof end.rating === "number" && words.climbed(end.rating, signed(end.gain ?? 0));
  const again = hasPlayed && exits.again();
  const isWon = hasPlayed && end.result === "win";
  return h(
    "div",
    { class: isWon ? "ending won" : "ending" },
    h("h2", { tabindex: -1 }, isWon ? words.youWin : verdict(end)),
    why ? h("p", {}, why) : null,
    hasPlayed && climb && h("p", { class: "climb" }, climb),
    h(
      "div",
      { class: "row" },
      again && button(words.again, again, { class: "primary" }),
      button(words.toLobby, exits.toLobby),
      more,
      end.id !== null && replayLink(end.id, words.replay, seat ? { seat } : {}),
    ),
  );
}
