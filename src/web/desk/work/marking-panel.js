// The teacher's verdicts, marks and comments for one pupil. Each is saved as it is made.

import { fill, h } from "../../base/dom.js";
import { button, field, form, quiet } from "../../parts/widgets.js";
import { withJson } from "../../server/http.js";
import { figure } from "../../words/index.js";
import { attempt, request } from "../requests.js";
import { words } from "../words.js";
import { obstaclesOf, verdictOf } from "./concerns.js";
import { deadlineBoxes, numberBox, numberIn } from "./inputs.js";
import { proposalOf } from "./mark-tables.js";

const TYPING_MS = 700;
const RETRY_MS = 3000;

export class MarkingPanel {
  comment = h("textarea", { rows: 3, maxlength: 10_000 });
  /** Whether the teacher has been told that something is not saved. More typing resets it. */
  hasWarned = false;
  #notices = h("div", { class: "stack" });
  #checks = h("div", { class: "weights" });
  #proposal = h("p", { role: "status" });
  #returning = h("div", { class: "row" });
  #lineComments = h("details");
  #file = h("select");
  #line = h("input", { type: "number", min: 1, required: true, class: "number" });
  #lineText = h("textarea", { rows: 2, maxlength: 10_000, disabled: true });
  /** Those controls that need the last attempt to be on show. */
  #controls = h("fieldset", { class: "stack", disabled: true });
  /** The attempt on show, if it is the last. Null if there is none. @type {number | null | undefined} */
  #attempt;
  /** What is typed and not yet on the server, by its box. @type {Map<HTMLElement, () => unknown>} */
  #unsaved = new Map();
  /** Saves go one after another. */
  #saving = Promise.resolve();
  #timer = 0;
  #open;
  #pupil;
  #tools;
  #criteria;

  /** @param {OpenAssignment} open @param {number} pupil
   * @param {{problem: HTMLElement, showEvidence(check: string): void, next(): void}} tools */
  constructor(open, pupil, tools) {
    this.#open = open;
    this.#pupil = pupil;
    this.#tools = tools;
    const { rubric, due } = open.get().terms;
    const share = (/** @type {HTMLInputElement} */ box, /** @type {number} */ most) => {
      const number = numberIn(box);
      return number === null ? null : number / most;
    };
    this.mark = numberBox(null);
    this.#saveOnInput(this.mark, () => ({ share: share(this.mark, rubric.top) }));
    this.#saveOnInput(this.comment, () => ({ comment: this.comment.value }));
    this.#criteria = rubric.criteria
      .filter((it) => it.weight > 0)
      .map((it) => ({ ...it, box: numberBox(null) }));
    for (const { id, weight, box } of this.#criteria) {
      this.#saveOnInput(box, () => ({ criterion: [id, share(box, weight)] }));
    }
    const lineEdit = () => ({
      line: {
        path: this.#file.value,
        line: this.#line.valueAsNumber,
        text: this.#lineText.value,
      },
    });
    this.#saveOnInput(this.#lineText, lineEdit);
    this.#file.onchange = this.#line.onchange = () =>
      this.commentOn(this.#file.value, this.#line.valueAsNumber);
    this.#controls.append(
      this.#checks,
      ...this.#criteria.map(({ name, weight, box }) =>
        field(words.outOf(name, figure(weight)), box),
      ),
      this.#proposal,
      form("entry", tools.next, field(words.outOf(words.yourMark, figure(rubric.top)), this.mark)),
      field(words.comment, this.comment),
      this.#lineComments,
      this.#returning,
    );
    this.#lineComments.append(
      h("summary", {}, words.commentOnLine),
      h(
        "div",
        { class: "fields" },
        field(words.fileName, this.#file),
        field(words.lineNumber, this.#line),
      ),
      field(words.lineComment, this.#lineText),
    );
    this.element = h(
      "div",
      { class: "stack" },
      this.#notices,
      this.#controls,
      due !== null && this.#extension(),
    );
    this.#fillBoxes();
  }

  #row() {
    return /** @type {WorkRow} */ (this.#open.get().rows.find((it) => it.pupil.id === this.#pupil));
  }

  #fillBoxes() {
    const { own_mark, review } = this.#row();
    this.mark.value = own_mark === null ? "" : figure(own_mark);
    this.comment.value = review.comment;
    for (const { id, weight, box } of this.#criteria) {
      box.value = id in review.criteria ? figure(review.criteria[id] * weight) : "";
    }
  }

  /** @param {string} end @param {unknown} value */
  #put(end, value) {
    return request(`${this.#open.path}/pupils/${this.#pupil}/${end}`, withJson("PUT", value));
  }

  /** @param {() => Promise<unknown>} change */
  #inTurn(change) {
    this.#saving = this.#saving
      .then(() => attempt(this.#tools.problem, change))
      .then(this.#open.refresh)
      .then();
    return this.#saving;
  }

  /** @param {unknown} edit */
  #edit(edit) {
    const attempt = this.#attempt ?? null;
    return this.#inTurn(() => this.#put("review", { attempt, edit }));
  }

  /** @param {HTMLElement} box @param {() => unknown} edit */
  #saveOnInput(box, edit) {
    box.oninput = () => {
      this.hasWarned = false;
      const attempt = this.#attempt ?? null;
      this.#unsaved.set(box, () => this.#put("review", { attempt, edit: edit() }));
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.flush(), TYPING_MS);
    };
    box.onchange = () => this.flush();
  }

  get hasUnsaved() {
    return this.#unsaved.size > 0;
  }

  /** For a comment that was typed while the server was away. */
  retry() {
    const isOverdue = this.#unsaved.has(this.comment) || this.#unsaved.has(this.#lineText);
    if (isOverdue && !this.#timer) this.#timer = setTimeout(() => this.flush(), RETRY_MS);
  }

  /** False if something could not be saved. */
  async flush() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const saveAll = async () => {
      // A mistyped mark must not keep a comment from being saved.
      const entries = [...this.#unsaved].sort(([box]) =>
        box instanceof HTMLTextAreaElement ? -1 : 1,
      );
      for (const [box, save] of entries) {
        await save();
        if (this.#unsaved.get(box) === save) this.#unsaved.delete(box);
      }
    };
    await (this.#unsaved.size > 0 ? this.#inTurn(saveAll) : this.#saving);
    return this.#unsaved.size === 0;
  }

  /** @param {number | null | undefined} attempt @param {string[]} paths of its sources */
  lookAt(attempt, paths) {
    this.#attempt = attempt;
    this.#lineComments.hidden = paths.length === 0;
    fill(
      this.#file,
      paths.map((path) => h("option", { value: path }, path)),
    );
    this.update();
  }

  /** @param {string} path @param {number} line */
  async commentOn(path, line) {
    if (this.#controls.disabled || !(await this.flush())) return;
    this.#lineText.disabled = !(Number.isInteger(line) && line > 0);
    const known = this.#row().review.lines.find(
      (it) => it.attempt === this.#attempt && it.path === path && it.line === line,
    );
    [this.#file.value, this.#line.value, this.#lineText.value] = [
      path,
      String(line),
      known?.text ?? "",
    ];
    this.#lineComments.open = true;
    this.#lineText.focus();
  }

  update() {
    const [assignment, row] = [this.#open.get(), this.#row()];
    // A teacher who is typing keeps the box until that is saved.
    this.#controls.disabled =
      this.#attempt === undefined || (row.is_stale && this.#unsaved.size === 0);
    const keep = (/** @type {boolean} */ holds) => async () => {
      await this.#edit({ keep: holds });
      this.#fillBoxes();
    };
    const choices = [
      button(words.keepMarking, keep(true), { class: "small" }),
      button(words.markAfresh, keep(false), { class: "small" }),
    ];
    const notices = [...obstaclesOf(assignment, row), ...(row.found?.doubts ?? [])];
    fill(
      this.#notices,
      notices.map((notice) => h("p", { class: "banner" }, notice)),
      row.is_stale && this.#attempt !== undefined && h("div", { class: "row" }, choices),
    );
    fill(
      this.#checks,
      !assignment.yardsticks && assignment.checks.map((it) => this.#check(row, it)),
    );
    const isRough = row.proposed !== null && row.range[0] !== row.range[1];
    const rough =
      isRough && h("small", { class: "attempts" }, words.luckOfTheDeals(row.range.map(figure)));
    fill(this.#proposal, `${words.proposed}: `, h("b", {}, proposalOf(row)), rough);
    this.mark.placeholder = row.proposed === null ? "" : figure(row.proposed);
    const canHandBack = row.ready !== null && (row.returned === null || row.is_changed);
    fill(
      this.#returning,
      canHandBack && button(words.handBackOne, () => this.#handBack()),
      row.returned !== null && quiet(words.pupilHas(figure(row.returned))),
    );
  }

  async #handBack() {
    const send = () =>
      request(`${this.#open.path}/returned`, { method: "PUT" }, { pupil: String(this.#pupil) });
    if (await this.flush()) await this.#inTurn(send);
  }

  /** Pressing the teacher's own verdict again gives the check back to the marker.
   * @param {WorkRow} row @param {Assignment["checks"][number]} check */
  #check(row, { name, about }) {
    const choice = (/** @type {"yes" | "no"} */ verdict) => {
      const choose = () => {
        const { review, found } = this.#row();
        const isBack = review.verdicts[name] === verdict || found?.verdicts[name] === verdict;
        return this.#edit({ verdict: [name, isBack ? null : verdict === "yes"] });
      };
      const pressed = String((row.review.verdicts[name] ?? verdictOf(row, name)) === verdict);
      const label = `${about}: ${words.verdicts[verdict]}`;
      return button(words.verdicts[verdict], choose, {
        class: `small ${verdict}`,
        "aria-pressed": pressed,
        "aria-label": label,
        "data-id": label,
      });
    };
    const found = row.found?.verdicts[name];
    const title =
      found && found !== "yes"
        ? button(about, () => this.#tools.showEvidence(name), { class: "name" })
        : about;
    const overruled =
      name in row.review.verdicts &&
      found &&
      h("small", { class: "attempts" }, words.markerSaid(words.verdicts[found]));
    return h(
      "div",
      { class: row.found && row.open.includes(name) && "open" },
      h("span", {}, title, overruled),
      choice("yes"),
      choice("no"),
    );
  }

  #extension() {
    const { extension } = this.#row();
    const { dayBox, timeBox, read } = deadlineBoxes(extension);
    dayBox.onchange = timeBox.onchange = () =>
      this.#inTurn(async () => this.#put("extension", read()));
    const boxes = h(
      "div",
      { class: "fields" },
      field(words.dueDay, dayBox),
      field(words.dueTime, timeBox),
    );
    return h("details", { open: extension !== null }, h("summary", {}, words.extension), boxes);
  }
}
