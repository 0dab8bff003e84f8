// The protocol over a WebSocket: commands with their replies, and coming back after a drop.

import { lang, withAccents, words } from "./words.js";

const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 5000;
/** A socket can die with no event, as when a phone sleeps. Silence after a command shows it. */
const SILENCE_MS = 12_000;

export function openSocket(query = "") {
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  return new WebSocket(`${scheme}://${location.host}/ws${query}`);
}

/** @returns {Reply} */
function offline() {
  return { ok: false, text: words.offline, fields: { code: "offline" }, rows: [] };
}

/** @param {string} json */
function read(json) {
  const line = JSON.parse(json);
  const isQuote = line.type === "say" || line.type === "team" || line.code === "announcement";
  return line.text && !isQuote ? { ...line, text: withAccents(line.text) } : line;
}

export class Connection {
  /** @type {(line: Line) => void} Every line that is no part of a reply. */
  onLine = () => {};
  /** @type {() => void} Each time that commands can be sent again. */
  onUp = () => {};
  /** @type {() => void} */
  onDown = () => {};

  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {((reply: Reply) => void)[]} */
  #askers = [];
  /** @type {Reply | null} */
  #unfinished = null;
  /** @type {Promise<unknown> | null} */
  #started = null;
  #attempted = () => {};
  #query;
  #isUp = false;
  #isClosed = false;
  #retryMs = FIRST_RETRY_MS;
  #watchdog = 0;

  /** @param {"player" | "screen"} role A screen is nobody in the class. */
  constructor(role) {
    this.#query = role === "screen" ? "?screen" : "";
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) this.ask("PING");
    });
    // A page that is kept for the Back button would otherwise hold on to its name and seat.
    addEventListener("pagehide", () => this.#drop());
  }

  /** Settles when the first attempt has succeeded or failed. From then on it keeps trying. */
  start() {
    return (this.#started ??= new Promise((resolve) => {
      this.#attempted = () => resolve(null);
      this.#open();
    }));
  }

  /** Never rejects: a lost connection is a refusal like any other.
   * @param {string} command @returns {Promise<Reply>} */
  ask(command) {
    if (!this.#isUp) return Promise.resolve(offline());
    this.#socket?.send(command.replace(/[\r\n]/g, " "));
    if (this.#askers.length === 0) this.#expectLine(true);
    return new Promise((resolve) => this.#askers.push(resolve));
  }

  /** A listing with the rows of all its pages. @param {string} command */
  async askAll(command) {
    const whole = await this.ask(command);
    for (let page = whole; page.fields.next;) {
      page = await this.ask(`${command} page=${page.fields.next}`);
      if (!page.ok) return page;
      whole.rows.push(...page.rows);
    }
    return whole;
  }

  /** For good. */
  close() {
    this.#isClosed = true;
    this.#drop();
  }

  #open() {
    if (this.#isClosed) return;
    const socket = openSocket(this.#query);
    socket.onopen = () => socket.send("MODE json");
    socket.onmessage = (message) => this.#receive(message.data);
    socket.onclose = () => this.#drop();
    this.#socket = socket;
    this.#expectLine(true);
  }

  #drop() {
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = this.#unfinished = null;
    this.#isUp = false;
    this.#expectLine(false);
    this.#askers.splice(0).forEach((resolve) => resolve(offline()));
    this.#attempted();
    if (this.#isClosed) return;
    this.onDown();
    // Spread out, so that a class does not come back all in the same instant.
    setTimeout(() => this.#open(), this.#retryMs * (0.5 + Math.random()));
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
  }

  /** @param {boolean} isOwed */
  #expectLine(isOwed) {
    clearTimeout(this.#watchdog);
    if (isOwed) this.#watchdog = setTimeout(() => this.#drop(), SILENCE_MS);
  }

  /** @param {string} text */
  #receive(text) {
    if (this.#isUp) {
      this.#sort(read(text));
      this.#expectLine(this.#askers.length > 0);
    } else if (text.startsWith('{"type":"ok","verb":"MODE"')) {
      this.#isUp = true;
      this.#retryMs = FIRST_RETRY_MS;
      this.ask(`LANG ${lang}`);
      this.onUp();
      this.#attempted();
    }
  }

  /** @param {any} line */
  #sort(line) {
    if (this.#unfinished) {
      this.#unfinished.rows.push(line);
    } else if (line.type === "ok" || line.type === "err") {
      this.#unfinished = { ok: line.type === "ok", text: line.text ?? "", fields: line, rows: [] };
    } else {
      return this.onLine(line);
    }
    const reply = this.#unfinished;
    if (reply.rows.length >= (reply.fields.rows ?? 0)) {
      this.#unfinished = null;
      this.#askers.shift()?.(reply);
    }
  }
}
