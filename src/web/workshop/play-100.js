// "Play 100": the games of scripts/arena.py, and their figure beside the last version's.

import { h } from "../base/dom.js";
import { thisTab } from "../base/storage.js";
import { quiet } from "../parts/widgets.js";
import { decimal, words } from "../words/index.js";
import { MOST_GUESSES, RANGES, compare, estimate, scoreOf } from "./score-statistics.js";
import { workshopWords } from "./words.js";

const GAMES = 100;
const WORST_SHOWN = 10;
/** Of the latest hundred, as the tab stores it. The pupil's code needs the rest of its room. */
const MOST_STORED = 1_000_000;
/** @type {Record<string, string>} */
const WORST_TITLES = {
  sharo: workshopWords.lost,
  mastermind: workshopWords.longest,
  verbosity: workshopWords.lowest,
};

/** @param {GameName} game @param {string} level */
export function practiceTable(game, level) {
  return game === "mastermind" ? `${game} seconds=0` : `${game} bots=3 level=${level} seconds=0`;
}

/** @param {GameName} game @param {string} label @param {number[]} scores */
function figure(game, label, scores) {
  if (scores.length < 2) return null;
  const { value, low, high } = estimate(game, scores);
  const shown = (/** @type {number} */ figure) =>
    game === "sharo" ? `${decimal(100 * figure, 1)}%` : decimal(figure, 2);
  const [least, most] = RANGES[game];
  const share = (/** @type {number} */ figure) => (figure - least) / (most - least);
  const places = { "--low": share(low), "--high": share(high), "--value": share(value) };
  return h(
    "li",
    {},
    h("span", {}, label),
    h("b", {}, workshopWords.figures[game](shown(value))),
    h("span", { class: "gauge", ...places }),
    h("small", {}, workshopWords.interval(words.range(shown(low), shown(high)))),
  );
}

/** @param {GameName} game @param {number[]} scores @param {number[]} earlier */
function comparison(game, scores, earlier) {
  const { better, worse, verdict } = compare(game, scores, earlier);
  const counts = verdict !== "same" && ` ${workshopWords.betterAndWorse(better, worse)}`;
  return h("p", {}, h("b", {}, workshopWords.verdicts[verdict]), counts);
}

/** @param {GameName} game @param {GameRecord[]} records */
function worstGames(game, records) {
  if (game === "sharo") return records.filter(({ end }) => end?.result !== "win");
  const sign = game === "mastermind" ? -1 : 1;
  return [...records].sort((a, b) => sign * (scoreOf(a) - scoreOf(b))).slice(0, WORST_SHOWN);
}

/** @param {Hundred} hundred @param {import("./workshop.js").TaskContext["listGames"]} listGames */
function summary({ game, level, scores, earlier, toStudy }, listGames) {
  const isWhole = scores.length === GAMES;
  const figures = [
    figure(game, workshopWords.thisVersion, scores),
    earlier && figure(game, workshopWords.lastVersion, earlier),
  ];
  const against =
    game !== "mastermind" && ` ${workshopWords.against(workshopWords.levelNames[level])}`;
  const isDraw = (/** @type {GameRecord} */ { end }) => game === "sharo" && end?.result === "draw";
  const draws = toStudy.filter(isDraw);
  return [
    quiet(`${workshopWords.played(scores.length, GAMES)}${against || ""}`),
    h("ul", { class: "figures" }, figures),
    draws.length > 0 && quiet(workshopWords.drawsAreNoWins(draws.length)),
    isWhole &&
      (earlier ? comparison(game, scores, earlier) : quiet(workshopWords.changeAndCompare)),
    isWhole && game === "sharo" && !earlier && quiet(workshopWords.evenChance),
    game === "mastermind" &&
      scores.includes(MOST_GUESSES) &&
      quiet(workshopWords.unsolvedCount(MOST_GUESSES)),
    listGames(
      WORST_TITLES[game],
      toStudy.filter((it) => !isDraw(it)),
    ),
    listGames(workshopWords.drawn, draws),
  ];
}

/** Each game's latest. The very latest also outlasts a reload. @type {Map<GameName, Hundred>} */
const latest = new Map();
addEventListener("forgotten", () => latest.clear());

/** A bot that prints a great deal loses what it printed. @param {Hundred} hundred */
function keep(hundred) {
  latest.set(hundred.game, hundred);
  const stored = (/** @type {number} */ mostLogs) =>
    JSON.stringify(hundred, (key, value) =>
      key === "code" ? "" : key === "logs" ? value.slice(0, mostLogs) : value,
    );
  const fitting = [Infinity, 10, 0].find((mostLogs) => stored(mostLogs).length <= MOST_STORED);
  thisTab.set({ hundred: fitting === undefined ? "" : stored(fitting) });
}

/** @param {GameName} game @param {import("./workshop.js").TaskContext["listGames"]} listGames */
export function latestHundred(game, listGames) {
  /** @type {Hundred | null} */
  const hundred = latest.get(game) ?? JSON.parse(thisTab.get("hundred") || "null");
  return hundred?.game === game && summary(hundred, listGames);
}

/** @param {import("./workshop.js").TaskContext} context */
export async function playHundred({ session, ownCode, game, level, report, listGames }) {
  const [table, { code }] = [practiceTable(game, level), session.bots[game]];
  const earlier = ownCode.lastVersion(table, code)?.scores;
  /** @type {Hundred} */
  const hundred = { game, level, earlier, scores: [], toStudy: [] };
  /** @type {GameRecord[]} */
  const records = [];
  try {
    for (let seed = 1; seed <= GAMES; seed++) {
      report(summary(hundred, listGames));
      const record = await session.play(`${table} seed=${seed}`, seed);
      if (!record.end) return;
      records.push(record);
      hundred.scores.push(scoreOf(record));
    }
    ownCode.record(table, { code, scores: hundred.scores });
  } finally {
    hundred.toStudy = worstGames(game, records);
    if (records.length > 0) keep(hundred);
    report(summary(hundred, listGames));
  }
}
