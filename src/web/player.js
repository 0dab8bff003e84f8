// Who the player is and where they sit, kept so that a reload or a lost connection changes neither.

import { thisTab } from "./memory.js";

/**
 * @typedef {object} Kept
 * @property {string} name
 * @property {string} key
 * @property {string} visit The token of the latest connection.
 * @property {string} token of the game on show, which may be over
 * @property {string} unplayed The command that brings back a place that has no seat to resume.
 * @property {boolean} inTournament
 */

/** @type {Kept} */
const NOBODY = { name: "", key: "", visit: "", token: "", unplayed: "", inTournament: false };

export class Player {
  #connection;
  #page;
  /** @type {Kept} */
  #kept;
  /** Whether this connection has a seat in a game that goes on. */
  isPlaying = false;

  /** @param {import("./connection.js").Connection} connection @param {"play" | "terminal" | "bots"} page */
  constructor(connection, page) {
    this.#connection = connection;
    this.#page = page;
    this.#kept = { ...NOBODY, ...JSON.parse(thisTab.get(page) || "{}") };
  }

  get name() {
    return this.#kept.name;
  }

  get key() {
    return this.#kept.key;
  }

  /** Whether a tournament, and not the player, chose their latest game. */
  get inTournament() {
    return this.#kept.inTournament;
  }

  get hasSomethingToTakeBack() {
    return Boolean(this.#kept.name || this.#kept.token);
  }

  /** @param {string} name @param {string} key */
  async signIn(name, key) {
    const reply = await this.#connection.ask(`NAME ${name} ${key}`);
    if (reply.ok) this.noteName(reply.fields.name, key);
    return reply;
  }

  /** The server asks for no key to a name that it has already seen one for, so the old one stays.
   * @param {string} name @param {string} key */
  noteName(name, key) {
    const ownerOf = (/** @type {string} */ name) => name.split(".")[0];
    const isSame = isSameName(ownerOf(name), ownerOf(this.name));
    this.#keep({ name, key: key || (isSame ? this.#kept.key : "") });
  }

  /** Whoever used this tab before, it is now the slip's. @param {string} name @param {string} key */
  takeSlip(name, key) {
    this.#keep({ ...(!isSameName(name, this.name) && NOBODY), name, key });
  }

  async claim() {
    const reply = await this.#connection.ask("CLAIM");
    if (reply.ok) this.#keep({ key: reply.fields.key });
    return reply;
  }

  /** @param {string} command `JOIN`, `AGAIN`, `WATCH` or `RESUME` */
  async goTo(command) {
    const reply = await this.#connection.ask(command);
    const unplayed = command === "RESUME" ? "" : command.startsWith("WATCH") ? command : "AGAIN";
    if (reply.ok) this.#keep({ token: "", unplayed, inTournament: false });
    return reply;
  }

  /** @template {string} Command @param {Command} command */
  async move(command) {
    const reply = await this.#connection.ask(command);
    if (reply.ok && !/^(WHY|ROLE)/.test(command)) this.#keep({ unplayed: "" });
    return reply;
  }

  async leave() {
    const reply = await this.#connection.ask("LEAVE");
    if (reply.code !== "offline") this.forgetSeat();
    return reply;
  }

  forgetSeat() {
    this.isPlaying = false;
    this.#keep({ token: "", unplayed: "" });
  }

  forgetAll() {
    this.#keep(NOBODY);
  }

  /** If a goodbye was lost, the server still holds the name for that connection. */
  forgetAllButVisit() {
    this.#keep({ ...NOBODY, visit: this.#kept.visit });
  }

  /** @param {Line} line */
  take(line) {
    if (line.type === "room") {
      this.#keep({ visit: line.token });
    } else if (line.type === "start") {
      this.isPlaying = line.you > 0;
      this.#keep({ token: line.token });
    } else if (line.type === "end") {
      this.isPlaying = false;
      const wasCalledOff = line.result === "draw" && line.winners.length === 0;
      const replay = !this.#kept.token && line.id ? `REPLAY ${line.id} view=spectator` : "";
      if (!wasCalledOff) this.#keep({ unplayed: replay });
    } else if (line.type === "notice") {
      if (line.code === "renamed") this.#keep({ name: line.name });
      if (line.code === "signed-out") this.#keep({ key: "" });
      if (line.code === "round") this.#keep({ inTournament: true, unplayed: "" });
      if (line.code === "stopped") this.#keep({ unplayed: "" });
    }
  }

  /**
   * Takes back the seat, or else the name and the place, on a new connection.
   * @returns {Promise<{refusal?: Reply, lostGame?: boolean}>} why the name was refused, and whether
   * the server no longer knows a game that was going on
   */
  async comeBack() {
    const [wasPlaying, { visit }] = [this.isPlaying, this.#kept];
    this.isPlaying = false;
    const lostGame = !(await this.#resume()) && wasPlaying;
    if (this.isPlaying || !this.name) return { lostGame };
    // This closes the earlier connection, which would still hold the name.
    if (visit) await this.#connection.ask(`RESUME ${visit}`);
    const named = await this.signIn(this.name, this.#kept.key);
    if (!named.ok) return { refusal: named, lostGame };
    // A key may have brought a seat back with the name.
    await this.#connection.ask("PING");
    if (this.#kept.unplayed && !this.isPlaying) await this.#returnToPlace();
    return { lostGame };
  }

  /** Asks for the end screen again, as it is now. */
  async lookBack() {
    if (this.#kept.token) await this.#resume();
    else if (this.#kept.unplayed.startsWith("REPLAY")) await this.#returnToPlace();
  }

  /** False if there is no such seat. */
  async #resume() {
    if (!this.#kept.token) return false;
    const reply = await this.#connection.ask(`RESUME ${this.#kept.token}`);
    if (reply.code === "not-found") this.#keep({ token: "" });
    // By the reply to this, all that RESUME brings has arrived.
    await this.#connection.ask("PING");
    return reply.code !== "not-found";
  }

  /** The server clears a game that is dropped before its first move, so it is asked for again. */
  async #returnToPlace() {
    const reply = await this.#connection.ask(this.#kept.unplayed);
    if (reply.ok) reply.rows.forEach((line) => this.#connection.onLine(/** @type {Line} */ (line)));
    else if (reply.code !== "offline") this.#keep({ unplayed: "" });
  }

  /** @param {Partial<Kept>} changes */
  #keep(changes) {
    this.#kept = { ...this.#kept, ...changes };
    thisTab.set({ [this.#page]: JSON.stringify(this.#kept) });
  }
}

/** The records keep one spelling of a name, whatever capitals it is typed with later.
 * @param {string} one @param {string} other */
export function isSameName(one, other) {
  return one.normalize("NFKC").toLowerCase() === other.normalize("NFKC").toLowerCase();
}

/** Whether `name` is like `ada.bot`, and `owner` like `ada`.
 * @param {string} name @param {string} owner */
export function isBotOf(name, owner) {
  return name.includes(".") && isSameName(name.split(".")[0], owner);
}
