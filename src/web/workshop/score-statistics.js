// The figure that the league marks, with its interval. scripts/arena.py has the same, and tests
// hold the three together.

const Z_95 = 1.959964;
/** Student's t for 1 to 4 degrees of freedom. A series gives the rest to three decimals. */
const FIRST_T_95 = [12.706, 4.303, 3.182, 2.776];
/** As in the records: a secret that is not found counts as this many, as does any longer win. */
export const MOST_GUESSES = 20;
/** The least and the most that one game can score. @type {Record<string, [number, number]>} */
export const RANGES = { sharo: [0, 1], mastermind: [1, MOST_GUESSES], verbosity: [-10, 50] };
/** With fewer, even a clean sweep happens by luck more than one time in twenty. */
const FEWEST_DIFFERENCES = 6;

/** @typedef {{value: number, low: number, high: number}} Estimate */

/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** A win, the guesses, or the mean points of the team's turns. @param {GameRecord} record */
export function scoreOf({ start, lines, end }) {
  const hasWon = end?.result === "win";
  if (start.game === "sharo") return Number(hasWon);
  if (start.game === "mastermind") {
    return hasWon ? Math.min(end.tries ?? 0, MOST_GUESSES) : MOST_GUESSES;
  }
  const team = start.teams?.[start.you - 1];
  const turns = lines.flatMap((line) =>
    line.type === "result" && line.team === team ? [line.points] : [],
  );
  return sum(turns) / turns.length;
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

/** Student's interval. @param {number[]} values @param {[number, number]} range
 * @returns {Estimate} */
function mean(values, [least, most]) {
  const [freedom, value] = [values.length - 1, sum(values) / values.length];
  if (new Set(values).size === 1) {
    // Equal results show no spread, but this share of games could still go any way unseen.
    const unseen = 1 - 0.025 ** (1 / values.length);
    return { value, low: value - unseen * (value - least), high: value + unseen * (most - value) };
  }
  const x = 1 / freedom;
  const series = Z_95 + x * (2.37227 + x * (2.8225 + x * (2.5558 + x * 1.5895)));
  const variance = sum(values.map((each) => (each - value) ** 2)) / freedom;
  const margin = (FIRST_T_95[freedom - 1] ?? series) * Math.sqrt(variance / values.length);
  return { value, low: Math.max(value - margin, least), high: Math.min(value + margin, most) };
}

/** @param {GameName} game @param {number[]} scores @returns {Estimate} */
export function estimate(game, scores) {
  return game === "sharo" ? winRate(scores) : mean(scores, RANGES[game]);
}

/** Seed by seed, so that the luck of the deal, which both had, drops out.
 * @param {GameName} game @param {number[]} ours @param {number[]} theirs */
export function compare(game, ours, theirs) {
  const sign = game === "mastermind" ? -1 : 1;
  const gains = ours.map((score, index) => sign * (score - theirs[index]));
  const [better, worse] = [1, -1].map((way) => gains.filter((gain) => way * gain > 0).length);
  const { low, high } =
    better + worse >= FEWEST_DIFFERENCES
      ? mean(gains, [Math.min(...gains), Math.max(...gains)])
      : { low: 0, high: 0 };
  /** @type {"same" | "better" | "worse" | "close"} */
  const verdict = better + worse === 0 ? "same" : low > 0 ? "better" : high < 0 ? "worse" : "close";
  return { better, worse, verdict };
}
