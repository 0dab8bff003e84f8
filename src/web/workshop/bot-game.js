// One game, played by a fresh run of the pupil's code and written down as it goes.

import { pause } from "../base/timers.js";
import { BrowserRunner, fault } from "./browser-runner.js";
import { commandFor } from "./position.js";
import { ServerRunner } from "./server-runner.js";

/** For a move in an untimed game: what a tournament gives. */
const TURN_MS = 2000;
/** A run on the server that is cut off is begun again, this many times. */
const RETRIES = 15;
const RETRY_MS = 1000;

/** @param {Program} program */
export function runnerFor(program) {
  return program.language === "js" ? new BrowserRunner(program) : new ServerRunner(program);
}

export class BotGame {
  /** @type {GameRecord} */
  record;
  /** @type {Promise<Word[] | null> | undefined} In Verbosity. */
  words;
  #connection;
  #onFault;
  /** @type {BrowserRunner | ServerRunner | null} */
  #runner = null;
  /** How many of the record's lines the runner has had. */
  #told = 0;
  /** @type {TurnLine | null} */
  #openTurn = null;
  /** @type {Step | null} One whose move was refused in a pause, and is to be sent again. */
  #held = null;
  #work = Promise.resolve();
  #isOver = false;

  /** @param {StartLine} start @param {Program} program
   * @param {import("../server/connection.js").Connection} connection @param {() => void} onFault */
  constructor(start, program, connection, onFault) {
    // The token would let its holder take the seat, and the name with it.
    this.record = { start: { ...start, token: "" }, program, lines: [], steps: [] };
    this.#connection = connection;
    this.#onFault = onFault;
  }

  /** @param {Line} line */
  take(line) {
    if (line.type === "turn") {
      const step = { turn: line, at: this.record.lines.length, logs: [] };
      this.#openTurn = line;
      this.#work = this.#work.then(() => this.#play(step));
    } else if (!["seat", "room", "say", "team", "standing"].includes(line.type)) {
      this.record.lines.push(line);
    }
    if (line.type === "end") {
      this.record.end = line;
      this.stop();
    }
  }

  stop() {
    this.#isOver = true;
    this.#runner?.stop();
  }

  /** @param {Step} step */
  async #play(step) {
    if (this.#isOver || step.turn !== this.#openTurn) return;
    const held = this.#held;
    this.#held = null;
    if (held && this.#news(held.at, step.at).length === 0) return this.#send(held);
    this.record.steps.push(step);
    let attempt = await this.#think(step);
    for (let retry = 0; attempt.isCutOff && retry < RETRIES && !this.#isOver; retry++) {
      await pause(RETRY_MS);
      if (!this.#connection.isUp) retry--;
      attempt = await this.#think(step);
    }
    if (!attempt.isCutOff || !this.#isOver) Object.assign(step, attempt);
    if (this.#isOver) return;
    if (step.fault) this.#onFault();
    else await this.#send(step);
  }

  /** @param {number} from @param {number} to */
  #news(from, to) {
    return this.record.lines
      .slice(from, to)
      .filter(({ type }) => this.#runner?.hears.includes(type));
  }

  /** @param {Step} step @returns {Promise<Attempt>} */
  async #think({ turn, at }) {
    const start = { ...this.record.start, words: await this.words };
    /** @type {Line[]} */
    const lines = [];
    /** @type {Attempt} */
    let loaded = { logs: [] };
    if (this.#isOver) return loaded;
    if (!this.#runner || this.#runner.isStopped) {
      [this.#runner, this.#told] = [runnerFor(this.record.program), 0];
      loaded = await this.#runner.load();
      if (this.#runner.isStopped) return loaded;
      lines.push(start);
    }
    lines.push(...this.#news(this.#told, at));
    this.#told = at;
    const attempt = await this.#runner.ask(lines, turn, turn.ms || TURN_MS);
    return { ...attempt, logs: [...loaded.logs, ...attempt.logs] };
  }

  /** @param {Step} step */
  async #send(step) {
    const { turn, answer } = step;
    const command = step.command ?? commandFor(turn, answer);
    if (command) {
      // With its round, a late move is refused instead of landing in the next one.
      const round = turn.round && !command.includes(" round=") ? ` round=${turn.round}` : "";
      const { ok, code, text } = await this.#connection.ask(command + round);
      if (code === "not-now") this.#held = step;
      if (ok || ["not-now", "stale-round", "offline"].includes(code)) return;
      step.fault = fault("refused", text);
    } else {
      step.fault = fault("noAnswer", JSON.stringify(answer));
    }
    if (!this.#isOver) this.#onFault();
  }
}
