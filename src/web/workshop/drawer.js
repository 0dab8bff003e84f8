// A pupil's code and figures. The tab keeps them under their name, so another name finds none.

import { thisTab } from "../memory.js";
import { shop } from "./words.js";

/** @param {string} owner */
const keyOf = (owner) => `workshop ${owner.normalize("NFKC").toLowerCase()}`;

export class Drawer {
  #key;
  /** @type {{game: GameName, level: string, codes: Partial<Codes>,
   * measured: Record<string, Measurement[]>}} */
  #kept = { game: "sharo", level: "easy", codes: {}, measured: {} };

  /** What was written before the pupil gave a name is theirs. @param {string} owner */
  constructor(owner) {
    this.#key = keyOf(thisTab.get(keyOf(owner)) ? owner : "");
    Object.assign(this.#kept, JSON.parse(thisTab.get(this.#key) || "{}"));
    this.giveTo(owner);
  }

  get game() {
    return this.#kept.game;
  }

  get level() {
    return this.#kept.level;
  }

  /** @returns {Codes} */
  get codes() {
    return { ...shop.starters, ...this.#kept.codes };
  }

  get code() {
    return this.codes[this.game];
  }

  /** @param {{game?: GameName, level?: string}} choice */
  choose(choice) {
    Object.assign(this.#kept, choice);
    this.#save();
  }

  /** @param {string} code */
  write(code) {
    this.#kept.codes[this.game] = code;
    this.#save();
  }

  /** The latest figures, of these same games, for code other than this.
   * @param {string} games @param {string} code */
  lastVersion(games, code) {
    return this.#kept.measured[games]?.find((earlier) => earlier.code !== code);
  }

  /** @param {string} games @param {Measurement} latest */
  record(games, latest) {
    const last = this.lastVersion(games, latest.code);
    this.#kept.measured[games] = last ? [latest, last] : [latest];
    this.#save();
  }

  /** @param {string} owner */
  giveTo(owner) {
    thisTab.set({ [this.#key]: "" });
    this.#key = keyOf(owner);
    this.#save();
  }

  #save() {
    thisTab.set({ [this.#key]: JSON.stringify(this.#kept) });
  }
}
