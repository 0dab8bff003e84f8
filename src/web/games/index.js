// The games that the page can show.

import { listOf } from "../words/index.js";
import { mastermind } from "./mastermind.js";
import { sharo } from "./sharo.js";
import { verbosity } from "./verbosity.js";
import { words } from "./words.js";

/** @type {Record<GameName, (start: StartLine, act: Act | null, study?: CoachView) => GameView>} */
const VIEWS = { mastermind, sharo, verbosity };

/** A beat is one step of a replay: a line that changes enough to be worth a pause. */
const BEATS = ["score", "progress", "round", "phase", "clue", "hint", "result", "end"];

/** @param {string} game */
export function canShow(game) {
  return Object.hasOwn(VIEWS, game);
}

/** @param {StartLine} start @param {Act | null} act null where nobody can move
 * @param {CoachView} [study] */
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
