// The best players of a game, of one variant of Mastermind, or of the ladder.

import { fill, h } from "../base/dom.js";
import { isBotOf, isSameName } from "../base/names.js";
import { gameChoice, medal } from "../parts/game-lists.js";
import { LADDER_GAME, MENU, optionFields } from "../parts/game-options.js";
import { card, field, quiet, select, table } from "../parts/widgets.js";
import { decimal } from "../words/index.js";
import { words } from "./words.js";

const LEADERS = 10;

/** @param {import("../server/connection.js").Connection} connection @param {() => string} ownName */
export function createLeaderboard(connection, ownName) {
  const [game, who, period] = [gameChoice(), select(words.kinds), select(words.periods)];
  const variant = optionFields(MENU.mastermind.options);
  const variants = h("div", { class: "fields" }, variant.fields);
  const board = h("div");
  const isOwn = (/** @type {RankRow} */ row) => isSameName(row.name, ownName());

  async function refresh() {
    const [isByTries, isByGain] = [game.value === "mastermind", period.value === "day"];
    variants.hidden = !isByTries;
    const options = isByTries ? variant.chosen().join(" ") : "";
    const reply = await connection.ask(
      `TOP ${game.value} who=${who.value} period=${period.value} ${options}`,
    );
    if (reply.code === "offline") return;
    const rows = reply.rows.filter((row, place) => place < LEADERS || isOwn(row));
    if (rows.length === 0) return fill(board, quiet(reply.text || words.noScores));
    const merit = isByTries ? words.triesScore : isByGain ? words.gain : words.rating;
    const cells = rows.map((row) => [
      medal(row.rank),
      row.name,
      row.games,
      row.wins,
      isByTries ? decimal(row.score ?? 0, 2) : isByGain ? row.gain : row.rating,
    ]);
    const headings = ["#", words.name, words.games, words.wins, merit];
    const ranks = table(headings, cells, (row) => isOwn(rows[row]));
    fill(board, ranks, isByTries && quiet(words.fewerTries));
  }

  const filters = [field(words.game, game), field(words.who, who), field(words.when, period)];
  const element = card(words.leaderboard, h("div", { class: "fields" }, filters), variants, board);
  element.onchange = refresh;
  return { element, refresh };
}

/** The first `most` climbers, and wherever they stand the house bots and the reader's own rows.
 * @param {RankRow[]} ranks @param {(row: RankRow) => boolean} isOwn */
export function ladderTable(ranks, isOwn, most = LEADERS) {
  const leaders = ranks.filter((row) => !row.level).slice(0, most);
  const rows = ranks.filter((row) => row.level || leaders.includes(row) || isOwn(row));
  const cells = rows.map(({ rank, name, level, games, rating }) => [
    medal(rank),
    level ? h("span", { class: "house" }, words.houseBots[level]) : name,
    level ? "" : games,
    rating,
  ]);
  const headings = ["#", words.name, words.games, words.rating];
  return h(
    "div",
    { class: "ladder" },
    table(headings, cells, (row) => isOwn(rows[row])),
  );
}

/** @param {import("../server/connection.js").Connection} connection @param {() => string} ownName */
export function createLadder(connection, ownName) {
  const board = h("div");
  const isOwn = (/** @type {RankRow} */ { name }) =>
    isSameName(name, ownName()) || isBotOf(name, ownName());
  return {
    element: card(words.ladder, quiet(words.ladderExplained), board),
    async refresh() {
      const reply = await connection.ask(`TOP ${LADDER_GAME} who=ladder`);
      if (reply.ok) fill(board, ladderTable(reply.rows, isOwn));
    },
  };
}
