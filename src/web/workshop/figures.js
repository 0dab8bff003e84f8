// The arena's arithmetic. scripts/arena.py has the same, and a test holds the two together.

const Z_95 = 1.959964;
/** Student's t at 95%, for 1 to 6 degrees of freedom. */
const SMALL_T = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447];
/** As in the records: a secret that is not found counts as this many, as does any longer win. */
export const MOST_GUESSES = 20;
/** With fewer, even a clean sweep happens by luck more than one time in twenty. */
const FEWEST_DIFFERENCES = 6;

/** @typedef {{value: number, low: number, high: number}} Estimate */

/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {EndLine} end */
export function scoreOf({ game, result, tries = 0 }) {
  if (game !== "mastermind") return Number(result === "win");
  return result === "win" ? Math.min(tries, MOST_GUESSES) : MOST_GUESSES;
}

/** Wilson's interval, which holds near 0 and 1 too. @param {number[]} scores @returns {Estimate} */
function winRate(scores) {
  const [wins, games, weight] = [sum(scores), scores.length, Z_95 ** 2];
  const centre = (wins + weight / 2) / (games + weight);
  const margin =
    (Z_95 * Math.sqrt((wins * (games - wins)) / games + weight / 4)) / (games + weight);
  const [low, high] = [Math.max(0, centre - margin), Math.min(1, centre + margin)];
  return { value: wins / games, low, high };
}

/** @param {number[]} values two or more @returns {Estimate} */
function mean(values) {
  const [freedom, z, value] = [values.length - 1, Z_95, sum(values) / values.length];
  const series =
    z + (z ** 3 + z) / (4 * freedom) + (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * freedom ** 2);
  const variance = sum(values.map((each) => (each - value) ** 2)) / freedom;
  const margin = (SMALL_T[freedom - 1] ?? series) * Math.sqrt(variance / values.length);
  return { value, low: value - margin, high: value + margin };
}

/** @param {GameName} game @param {number[]} scores two or more @returns {Estimate} */
export function estimate(game, scores) {
  if (game !== "mastermind") return winRate(scores);
  const guesses = mean(scores);
  return { ...guesses, low: Math.max(guesses.low, 1) };
}

/** Seed by seed, so that the luck of the deal, which both had, drops out.
 * @param {GameName} game @param {number[]} ours @param {number[]} theirs */
export function compare(game, ours, theirs) {
  const sign = game === "mastermind" ? -1 : 1;
  const gains = ours.map((score, index) => sign * (score - theirs[index]));
  const [better, worse] = [1, -1].map((way) => gains.filter((gain) => way * gain > 0).length);
  const { low, high } = better + worse >= FEWEST_DIFFERENCES ? mean(gains) : { low: 0, high: 0 };
  /** @type {"same" | "better" | "worse" | "close"} */
  const verdict = better + worse === 0 ? "same" : low > 0 ? "better" : high < 0 ? "worse" : "close";
  return { better, worse, verdict };
}
