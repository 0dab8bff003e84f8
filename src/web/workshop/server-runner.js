// A bot that runs on the server. It is built once, and started afresh for each game.

import { pause } from "../base/timers.js";
import { RunSocket } from "../server/run-socket.js";
import { pupil } from "../tab/pupil.js";
import { words } from "../words/index.js";
import { fault } from "./browser-runner.js";
import { faultOf } from "./error-advice.js";
import { toFile } from "./standalone-file.js";

/** The server ends a run that hears nothing for ten minutes, as one that waits for a tournament. */
const STILL_HERE_MS = 240_000;
const LOOK_EVERY_MS = 50;
const MOVE = /^((MOVE|GUESS|CLUE|SECRET) (.+)|READY|GIVEUP)$/i;

/** The pupil's one run. @type {{text: string, socket: RunSocket, built: Promise<RunEvent>, isInGame: boolean} | null} */
let current = null;

setInterval(() => current && !current.isInGame && current.socket.send("reset"), STILL_HERE_MS);

export function endServerRun() {
  current?.socket.close();
  current = null;
}

/** Waits until no game is being played. A pupil has one run, so a build would end that game. */
export async function betweenServerGames() {
  while (current?.isInGame && !current.socket.isClosed) await pause(LOOK_EVERY_MS);
}

/** As `MODE bot` has it, with the bridge's spelling of accents. @param {Line} line */
function asText({ type, ...fields }) {
  const shown = (/** @type {unknown} */ value) =>
    value === true ? "yes" : value === false ? "no" : String(value ?? "");
  const pairs = Object.entries(fields).filter(([key]) => !["text", "words"].includes(key));
  const written = pairs.map(([key, value]) => {
    return ` ${key}=${key === "word" ? withApostrophes(shown(value)) : shown(value)}`;
  });
  return `${type.toUpperCase()}${written.join("")}\n`;
}

export class ServerRunner {
  /** The lines that it is told, besides `START` and `TURN`. */
  hears = [
    "round",
    "out",
    "pass",
    "score",
    "progress",
    "phase",
    "secret",
    "clue",
    "hint",
    "result",
  ];
  #program;
  #file = { name: "", offset: 0 };
  /** @type {typeof current} */
  #run = null;
  #isStopped = false;

  /** @param {Program} program */
  constructor(program) {
    this.#program = program;
  }

  get isStopped() {
    return this.#isStopped || Boolean(this.#run?.socket.isClosed);
  }

  /** @returns {Promise<Attempt>} */
  async load() {
    const file = await toFile(this.#program);
    if (this.#isStopped) return { logs: [] };
    if (!file) return this.#failed({ event: "lost" });
    this.#file = file;
    if (current?.text !== file.text || current.socket.isClosed) {
      endServerRun();
      const socket = new RunSocket(pupil.get().key, { file: [file.name, file.text] }, null);
      current = { text: file.text, socket, built: socket.next(), isInGame: false };
    }
    const built = await (this.#run = current).built;
    return built.event === "ready" ? { logs: [] } : this.#failed(built);
  }

  /** @param {Line[]} lines since the last turn @param {TurnLine} turn @param {number} ms
   * @returns {Promise<Attempt>} */
  async ask(lines, turn, ms) {
    if (!this.#run || this.#isStopped) return { logs: [] };
    this.#run.isInGame = true;
    this.#run.socket.send({ turn: { lines: [...lines, turn].map(asText).join(""), ms } });
    const answered = await this.#run.socket.next();
    if (answered.event !== "answered" || answered.line === null) return this.#failed(answered);
    const [logs, move] = [answered.logs.split("\n").filter(Boolean), MOVE.exec(answered.line)];
    if (move) return { logs, answer: move[3] ?? null, command: answered.line };
    this.stop();
    return { logs, fault: fault("noLine", answered.line.slice(0, 80)) };
  }

  /** @param {RunEvent} event @returns {Attempt} */
  #failed(event) {
    this.stop();
    const blame = (/** @type {string | null} */ why, text = "") => ({
      logs: [],
      fault: faultOf(why ?? "", text, this.#file, this.#program.code),
    });
    if (event.event === "unbuilt") return blame(event.why, event.message);
    if (event.event === "answered") return blame(event.fault, event.logs);
    return event.event === "ended" ? blame(event.why) : { ...blame(words.offline), isCutOff: true };
  }

  stop() {
    if (this.#run?.isInGame && !this.#isStopped) {
      this.#run.isInGame = false;
      this.#run.socket.send("reset");
    }
    this.#isStopped = true;
  }
}

/** As `with_apostrophes` in src/text/letters.rs. @param {string} word */
function withApostrophes(word) {
  return word
    .normalize("NFD")
    .replace(/[\u0300\u0301]/g, "'")
    .normalize("NFC");
}
