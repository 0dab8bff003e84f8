// Tournament standings and finished games.

import { h } from "../dom.js";
import { isSameName } from "../player.js";
import { decimal, listOf, titleOf, words } from "../words.js";
import { select, table } from "./widgets.js";

export function gameChoice() {
  const games = Object.keys(words.blurbs).map((game) => [game, titleOf(game)]);
  return select(Object.fromEntries(games));
}

/** @param {number} rank */
export function medal(rank) {
  return h("span", { class: `rank rank-${rank}` }, rank);
}

/** The reply to `STANDINGS`, or nothing if there has been no tournament.
 * @param {ReplyTo<"STANDINGS">} reply @param {number} most @param {string} [ownName] */
export function standings({ fields, rows }, most, ownName = "") {
  if (fields?.tournament === undefined) return null;
  const stage = fields.running
    ? words.roundOf(Math.min(fields.round + 1, fields.rounds), fields.rounds)
    : words.finalStandings;
  const shown = rows.filter((row, place) => place < most || isSameName(row.name, ownName));
  const cells = shown.map((row) => [medal(row.rank), row.name, row.wins, decimal(row.mean, 2)]);
  const headings = ["#", words.name, words.wins, words.mean];
  return h(
    "div",
    { class: "standings" },
    h("p", { class: "stage" }, `${titleOf(fields.game)} · ${stage}`),
    shown.length > 0 && table(headings, cells, (row) => isSameName(shown[row].name, ownName)),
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
