// Games and tables as lists show them.

import { h } from "../base/dom.js";
import { listOf, titleOf, words } from "../words/index.js";
import { select } from "./widgets.js";

export function gameChoice() {
  const games = Object.keys(words.blurbs).map((game) => [game, titleOf(game)]);
  return select(Object.fromEntries(games));
}

/** @param {number} rank */
export function medal(rank) {
  return h("span", { class: `rank rank-${rank}` }, rank);
}

/** In a tab of its own, so that the player stays connected. @param {number} id
 * @param {{seat?: number, round?: number, class?: string}} [at] whose moves the coach is on, and where it opens */
export function replayLink(id, label = words.replay, at = {}) {
  const query = new URLSearchParams(Object.entries(at).map(([key, value]) => [key, String(value)]));
  const href = `/replay/${id}${String(query) && `?${query}`}`;
  return h("a", { class: "button small", href, target: "_blank", "data-id": href }, label);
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
