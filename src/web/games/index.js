// The games that the page can show.

import { listOf, words } from "../words.js";
import { mastermind } from "./mastermind.js";
import { sharo } from "./sharo.js";
import { verbosity } from "./verbosity.js";

/** @type {Record<GameName, (start: StartLine, act: Act | null, study?: Study) => GameView>} */
const VIEWS = { mastermind, sharo, verbosity };

/** The lines that change what is on show enough to deserve a moment of their own. */
const BEATS = ["score", "progress", "round", "phase", "clue", "hint", "result", "end"];

/** @param {string} game */
export function canShow(game) {
  return Object.hasOwn(VIEWS, game);
}

/** @param {StartLine} start @param {Act | null} act null where nobody can move
 * @param {Study} [study] */
export function createView(start, act, study) {
  return VIEWS[start.game](start, start.you > 0 ? act : null, study);
}

/** @param {Line} line */
export function isBeat(line) {
  return BEATS.includes(line.type);
}

/** @param {EndLine} end */
export function verdict({ winners, result }) {
  if (winners.length === 0) return result === "draw" ? words.calledOff : words.gameOver;
  return result === "draw"
    ? words.drawn(listOf(winners))
    : words.won(listOf(winners), winners.length);
}
