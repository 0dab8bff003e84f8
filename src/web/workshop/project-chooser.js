// The choice of what to write and in which language, among what this server offers this pupil.

import { fill, h } from "../base/dom.js";
import { keepDoing } from "../base/timers.js";
import { showRules } from "../parts/rules-dialog.js";
import { button } from "../parts/widgets.js";
import { lookUp } from "../server/connection.js";
import { ask } from "../server/pupil-requests.js";
import { codeOwner, pupil } from "../tab/pupil.js";
import { words } from "../words/index.js";
import { LANGUAGES, PROJECTS, gameOf, isBot, projectTitle } from "./projects.js";
import { workshopWords } from "./words.js";

const LOOK_EVERY_MS = 5000;
/** @type {Offer} */
const NOTHING = { languages: [], may_run: false, tasks: [] };
const ALL = /** @type {Language[]} */ (Object.keys(LANGUAGES));

export class ProjectChooser {
  tabs = h("div", { class: "row", role: "group", "aria-label": words.game });
  language = h("select", { "aria-label": workshopWords.language });
  offer = NOTHING;
  #ownCode;
  #onChoice;

  /** @param {import("./own-code.js").OwnCode} ownCode @param {() => void} onChoice or a change in the offer */
  constructor(ownCode, onChoice) {
    this.#ownCode = ownCode;
    this.#onChoice = onChoice;
    this.language.onchange = () =>
      this.choose(ownCode.project, /** @type {Language} */ (this.language.value));
    addEventListener("pupilchange", () => this.#look());
    keepDoing(LOOK_EVERY_MS, async () => document.hidden || this.#look());
  }

  async #look() {
    const { status, value } =
      codeOwner() && pupil.get().key ? await ask("/workshop/offer") : { status: 401, value: null };
    const offer = status === 401 ? NOTHING : (value ?? this.offer);
    if (JSON.stringify(offer) === JSON.stringify(this.offer)) return;
    this.offer = offer;
    this.#onChoice();
  }

  /** Those in which it could be run or handed in, or has been written. @param {Project} project */
  #languagesFor(project) {
    const { languages, may_run, tasks } = this.offer;
    const isOffered = (/** @type {Language} */ it) =>
      it === "js"
        ? isBot(project)
        : (may_run || tasks.includes(project)) && languages.includes(LANGUAGES[it]);
    return ALL.filter((it) => isOffered(it) || this.#ownCode.has(project, it));
  }

  /** A project that is new to the pupil opens in the language that they are using.
   * @param {Project} project @param {Language} [language] */
  choose(project, language) {
    const [offered, own, current] = [
      this.#languagesFor(project),
      this.#ownCode.program(project),
      this.#ownCode.program(),
    ];
    const wishes = [
      this.#ownCode.has(project, own.language) && own.language,
      current.language,
      own.language,
    ];
    language ??= [...wishes, ...offered].flatMap((it) => (it && offered.includes(it) ? it : []))[0];
    this.#ownCode.choose({ project });
    this.#ownCode.chooseLanguage(language ?? own.language);
    this.#onChoice();
  }

  draw() {
    const { project: chosen, language } = this.#ownCode.program();
    const tab = (/** @type {Project} */ project) =>
      button(projectTitle(project), () => this.choose(project), {
        class: "small",
        "aria-pressed": String(project === chosen),
      });
    const explain = () =>
      lookUp((connection) => showRules(connection, gameOf(this.#ownCode.project), []));
    const projects = PROJECTS.filter((it) => it === chosen || this.#languagesFor(it).length > 0);
    fill(this.tabs, projects.map(tab), button(words.rules, explain, { class: "small" }));
    const languages = ALL.filter(
      (it) => it === language || this.#languagesFor(chosen).includes(it),
    );
    fill(
      this.language,
      languages.map((it) => h("option", { value: it }, LANGUAGES[it])),
    );
    this.language.value = language;
    this.language.hidden = languages.length < 2 && language === "js";
  }
}
