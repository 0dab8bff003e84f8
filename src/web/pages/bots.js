// For bot writers: the workshop, and the files to start from on a computer of their own.

import { fill, h } from "../base/dom.js";
import { ownerOf } from "../base/names.js";
import { site } from "../base/site.js";
import { holdsDownloads, showToCopy } from "../parts/download.js";
import { showPage } from "../parts/page-frame.js";
import { button, card, problemLine, quiet } from "../parts/widgets.js";
import { fetchText } from "../server/http.js";
import { pupil } from "../tab/pupil.js";
import { words } from "../words/index.js";
import { workshopWords } from "../workshop/words.js";
import { Workshop } from "../workshop/workshop.js";

/** With the pupil's name and key, without which a class list keeps a bot out.
 * @returns {Record<string, string>} */
function commands() {
  const { name, key } = pupil.get();
  const example = site.roster ? { name: "NAME", key: "KEY" } : { name: "", key: "" };
  const [owner, secret] = name ? [ownerOf(name), key] : [example.name, example.key];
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
    const text = await fetchText(`/kit/${file}`);
    fill(problem, !text && words.offline);
    if (text) showToCopy(file, text);
  }

  /** @param {[string, string]} entry */
  function item([file, purpose]) {
    const command = commands()[file];
    const labelled = (/** @type {string} */ verb) => ({ "aria-label": `${verb} ${file}` });
    const link = { class: "button small", href: `/kit/${file}`, download: file };
    const ways = [
      h("a", { ...link, ...labelled(workshopWords.downloadFile) }, workshopWords.downloadFile),
      button(workshopWords.copy, () => copy(file), {
        class: "small",
        ...labelled(workshopWords.copy),
      }),
    ];
    const about = [h("b", {}, file), h("p", {}, purpose), command && h("code", {}, command)];
    return h("li", { class: "item" }, h("div", {}, about), h("div", { class: "ways" }, ways));
  }

  const draw = () => fill(list, Object.entries(workshopWords.kitFiles).map(item));
  addEventListener("pupilchange", draw);
  draw();
  const guide = h("p", {}, h("a", { href: "/docs/pupil/bots.md" }, workshopWords.botsGuide));
  return card(
    workshopWords.kit,
    holdsDownloads && quiet(workshopWords.downloadHeld),
    list,
    problem,
    guide,
  );
}

export function show() {
  const sample = card(
    workshopWords.howBotsTalk,
    h("p", {}, workshopWords.botsConnect(site.host, site.port)),
    h("pre", { class: "printout", tabindex: 0 }, CONVERSATION),
    h("div", {}, h("a", { class: "button primary", href: "/terminal" }, workshopWords.tryByHand)),
  );
  const intro = [
    h("h2", {}, workshopWords.otherLanguages),
    h("p", { class: "lead" }, workshopWords.botsIntro),
  ];
  showPage(
    words.pages["/bots"],
    new Workshop().element,
    h("div", { class: "stack" }, intro, h("div", { class: "columns" }, kit(), sample)),
  );
}
