// For bot writers: the workshop, and the files to start from on a computer of their own.

import { h } from "../dom.js";
import { showPage } from "../parts/frame.js";
import { card } from "../parts/widgets.js";
import { site } from "../site.js";
import { words } from "../words.js";
import { shop } from "../workshop/words.js";
import { Workshop } from "../workshop/workshop.js";

/** @type {Record<string, string>} */
const COMMANDS = {
  "starter_bot.py": "python3 starter_bot.py sharo bots=3",
  "starter_bot.cpp": "g++ -O2 starter_bot.cpp -o bot",
  "bridge.py": "python3 bridge.py sharo bots=3 -- ./bot",
  "arena.py": "python3 arena.py sharo -- ./bot",
};

const CONVERSATION = `> MODE bot
OK MODE
> JOIN mastermind
OK JOIN
START game=mastermind ...
TURN try=1 ms=0
> GUESS 2946
OK GUESS
SCORE try=1 guess=2946 strikes=1 balls=2`;

/** @param {[string, string]} entry */
function download([file, purpose]) {
  const link = {
    class: "button small",
    href: `/kit/${file}`,
    download: file,
    "aria-label": `${words.download} ${file}`,
  };
  const about = h(
    "div",
    {},
    h("b", {}, file),
    h("p", {}, purpose),
    file in COMMANDS && h("code", {}, COMMANDS[file]),
  );
  return h("li", { class: "item" }, about, h("a", link, words.download));
}

export function show() {
  const files = card(
    words.kit,
    h("ul", { class: "items kit" }, Object.entries(words.kitFiles).map(download)),
  );
  const sample = card(
    words.howBotsTalk,
    h("p", {}, words.botsConnect(site.host, site.port)),
    h("pre", { class: "printout", tabindex: 0 }, CONVERSATION),
    h("div", {}, h("a", { class: "button primary", href: "/terminal" }, words.tryByHand)),
  );
  const intro = [h("h2", {}, shop.otherLanguages), h("p", { class: "lead" }, words.botsIntro)];
  showPage(
    words.pages["/bots"],
    new Workshop().element,
    h("div", { class: "stack" }, intro, h("div", { class: "columns" }, files, sample)),
  );
  // The Back button may bring the page back as it was, when another pupil has since signed in.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}
