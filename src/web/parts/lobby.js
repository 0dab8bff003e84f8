// The lobby: choosing a game, the open tables, and the scores.

import { fill, h } from "../dom.js";
import { titleOf, words } from "../words.js";
import { createLeaderboard, gameItem, replayLink, standings, tableItem } from "./scores.js";
import { AS_TYPED, button, card, field, itemsOr, select, showRules } from "./widgets.js";

const MOST_TABLES = 30;
const LEADERS = 5;
const RECENT_GAMES = 5;

/** @param {number[]} values */
const numbers = (...values) => Object.fromEntries(values.map((it) => [it, String(it)]));

/**
 * The ways into each game, and the options on offer with the value that is the server's own.
 * @type {Record<GameName, {art: string[], ways: [string, string][],
 *   options: [string, string, Record<string, string>, string][]}>}
 */
const MENU = {
  mastermind: {
    art: [..."4?2?"],
    ways: [
      [words.playAlone, ""],
      [words.raceClassmate, "size=2"],
      [words.raceBot, "bots=1"],
    ],
    options: [
      ["length", words.length, numbers(3, 4, 5, 6), "4"],
      ["digits", words.digits, numbers(6, 8, 10), "10"],
      ["repeats", words.repeats, words.yesOrNo, "no"],
    ],
  },
  sharo: {
    art: [..."1234"],
    ways: [
      [words.playClass, ""],
      [words.playBots, "bots=3"],
    ],
    options: [["seconds", words.seconds, { ...numbers(10, 30, 60), 0: words.noLimit }, "30"]],
  },
  verbosity: {
    art: [...words.sampleWord],
    ways: [
      [words.playClass, ""],
      [words.playAlone, "solo=yes"],
      [words.playBots, "bots=3"],
    ],
    options: [
      ["turns", words.turns, numbers(2, 4, 6, 8), "4"],
      ["size", words.teamSize, numbers(2, 3, 4, 5), "2"],
      ["team", words.yourTeam, { any: words.either, a: "A", b: "B" }, "any"],
    ],
  },
};

/** @param {GameName} game @param {(joining: string) => void} join @param {Act} ask */
function gameCard(game, join, ask) {
  const { art, ways, options } = MENU[game];
  const tableName = h("input", { ...AS_TYPED, maxlength: 32 });
  const settings = [
    ...options,
    /** @type {const} */ (["level", words.level, words.levels, "easy"]),
  ].map(([name, label, choices, usual]) => ({
    name,
    label,
    usual,
    control: select(choices, usual),
  }));
  const chosen = () =>
    settings
      .filter(({ control, usual }) => control.value !== usual)
      .map(({ name, control }) => `${name}=${control.value}`);
  /** @param {string} way */
  const go = (way) =>
    join([game, tableName.value.trim().replace(/\s+/g, "-"), way, ...chosen()].join(" "));
  const explain = async () => showRules(await ask(`RULES ${game}`));

  const fields = settings.map(({ label, control }) => field(label, control));
  return h(
    "section",
    { class: `card game-card ${game}`, "aria-label": titleOf(game) },
    h(
      "div",
      { class: "art", "aria-hidden": "true" },
      art.map((mark, place) =>
        h("span", { class: game === "sharo" ? `token seat-${place + 1}` : "tile" }, mark),
      ),
    ),
    h(
      "div",
      { class: "spread" },
      h("h2", {}, titleOf(game)),
      button(words.rules, explain, { class: "small" }),
    ),
    h("p", { class: "blurb" }, words.blurbs[game]),
    h(
      "div",
      { class: "ways" },
      ways.map(([label, way], place) =>
        button(label, () => go(way), { class: place === 0 && "primary" }),
      ),
    ),
    h(
      "details",
      {},
      h("summary", {}, words.options),
      h("div", { class: "fields" }, fields, field(words.tableName, tableName)),
    ),
  );
}

/**
 * @param {import("../connection.js").Connection} connection
 * @param {{join(joining: string): void, watch(table: string): void, name(): string}} player
 */
export function createLobby(connection, player) {
  const games = /** @type {GameName[]} */ (Object.keys(MENU));
  const [tables, recent] = [h("ul", { class: "items" }), h("ul", { class: "items" })];
  const present = h("p", { class: "quiet" });
  const tournament = h("div");
  const leaderboard = createLeaderboard(connection, player.name);

  /** @param {TableLine} row */
  function openTable(row) {
    const style = { class: "small", "data-id": row.table };
    const action = row.needs
      ? button(words.join, () => player.join(`${row.game} ${row.table}`), style)
      : button(words.watch, () => player.watch(row.table), style);
    return tableItem(row, action);
  }

  /** @param {GameRow} row */
  const recentItem = (row) =>
    gameItem(row, row.result ? words.results[row.result] : "", replayLink(row.id));

  async function tournamentCard() {
    const ranks = standings(await connection.ask("STANDINGS"), LEADERS, player.name());
    return ranks && card(words.tournament, ranks);
  }

  async function refreshRoom() {
    const [open, who] = await Promise.all([connection.ask("TABLES"), connection.ask("WHO")]);
    if (!who.ok) return;
    const items = open.rows
      .filter((row) => row.game in MENU)
      .slice(0, MOST_TABLES)
      .map(openTable);
    fill(tables, itemsOr(items, words.noTables));
    fill(present, words.present(who.rows.map((row) => row.name)));
    fill(tournament, await tournamentCard());
  }

  async function refreshRecords() {
    leaderboard.refresh();
    const items = (await connection.ask("HISTORY")).rows.slice(0, RECENT_GAMES).map(recentItem);
    fill(recent, itemsOr(items, words.noGames));
  }

  const element = h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "game-cards" },
      games.map((game) => gameCard(game, player.join, (command) => connection.ask(command))),
    ),
    h(
      "div",
      { class: "columns" },
      h(
        "div",
        { class: "stack" },
        card(words.tables, tables, present),
        card(words.yourGames, recent),
      ),
      h("div", { class: "stack" }, tournament, leaderboard.element),
    ),
  );
  return { element, refreshRoom, refreshRecords, tournamentCard };
}
