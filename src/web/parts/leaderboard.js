// The best players of a game, or of one variant of Mastermind.

import { fill, h } from "../dom.js";
import { isSameName } from "../player.js";
import { decimal, words } from "../words.js";
import { MENU, optionFields } from "./menu.js";
import { gameChoice, medal } from "./scores.js";
import { card, field, quiet, select, table } from "./widgets.js";

const LEADERS = 10;

/** @param {import("../connection.js").Connection} connection @param {() => string} ownName */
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
