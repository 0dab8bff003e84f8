// Finds the line that a compiler or a traceback blames, and a plain sentence for the commonest causes.

import { workshopWords } from "./words.js";

/** The first that fits counts. What it captures goes into its sentence.
 * @type {[keyof typeof workshopWords.advice, RegExp][]} */
const CAUSES = [
  ["noMove", /(?:move|choose)\(\) returned (.*), which is no move/],
  ["noFunction", /name '(move)' is not defined|.(choose). was not declared|identifier '(choose)'/],
  ["indent", /IndentationError|TabError/],
  ["colon", /expected ':'/],
  ["semicolon", /expected .*[‘'];[’']|';' expected/],
  ["quote", /unterminated string|EOL while scanning|missing terminating|unclosed string/],
  [
    "bracket",
    /was never closed|unmatched|expected [‘'][})\]][’']|reached end of file|'[)}\]]' expected/,
  ],
  [
    "unknownName",
    /name '(\w+)' is not defined|[‘'](\w+)[’'] (?:was not declared|undeclared)|identifier '(\w+)'/,
  ],
  ["unknownName", /cannot find symbol[^]*?symbol: +\w+ (\w+)/],
  ["noField", /has no (?:attribute|member named) [‘'](\w+)/],
  ["index", /IndexError|out_of_range|IndexOutOfBounds/],
  ["key", /KeyError: (.*)/],
  [
    "notNumber",
    /invalid literal for int|NumberFormatException|InputMismatchException|what\(\): +stoi/,
  ],
  [
    "types",
    /TypeError|cannot convert|could not convert|invalid conversion|incompatible types|no match for/,
  ],
  ["zero", /ZeroDivisionError|\/ by zero/],
  ["recursion", /RecursionError|StackOverflowError/],
  ["noFile", /FileNotFound|NoSuchFileException/],
  ["syntax", /SyntaxError/],
];

/** The lines of the pupil's own that are named, the likeliest first.
 * @param {string} text @param {string} name of the file */
function linesIn(text, name) {
  const all = (/** @type {RegExp} */ pattern) =>
    [...text.matchAll(pattern)].map((it) => Number(it[1]));
  if (name.endsWith(".py"))
    return all(/File "[^"]*(?:bot|mastermind|verbosity)\.py", line (\d+)/g).reverse();
  if (name.endsWith(".java"))
    return all(/(?:\.java:(?=\d+: error)|\bat [\w$.<>]+\(\w+\.java:)(\d+)/g);
  return all(/^(?!runner)\S+:(\d+):\d+: (?:fatal )?error/gm);
}

/** Null if `text` names no line and no known cause. `output` has only the pupil's own lines.
 * @param {string} text @param {{name: string, offset: number}} file @param {string} code */
export function diagnose(text, { name, offset }, code) {
  const isOwn = (/** @type {number} */ line) =>
    line > offset && line <= offset + code.split("\n").length;
  const line = linesIn(text, name).find(isOwn);
  // Later errors often only follow from the first.
  const first = text
    .split(/^(?=\S+: (?:fatal )?error)/m)
    .slice(0, 2)
    .join("");
  const [cause, found] =
    CAUSES.map(([key, pattern]) => /** @type {const} */ ([key, pattern.exec(first)])).find(
      (it) => it[1],
    ) ?? [];
  if (!line && !cause) return null;
  const frame = /^(.*(?:bot|mastermind|verbosity)\.py", line )(\d+)(.*\n(?: {4}.*\n)*)/gm;
  const output = text.replace(frame, (_, start, number, rest) =>
    isOwn(Number(number)) ? `${start}${number - offset}${rest}` : "",
  );
  const advice = cause ? workshopWords.advice[cause](found?.slice(1).find(Boolean) ?? "") : "";
  return { line: line ? line - offset : 0, advice, output };
}

/** @param {string} why the server's sentence @param {string} text what the program or its compiler said
 * @param {{name: string, offset: number}} file @param {string} code @returns {Fault} */
export function faultOf(why, text, file, code) {
  const { line = 0, advice = "", output = text } = diagnose(text, file, code) ?? {};
  return { kind: "program", detail: advice || why, line, output };
}
