// The lobby: choosing a game, the open tables, and the scores.

import { fill, h } from "../base/dom.js";
import { isBotOf } from "../base/names.js";
import { gameItem, replayLink, tableItem } from "../parts/game-lists.js";
import { LADDER_GAME, MENU, optionFields } from "../parts/game-options.js";
import { showRules } from "../parts/rules-dialog.js";
import { standings } from "../parts/standings.js";
import { AS_TYPED, button, card, field, itemsOr } from "../parts/widgets.js";
import { titleOf } from "../words/index.js";
import { createLadder, createLeaderboard } from "./leaderboard.js";
import { createOwnBots, follow } from "./own-bots.js";
import { createOwnResults } from "./own-results.js";
import { words } from "./words.js";

const MOST_TABLES = 30;
const LEADERS = 5;
const RECENT_GAMES = 5;

/** @param {GameName} game @param {(command: string) => void} goTo
 * @param {import("../server/connection.js").Connection} connection */
function gameCard(game, goTo, connection) {
  const { art, ways, options } = MENU[game];
  const tableName = h("input", { ...AS_TYPED, maxlength: 32 });
  const { fields, values, chosen } = optionFields([
    ...options,
    ["level", words.level, words.levels, "easy"],
  ]);
  /** @param {string} way */
  const go = (way) =>
    goTo(["JOIN", game, tableName.value.trim().replace(/\s+/g, "-"), way, ...chosen()].join(" "));
  const explain = () => showRules(connection, game, chosen());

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
        button(label, () => go(typeof way === "string" ? way : way(values())), {
          class: place === 0 && "primary",
        }),
      ),
      // The ladder takes no options.
      game === LADDER_GAME && button(words.climbLadder, () => goTo(`JOIN ${game} ladder=yes`)),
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
 * @param {import("../server/connection.js").Connection} connection
 * @param {{goTo(command: string): void, name(): string}} player
 */
export function createLobby(connection, player) {
  const games = /** @type {GameName[]} */ (Object.keys(MENU));
  const [tables, recent] = [h("ul", { class: "items" }), h("ul", { class: "items" })];
  const present = h("p", { class: "quiet" });
  const [tournament, offer] = [h("div"), h("div", { role: "status" })];
  let keptTable = "";
  const leaderboard = createLeaderboard(connection, player.name);
  const ladder = createLadder(connection, player.name);
  const ownBots = createOwnBots(connection, player.name);
  const statistics = createOwnResults(connection);

  /** @param {TableLine} row */
  function openTable(row) {
    const style = { class: "small", "data-id": row.table };
    // A bot's game is usually over before the click, so the pupil's own bot is followed instead.
    const ownBot = row.players.find((name) => isBotOf(name, player.name()));
    const watch = () => (ownBot ? follow(connection, ownBot) : player.goTo(`WATCH ${row.table}`));
    const action = row.needs
      ? button(words.join, () => player.goTo(`JOIN ${row.game} ${row.table}`), style)
      : button(words.watch, watch, style);
    return tableItem(row, action);
  }

  /** @param {GameRow} row */
  function recentItem(row) {
    const name = row.name ?? "";
    const note = [name.includes(".") && name, row.result && words.results[row.result]];
    const link = replayLink(row.id, words.replay, { seat: row.players.indexOf(name) + 1 });
    return gameItem(row, note.filter(Boolean).join(" "), link);
  }

  /** @param {SeatKeptNotice | null} kept a game that was left under this name */
  function offerSeat(kept) {
    keptTable = kept?.table ?? "";
    const back = button(words.backToGame, () => player.goTo("RESUME"));
    const text = kept && words.seatKept(titleOf(kept.game));
    fill(offer, text && h("p", { class: "banner spread" }, text, back));
  }

  async function tournamentCard() {
    const ranks = standings(await connection.ask("STANDINGS"), LEADERS, player.name());
    return ranks && card(words.tournament, ranks);
  }

  async function refreshRoom() {
    const [open, who] = await Promise.all([connection.ask("TABLES"), connection.ask("WHO")]);
    if (!who.ok) return;
    const isListed = open.rows.some((row) => row.table === keptTable) || open.fields?.next;
    if (!isListed) offerSeat(null);
    const items = open.rows
      .filter((row) => row.game in MENU)
      .slice(0, MOST_TABLES)
      .map(openTable);
    fill(tables, itemsOr(items, words.noTables));
    ownBots.show(who.rows);
    fill(present, words.present(who.rows.map((row) => row.name)));
    fill(tournament, await tournamentCard());
  }

  async function refreshRecords() {
    const [own, bots] = await Promise.all([
      connection.ask("HISTORY"),
      connection.ask("HISTORY bots"),
      ladder.refresh(),
      leaderboard.refresh(),
      statistics.refresh(),
    ]);
    // A bot's hundred games must not push out its owner's few.
    const latest = [bots, own].flatMap(({ rows }) => rows.slice(0, RECENT_GAMES));
    const games = [...new Map(latest.map((row) => [row.id, row])).values()];
    const items = games.sort((a, b) => b.id - a.id).map(recentItem);
    if (own.ok) fill(recent, itemsOr(items, words.noGames));
  }

  const element = h(
    "div",
    { class: "stack" },
    offer,
    h(
      "div",
      { class: "game-cards" },
      games.map((game) => gameCard(game, player.goTo, connection)),
    ),
    h(
      "div",
      { class: "columns" },
      h(
        "div",
        { class: "stack" },
        card(words.tables, tables, present),
        ownBots.element,
        statistics.element,
        card(words.yourGames, recent),
      ),
      h("div", { class: "stack" }, tournament, leaderboard.element, ladder.element),
    ),
  );
  return { element, refreshRoom, refreshRecords, tournamentCard, offerSeat };
}
