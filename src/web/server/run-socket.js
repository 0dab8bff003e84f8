// One run of a program on the server. Closing it stops the program.

import { lang } from "../words/index.js";
import { openSocket } from "./http.js";

export class RunSocket {
  isClosed = false;
  #socket;
  /** Those that nobody has asked for yet. @type {RunEvent[]} */
  #events = [];
  /** @type {((event: RunEvent) => void)[]} */
  #awaitingEvent = [];

  /** @param {string} key @param {{file: [string, string]} | {attempt: number}} program
   * @param {[string, string][] | null} inputs the files for a run in a terminal; null for a bot */
  constructor(key, program, inputs) {
    this.#socket = openSocket("/workshop/run");
    this.#socket.onopen = () =>
      this.send({ key, lang, program, is_bot: !inputs, inputs: inputs ?? [] });
    this.#socket.onmessage = ({ data }) => {
      const [event, asker] = [JSON.parse(data), this.#awaitingEvent.shift()];
      if (asker) asker(event);
      else this.#events.push(event);
    };
    this.#socket.onclose = () => this.close();
  }

  /** @param {unknown} message */
  send(message) {
    if (this.#socket.readyState === this.#socket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** Once it is closed and all is told, always `lost`. @returns {Promise<RunEvent>} */
  async next() {
    const told = this.#events.shift() ?? (this.isClosed && { event: "lost" });
    return told || new Promise((resolve) => this.#awaitingEvent.push(resolve));
  }

  close() {
    this.isClosed = true;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#awaitingEvent.splice(0).forEach((resolve) => resolve({ event: "lost" }));
  }
}
