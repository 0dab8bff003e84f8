// The end of a game: who won, what it did for the player, and where to go next.

import { classes, h, svg } from "../base/dom.js";
import { verdict } from "../games/index.js";
import { replayLink } from "../parts/game-lists.js";
import { button } from "../parts/widgets.js";
import { signed } from "../words/index.js";
import { words } from "./words.js";

const CONFETTI = 40;
const CUP = "M7 3h10v7a5 5 0 0 1-10 0zM7 5H3q0 6 4.5 6.5M17 5h4q0 6-4.5 6.5M12 15v3M8 21v-3h8v3z";

function confetti() {
  const piece = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    h("i", {
      class: `seat-${(index % 4) + 1}`,
      "--across": (index + 0.5) / CONFETTI,
      "--lag": ((index * 17) % CONFETTI) / CONFETTI,
    });
  return h("div", { class: "confetti" }, Array.from({ length: CONFETTI }, piece));
}

/** The levels as stairs, with the player on the one just reached. @param {Level} reached */
function promotion(reached) {
  const stairs = Object.entries(words.levels).map(([level, label], height) =>
    h("li", { class: level === reached && "reached", "--height": height }, label),
  );
  return h(
    "div",
    { class: "promotion" },
    h("ol", { class: "stairs", "aria-hidden": "true" }, stairs),
    h("p", {}, h("b", {}, words.promoted), " ", words.nextRivals(words.levels[reached])),
  );
}

/** @param {EndLine} end */
function ladderNews({ rating, gain, passed }) {
  if (typeof rating !== "number") return null;
  const overtaking = passed && h("b", {}, words.passedBot(words.houseBots[passed]), " ");
  return h("p", { class: "climb" }, overtaking, words.climbed(rating, signed(gain ?? 0)));
}

/**
 * @param {EndLine} end @param {number | null} seat 0 for a spectator, and null if it is not known
 * @param {import("./game-screen.js").Exits} exits
 * @param {{epilogue?: string, form?: HTMLElement, coach?: Child}} [more] from the game's own screen
 */
export function endBanner(end, seat, exits, { epilogue, form, coach } = {}) {
  const hasPlayed = seat !== 0;
  const again = hasPlayed && exits.again();
  const won = hasPlayed && end.result === "win";
  const cup = svg("svg", { class: "cup", viewBox: "0 0 24 24", "aria-hidden": "true" });
  cup.append(svg("path", { d: CUP }));
  return h(
    "div",
    { class: classes({ ending: true, won }) },
    won && [confetti(), cup],
    h(
      "div",
      { class: "outcome" },
      h("h2", { tabindex: -1 }, won ? words.youWin : verdict(end)),
      epilogue && h("p", {}, epilogue),
      hasPlayed && ladderNews(end),
    ),
    form,
    hasPlayed && end.promoted && promotion(end.promoted),
    h(
      "div",
      { class: "row" },
      again && button(words.again, again, { class: "primary" }),
      button(words.toLobby, exits.toLobby),
      coach,
      end.id !== null && replayLink(end.id, words.replay, seat ? { seat } : {}),
    ),
  );
}
