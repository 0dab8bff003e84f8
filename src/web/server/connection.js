// The protocol over a WebSocket: commands with their replies, and coming back after a drop.

import { keysToShow, noteRoom } from "../tab/class-pass.js";
import { lang, words } from "../words/index.js";
import { openSocket } from "./http.js";

const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 5000;
/** A socket can die with no event, as when a phone sleeps. Silence after a command shows it. */
const SILENCE_MS = 12_000;
/** In `MODE terminal` it starts each line that is meant for the page and not for the reader. */
const ASIDE = "\x1e";

/** @returns {Refusal} */
function offline() {
  return { ok: false, code: "offline", text: words.offline, rows: [] };
}

/** Whether a connection that ended for this reason comes back by itself. @param {CloseReason} why */
export function isRetried(why) {
  return why === "lost" || why === "shutdown";
}

export class Connection {
  /** @type {(line: Line) => void} Every line that is no part of a reply. */
  onLine = () => {};
  /** @type {(text: string) => void} What a terminal prints. */
  onText = () => {};
  /** @type {() => void} Each time that commands can be sent again. */
  onUp = () => {};
  /** @type {(why: CloseReason) => void} It tries again, unless the server sent this client away. */
  onDown = () => {};

  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {((reply: any) => void)[]} */
  #awaitingReply = [];
  /** @type {{ok: boolean, code: string, text: string, cause?: string, fields: ListingOk, rows: object[]} | null} */
  #unfinished = null;
  /** @type {Promise<unknown> | null} */
  #started = null;
  #attempted = () => {};
  /** @type {CloseReason} */
  #why = "lost";
  #role;
  #isUp = false;
  #retryMs = FIRST_RETRY_MS;
  #retry = 0;
  #watchdog = 0;

  /** @param {"player" | "bot" | "screen" | "terminal"} role A screen is nobody in the class. */
  constructor(role) {
    this.#role = role;
  }

  get isUp() {
    return this.#isUp;
  }

  /** Settles when the first attempt has succeeded or failed. From then on it keeps trying. */
  start() {
    return (this.#started ??= new Promise((resolve) => {
      this.#attempted = () => resolve(null);
      this.#why = "lost";
      document.addEventListener("visibilitychange", this.#wake);
      // A page that is kept for the Back button would otherwise hold on to its name and seat.
      addEventListener("pagehide", this.#drop);
      addEventListener("signout", this.#quit);
      addEventListener("online", this.#wake);
      this.#open();
    }));
  }

  /** Stops trying, until the next `start`. */
  close() {
    document.removeEventListener("visibilitychange", this.#wake);
    removeEventListener("pagehide", this.#drop);
    removeEventListener("signout", this.#quit);
    removeEventListener("online", this.#wake);
    this.#started = null;
    this.#hangUp();
  }

  /** Never rejects: a lost connection is a refusal like any other.
   * @template {string} Command @param {Command} command @returns {Promise<ReplyTo<Command>>} */
  ask(command) {
    if (!this.#isUp) return Promise.resolve(offline());
    this.send(command);
    return new Promise((resolve) => this.#awaitingReply.push(resolve));
  }

  /** A listing with the rows of all its pages.
   * @template {`${"REPLAY" | "WORDS"} ${string}`} Command @param {Command} command
   * @returns {Promise<ReplyTo<Command>>} */
  async askAll(command) {
    const whole = /** @type {Reply<ListingOk>} */ (await this.ask(command));
    for (let page = whole; whole.ok && page.fields?.next;) {
      page = /** @type {Reply<ListingOk>} */ (
        await this.ask(`${command} page=${page.fields.next}`)
      );
      if (!page.ok) return page;
      whole.rows.push(...page.rows);
    }
    return /** @type {ReplyTo<Command>} */ (whole);
  }

  /** Sends a line whose reply nobody waits for. @param {string} line */
  send(line) {
    this.#socket?.send(line.replace(/[\r\n]/g, " "));
    if (this.#awaitingReply.length === 0 && line.trim()) this.#expectLine(true);
  }

  #open() {
    const query = ["screen", "bot"].includes(this.#role) ? `?${this.#role}` : "";
    const socket = openSocket(`/ws${query}`);
    socket.onopen = () => {
      socket.send(`LANG ${lang}`);
      if (this.#role === "screen") keysToShow().forEach((key) => socket.send(`RESUME ${key}`));
      socket.send(this.#role === "terminal" ? "MODE terminal" : "MODE page");
    };
    socket.onmessage = (message) => this.#receive(message.data);
    socket.onclose = this.#drop;
    this.#socket = socket;
    this.#expectLine(true);
  }

  /** A hidden tab's timers are slowed, and its socket may have died unnoticed. */
  #wake = () => {
    if (document.hidden) return;
    if (!this.#socket) {
      clearTimeout(this.#retry);
      this.#open();
    } else if (this.#role !== "terminal") {
      this.ask("PING");
    }
  };

  /** Without `QUIT`, the server would keep a seat for the name. */
  #quit = () => void this.ask("QUIT");

  #drop = () => {
    if (!this.#socket) return;
    if (isRetried(this.#why)) {
      this.#hangUp();
      // Spread out, so that a class does not come back all in the same instant.
      this.#retry = setTimeout(() => this.#open(), this.#retryMs * (0.5 + Math.random()));
      this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
    } else {
      // Coming back unasked would take the seat from the new tab, or defy the teacher.
      this.close();
    }
    this.onDown(this.#why);
  };

  #hangUp() {
    clearTimeout(this.#retry);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = this.#unfinished = null;
    this.#isUp = false;
    this.#expectLine(false);
    this.#awaitingReply.splice(0).forEach((resolve) => resolve(offline()));
    this.#attempted();
  }

  /** @param {boolean} isOwed */
  #expectLine(isOwed) {
    clearTimeout(this.#watchdog);
    if (isOwed) this.#watchdog = setTimeout(this.#drop, SILENCE_MS);
  }

  /** @param {string} text */
  #receive(text) {
    const isAside = text.startsWith(ASIDE);
    const json = isAside ? text.slice(ASIDE.length) : text;
    if (this.#isUp) {
      if (this.#role === "terminal" && !isAside) this.onText(text);
      else this.#route(JSON.parse(json));
      this.#expectLine(this.#awaitingReply.length > 0);
    } else if (json.startsWith('{"type":"ok","verb":"MODE"')) {
      [this.#isUp, this.#why, this.#retryMs] = [true, "lost", FIRST_RETRY_MS];
      this.#expectLine(false);
      this.onUp();
      this.#attempted();
    }
  }

  /** @param {any} line */
  #route(line) {
    if (line.type === "room") noteRoom(line);
    if (line.type === "bye") this.#why = line.reason;
    if (this.#unfinished) {
      this.#unfinished.rows.push(line);
    } else if ((line.type === "ok" || line.type === "err") && this.#awaitingReply.length > 0) {
      const { code = "", text = "", cause } = line;
      this.#unfinished = { ok: line.type === "ok", code, text, cause, fields: line, rows: [] };
    } else {
      return this.onLine(line);
    }
    const reply = this.#unfinished;
    if (reply.rows.length >= (reply.fields.rows ?? 0)) {
      this.#unfinished = null;
      this.#awaitingReply.shift()?.(reply);
    }
  }
}

/** Asks on a connection of its own, which is then closed.
 * @template Answer @param {(connection: Connection) => Promise<Answer>} ask
 * @param {"screen" | "bot"} [role] A bot with no name is in no tournament. */
export async function lookUp(ask, role = "screen") {
  const connection = new Connection(role);
  await connection.start();
  return ask(connection).finally(() => connection.close());
}
