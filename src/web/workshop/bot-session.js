// The bot's connection, which lasts only while the bot has something to do: a tournament seats
// every bot that it finds connected. `BotState` decides what to do, and this does it.

import { showBanner, showDown, showUp } from "../parts/banners.js";
import { takeNews } from "../parts/notices.js";
import { Connection, isRetried } from "../server/connection.js";
import { Player } from "../server/player.js";
import { words } from "../words/index.js";
import { BotGame } from "./bot-game.js";
import { BotState } from "./bot-state.js";
import { fetchWords } from "./word-list.js";

/** Ends what the bot was doing. Its message, if it has one, is for the pupil. */
export class Halt extends Error {}

/**
 * `game` is each one as it ends or is left, and `back` comes after a lost connection.
 * @typedef {{type: "game" | "fault", record: GameRecord} | {type: "notice", notice: Notice} | {type: "back"}} News
 */

export class BotSession {
  connection = new Connection("bot");
  bots;

  #state;
  /** @type {((news: News) => void)[]} */
  #listeners = [];
  #player = new Player(this.connection, "bot");
  /** @type {BotGame | null} */
  #game = null;
  /** @type {Record<string, Promise<Word[] | null>>} By language. */
  #lists = {};

  /** @param {Bots} bots @param {boolean} isForTournament */
  constructor(bots, isForTournament) {
    this.bots = bots;
    this.#state = new BotState(isForTournament);
    this.connection.onLine = (line) => this.#take(line);
  }

  get name() {
    return this.#player.name;
  }

  get isEntered() {
    return this.#state.isEntered;
  }

  /** @param {(news: News) => void} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /** Signs in, and takes back the seat that a reload has dropped.
   * @param {string} name @param {string} key @returns {Promise<Reply>} */
  async open(name, key) {
    this.#player.noteName(name, key);
    /** @type {ReturnType<Player["comeBack"]> | undefined} */
    let signing;
    this.connection.onUp = () => (signing = this.#player.comeBack());
    await this.connection.start();
    const reply = (await signing)?.refusal ?? (await this.connection.ask("PING"));
    if (reply.ok) {
      this.connection.onUp = () => this.#comeBack();
      this.connection.onDown = (why) => this.#onDown(why);
    } else {
      this.connection.close();
      this.#player.forgetName();
    }
    return reply;
  }

  /** Plays one game, or until the bot's first fault. It throws a `Halt` if it cannot.
   * @param {string} join @param {number} [seed] @returns {Promise<GameRecord>} */
  play(join, seed) {
    return new Promise((resolve, reject) => {
      const request = { join, seed, resolve, reject };
      this.#handle({ type: "request", request, isSeated: this.#player.isPlaying });
    });
  }

  halt(why = "") {
    this.#handle({ type: "halt", why });
  }

  /** Gives up the game in hand, unless it is a tournament's. Says whether it did. */
  async leave() {
    if (!this.#game || this.isEntered) return false;
    this.#game.stop();
    await this.connection.ask("LEAVE");
    return true;
  }

  async close() {
    this.#game?.stop();
    this.connection.onLine = this.connection.onDown = () => {};
    await this.connection.ask("QUIT");
    this.connection.close();
    this.#player.forgetName();
    for (const cause of /** @type {const} */ (["trouble", "paused", "muted"])) showBanner(cause);
  }

  /** @param {import("./bot-state.js").BotEvent} event */
  #handle(event) {
    for (const action of this.#state.handle(event)) {
      switch (action.do) {
        case "join":
          this.#join(action.join);
          break;
        case "ping":
          this.connection.ask("PING");
          break;
        case "drop-game":
          this.#game?.stop();
          this.#game = null;
          break;
        case "deliver":
          action.record.seed = action.request?.seed;
          this.#tell({ type: "game", record: action.record });
          action.request?.resolve(action.record);
          break;
        case "reject":
          action.request.reject(new Halt(action.why));
      }
    }
  }

  /** @param {News} news */
  #tell(news) {
    this.#listeners.forEach((listener) => listener(news));
  }

  /** @param {string} table */
  async #join(table) {
    const { ok, code, text } = await this.connection.ask(`JOIN ${table}`);
    if (ok || code === "offline") return;
    this.#handle({ type: "join-refused", why: text, isSeated: this.#player.isPlaying });
  }

  async #comeBack() {
    this.#lists = {};
    this.#handle({ type: "reconnected" });
    const { refusal } = await this.#player.comeBack();
    if (refusal?.code === "offline") return;
    showUp();
    if (refusal) return this.halt(refusal.text);
    this.#handle({ type: "signed-in", isSeated: this.#player.isPlaying });
    this.#tell({ type: "back" });
  }

  /** @param {CloseReason} why */
  #onDown(why) {
    if (isRetried(why)) showDown(why);
    else this.halt(words.partings[why]);
  }

  /** @param {Line} line */
  #take(line) {
    this.#player.take(line);
    if (line.type === "room" || (line.type === "notice" && line.code === "announcement")) {
      takeNews(line);
    }
    if (line.type === "start") {
      this.#game?.stop();
      this.#game = new BotGame(line, this.bots[line.game], this.connection, () => this.#fail());
      const { lang } = line;
      if (lang) this.#game.words = this.#lists[lang] ??= fetchWords(this.connection, lang);
    } else {
      this.#game?.take(line);
    }
    if (line.type === "notice") {
      this.#handle({ type: "notice", notice: line });
      this.#tell({ type: "notice", notice: line });
    }
    if (line.type === "end") this.#finish();
  }

  async #fail() {
    if (!this.#game) return;
    this.#tell({ type: "fault", record: this.#game.record });
    if (await this.leave()) this.#finish();
  }

  #finish() {
    const record = this.#game?.record;
    this.#game = null;
    this.#player.forgetSeat();
    this.#handle({ type: "game-over", record });
  }
}
