// A bot as one file for Node: the pupil's code, between two parts that speak the server's lines.

import { commandFor, createTracker } from "./position.js";

const HEAD =
  "globalThis.console = new globalThis.console.Console(globalThis.process.stderr); " +
  "// Standard output is for moves.\n";
const FOOT = "\n// ---- The rest connects move() to bridge.py and to recess league. ----\n";

/**
 * Its text goes into the file, so it uses nothing outside it.
 * @param {(position: object) => unknown} move @param {ReturnType<typeof createTracker>} tracker
 * @param {typeof commandFor} commandFor @param {Record<string, Word[] | null>} lists by language
 */
async function playOnStandardStreams(move, tracker, commandFor, lists) {
  const { stdin, stdout } = /** @type {any} */ (globalThis).process;
  const NUMBERS = ["you", "round", "try", "turn", "strikes", "balls", "length", "digits"];

  /** @param {string} key @param {string} value */
  function typed(key, value) {
    const list = value ? value.split(",") : [];
    if (["moves", "heads", "contested"].includes(key)) return list;
    if (["alive", "follows"].includes(key)) return list.map(Number);
    return key === "repeats" ? value === "yes" : NUMBERS.includes(key) ? Number(value) : value;
  }

  /** @param {string} text @returns {any} the line as MODE json has it */
  function parse(text) {
    const [keyword, ...fields] = text.trim().split(" text=")[0].split(" ");
    const entries = fields.map((field) => {
      const [key, ...value] = field.split("=");
      return [key, typed(key, value.join("="))];
    });
    return { ...Object.fromEntries(entries), type: keyword.toLowerCase() };
  }

  let unfinished = "";
  for await (const chunk of stdin.setEncoding("utf8")) {
    const texts = (unfinished + chunk).split("\n");
    unfinished = texts.pop() ?? "";
    for (const line of texts.map(parse)) {
      tracker.take(line.type === "start" ? { ...line, words: lists[line.lang] } : line);
      if (line.type !== "turn") continue;
      const answer = await move(tracker.position(line));
      const command = commandFor(line, answer);
      if (!command) throw new Error(`move() returned ${JSON.stringify(answer)}, which is no move.`);
      stdout.write(`${command}\n`);
    }
  }
}

/** @param {string} code @param {Record<string, Word[] | null>} lists Verbosity's, by language */
export function toFile(code, lists) {
  const parts = ["move", `(${createTracker})()`, commandFor, JSON.stringify(lists)];
  return `${HEAD}${code}${FOOT};(${playOnStandardStreams})(${parts.join(",\n")});\n`;
}

/** The pupil's part of a download, or all of any other file. @param {string} text */
export function fromFile(text) {
  const plain = text.replace(/\r\n?/g, "\n");
  const end = plain.lastIndexOf(FOOT);
  return plain.slice(plain.startsWith(HEAD) ? HEAD.length : 0, end < 0 ? undefined : end);
}
