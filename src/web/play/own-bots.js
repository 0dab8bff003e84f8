// The pupil's bots that are connected, and following one of them from game to game.

import { fill, h } from "../base/dom.js";
import { isBotOf, isSameName } from "../base/names.js";
import { pause } from "../base/timers.js";
import { canShow } from "../games/index.js";
import { button, card, quiet, showDialog } from "../parts/widgets.js";
import { GameWall } from "../projector/game-wall.js";
import { titleOf } from "../words/index.js";
import { words } from "./words.js";

const REFRESH_MS = 500;

/** As on the projector, a game that is too quick to watch is played back at once.
 * @param {import("../server/connection.js").Connection} connection @param {string} name */
export async function follow(connection, name) {
  const [wall, idle] = [h("div", { class: "following" }), quiet(words.awaitingGame(name))];
  const dialog = showDialog(name, idle, wall);
  const gameWall = new GameWall(connection, wall, (isBusy) => (idle.hidden = isBusy), 1);
  const isTheBot = (/** @type {{name: string | null}} */ row) => isSameName(row.name ?? "", name);
  // A game is known to be live only at the second look, and then comes before any that is over.
  for (let looks = 0; dialog.isConnected; looks++) {
    const [who, games] = await Promise.all([connection.ask("WHO"), connection.ask("HISTORY bots")]);
    const tables = who.rows
      .filter(isTheBot)
      .flatMap(({ state, game, table }) =>
        state === "playing" && table && canShow(game ?? "") ? [{ table, players: [name] }] : [],
      );
    await gameWall.offer(tables, games.rows.filter(isTheBot).slice(0, looks ? 1 : 0));
    await pause(REFRESH_MS);
  }
  gameWall.takeDown();
}

/** @param {import("../server/connection.js").Connection} connection @param {() => string} ownName */
export function createOwnBots(connection, ownName) {
  const list = h("ul", { class: "items" });
  const element = card(words.yourBots, list);
  element.hidden = true;

  /** @param {PlayerRow} bot */
  function item({ name, state, game }) {
    const doing = [words.states[state], game && titleOf(game)].filter(Boolean).join(" · ");
    const watch = button(words.watch, () => follow(connection, name), {
      class: "small",
      "data-id": name,
    });
    return h("li", { class: "item" }, h("div", {}, h("b", {}, name), quiet(doing)), watch);
  }

  return {
    element,
    /** @param {PlayerRow[]} everyone */
    show(everyone) {
      const bots = everyone.filter(({ name }) => isBotOf(name, ownName()));
      element.hidden = bots.length === 0;
      fill(list, bots.map(item));
    },
  };
}
