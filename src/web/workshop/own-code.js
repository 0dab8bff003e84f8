// The code, choices and figures of the pupil who is at the tab.

import { codeOwner } from "../tab/pupil.js";
import { storedCodeOf } from "../tab/stored-code.js";
import { GAMES, isBot, starterOf } from "./projects.js";

export class OwnCode {
  get #kept() {
    return storedCodeOf(codeOwner());
  }

  /** @returns {Project} */
  get project() {
    return this.#kept.get().project ?? "sharo-bot";
  }

  get level() {
    return this.#kept.get().level;
  }

  /** What is on show, unless another is named. @returns {Program} */
  program(project = this.project) {
    const language = this.#kept.get().languages[project] ?? (isBot(project) ? "js" : "py");
    return { project, language, code: this.read(project, language) };
  }

  /** Each game's bot, in the language that was last chosen for it. */
  get bots() {
    return /** @type {Bots} */ (
      Object.fromEntries(GAMES.map((game) => [game, this.program(`${game}-bot`)]))
    );
  }

  /** Whether the pupil has written any of it. @param {Project} project @param {Language} language */
  has(project, language) {
    return `${project}.${language}` in this.#kept.get().codes;
  }

  /** @param {{project?: Project, level?: string}} choice */
  choose(choice) {
    this.#kept.set(choice);
  }

  /** @param {Language} language */
  chooseLanguage(language, project = this.project) {
    this.#kept.set({ languages: { ...this.#kept.get().languages, [project]: language } });
  }

  /** @param {Project} project @param {Language | "txt"} language */
  read(project, language) {
    return this.#kept.get().codes[`${project}.${language}`] ?? starterOf(project, language);
  }

  /** @param {Project} project @param {Language | "txt"} language @param {string} code */
  write(project, language, code) {
    const [{ codes, saved }, name] = [this.#kept.get(), `${project}.${language}`];
    const isUntouched = code === starterOf(project, language) && !saved[name];
    this.#kept.set({ codes: { ...codes, [name]: isUntouched ? undefined : code } });
  }

  /** @param {Program} program */
  noteDownload({ project, language, code }) {
    this.#kept.set({
      downloaded: { ...this.#kept.get().downloaded, [`${project}.${language}`]: code },
    });
  }

  /** The latest figures, of these same games, for code other than this.
   * @param {string} games @param {string} code */
  lastVersion(games, code) {
    return this.#kept.get().measured[games]?.find((earlier) => earlier.code !== code);
  }

  /** @param {string} games @param {Measurement} latest */
  record(games, latest) {
    const last = this.lastVersion(games, latest.code);
    const measured = { ...this.#kept.get().measured, [games]: last ? [latest, last] : [latest] };
    this.#kept.set({ measured });
  }
}
