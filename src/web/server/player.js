// Who the player is and where they sit, kept so that a reload or a lost connection changes neither.

import { isSameName, ownerOf } from "../base/names.js";
import { tabRecord } from "../base/storage.js";
import { NOBODY, become, pupil } from "../tab/pupil.js";
import { Connection } from "./connection.js";

/**
 * @typedef {object} Place
 * @property {string} token of the game on show, which may be over
 * @property {boolean} isUnfinished whether that game was going on
 * @property {string} unplayed The command that brings back a place that has no seat to resume.
 * @property {boolean} inTournament
 */

/** @type {Place} */
const NOWHERE = { token: "", isUnfinished: false, unplayed: "", inTournament: false };

/** The workshop's bot has a name of its own, made from the pupil's. */
const CREDENTIALS = { pupil, bot: tabRecord("bot", NOBODY) };
const PLACES = {
  pupil: tabRecord("pupil's place", NOWHERE),
  bot: tabRecord("bot's place", NOWHERE),
};
/** A new key stays on show, also over a reload, until the pupil has put it away. */
const newKey = tabRecord("new key", { isOnShow: false });

export class Player {
  #connection;
  #who;
  #place;
  /** The server has turned the name down, so the pupil's next one is no sign of another pupil. */
  #mustRename = false;
  /** Whether this connection has a seat in a game that goes on. */
  isPlaying = false;

  /** @param {Connection} connection @param {"pupil" | "bot"} who */
  constructor(connection, who) {
    this.#connection = connection;
    this.#who = CREDENTIALS[who];
    this.#place = PLACES[who];
  }

  get name() {
    return this.#who.get().name;
  }

  get key() {
    return this.#who.get().key;
  }

  /** "" once the pupil has put it away. */
  get newKey() {
    return newKey.get().isOnShow ? this.key : "";
  }

  /** Whether a tournament, and not the player, chose their latest game. */
  get inTournament() {
    return this.#place.get().inTournament;
  }

  /** As far as the tab knows. */
  get hasGameInHand() {
    return this.#place.get().isUnfinished;
  }

  get hasSomethingToTakeBack() {
    return Boolean(this.name || this.#place.get().token);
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
    const isSame = isSameName(ownerOf(name), ownerOf(this.name));
    this.#sign(name, key || (isSame ? this.key : ""), this.#mustRename ? "maybe" : undefined);
    this.#mustRename = false;
  }

  async claim() {
    const reply = await this.#connection.ask("CLAIM");
    if (reply.ok) this.noteNewKey(reply.fields.key);
    return reply;
  }

  /** @param {string} key */
  noteNewKey(key) {
    this.#who.set({ key });
    newKey.set({ isOnShow: true });
  }

  putKeyAway() {
    newKey.clear();
  }

  /** @param {string} command `JOIN`, `AGAIN`, `WATCH` or `RESUME` */
  async goTo(command) {
    const reply = await this.#connection.ask(command);
    if (reply.ok) this.noteDestination(command);
    return reply;
  }

  /** @param {string} command as for `goTo`, which the server has accepted */
  noteDestination(command) {
    const unplayed = command === "RESUME" ? "" : command.startsWith("WATCH") ? command : "AGAIN";
    this.#place.set({ ...NOWHERE, unplayed });
  }

  async leave() {
    const reply = await this.#connection.ask("LEAVE");
    if (reply.code !== "offline") this.forgetSeat();
    return reply;
  }

  forgetSeat() {
    this.isPlaying = false;
    this.#place.set({ ...NOWHERE, inTournament: this.inTournament });
  }

  /** The connection's token stays: if its `QUIT` was lost, the server still holds the name for it. */
  forgetName() {
    this.#place.clear();
    this.#sign("", "", "other");
  }

  /** @param {Line} line */
  take(line) {
    if (line.type === "room") {
      this.#who.set({ visit: line.token });
    } else if (line.type === "start") {
      this.isPlaying = line.you > 0;
      const seat = { token: line.token, isUnfinished: this.isPlaying };
      this.#place.set({ ...seat, ...(this.isPlaying && { unplayed: "" }) });
    } else if (line.type === "end") {
      this.isPlaying = false;
      const replay = !this.#place.get().token && line.id ? `REPLAY ${line.id} view=spectator` : "";
      this.#place.set({ isUnfinished: false, unplayed: replay });
    } else if (line.type === "bye" && line.reason === "replaced") {
      this.#place.set({ isUnfinished: false });
    } else if (line.type === "notice") {
      if (line.code === "renamed") this.#sign(line.name, this.key, "same");
      if (line.code === "signed-out") this.#who.set({ key: "" });
      if (line.code === "class-list") this.#mustRename = true;
      if (line.code === "round") this.#place.set({ inTournament: true, unplayed: "" });
      if (line.code === "stopped") this.#place.set({ unplayed: "" });
    }
  }

  /**
   * Takes back the seat, or else the name and the place, on a new connection.
   * @returns {Promise<{refusal?: Reply, lost?: "game" | "table"}>} why the name was refused, and
   * what the server no longer has for the player
   */
  async comeBack() {
    const [{ isUnfinished }, { visit }] = [this.#place.get(), this.#who.get()];
    this.isPlaying = false;
    const lost = !(await this.#resume()) && isUnfinished ? "game" : undefined;
    if (this.isPlaying || !this.name) return { lost };
    // This closes the earlier connection, which would still hold the name.
    if (visit) await this.#connection.ask(`RESUME ${visit}`);
    const named = await this.signIn(this.name, this.key);
    this.#mustRename = !named.ok && named.code !== "offline";
    if (!named.ok) return { refusal: named, lost };
    // A key may have brought a seat back with the name.
    await this.#connection.ask("PING");
    const isBack = this.isPlaying || (await this.#returnToPlace());
    return { lost: isBack ? lost : "table" };
  }

  /** Asks for the end screen again, as it is now. */
  async lookBack() {
    const { token, unplayed } = this.#place.get();
    if (token) await this.#resume();
    else if (unplayed.startsWith("REPLAY")) await this.#returnToPlace();
  }

  /** False if there is no such seat. */
  async #resume() {
    const { token } = this.#place.get();
    if (!token) return false;
    const reply = await this.#connection.ask(`RESUME ${token}`);
    if (reply.code === "not-found") this.#place.set({ token: "", isUnfinished: false });
    // By the reply to this, all that RESUME brings has arrived.
    await this.#connection.ask("PING");
    return reply.code !== "not-found";
  }

  /** False if the table at which the player was waiting or watching is gone. */
  async #returnToPlace() {
    const { unplayed } = this.#place.get();
    if (!unplayed) return true;
    const reply = await this.#connection.ask(unplayed);
    if (reply.ok) reply.rows.forEach((line) => this.#connection.onLine(/** @type {Line} */ (line)));
    const isGone = !reply.ok && reply.code !== "offline";
    if (isGone) this.#place.set({ unplayed: "" });
    return !isGone;
  }

  /** @type {typeof become} */
  #sign(name, key, person) {
    if (this.#who === pupil) become(name, key, person);
    else this.#who.set({ name, key });
  }
}

/** Leaves the games that other pages of this tab have dropped, whose seats would be offered to
 * the next pupil who types the name. A locked name's are safe, and may be in use elsewhere. */
export function giveUpSeats() {
  const places = pupil.get().key ? [] : Object.values(PLACES);
  const inHand = places.filter((place) => place.get().isUnfinished);
  const goodbyes = inHand.map(async (place) => {
    const [{ token }, connection] = [place.get(), new Connection("player")];
    await connection.start();
    await connection.ask(`RESUME ${token}`);
    await connection.ask("QUIT");
  });
  return Promise.all(goodbyes);
}
