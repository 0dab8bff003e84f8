// One run of a pupil's JavaScript, in a worker of its own inside the sandbox frame.

import { h } from "../base/dom.js";
import { findSyntaxError } from "../vendor/editor.js";
import { createTracker } from "./position.js";
import { serve } from "./worker.js";

export const MOST = { logs: 100, characters: 2000 };
/** As `recess league` allows a program for starting. */
const LOAD_MS = 5000;
/** None of the pupil's code has run by then, so only a broken frame takes this long. */
const WORKER_MS = 20_000;

const WORKER = `onmessage = ({ ports }) =>
  (${serve})(ports[0], ${createTracker}, ${JSON.stringify(MOST)});`;

/** @type {Promise<HTMLIFrameElement> | null} */
let sandbox = null;

function openSandbox() {
  return (sandbox ??= new Promise((resolve) => {
    const frame = h("iframe", { src: "/sandbox", sandbox: "allow-scripts", hidden: true });
    frame.onload = () => resolve(frame);
    document.body.append(frame);
  }));
}

/** A bot that fills the memory takes the frame down with it, so the next gets a new one. */
function discardSandbox() {
  sandbox?.then((frame) => frame.remove());
  sandbox = null;
}

/** @param {Fault["kind"]} kind @returns {Fault} */
export function fault(kind, detail = "", line = 0) {
  return { kind, detail, line };
}

export class BrowserRunner {
  #talk = new MessageChannel();
  #stopper = new MessageChannel();
  #abandon = () => {};
  #code;
  isStopped = false;
  /** The lines that make a position. No others reach the bot. */
  hears = ["round", "score", "phase", "secret", "clue", "hint"];

  /** @param {Program} program */
  constructor({ code }) {
    this.#code = code;
  }

  /** Runs the code's top level. After a fault the runner is stopped.
   * @returns {Promise<Attempt>} */
  async load() {
    const attempt = await this.#start(this.#code);
    if (attempt.fault) this.stop();
    return attempt;
  }

  /** @param {Line[]} lines since the last turn @param {TurnLine} turn @param {number} ms */
  ask(lines, turn, ms) {
    this.#talk.port1.postMessage({ lines, turn });
    return this.#await(ms, "slow");
  }

  stop() {
    if (this.isStopped) return;
    this.isStopped = true;
    this.#stopper.port1.postMessage(null);
    this.#talk.port1.close();
    this.#abandon();
  }

  /** @param {string} code @returns {Promise<Attempt>} */
  async #start(code) {
    const error = findSyntaxError(code);
    if (error) return { logs: [], fault: fault("syntax", error.message, error.line) };
    const ports = [this.#talk.port2, this.#stopper.port2];
    openSandbox().then((frame) => frame.contentWindow?.postMessage(WORKER, "*", ports));
    const started = await this.#await(WORKER_MS, "noStart");
    if (this.isStopped) return started;
    this.#talk.port1.postMessage({ code });
    return this.#await(LOAD_MS, "slowStart");
  }

  /** The worker's next result, with what it logs until then.
   * @param {number} ms @param {Fault["kind"]} ifLate @returns {Promise<Attempt>} */
  #await(ms, ifLate) {
    /** @type {string[]} */
    const logs = [];
    return new Promise((resolve) => {
      const settle = (/** @type {Partial<Attempt>} */ { answer, fault }) => {
        clearTimeout(deadline);
        this.#talk.port1.onmessage = null;
        resolve({ logs, answer, fault });
      };
      const deadline = setTimeout(() => {
        settle({ fault: fault(ifLate, String(ms)) });
        this.stop();
        discardSandbox();
      }, ms);
      this.#abandon = () => settle({});
      this.#talk.port1.onmessage = ({ data }) => {
        if (data.log === undefined) settle(data);
        else if (logs.length <= MOST.logs) logs.push(String(data.log));
      };
    });
  }
}
