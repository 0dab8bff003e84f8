// Chooses what the projector shows: live games first, and then those that were too quick to catch.

import { canShow } from "../games/index.js";
import { Connection } from "../server/connection.js";
import { GameTile } from "./game-tile.js";

/** A live game in which nothing happens for this long gives way to one that is waiting. */
const STALE_MS = 45_000;
/** Games that ended up to this long before the page was opened are still news. */
const NEWS_MS = 120_000;

/** @typedef {Pick<TableLine, "table" | "players">} Running */

export class GameWall {
  #control;
  #wall;
  #onBusy;
  #mostTiles;
  /** @type {Map<string, {tile: GameTile, heardAt: number}>} by table */
  #live = new Map();
  /** @type {Map<string, number>} When each running table was last on show, or 0. */
  #running = new Map();
  /** @type {Set<number>} The stored games that have been shown. */
  #shown = new Set();
  #since = Date.now() - NEWS_MS;
  /** @type {Set<GameTile>} */
  #tiles = new Set();

  /** @param {Connection} control @param {HTMLElement} wall
   * @param {(isBusy: boolean) => void} onBusy told whether any game is on show
   * @param {number} mostTiles */
  constructor(control, wall, onBusy, mostTiles) {
    this.#mostTiles = mostTiles;
    this.#control = control;
    this.#wall = wall;
    this.#onBusy = onBusy;
  }

  /** Offers it every public game. */
  async refresh() {
    const tables = await this.#control.ask("TABLES");
    const history = await this.#control.ask("HISTORY all");
    const running = tables.rows.filter((row) => row.needs === 0 && canShow(row.game));
    await this.offer(running, history.rows);
  }

  /** @param {Running[]} running @param {GameRow[]} finished */
  async offer(running, finished) {
    this.#showLive(running);
    await this.#playBack(finished);
  }

  /** For when a name on show must go at once. Live games come back at the next refresh. */
  takeDown() {
    this.#tiles.forEach((tile) => tile.drop());
  }

  /** @param {Running[]} tables */
  #showLive(tables) {
    const lastShown = (/** @type {Running} */ { table }) => this.#running.get(table) ?? 0;
    // A game that does not last from one look to the next is better played back whole.
    const waiting = tables
      .filter(({ table }) => this.#running.has(table) && !this.#live.has(table))
      .sort((a, b) => lastShown(a) - lastShown(b) || b.players.length - a.players.length);
    this.#running = new Map(tables.map((row) => [row.table, lastShown(row)]));
    waiting
      .splice(0, this.#mostTiles - this.#tiles.size)
      .forEach(({ table }) => this.#watch(table));
    const stale = [...this.#live.values()].filter(({ heardAt }) => Date.now() - heardAt > STALE_MS);
    stale.slice(0, waiting.length).forEach(({ tile }) => tile.end());
  }

  /** A connection watches one table, so each live game has its own. @param {string} table */
  async #watch(table) {
    const connection = new Connection("screen");
    const show = { tile: new GameTile(), heardAt: Date.now() };
    connection.onUp = async () => {
      if (!(await connection.ask(`WATCH ${table}`)).ok) show.tile.end();
    };
    connection.onDown = () => show.tile.end();
    connection.onLine = (line) => {
      show.heardAt = Date.now();
      if (line.type === "end" && line.id !== null) this.#shown.add(line.id);
      show.tile.take(line);
    };
    connection.start();
    this.#live.set(table, show);
    this.#running.set(table, Date.now());
    await this.#display(show.tile, true);
    connection.close();
    this.#live.delete(table);
  }

  /** @param {GameRow[]} latest */
  async #playBack(latest) {
    const isNews = (/** @type {GameRow} */ { id, game, table, finished }) =>
      canShow(game) &&
      !this.#shown.has(id) &&
      !this.#live.has(table) &&
      Date.parse(finished) >= this.#since;
    for (const { id } of latest.filter(isNews).slice(0, this.#mostTiles - this.#tiles.size)) {
      this.#shown.add(id);
      const replay = await this.#control.askAll(`REPLAY ${id} view=spectator`);
      const tile = new GameTile();
      replay.rows.forEach((line) => tile.take(line));
      if (replay.ok) this.#display(tile, false);
    }
  }

  /** @param {GameTile} tile @param {boolean} isLive */
  async #display(tile, isLive) {
    this.#wall.append(tile.element);
    this.#wall.dataset.tiles = String(this.#tiles.add(tile).size);
    this.#onBusy(true);
    await tile.run(isLive).catch(reportError);
    tile.element.remove();
    this.#tiles.delete(tile);
    this.#wall.dataset.tiles = String(this.#tiles.size);
    this.#onBusy(this.#tiles.size > 0);
  }
}
