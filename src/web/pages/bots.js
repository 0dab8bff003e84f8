// For bot writers: the workshop, and the files to start from on a computer of their own.

import { fill, h } from "../dom.js";
import { ownerOf } from "../names.js";
import { holdsDownloads, showToCopy } from "../parts/download.js";
import { showPage } from "../parts/frame.js";
import { button, card, problemLine, quiet } from "../parts/widgets.js";
import { pupil } from "../pupil.js";
import { site } from "../site.js";
import { words } from "../words.js";
import { shop } from "../workshop/words.js";
import { Workshop } from "../workshop/workshop.js";

/** With the pupil's name and key, without which a class list keeps a bot out.
 * @returns {Record<string, string>} */
function commands() {
  const { name, key } = pupil.get();
  const stand = site.roster ? { name: "NAME", key: "KEY" } : { name: "", key: "" };
  const [owner, secret] = name ? [ownerOf(name), key] : [stand.name, stand.key];
  const signed = [owner && ` --name ${owner}.bot`, secret && ` --key ${secret}`].join("");
  return {
    "starter_bot.py": `python3 starter_bot.py sharo bots=3${signed}`,
    "starter_bot.cpp": "g++ -O2 starter_bot.cpp -o bot",
    "bridge.py": `python3 bridge.py sharo bots=3${signed} -- ./bot`,
    "arena.py": `python3 arena.py sharo${signed} -- ./bot`,
  };
}

const CONVERSATION = `> MODE bot
OK MODE
> JOIN mastermind
OK JOIN
START game=mastermind ...
TURN try=1 ms=0
> GUESS 2946
OK GUESS
SCORE try=1 guess=2946 strikes=1 balls=2`;

function kit() {
  const [list, problem] = [h("ul", { class: "items kit" }), problemLine()];

  /** @param {string} file */
  async function copy(file) {
    const response = await fetch(`/kit/${file}`).catch(() => null);
    const text = response?.ok && (await response.text().catch(() => ""));
    fill(problem, !text && words.offline);
    if (text) showToCopy(file, text);
  }

  /** @param {[string, string]} entry */
  function item([file, purpose]) {
    const command = commands()[file];
    const labelled = (/** @type {string} */ verb) => ({ "aria-label": `${verb} ${file}` });
    const link = { class: "button small", href: `/kit/${file}`, download: file };
    const ways = [
      h("a", { ...link, ...labelled(words.download) }, words.download),
      button(words.copy, () => copy(file), { class: "small", ...labelled(words.copy) }),
    ];
    const about = [h("b", {}, file), h("p", {}, purpose), command && h("code", {}, command)];
    return h("li", { class: "item" }, h("div", {}, about), h("div", { class: "ways" }, ways));
  }

  const draw = () => fill(list, Object.entries(words.kitFiles).map(item));
  addEventListener("pupilchange", draw);
  draw();
  const guide = h("p", {}, h("a", { href: "/docs/pupil/bots.md" }, words.botsGuide));
  return card(words.kit, holdsDownloads && quiet(words.downloadHeld), list, problem, guide);
}

export function show() {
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
    h("div", { class: "stack" }, intro, h("div", { class: "columns" }, kit(), sample)),
  );
}
