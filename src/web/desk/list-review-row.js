// One row of a list that is being checked: its boxes, and what is doubtful about it.

import { classes, fill, h } from "../base/dom.js";
import { AS_TYPED, button } from "../parts/widgets.js";
import { words } from "./words.js";

const LONGEST_CELL = 4000;

export class ReviewRow {
  #tick;
  #boxes;
  #notes = h("td", { class: "notes" });
  /** The server's doubt about how it read the row. Editing the row clears it. */
  #remark;
  #text;
  #wasReadIn;
  #mend;
  /** The cells after the boxes, which say who the row is. */
  #hidden;
  /** From the list in use, and not from the file. */
  isOffered;
  /** Offered, though another row has now turned out to be the same. */
  isSpare = false;
  /** @type {RowVerdict | null} */
  #verdict = null;

  /** @param {ReadRow} read @param {string[]} columns @param {() => void} onChange
   * @param {number} number its place in the table, from 1 */
  constructor({ line, text, cells, remark, is_in }, columns, onChange, number) {
    this.#remark = remark;
    this.#text = text;
    this.#hidden = cells.slice(columns.length);
    this.#wasReadIn = is_in;
    this.isOffered = line === null && !is_in;
    this.#tick = h("input", { type: "checkbox", "aria-label": words.useRow(number) });
    this.#tick.checked = is_in;
    this.#tick.onchange = onChange;
    this.#mend = () => {
      [this.#remark, this.#tick.checked] = [null, true];
      onChange();
    };
    this.#boxes = columns.map((column, place) => {
      const label = { "aria-label": `${column} ${number}`, maxlength: LONGEST_CELL };
      return h("input", { ...AS_TYPED, ...label, value: cells[place] ?? "", oninput: this.#mend });
    });
    this.element = h(
      "tr",
      {},
      h("td", {}, this.#tick),
      h("td", { class: "line" }, line),
      this.#boxes.map((box) => h("td", {}, box)),
      this.#notes,
    );
  }

  get cells() {
    return [...this.#boxes.map((box) => box.value.trim()), ...this.#hidden];
  }

  /** A row that was added and never filled in is nobody. */
  get isIn() {
    return (
      this.#tick.checked && (Boolean(this.#text) || this.#boxes.some((box) => box.value.trim()))
    );
  }

  set isIn(isIn) {
    this.#tick.checked = isIn;
  }

  get isFaulty() {
    return Boolean(this.#verdict && this.#verdict.name === null);
  }

  /** A remark on why the row is in, or out, holds only for as long as it is. */
  get #doubt() {
    return this.#tick.checked === this.#wasReadIn ? this.#remark : null;
  }

  get isMarked() {
    return Boolean(this.#doubt || this.#verdict?.note);
  }

  /** What it is called in a confirmation. */
  get name() {
    return this.#verdict?.name ?? "";
  }

  get change() {
    return this.#verdict?.change;
  }

  /** Its words in the file, if the server has left it out and the teacher has let that stand. */
  get skipped() {
    return this.#remark && !this.isIn ? this.#text : "";
  }

  focus() {
    this.#boxes[0].focus();
  }

  swapFirstTwo() {
    const [first, second] = this.#boxes;
    [first.value, second.value] = [second.value, first.value];
  }

  /** `fill` keeps an old button that looks the same, so this reads the latest verdict when pressed.
   * @param {string} known */
  #offerToBe(known) {
    const become = () => {
      const cells = this.#verdict?.perhaps?.[1] ?? this.cells;
      this.#boxes.forEach((box, place) => (box.value = cells[place]));
      this.#hidden = cells.slice(this.#boxes.length);
      this.focus();
      this.#mend();
    };
    return button(words.thisIs(known), become, { class: "small" });
  }

  /** @param {RowVerdict | null} verdict none for a row that is left out
   * @param {boolean} showsName in the last box, for as long as that is empty
   * @param {boolean} showsNews whether the pupil is new, back or changed */
  judge(verdict, showsName, showsNews) {
    const news = verdict?.news !== "same" && verdict?.news;
    this.#verdict = verdict;
    if (showsName) this.#boxes[this.#boxes.length - 1].placeholder = this.name;
    const notes = new Set([this.#doubt, verdict?.note].filter((note) => typeof note === "string"));
    // The boxes of a row that was left out start empty, so its words stay there to be copied.
    const isQuoted = notes.size > 0 || !this.#wasReadIn;
    fill(
      this.#notes,
      showsNews &&
        news &&
        h("span", { class: "news" }, words.news[news], verdict.change && `: ${verdict.change}`),
      isQuoted && this.#text && h("q", {}, this.#text),
      [...notes].map((note) => h("div", {}, note)),
      verdict?.perhaps && this.#offerToBe(verdict.perhaps[0]),
    );
    const out = !this.#tick.checked;
    this.element.className = classes({ doubtful: this.isMarked, faulty: this.isFaulty, out });
  }
}
