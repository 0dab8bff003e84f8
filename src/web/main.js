// Shows the page that the address names.

import { lang } from "./words.js";

/** @type {Record<string, () => Promise<{show(argument: string): void}>>} */
const PAGES = {
  "": () => import("./pages/play.js"),
  screen: () => import("./pages/screen.js"),
  desk: () => import("./pages/desk.js"),
  bots: () => import("./pages/bots.js"),
  terminal: () => import("./pages/terminal.js"),
  replay: () => import("./pages/replay.js"),
};

const [, page, argument = ""] = location.pathname.split("/");
document.documentElement.lang = lang;
(await PAGES[page]()).show(argument);
