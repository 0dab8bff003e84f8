// A pupil's assignments: what is set, handing in, and the feedback.

import { fill, h } from "../base/dom.js";
import { tabRecord } from "../base/storage.js";
import { pause } from "../base/timers.js";
import { dropZone } from "../parts/drop-zone.js";
import { createReport, showHandout } from "../parts/feedback.js";
import { showPage } from "../parts/page-frame.js";
import { createSignInForm } from "../parts/sign-in-form.js";
import { button, card, field, problemLine, quiet, select } from "../parts/widgets.js";
import { ask, handIn, markup, signInWithSlip } from "../server/pupil-requests.js";
import { pupil } from "../tab/pupil.js";
import { figure, timeOf, words } from "../words/index.js";

const WHILE_WAITING_MS = 500;
const OTHERWISE_MS = 5000;

const place = tabRecord("work", { assignment: "" });

class WorkPage {
  element = h("div");
  /** @type {WorkList | null} */
  #list = null;
  /** The number of the attempt on show, or "" for the last. */
  #attempt = "";
  #refreshes = 0;
  #wake = () => {};

  #signInForm = createSignInForm(signInWithSlip);
  #tabs = h("div", { class: "tasks" });
  #head = h("div", { class: "stack" });
  #receipt = h("p", { class: "receipt", role: "status" });
  #problem = problemLine();
  #progress = h("p", { class: "banner", role: "status" });
  #attempts = h("div");
  #report = createReport();
  #task = h("section", { class: "card" });
  #zone = dropZone({
    area: this.#task,
    invitation: words.dropWork,
    take: (files) => this.#handIn(files),
    takesMany: true,
  });
  #feedback = card(words.feedback, this.#progress, this.#attempts, this.#report.element);
  #heading = h("h1");
  #none = quiet(words.noWork);
  #desk = h(
    "div",
    { class: "stack" },
    this.#heading,
    this.#none,
    this.#tabs,
    this.#task,
    this.#feedback,
  );

  async run() {
    this.#task.append(this.#head, this.#zone, this.#problem, this.#receipt);
    addEventListener("pupilchange", () => this.#wake());
    for (;;) {
      if (!document.hidden) await this.#refresh();
      const isWaiting = this.#list?.tasks.some(
        (task) => task.place !== null || task.outing?.is_over === false,
      );
      const woken = new Promise((resolve) => (this.#wake = () => resolve(null)));
      await Promise.race([woken, pause(isWaiting ? WHILE_WAITING_MS : OTHERWISE_MS)]);
    }
  }

  #chosen() {
    const tasks = this.#list?.tasks ?? [];
    return tasks.find((it) => it.name === place.get().assignment) ?? tasks[tasks.length - 1];
  }

  async #refresh() {
    const refresh = ++this.#refreshes;
    const answer = pupil.get().key ? await ask("/work/") : null;
    if (refresh !== this.#refreshes) return;
    if (!answer || answer.status === 401) {
      this.#list = null;
      this.#report.show(null);
      if (!this.#signInForm.element.isConnected)
        this.element.replaceChildren(this.#signInForm.element);
      return;
    }
    if (!answer.ok && !this.#list) return fill(this.element, quiet(answer.why));
    this.#list = answer.value ?? this.#list;
    const task = this.#chosen();
    const page =
      task &&
      (await markup(`/work/${task.name}/`, this.#attempt ? { attempt: this.#attempt } : {}));
    if (refresh !== this.#refreshes) return;
    if (page) this.#report.show(page);
    this.#draw(answer.why);
  }

  /** @param {string} trouble */
  #draw(trouble) {
    const [list, task] = [this.#list, this.#chosen()];
    if (!list) return;
    if (!this.#desk.isConnected) this.element.replaceChildren(this.#desk);
    fill(this.#heading, words.workOf(list.name));
    fill(this.#tabs, list.tasks.length > 1 && list.tasks.map((it) => this.#tab(it, it === task)));
    this.#none.hidden = Boolean(task);
    this.#task.hidden = !task;
    this.#feedback.hidden = !task || (task.attempts === 0 && !task.mark);
    if (!task) return;
    // Work that is set meanwhile must not take the place of what the pupil is about to drop on.
    place.set({ assignment: task.name });
    const isOverdue = task.due !== null && task.due < Date.now() / 1000;
    fill(
      this.#head,
      h(
        "div",
        { class: "spread" },
        h("h2", {}, task.title),
        h(
          "div",
          { class: "row" },
          task.is_open &&
            h("a", { class: "button", href: `/bots#project=${task.name}` }, words.toWorkshop),
          task.name === "sharo-bot" &&
            task.attempts > 0 &&
            button(words.sendUpLadder, () => this.#climb()),
          button(words.readHandout, () => this.#showHandout()),
        ),
      ),
      h(
        "p",
        {},
        task.due === null ? words.noDeadline : words.dueOn(timeOf(task.due)),
        " ",
        task.is_open ? isOverdue && words.countsAsLate : words.workClosed,
      ),
      task.outing && h("p", { role: "status" }, hostedBotNews(task.outing)),
    );
    this.#zone.hidden = !task.is_open;
    const progress = trouble || (task.place !== null && words.placeInQueue(task.place));
    this.#progress.hidden = !progress;
    fill(this.#progress, progress);
    fill(this.#attempts, task.attempts > 1 && this.#attemptChooser(task.attempts));
  }

  /** @param {PupilsTask} task @param {boolean} isChosen */
  #tab({ name, title, attempts, mark, due }, isChosen) {
    const choose = () => {
      place.set({ assignment: name });
      this.#attempt = "";
      [this.#receipt, this.#problem].forEach((line) => fill(line));
      this.#report.show(null);
      this.#draw("");
      this.#wake();
    };
    const state = mark ? mark.map(figure).join(" / ") : words.attemptsMade(attempts);
    const more = {
      type: "button",
      onclick: choose,
      "aria-pressed": String(isChosen),
      "data-id": name,
    };
    const deadline = due !== null && h("small", {}, words.dueOn(timeOf(due)));
    return h("button", more, h("b", {}, title), h("small", {}, state), deadline);
  }

  /** @param {number} count */
  #attemptChooser(count) {
    const earlier = Array.from({ length: count - 1 }, (_, at) => [
      at + 1,
      words.attemptNumber(at + 1),
    ]);
    const chooser = select(
      { ...Object.fromEntries(earlier), "": words.lastAttempt(count) },
      this.#attempt,
    );
    chooser.dataset.id = "attempt";
    chooser.onchange = () => {
      this.#attempt = chooser.value;
      this.#wake();
    };
    return field(words.show, chooser);
  }

  async #climb() {
    fill(this.#problem, (await ask(`/ladder/${this.#chosen().name}`, { method: "POST" })).why);
    this.#wake();
  }

  async #showHandout() {
    const task = this.#chosen();
    const body = await markup(`/work/${task.name}`);
    fill(this.#problem, !body && words.offline);
    if (body) showHandout(task.title, body);
  }

  /** @param {File[]} files */
  async #handIn(files) {
    const [list, task] = [this.#list, this.#chosen()];
    if (!list || files.length === 0) return;
    fill(this.#receipt, words.sending);
    const why = await refusalOf(files, list);
    const answer = why ? { why, value: null } : await handIn(task.name, files);
    fill(this.#problem, answer.why);
    fill(this.#receipt, answer.value?.receipt);
    this.#attempt = "";
    await this.#refresh();
    this.#wake();
  }
}

/** @param {HostedBot} bot */
function hostedBotNews({ goal, is_over, games, rating, trouble }) {
  const parts = [
    !is_over && words.serverPlaysIt[goal],
    rating !== null && words.climbedTo(games, rating),
    trouble,
  ];
  return parts.filter(Boolean).join(" ");
}

/** What a browser would only report as a lost connection. @param {File[]} files @param {WorkList} list */
async function refusalOf(files, list) {
  if (files.reduce((sum, file) => sum + file.size, 0) > list.most_bytes) return list.too_big;
  const reading = Promise.all(files.map((file) => file.arrayBuffer()));
  return reading.then(() => "").catch(() => words.zipTheFolder);
}

export function show() {
  const page = new WorkPage();
  showPage(words.pages["/work"], page.element);
  page.run();
}
