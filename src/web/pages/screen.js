// The projector: how to join, the games being played, and the standings.

import { Connection } from "../connection.js";
import { fill, h } from "../dom.js";
import { banners, showBanner, showDown, showUp } from "../parts/banners.js";
import { logo, setTitle } from "../parts/frame.js";
import { Programme } from "../parts/programme.js";
import { standings } from "../parts/standings.js";
import { button } from "../parts/widgets.js";
import { keepDoing, site } from "../site.js";
import { words } from "../words.js";

const REFRESH_MS = 1000;
const LEADERS = 8;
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

export function show() {
  const control = new Connection("screen");
  const wall = h("div", { class: "wall", "data-tiles": 0 });
  const [ranks, present] = [h("div", { class: "ranks" }), h("p", { class: "present" })];
  const enlarge = button(words.fullScreen, () => document.documentElement.requestFullscreen(), {
    class: "small enlarge",
    // eslint-disable-next-line compat/compat -- where it is missing, the button is hidden
    hidden: !document.fullscreenEnabled,
  });
  const footer = h("footer", { class: "spread" }, present, enlarge);
  const board = h("div", { class: "blackboard" }, h("h1", {}, logo()), invitation(), ranks, footer);
  const main = h("main", {}, board, wall);
  const programme = new Programme(control, wall, (isBusy) => main.classList.toggle("busy", isBusy));

  setTitle(words.pages["/screen"]);
  document.documentElement.classList.add("projector");
  document.body.append(banners, main);
  control.onUp = showUp;
  control.onDown = showDown;
  control.onLine = (line) => {
    showNews(line);
    if (line.type === "notice" && line.code === "names-changed") programme.takeDown();
  };
  control.start();
  keepDoing(REFRESH_MS, async () => {
    const [latest, who] = await Promise.all([control.ask("STANDINGS"), control.ask("WHO")]);
    if (!who.ok) return;
    fill(ranks, standings(latest, LEADERS));
    main.classList.toggle("ranked", ranks.hasChildNodes());
    fill(present, words.connected(`${who.rows.length}${who.fields.next ? "+" : ""}`));
    await programme.refresh();
  });
}
