// A class's results: its latest games, its tournaments and exams, and the downloads.

import { fill, h } from "../base/dom.js";
import { gameItem, replayLink } from "../parts/game-lists.js";
import { button, card, confirmThen, itemsOr, problemLine, showProblem } from "../parts/widgets.js";
import { listOf, titleOf } from "../words/index.js";
import { downloads } from "./downloads.js";
import { pastResults } from "./past-results.js";
import { replayQuery } from "./pupil-dialog.js";
import { words } from "./words.js";

/** @param {Desk} desk @returns {Section} */
export function createResultsTab(desk) {
  const [recent, problem] = [h("ul", { class: "items" }), problemLine()];

  /** @param {GameRow} row */
  function item(row) {
    const warning = words.eraseWarning(row.id, titleOf(row.game), listOf(row.players));
    const erase = async () => showProblem(problem, await desk.ask(`ERASE ${row.id}`));
    const ask = () => confirmThen(warning, words.eraseGame, erase);
    const eraser = button(words.eraseGame, ask, { class: "small", "data-id": `erase ${row.id}` });
    return gameItem(row, `#${row.id}`, replayLink(row.id, words.replay, replayQuery(desk)), eraser);
  }

  async function refresh() {
    const history = await desk.connection.ask("HISTORY all");
    if (history.ok) fill(recent, itemsOr(history.rows.map(item), words.noGames));
  }

  const element = h(
    "div",
    { class: "columns desk" },
    card(words.latestGames, problem, recent),
    h("div", { class: "stack" }, pastResults(desk), downloads(desk)),
  );
  return { element, refresh };
}
