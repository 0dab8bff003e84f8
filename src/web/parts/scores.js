// Leaderboards, tournament standings and finished games.

import { fill, h } from "../dom.js";
import { decimal, listOf, titleOf, words } from "../words.js";
import { card, field, quiet, select, table } from "./widgets.js";

const LEADERS = 10;

export function gameChoice() {
  const games = Object.keys(words.blurbs).map((game) => [game, titleOf(game)]);
  return select(Object.fromEntries(games));
}

/** @param {number} rank */
function medal(rank) {
  return h("span", { class: `rank rank-${rank}` }, rank);
}

/** @param {import("../connection.js").Connection} connection @param {() => string} ownName */
export function createLeaderboard(connection, ownName) {
  const [game, who, period] = [gameChoice(), select(words.kinds), select(words.periods)];
  const board = h("div");

  async function refresh() {
    const reply = await connection.ask(`TOP ${game.value} who=${who.value} period=${period.value}`);
    if (!reply.ok) return fill(board, quiet(reply.text));
    const rows = reply.rows.filter((row) => row.rank <= LEADERS || row.name === ownName());
    if (rows.length === 0) return fill(board, quiet(words.noScores));
    const isByTries = "score" in rows[0];
    const isByGain = period.value === "day";
    const merit = isByTries ? words.triesScore : isByGain ? words.gain : words.rating;
    const cells = rows.map((row) => [
      medal(row.rank),
      row.name,
      row.games,
      row.wins,
      isByTries ? decimal(row.score, 2) : isByGain ? row.gain : row.rating,
    ]);
    const headings = ["#", words.name, words.games, words.wins, merit];
    fill(
      board,
      table(headings, cells, (row) => rows[row].name === ownName()),
    );
  }

  const filters = [field(words.game, game), field(words.who, who), field(words.when, period)];
  const choices = h("div", { class: "fields", onchange: refresh }, filters);
  return { element: card(words.leaderboard, choices, board), refresh };
}

/** The reply to `STANDINGS`, or nothing if there has been no tournament.
 * @param {Reply} reply @param {number} most @param {string} [ownName] */
export function standings({ fields, rows }, most, ownName) {
  if (!fields.tournament) return null;
  const stage = fields.running
    ? words.roundOf(Math.min(fields.round + 1, fields.rounds), fields.rounds)
    : words.finalStandings;
  const shown = rows.filter((row, place) => place < most || row.name === ownName);
  const cells = shown.map((row) => [medal(row.rank), row.name, row.wins, decimal(row.mean, 2)]);
  const headings = ["#", words.name, words.wins, words.mean];
  return h(
    "div",
    { class: "standings" },
    h("p", { class: "stage" }, `${titleOf(fields.game)} · ${stage}`),
    shown.length > 0 && table(headings, cells, (row) => shown[row].name === ownName),
  );
}

/** In a tab of its own, so that the player stays connected. @param {number} id */
export function replayLink(id, label = words.replay) {
  const link = { class: "button small", href: `/replay/${id}`, target: "_blank" };
  return h("a", { ...link, "data-id": `replay ${id}` }, label);
}

/** One game or table in a list.
 * @param {{game: string, players: string[]}} about @param {string} note @param {Child[]} actions */
export function gameItem({ game, players }, note, ...actions) {
  const title = [h("b", {}, titleOf(game)), " ", h("span", { class: "quiet" }, note)];
  const summary = h("div", {}, h("div", {}, title), listOf(players));
  return h("li", { class: `item ${game}` }, summary, h("div", { class: "row" }, actions));
}

/** A table that is waiting or playing. @param {TableLine} row @param {Child} action */
export function tableItem(row, action) {
  const state = row.needs ? words.needs(row.needs) : words.underWay;
  return gameItem(row, `${row.table} · ${state}`, action);
}
