// The projector: how to join, the games being played, and the standings or the ladder.

import { fill, h } from "../base/dom.js";
import { site } from "../base/site.js";
import { keepDoing } from "../base/timers.js";
import { banners, showBanner, showDown, showUp } from "../parts/banners.js";
import { classKeyForm } from "../parts/class-key-form.js";
import { LADDER_GAME } from "../parts/game-options.js";
import { reload } from "../parts/navigation.js";
import { logo, setTitle } from "../parts/page-frame.js";
import { standings } from "../parts/standings.js";
import { button } from "../parts/widgets.js";
import { ladderTable } from "../play/leaderboard.js";
import { GameWall } from "../projector/game-wall.js";
import { Connection } from "../server/connection.js";
import { borrowPass, keysToShow } from "../tab/class-pass.js";
import { words } from "../words/index.js";

const REFRESH_MS = 1000;
const LEADERS = 8;
/** Beside the three house bots. */
const CLIMBERS = 5;
const MOST_TILES = 6;
/** Nobody is at the projector to close it. */
const ANNOUNCEMENT_MS = 60_000;

function invitation() {
  /** @param {string} label @param {string} text */
  const way = (label, text) =>
    h("p", {}, h("small", {}, label), h("code", { "--letters": text.length }, text));
  return h(
    "div",
    { class: "invitation" },
    h("img", { src: "/qr.svg", alt: words.qrCode(site.page) }),
    h(
      "div",
      { class: "addresses" },
      way(words.inBrowser, site.page.replace("http://", "")),
      way(words.inTerminal, `nc ${site.host} ${site.port}`),
    ),
  );
}

let announcementTimer = 0;

/** @param {Line} line */
function showNews(line) {
  if (line.type === "room") showBanner("paused", line.paused && words.paused);
  if (line.type !== "notice" || line.code !== "announcement") return;
  showBanner("announcement", h("bdi", {}, line.text));
  clearTimeout(announcementTimer);
  announcementTimer = setTimeout(() => showBanner("announcement"), ANNOUNCEMENT_MS);
}

/** The standings if there are any, and else the day's ladder once somebody is on it. A button
 * overrules that, until the next tournament. @param {Connection} control */
function createRanks(control) {
  const element = h("div", { class: "ranks" });
  const toggle = button(words.ladder, flip, { class: "small" });
  /** @type {{showsLadder: boolean, tournament?: number} | undefined} */
  let chosen;
  /** @type {NonNullable<typeof chosen>} */
  let shown = { showsLadder: false };

  function flip() {
    chosen = { ...shown, showsLadder: !shown.showsLadder };
    refresh();
  }

  async function refresh() {
    const [latest, ladder] = await Promise.all([
      control.ask("STANDINGS"),
      control.ask(`TOP ${LADDER_GAME} who=ladder period=day`),
    ]);
    if (!latest.ok) return;
    const { tournament } = latest.fields;
    const showsLadder = tournament === undefined && ladder.rows.some((row) => !row.level);
    shown = chosen && chosen.tournament === tournament ? chosen : { showsLadder, tournament };
    const title = h("p", { class: "stage" }, words.ladderToday);
    const climbers = [title, ladderTable(ladder.rows, () => false, CLIMBERS)];
    fill(element, shown.showsLadder ? climbers : standings(latest, LEADERS));
    toggle.setAttribute("aria-pressed", String(shown.showsLadder));
    element.closest("main")?.classList.toggle("ranked", element.hasChildNodes());
  }

  return { element, toggle, refresh };
}

export async function show() {
  if (site.roster && keysToShow().length === 0) await borrowPass();
  const [className, keyForm] = [h("b"), classKeyForm(reload)];
  keyForm.hidden = true;
  const control = new Connection("screen");
  const wall = h("div", { class: "wall", "data-tiles": 0 });
  const [ranks, present] = [createRanks(control), h("p", { class: "present" })];
  const enlarge = button(words.fullScreen, () => document.documentElement.requestFullscreen(), {
    class: "small enlarge",
    // eslint-disable-next-line compat/compat -- where it is missing, the button is hidden
    hidden: !document.fullscreenEnabled,
  });
  const footer = h(
    "footer",
    { class: "spread" },
    h("div", { class: "row" }, className, present),
    h("div", { class: "row" }, ranks.toggle, enlarge),
  );
  const board = h(
    "div",
    { class: "blackboard" },
    h("h1", {}, logo()),
    invitation(),
    ranks.element,
    keyForm,
    footer,
  );
  const main = h("main", {}, board, wall);
  const gameWall = new GameWall(
    control,
    wall,
    (isBusy) => main.classList.toggle("busy", isBusy),
    MOST_TILES,
  );

  setTitle(words.pages["/screen"]);
  document.documentElement.classList.add("projector");
  document.body.append(banners, main);
  control.onUp = showUp;
  control.onDown = showDown;
  control.onLine = (line) => {
    showNews(line);
    if (line.type === "room") fill(className, line.class === "visitors" ? "" : line.class);
    if (line.type === "notice" && line.code === "names-changed") gameWall.takeDown();
  };
  control.start();
  keepDoing(REFRESH_MS, async () => {
    const [who] = await Promise.all([control.ask("WHO"), ranks.refresh()]);
    keyForm.hidden = who.cause !== "outside";
    // A new lesson has a new pass.
    if (!keyForm.hidden && (await borrowPass())) await control.ask(`RESUME ${keysToShow()[0]}`);
    if (!who.ok) return;
    fill(present, words.connected(`${who.rows.length}${who.fields.next ? "+" : ""}`));
    await gameWall.refresh();
  });
}
