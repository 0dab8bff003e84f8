// One pupil's work beside the teacher's marking of it, with keys to go from pupil to pupil.

import { fill, h } from "../../base/dom.js";
import { createReport } from "../../parts/feedback.js";
import { button, confirmThen, field, problemLine, quiet, select } from "../../parts/widgets.js";
import { showDialog } from "../../parts/widgets.js";
import { timeOf } from "../../words/index.js";
import { attempt, download, markup, request } from "../requests.js";
import { words } from "../words.js";
import { nameOf, needsEye } from "./concerns.js";
import { showHandInTerminal } from "./hand-in-terminal.js";
import { MarkingPanel } from "./marking-panel.js";

export class MarkingDialog {
  #report = createReport();
  #top = h("div", { class: "row" });
  #side = h("div", { class: "scrolls" });
  #problem = problemLine();
  #pages = h("div", { class: "scrolls", tabindex: 0 }, this.#top, this.#report.element);
  /** @type {ListedAttempt[]} */
  #attempts = [];
  /** The number of the attempt on show, or "" for the last. */
  #number = "";
  /** What the page on show was drawn from. */
  #drawnFrom = "";
  #open;
  #pupil;
  /** @type {MarkingPanel} */
  #panel;
  #dialog;

  /** @param {OpenAssignment} open @param {number} pupil @param {() => void} onClose */
  constructor(open, pupil, onClose) {
    this.#open = open;
    this.#pupil = pupil;
    const moves = [
      button(words.previousPupil, () => this.#step(-1), { class: "small" }),
      button(words.nextPupil, () => this.#step(1), { class: "small" }),
      button(words.nextToLookAt, () => this.#nextToLookAt(), { class: "small" }),
    ];
    this.#dialog = showDialog(
      "",
      h("div", { class: "row" }, moves, quiet(words.markingKeys)),
      this.#problem,
      h("div", { class: "marking" }, this.#pages, this.#side),
    );
    this.#dialog.classList.add("full");
    this.#dialog.onkeydown = (event) => this.#onKey(event);
    this.#dialog.oncancel = (event) => {
      event.preventDefault();
      this.#leave(() => this.#dialog.close());
    };
    const warn = (/** @type {Event} */ event) => this.#panel.hasUnsaved && event.preventDefault();
    this.#dialog.addEventListener("close", () => {
      this.#panel.flush();
      removeEventListener("beforeunload", warn);
      onClose();
    });
    addEventListener("beforeunload", warn);
    this.#report.content.addEventListener("click", ({ target }) => this.#onLine(target));
    this.#panel = this.#begin(pupil);
  }

  /** @param {number} pupil */
  #begin(pupil) {
    [this.#pupil, this.#number, this.#drawnFrom, this.#attempts] = [pupil, "", "", []];
    const title = `${nameOf(this.#open.get(), pupil)} · ${this.#open.get().title}`;
    this.#dialog.setAttribute("aria-label", title);
    this.#dialog.querySelector("h2")?.replaceChildren(title);
    this.#report.show(null);
    const tools = {
      problem: this.#problem,
      showEvidence: this.#report.scrollTo,
      next: () => this.#step(1),
    };
    this.#panel = new MarkingPanel(this.#open, pupil, tools);
    this.#side.replaceChildren(this.#panel.element);
    this.#pages.focus();
    this.update();
    return this.#panel;
  }

  /** After each change to the assignment's rows. */
  async update() {
    const [pupil, path] = [this.#pupil, `${this.#open.path}/pupils/${this.#pupil}`];
    const row = this.#open.get().rows.find((it) => it.pupil.id === pupil);
    if (!row) return this.#dialog.close();
    this.#panel.update();
    this.#panel.retry();
    const { last, review, extension, found, similar } = row;
    const from = JSON.stringify([
      pupil,
      this.#number,
      last,
      review.verdicts,
      review.lines,
      row.is_stale,
      extension,
      found,
      similar,
    ]);
    if (from === this.#drawnFrom) return;
    this.#drawnFrom = from;
    try {
      const [attempts, page] = await Promise.all([
        request(`${path}/attempts`),
        markup(`${path}/page`, { number: this.#number || (last && String(last.number)) }),
      ]);
      if (from !== this.#drawnFrom) return;
      this.#attempts = attempts;
      this.#report.show(page);
    } catch {
      // The next refresh tries again.
      this.#drawnFrom = "";
      return;
    }
    this.#report.element.classList.toggle("takes-comments", !this.#number);
    const paths = [...this.#report.content.querySelectorAll(".source")].map(
      (it) => it.getAttribute("data-path") ?? "",
    );
    this.#panel.lookAt(this.#number ? undefined : (last?.id ?? null), paths);
    this.#drawTop(row);
  }

  /** @param {WorkRow} row */
  #drawTop({ similar, last }) {
    const path = `${this.#open.path}/pupils/${this.#pupil}`;
    const shown = this.#attempts.find((it) => it.number === Number(this.#number || last?.number));
    const label = (/** @type {ListedAttempt} */ it) =>
      `${it.number} · ${timeOf(it.at)}${it.is_late ? ` · ${words.late}` : ""}`;
    const chooser = select(
      Object.fromEntries(this.#attempts.map((it) => [it.number, label(it)])),
      String(shown?.number),
    );
    chooser.onchange = () => {
      this.#number = Number(chooser.value) === this.#attempts.length ? "" : chooser.value;
      this.update();
    };
    const file = (/** @type {string} */ name) => {
      const save = () =>
        download(`/desk/${path}/file`, name, { attempt: String(shown?.id), path: name });
      return button(`↓ ${name}`, () => attempt(this.#problem, save), { class: "small" });
    };
    const compare = (/** @type {[number, number]} */ [id, percent]) => {
      const text = words.similarTo(nameOf(this.#open.get(), id), percent);
      const show = async () => {
        const pair = createReport();
        pair.show(await markup(`${path}/beside/${id}`));
        const pane = h("div", { class: "scrolls", tabindex: 0 }, pair.element);
        showDialog(text, quiet(words.copiesExplained), pane).classList.add("full");
      };
      return button(text, () => attempt(this.#problem, show), { class: "small danger" });
    };
    const remove = async () => {
      await request(`${path}/attempts/${shown?.id}`, { method: "DELETE" });
      await this.#open.refresh();
      this.#begin(this.#pupil);
    };
    const ask = () =>
      confirmThen(words.removeWarning, words.removeAttempt, () => attempt(this.#problem, remove));
    const remover = shown?.is_imported
      ? [button(words.removeAttempt, ask, { class: "small" })]
      : [];
    const { yardsticks, name } = this.#open.get();
    const play = () =>
      shown &&
      showHandInTerminal(nameOf(this.#open.get(), this.#pupil), shown.id, name === "verbosity");
    const player =
      shown && !yardsticks ? [button(words.playIt, play, { class: "small primary" })] : [];
    const files = shown?.files.slice(0, 12).map(file) ?? [];
    this.#top.replaceChildren(
      ...(shown ? [field(words.attemptChoice, chooser)] : []),
      ...player,
      ...files,
      ...remover,
      ...similar.map(compare),
    );
  }

  /** @param {EventTarget | null} target */
  #onLine(target) {
    const source = target instanceof HTMLSpanElement && target.parentElement;
    if (!source || !source.dataset.path || !getSelection()?.isCollapsed) return;
    const line = [...source.querySelectorAll("span")].indexOf(target) + 1;
    this.#panel.commentOn(source.dataset.path, line);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const [target] = event.composedPath();
    const isTyping = target instanceof HTMLElement && target.matches("input, textarea, select");
    const isCommand = event.ctrlKey || event.metaKey;
    /** @type {Record<string, () => void>} */
    const keys = {
      ArrowLeft: () => this.#step(-1),
      ArrowRight: () => this.#step(1),
      n: () => this.#nextToLookAt(),
      m: () => this.#panel.mark.select(),
      c: () => this.#panel.comment.focus(),
    };
    const plain = !isTyping && !isCommand && !event.altKey && keys[event.key];
    const action = isCommand && event.key === "Enter" ? keys.ArrowRight : plain;
    if (!action) return;
    event.preventDefault();
    action();
  }

  /** What could not be saved stays on show, unless the teacher asks a second time. @param {() => unknown} go */
  async #leave(go) {
    const panel = this.#panel;
    if (((await panel.flush()) || panel.hasWarned) && panel === this.#panel) go();
    else panel.hasWarned = true;
  }

  /** The rows in turn from this one, round to it again. @param {number} direction */
  #others(direction) {
    const { rows } = this.#open.get();
    const here = rows.findIndex((row) => row.pupil.id === this.#pupil);
    return rows.map((_, at) => rows[(here + rows.length + direction * (at + 1)) % rows.length]);
  }

  /** @param {number} direction */
  #step(direction) {
    return this.#leave(() => this.#begin(this.#others(direction)[0].pupil.id));
  }

  #nextToLookAt() {
    return this.#leave(() => {
      const next = this.#others(1).find((row) => needsEye(this.#open.get(), row));
      if (next) this.#begin(next.pupil.id);
      fill(this.#problem, !next && words.nothingNeedsYou);
    });
  }
}
