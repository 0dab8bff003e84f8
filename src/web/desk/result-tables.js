// The desk's tables of results.

import { h } from "../base/dom.js";
import { table } from "../parts/widgets.js";
import { words } from "./words.js";

/** A table whose first column is a name, and not a rank.
 * @param {string[]} headings @param {Child[][]} rows */
export function sheet(headings, rows) {
  const element = table(headings, rows);
  element.className = "sheet";
  return element;
}

/** @param {ExamResult} [result] */
export function examMark(result) {
  if (!result) return h("small", {}, words.notTried);
  const { passed, right, of, attempts } = result;
  return [
    h("b", { class: passed && "passed" }, `${passed ? "✓ " : ""}${right}/${of}`),
    h("small", { class: "attempts" }, words.attempts(attempts)),
  ];
}
