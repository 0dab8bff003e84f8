// A list as the server has read it, in a table where the teacher mends it before it is used.

import { fill, h } from "../base/dom.js";
import { folded } from "../base/names.js";
import { askBeforeClosing, button, confirmThen, field, problemLine } from "../parts/widgets.js";
import { quiet, select, showDialog } from "../parts/widgets.js";
import { listOf } from "../words/index.js";
import { ReviewRow } from "./list-review-row.js";
import { Refused, attempt, request, teacher } from "./requests.js";
import { words } from "./words.js";

const TYPING_MS = 300;
const MOST_NAMED = 40;
/** How many cells a row has, which tells one row from another, and which names it. */
const CELLS = { pupils: { count: 5, key: 3, name: 2 }, words: { count: 2, key: 0, name: 0 } };

/** @param {ListTarget} target @param {Blob | null} source none to edit the list that is in use
 * @param {string} [encoding] */
export async function review(target, source, encoding = "") {
  const [{ list }, query] = [target, { new: target.isNew ? "" : null }];
  /** @type {ListInUse} */
  const inUse = await request(list, {}, query);
  /** @type {ListReading} */
  let reading = { rows: inUse.rows.map((cells) => plainRow(cells)), remarks: [] };
  if (source) {
    // One byte too many is enough for the server to say that the file is too big.
    const start = source.slice(0, inUse.most_bytes + 1);
    const body = await start.arrayBuffer().catch(() => null);
    if (!body) throw new Refused(words.unreadableFile);
    reading = await request(`${list}/read`, { method: "POST", body }, { ...query, encoding });
  }
  if (reading.rows.length > inUse.most_rows) throw new Refused(words.tooLong(inUse.most_rows));

  const fileName = source instanceof File ? source.name : "";
  const table = new Review(target, reading, inUse.rows, fileName.replace(/\.\w+$/, ""));
  if (source) table.offerMissing();
  if (source && fileName && !/\.(xlsx|ods)$/i.test(fileName)) {
    table.offerEncodings(encoding, (other) => review(target, source, other));
  }
  await table.show();
}

/** @param {string[]} cells @returns {ReadRow} */
function plainRow(cells) {
  return { line: null, text: "", cells, remark: null, is_in: true };
}

/** @param {string[]} names */
function someOf(names) {
  const rest = names.length - MOST_NAMED;
  return listOf(rest > 0 ? [...names.slice(0, MOST_NAMED), words.others(rest)] : names);
}

class Review {
  #list;
  #say;
  #target;
  #inUse;
  #className = h("input", { maxlength: 40, autocomplete: "off" });
  /** @type {ReviewRow[]} */
  #rows = [];
  /** @type {HTMLDialogElement | null} */
  #dialog = null;
  #body = h("tbody");
  #remarks = h("div", { class: "remarks" });
  #tools = h("div", { class: "row" });
  #summary = h("p", { role: "status" });
  #problem = problemLine();
  #onlyMarked = h("input", { type: "checkbox", onchange: () => this.#filter() });
  /** Brings the offer up to date with the rows on the list. @type {(listed: Set<string>) => void} */
  #updateOffer = () => {};
  #timer = 0;
  /** Counts the teacher's changes, so that an answer about an earlier table is dropped. */
  #changes = 0;

  /** @param {ListTarget} target @param {ListReading} reading @param {string[][]} inUse
   * @param {string} suggestedName for a new class */
  constructor(target, { rows, remarks }, inUse, suggestedName) {
    const { list } = target;
    this.#target = target;
    this.#list = list;
    this.#inUse = inUse;
    this.#say = words.lists[list];
    this.#className.value = suggestedName.slice(0, this.#className.maxLength);
    rows.forEach((row) => this.#add(row));
    this.#remarks.append(...remarks.map((it) => h("p", { class: "banner" }, it)));
    const swap = () => {
      this.#rows.forEach((row) => row.swapFirstTwo());
      this.#changed();
    };
    fill(
      this.#tools,
      button(this.#say.add, () => this.#add(plainRow([])).focus(), { class: "small" }),
      list === "pupils" && button(words.swapNames, swap, { class: "small" }),
      h("label", { class: "tick" }, this.#onlyMarked, words.onlyMarked),
    );
  }

  #nameIn = (/** @type {string[]} */ cells) => cells[CELLS[this.#list].name];
  #keyIn = (/** @type {string[]} */ cells) => folded(cells[CELLS[this.#list].key]);

  get #query() {
    return { new: this.#target.isNew ? this.#className.value : null };
  }

  /** @param {ReviewRow[]} rows */
  #inUseWithout(rows) {
    const keys = new Set(rows.map((row) => this.#keyIn(row.cells)));
    return this.#inUse.filter((cells) => !keys.has(this.#keyIn(cells)));
  }

  /** Rows that are in use but not in the file are added with no tick, so none is dropped unseen. */
  offerMissing() {
    const lacking = this.#inUseWithout(this.#rows.filter((row) => row.isIn));
    const added = lacking.map((cells) =>
      this.#add({ ...plainRow(cells), remark: words.notInFile, is_in: false }),
    );
    const missing = () => added.filter((row) => !row.isIn && !row.isSpare);
    const keep = () => {
      missing().forEach((row) => (row.isIn = true));
      this.#changed();
    };
    const place = this.#remarks.appendChild(h("div"));
    this.#updateOffer = (listed) => {
      for (const row of added) {
        row.isSpare = !row.isIn && listed.has(this.#keyIn(row.cells));
        row.element.hidden = row.isSpare;
      }
      const names = missing().map((row) => this.#nameIn(row.cells));
      const parts = [
        words.notInNewList(someOf(names)),
        button(words.keepThem, keep, { class: "small" }),
      ];
      place.hidden = names.length === 0;
      fill(place, !place.hidden && h("p", { class: "banner spread" }, parts));
    };
  }

  /** @param {string} chosen @param {(encoding: string) => Promise<void>} readAgain */
  offerEncodings(chosen, readAgain) {
    const choice = select(words.encodings, chosen);
    choice.onchange = () => {
      const other = choice.value;
      const read = () =>
        attempt(this.#problem, async () => {
          await readAgain(other);
          this.#dialog?.close();
        });
      if (this.#changes === 0) return read();
      choice.value = chosen;
      return confirmThen(words.readingLosesMending, words.discard, read);
    };
    const summary = h("summary", {}, words.wrongLetters);
    this.#tools.append(h("details", {}, summary, field(words.readAs, choice)));
  }

  async show() {
    await this.#check();
    const headings = [words.use, words.line, ...this.#say.columns, words.remarks];
    const head = headings.map((heading) => h("th", { scope: "col" }, heading));
    const table = h(
      "table",
      { "data-list": this.#list },
      h("thead", {}, h("tr", {}, head)),
      this.#body,
    );
    const use = () => attempt(this.#problem, () => this.#confirm());
    this.#dialog = showDialog(
      this.#say.title,
      this.#target.isNew && field(words.className, this.#className),
      quiet(words.mendHere),
      this.#remarks,
      this.#tools,
      h("div", { class: "scrolls" }, table),
      this.#problem,
      h(
        "div",
        { class: "spread" },
        this.#summary,
        button(words.useList, use, { class: "primary" }),
      ),
    );
    this.#dialog.classList.add("wide", "review");
    askBeforeClosing(this.#dialog, () => this.#changes > 0, words.closeLosesMending, words.discard);
  }

  /** @param {ReadRow} read */
  #add(read) {
    const cells = Array.from(
      { length: CELLS[this.#list].count },
      (_, place) => read.cells[place] ?? "",
    );
    const row = new ReviewRow(
      { ...read, cells },
      this.#say.columns,
      this.#changed,
      this.#rows.length + 1,
    );
    this.#rows.push(row);
    this.#body.append(row.element);
    return row;
  }

  #changed = () => {
    this.#changes++;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => attempt(this.#problem, () => this.#check()), TYPING_MS);
  };

  /** Returns the rows that are ticked, or null if the table has changed meanwhile. */
  async #check() {
    const [changes, ticked] = [this.#changes, this.#rows.filter((row) => row.isIn)];
    const body = JSON.stringify(ticked.map((row) => row.cells));
    /** @type {RowVerdict[]} */
    const verdicts = await request(`${this.#list}/check`, { method: "POST", body }, this.#query);
    if (changes !== this.#changes) return null;
    const byRow = new Map(ticked.map((row, place) => [row, verdicts[place]]));
    this.#rows.forEach((row) =>
      row.judge(byRow.get(row) ?? null, this.#list === "pupils", this.#inUse.length > 0),
    );
    this.#updateOffer(new Set(ticked.map((row) => this.#keyIn(row.cells))));
    const rows = this.#rows.filter((row) => row.isIn || !row.isOffered);
    const marked = rows.filter((row) => row.isMarked).length;
    const counts = words.rowCounts(rows.length - ticked.length, marked);
    fill(this.#summary, h("b", {}, this.#say.count(ticked.length)), " ", counts);
    return ticked;
  }

  #filter() {
    for (const row of this.#rows) {
      row.element.hidden = row.isSpare || (this.#onlyMarked.checked && !row.isMarked);
    }
  }

  async #confirm() {
    clearTimeout(this.#timer);
    const ticked = await this.#check();
    if (!ticked) return;
    const faulty = ticked.find((row) => row.isFaulty);
    if (faulty) faulty.element.hidden = false;
    faulty?.focus();
    if (faulty || ticked.length === 0) throw new Refused(faulty ? words.mendFirst : words.noRows);

    if (this.#query.new?.trim() === "") {
      this.#className.focus();
      throw new Refused(words.nameTheClass);
    }

    const before = new Set(this.#inUse.map(this.#keyIn));
    const added = ticked
      .filter((row) => !before.has(this.#keyIn(row.cells)))
      .map((row) => row.name);
    const removed = this.#inUseWithout(ticked).map(this.#nameIn);
    const changed = ticked.flatMap((row) => row.change ?? []);
    const isAnotherClass = this.#list === "pupils" && 2 * removed.length > before.size;
    const skipped = this.#rows.flatMap((row) => (row.skipped ? [`“${row.skipped}”`] : []));
    const doubtful = ticked.filter((row) => row.isMarked).map((row) => row.name);
    const question = [
      this.#say.useWarning(ticked.length, this.#query.new ?? teacher.class),
      isAnotherClass && h("b", {}, words.looksLikeAnotherClass),
      doubtful.length > 0 && words.stillMarked(someOf(doubtful)),
      added.length > 0 && words.added(someOf(added)),
      changed.length > 0 && words.changed(someOf(changed)),
      removed.length > 0 && words.removed(someOf(removed)),
      removed.length > 0 && this.#list === "pupils" && words.slipsStop,
      skipped.length > 0 && words.skipped(someOf(skipped)),
      (before.size === 0 || removed.length > 0) && this.#say.whoIsPlaying,
    ];
    const apply = async () => {
      const body = JSON.stringify(ticked.map((row) => row.cells));
      const applied = await request(this.#list, { method: "PUT", body }, this.#query);
      this.#dialog?.close();
      await this.#target.onApplied(applied.class);
    };
    const paragraphs = question.map((text) => text && h("span", { class: "paragraph" }, text));
    confirmThen(paragraphs, words.useList, () => attempt(this.#problem, apply));
  }
}
