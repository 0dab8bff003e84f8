// A game as its player or spectator has it: the board, the clock, and what to do at its end.

import { fill, h } from "../dom.js";
import { createView, verdict } from "../games/index.js";
import { titleOf, words } from "../words.js";
import { Clock } from "./clock.js";
import { replayLink } from "./scores.js";
import { button, confirmThen, problemLine, showCoaching, showRules } from "./widgets.js";

/**
 * @typedef {object} Exits
 * @property {() => void} leave
 * @property {() => void} toLobby
 * @property {() => (() => void) | null} again How to play again, if that is possible.
 */

/** @param {StartLine} start @param {Act} ask @param {Act} move @param {Exits} exits */
export function createSeat(start, ask, move, exits) {
  const [clock, problem] = [new Clock(), problemLine()];
  const status = h("p", { class: "status", role: "status" });
  const [held, ending] = [h("div"), h("div")];
  let isOver = false;

  const view = createView(start, async (command) => {
    const reply = await move(command);
    fill(problem, reply.text);
    return reply;
  });
  const leave = button(
    words.leave,
    () => (start.you ? confirmThen(words.leaveWarning, words.leave, exits.leave) : exits.leave()),
    { class: "small" },
  );
  const explain = async () => showRules(await ask(`RULES ${start.game}`));
  const note = `${start.table} · ${start.you ? (start.rated ? words.rated : words.unrated) : words.watching}`;
  const bar = h(
    "div",
    { class: "spread" },
    h("h1", { tabindex: -1, "data-first": true }, titleOf(start.game), " ", h("small", {}, note)),
    h("div", { class: "row" }, button(words.rules, explain, { class: "small" }), leave),
  );
  const prompt = h("div", { class: "prompt" }, status, clock.element);

  /** @param {EndLine} end */
  function finish(end) {
    isOver = leave.hidden = prompt.hidden = true;
    const coach = async () => showCoaching(await ask("WHY"));
    const hasCoach = start.you > 0 && start.game === "mastermind";
    const banner = endBanner(end, start.you > 0, exits, hasCoach && button(words.coach, coach));
    fill(held);
    fill(ending, banner);
    banner.querySelector("h2")?.focus();
  }

  return {
    element: h(
      "div",
      { class: `seat ${start.game}` },
      bar,
      held,
      ending,
      prompt,
      problem,
      view.element,
    ),
    /** @param {Line} line */
    take(line) {
      if (isOver) return;
      clock.take(line);
      view.take(line);
      fill(status, view.draw());
      if (["round", "phase", "end"].includes(line.type)) fill(problem);
      if (line.type === "end") finish(line);
      if (line.type !== "notice") return;
      if (line.code === "paused") fill(held, h("p", { class: "banner" }, line.text));
      if (line.code === "continued") fill(held);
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
