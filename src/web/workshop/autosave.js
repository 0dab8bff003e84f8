// Keeps a signed-in pupil's code on the server. The tab's copy is the one that is edited, so
// nothing waits for the network, and what is unsent outlasts a lost connection and a reload.

import { fill, h } from "../base/dom.js";
import { keepDoing } from "../base/timers.js";
import { button, showDialog } from "../parts/widgets.js";
import { withJson } from "../server/http.js";
import { ask } from "../server/pupil-requests.js";
import { codeOwner, pupil } from "../tab/pupil.js";
import { storedCodeOf, unsentFiles } from "../tab/stored-code.js";
import { timeOf, words } from "../words/index.js";
import { workshopWords } from "./words.js";

const TYPING_MS = 1500;
/** For edits that could not be sent, and for those made at another computer. */
const LOOK_EVERY_MS = 5000;
/** What a browser goes on sending after its page has gone. */
const MOST_BYTES_ON_LEAVING = 60_000;

/** "" for a guest. */
const keyOf = () => codeOwner() && pupil.get().key;

export class Autosave {
  status = h("p", { class: "quiet" });
  conflicts = h("div", { class: "stack", role: "alert" });
  /** What the server has of files that were changed here too. @type {Map<string, Draft>} */
  #conflicting = new Map();
  /** Files whose version on the server is worth going back to. @type {Set<string>} */
  #versionsToKeep = new Set();
  /** Why the last exchange failed. */
  #trouble = "";
  /** Exchanges go one after another. */
  #busy = Promise.resolve();
  #timer = 0;
  #onArrival;

  /** @param {() => void} onArrival when code has come from the server */
  constructor(onArrival) {
    this.#onArrival = onArrival;
    addEventListener("pupilchange", () => {
      this.#conflicting.clear();
      this.sync();
    });
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.#inTurn((owner) => this.#push(owner)) : this.sync(),
    );
    keepDoing(LOOK_EVERY_MS, async () => document.hidden || this.sync());
  }

  noteEdit() {
    this.#timer ||= setTimeout(() => this.#inTurn((owner) => this.#push(owner)), TYPING_MS);
    this.#draw();
  }

  /** What the file has now stays among its earlier versions. @param {string} name */
  async keepVersion(name) {
    await this.#inTurn((owner) => this.#push(owner));
    this.#versionsToKeep.add(name);
  }

  sync() {
    return this.#inTurn(async (owner) => {
      if (await this.#pull(owner)) await this.#push(owner);
    });
  }

  /** @param {(owner: string) => Promise<unknown>} exchange */
  #inTurn(exchange) {
    const run = async () => {
      if (keyOf()) await exchange(codeOwner());
      this.#draw();
    };
    return (this.#busy = this.#busy.then(run).catch(reportError));
  }

  /** Null if it failed, or if somebody else is at the tab by the time that it is answered.
   * @param {string} owner @param {string} path @param {unknown} [change] */
  async #ask(owner, path, change) {
    if (owner !== codeOwner() || !keyOf()) return null;
    const sent = withJson("PUT", change);
    sent.keepalive = document.hidden && new Blob([String(sent.body)]).size < MOST_BYTES_ON_LEAVING;
    const { value, status, why } = await ask(`/workshop/drafts${path}`, change ? sent : {});
    /** @type {Record<number, string>} */
    const reasons = { 401: workshopWords.keyRefused, 413: workshopWords.tooLong, 422: why };
    this.#trouble = value ? "" : (reasons[status] ?? workshopWords.unsent);
    return owner === codeOwner() && keyOf() ? value : null;
  }

  /** @param {string} owner */
  async #pull(owner) {
    /** @type {Draft[] | null} */
    const drafts = await this.#ask(owner, "");
    if (!drafts) return false;
    const { codes, saved: known, languages, project } = storedCodeOf(owner).get();
    /** @type {typeof known} */
    const saved = {};
    for (const { name, version, text } of drafts) {
      const isUnchangedHere = [undefined, text, known[name]?.text].includes(codes[name]);
      if (isUnchangedHere) codes[name] = text;
      saved[name] = isUnchangedHere ? { version, text } : known[name];
    }
    // A pupil who comes to another computer finds what they last worked on.
    const files = drafts.map(
      (it) => /** @type {[Project, Language | "txt"]} */ (it.name.split(".")),
    );
    for (const [project, language] of files)
      if (language !== "txt") languages[project] ??= language;
    storedCodeOf(owner).set({ codes, saved, languages, project: project ?? files[0]?.[0] });
    this.#onArrival();
    return true;
  }

  /** @param {string} owner */
  #unsent(owner) {
    return unsentFiles(storedCodeOf(owner).get()).map(([name]) => name);
  }

  /** @param {string} owner */
  async #push(owner) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    for (const name of this.#unsent(owner)) {
      const { codes, saved } = storedCodeOf(owner).get();
      await this.#save(owner, name, codes[name] ?? "", saved[name]?.version ?? 0);
    }
  }

  /** @param {string} owner @param {string} name @param {string} text @param {number} base
   * @returns {Promise<number | undefined>} the new version */
  async #save(owner, name, text, base) {
    const answer = await this.#ask(owner, `/${name}`, {
      base,
      text,
      keeps_base: this.#versionsToKeep.has(name),
    });
    if (answer?.conflict) this.#conflicting.set(name, answer.conflict);
    if (answer?.version === undefined) return undefined;
    this.#conflicting.delete(name);
    this.#versionsToKeep.delete(name);
    storedCodeOf(owner).set({
      saved: { ...storedCodeOf(owner).get().saved, [name]: { version: answer.version, text } },
    });
    return answer.version;
  }

  /** Whichever is not chosen stays among the earlier versions. @param {string} name @param {boolean} keepsMine */
  #settle(name, keepsMine) {
    return this.#inTurn(async (owner) => {
      const theirs = this.#conflicting.get(name);
      if (!theirs) return;
      this.#versionsToKeep.add(name);
      const mine = await this.#save(
        owner,
        name,
        storedCodeOf(owner).get().codes[name] ?? "",
        theirs.version,
      );
      if (mine === undefined || keepsMine) return;
      this.#versionsToKeep.add(name);
      storedCodeOf(owner).set({
        codes: { ...storedCodeOf(owner).get().codes, [name]: theirs.text },
      });
      this.#onArrival();
      await this.#push(owner);
    });
  }

  #draw() {
    const unsent = keyOf() ? this.#unsent(codeOwner()) : [];
    for (const name of this.#conflicting.keys())
      if (!unsent.includes(name)) this.#conflicting.delete(name);
    const isStuck = this.#conflicting.size > 0;
    const state = isStuck
      ? workshopWords.notSavedYet
      : unsent.length === 0
        ? workshopWords.saved
        : this.#trouble || workshopWords.saving;
    fill(
      this.status,
      !keyOf()
        ? workshopWords.keptHere
        : this.#trouble === workshopWords.keyRefused
          ? this.#trouble
          : state,
    );
    const question = (/** @type {Draft} */ { name, at }) =>
      h(
        "div",
        { class: "banner row" },
        h("p", {}, workshopWords.changedElsewhere(name, timeOf(at))),
        button(workshopWords.keepMine, () => this.#settle(name, true), { class: "small" }),
        button(workshopWords.takeTheirs, () => this.#settle(name, false), { class: "small" }),
      );
    fill(this.conflicts, [...this.#conflicting.values()].map(question));
    this.conflicts.hidden = !isStuck;
  }

  /** @param {string} name @param {(code: string) => void} goBack */
  async showVersions(name, goBack) {
    await this.keepVersion(name);
    /** @type {Draft[] | null} */
    const versions = await this.#ask(codeOwner(), `/${name}`);
    const item = (/** @type {Draft} */ { at, text }) => {
      const choose = () => {
        dialog.close();
        goBack(text);
      };
      const summary = h(
        "summary",
        {},
        `${timeOf(at)} · ${workshopWords.lineCount(text.trimEnd().split("\n").length)}`,
      );
      return h(
        "details",
        {},
        summary,
        h("pre", { class: "listing" }, text),
        button(workshopWords.goBack, choose, { class: "small" }),
      );
    };
    const earlier = versions?.slice(1).map(item) ?? [];
    const none = h("p", {}, versions ? workshopWords.noVersions : words.offline);
    const dialog = showDialog(
      workshopWords.versions,
      h("div", { class: "scrolls" }, earlier.length > 0 ? earlier : none),
    );
  }
}
