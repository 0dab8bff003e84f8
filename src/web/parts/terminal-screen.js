// A terminal's screen. Rows wrap to fit it, but a board keeps its shape.

import { appendToLog, h } from "../base/dom.js";

const MOST_LINES = 2000;
// eslint-disable-next-line no-control-regex -- after COLOR on, the server sends a terminal's colours
const COLOURS = /\x1b\[[0-9;]*m/g;
const BOARD_TOP = /^ {5}A {2}B /;
const BOARD_ROW = /^ {1,2}\d{1,2} [ [(][.#*x\d]/;
/** The legend stands to the right of this column, and goes under the board if there is no room. */
const BOARD_WIDTH = 34;

/** @param {string} label */
export function createTerminalScreen(label) {
  const element = h("div", { class: "printout", role: "log", tabindex: 0, "aria-label": label });
  /** @type {HTMLElement[]} The board that is being printed, and its legend. */
  let halves = [];

  /** @param {string} coloured @param {string} [kind] */
  function print(coloured, kind) {
    const text = coloured.replace(COLOURS, "");
    if (BOARD_TOP.test(text)) {
      halves = [h("pre"), h("pre")];
      appendToLog(element, h("div", { class: "figure" }, halves), MOST_LINES);
    } else if (halves.length === 0 || !BOARD_ROW.test(text)) {
      halves = [];
      return appendToLog(element, h("div", { class: kind }, text || " "), MOST_LINES);
    }
    halves[0].append(`${text.slice(0, BOARD_WIDTH)}\n`);
    const note = text.slice(BOARD_WIDTH + 4);
    if (note) halves[1].append(`${note}\n`);
    element.scrollTop = element.scrollHeight;
  }
  return { element, print };
}
