// A pupil's code as one file that runs by itself. The server runs that, and it is what is handed in
// and downloaded. A bot's function goes between the two parts of its language's runner.

import { lookUp } from "../server/connection.js";
import { LANGUAGES, PROJECTS, WITH_RUNNER, given, isBot, loadGiven } from "./projects.js";
import { fetchWords } from "./word-list.js";

const HEAD_END = /^.*Standard output is for moves\.(?: Here begins the code of ([\w-]+))?.*\n/m;
const FOOT_START = /\n?^.*---- The rest connects /m;

/** @type {string[] | null} */
let wordRows = null;

/** A file has no server to ask, and may be played in either language.
 * @param {import("../server/connection.js").Connection} connection */
async function fetchWordRows(connection) {
  // The words are then spelled as the bridge and the league spell them.
  await connection.ask("MODE json");
  const rows = [];
  for (const lang of ["en", "it"]) {
    const list = await fetchWords(connection, lang);
    if (!list) return null;
    rows.push(...list.map(({ secret, clues }) => [lang, secret, ...clues].join(" ")));
  }
  return rows;
}

/** Null if the server did not give what it needs. `offset` is what to take from a line's number in
 * an error, to get its number in the editor. @param {Program} program */
export async function toFile({ project, language, code }) {
  const name = `${project}.${language}`;
  if (!isBot(project) || !WITH_RUNNER.includes(language)) return { name, text: code, offset: 0 };
  const rows =
    project === "verbosity-bot" ? (wordRows ??= await lookUp(fetchWordRows, "bot")) : [""];
  if (!rows || !(await loadGiven())) return null;
  const runner = given(`given/runner.${language}`);
  const cut = runner.search(FOOT_START) + 1;
  const head = runner.slice(0, cut).replace("PROJECT", project);
  const foot = runner
    .slice(cut)
    .replace('"WORDS"', () => rows.map((row) => JSON.stringify(row)).join(",\n"))
    .replace("// POSITION", () => given("position.js").replace(/^export /gm, ""));
  // C++ numbers its lines afresh after the head.
  return {
    name,
    text: `${head}${code}\n${foot}`,
    offset: language === "cpp" ? 0 : head.split("\n").length - 1,
  };
}

/** The pupil's part of a file, with what it is for as far as its name or its head tells.
 * @param {string} name @param {string} text */
export function fromFile(name, text) {
  const plain = text.replace(/\r\n?/g, "\n");
  const head = HEAD_END.exec(plain);
  const rest = plain.slice(head ? head.index + head[0].length : 0);
  const end = rest.search(FOOT_START);
  const [stem, extension] = name
    .toLowerCase()
    .replace(/\.txt$/, "")
    .split(/\.(?=[^.]*$)/);
  const language = /** @type {Language | undefined} */ (
    Object.keys(LANGUAGES).find((it) => it === extension)
  );
  const stated = head?.[1] ?? (language === "js" ? `${stem.split(/[^a-z]/)[0]}-bot` : stem);
  return {
    code: end < 0 ? rest : rest.slice(0, end),
    language,
    project: PROJECTS.find((it) => it === stated),
  };
}
