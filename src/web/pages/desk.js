// The teacher's desk, behind the teacher's key: the classes, and for each class its tabs.

import { fill, h } from "../base/dom.js";
import { fragment } from "../base/fragment.js";
import { acrossReload, tabRecord, thisTab } from "../base/storage.js";
import { keepDoing } from "../base/timers.js";
import { createClassBar } from "../desk/class-bar.js";
import { createClassTab } from "../desk/class-tab.js";
import { createLessonTab } from "../desk/lesson-tab.js";
import { keyFor, request, teacher } from "../desk/requests.js";
import { createResultsTab } from "../desk/results-tab.js";
import { forgetServerLanguages } from "../desk/server-languages.js";
import { words } from "../desk/words.js";
import { createWorkTab } from "../desk/work/work-tab.js";
import { showDown, showUp } from "../parts/banners.js";
import { reload } from "../parts/navigation.js";
import { showPage } from "../parts/page-frame.js";
import { AS_TYPED, button, field, form, problemLine, quiet } from "../parts/widgets.js";
import { showProblem, submit } from "../parts/widgets.js";
import { Connection } from "../server/connection.js";

const REFRESH_MS = 2000;

/** @type {Record<DeskTab, (desk: Desk) => Section>} */
const TABS = {
  lesson: createLessonTab,
  register: createClassTab,
  work: createWorkTab,
  results: createResultsTab,
};

/** The class and the tab (`job`) that are open, for a reload. */
const place = tabRecord("desk", { class: "", job: /** @type {DeskTab} */ ("lesson") });

function lockDesk() {
  teacher.key = "";
  reload();
}

/** @implements {Desk} */
class DeskPage {
  connection = new Connection("screen");
  /** @type {ClassSummary} */
  class = { name: "", stage: "unlisted", is_visitors: true, runs_code: false };
  hasClasses = false;

  #openings = 0;
  #page = h("div");
  #bar = createClassBar(this);
  #tabs = h("nav", { class: "desk-tabs", "aria-label": words.desk });
  #area = h("div");
  /** Each is made when it is first shown. @type {Partial<Record<DeskTab, Section>>} */
  #sections = {};
  #element = h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "spread" },
      h("h1", {}, words.desk),
      button(words.lockDesk, lockDesk, { class: "small" }),
    ),
    this.#bar.element,
    this.#tabs,
    this.#area,
  );
  #key = h("input", { ...AS_TYPED, type: "password", required: true });
  #problem = problemLine();
  #lock = h(
    "div",
    { class: "entrance" },
    h("h1", {}, words.desk),
    form(
      "card stack",
      () => this.#unlock(this.#key.value.trim()),
      field(words.teacherKey, this.#key),
      quiet(words.whereIsKey),
      this.#problem,
      submit(words.openDesk),
    ),
  );

  /** @param {boolean} cameWithTicket */
  constructor(cameWithTicket) {
    showPage(words.desk, this.#page);
    let hasBeenUp = false;
    this.connection.onDown = showDown;
    this.connection.onUp = () => {
      showUp();
      forgetServerLanguages();
      // The server may have been restarted once more.
      if (hasBeenUp) thisTab.set({ restartSeen: "" });
      hasBeenUp = true;
      if (teacher.key) return this.#unlock(teacher.key);
      fill(this.#page, this.#lock);
      if (cameWithTicket) fill(this.#problem, words.ticketRefused);
      this.#key.focus();
    };
    this.connection.start();
    keepDoing(REFRESH_MS, async () => {
      if (this.#element.isConnected && !document.hidden && this.connection.isUp)
        await this.refresh();
    });
  }

  /** @param {string} key */
  async #unlock(key) {
    const reply = showProblem(this.#problem, await this.connection.ask(`ADMIN ${key}`));
    if (reply.code === "offline") return;
    teacher.key = reply.ok ? key : "";
    this.#key.value = "";
    if (reply.ok) await this.open(place.get().class);
    fill(this.#page, reply.ok ? this.#element : this.#lock);
  }

  /** @returns {Promise<ClassList | null>} */
  #classes() {
    return request("classes", {}, { class: null }).catch(() => null);
  }

  /** With no such class, the first. @param {string} name @param {DeskTab} [job] */
  async open(name, job = place.get().job) {
    // A refresh that comes meanwhile opens the same, and only the latest opening goes through.
    const opening = ++this.#openings;
    place.set({ class: name, job });
    const list = await this.#classes();
    if (opening !== this.#openings) return;
    const find = (/** @type {string} */ wanted) => list?.classes.find((it) => it.name === wanted);
    const chosen = list && ((list.has_a_list && find(name)) || find(list.first));
    if (!chosen || !(await this.connection.ask(`ADMIN ${teacher.key} ${chosen.name}`)).ok) return;
    if (opening !== this.#openings) return;
    if (chosen.name !== this.class.name) {
      // Whatever is open was meant for the other class.
      document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
      this.#sections = {};
    }
    [this.class, this.hasClasses, teacher.class] = [chosen, list.has_a_list, chosen.name];
    place.set({ class: list.has_a_list ? chosen.name : "" });
    const query = list.has_a_list ? `?${new URLSearchParams({ class: chosen.name })}` : "";
    document.querySelector(".top a[href^='/screen']")?.setAttribute("href", `/screen${query}`);
    this.#bar.show(list);
    await this.#showTab(place.get().job);
  }

  /** @param {DeskTab} job */
  async #showTab(job) {
    place.set({ job });
    const tab = (/** @type {DeskTab} */ it) =>
      button(words.tabs[it], () => this.#showTab(it), { "aria-current": it === job && "page" });
    fill(this.#tabs, /** @type {DeskTab[]} */ (Object.keys(TABS)).map(tab));
    const section = (this.#sections[job] ??= TABS[job](this));
    const drawn = section.refresh(true);
    // Nothing of another class stays on show while this one is fetched.
    if (!section.element.isConnected) this.#area.replaceChildren();
    await drawn;
    if (section === this.#sections[place.get().job] && !section.element.isConnected) {
      this.#area.replaceChildren(section.element);
    }
  }

  /** The classes can also change at another desk, or from a terminal. */
  async refresh(isAfterChange = false) {
    const [{ name, stage }, list] = [this.class, await this.#classes()];
    if (!list || name !== this.class.name) return;
    const current = list.classes.find((it) => it.name === name && it.stage === stage);
    if (!current || list.has_a_list !== this.hasClasses) return this.open(place.get().class);
    this.class = current;
    this.#bar.show(list);
    await this.#sections[place.get().job]?.refresh(isAfterChange);
  }

  /** @template {string} Command @param {Command} command */
  ask = async (command) => {
    const reply = await this.connection.ask(command);
    this.refresh(true);
    return reply;
  };
}

export async function show() {
  const ticket = fragment.get("ticket");
  teacher.key = acrossReload(() => teacher.key) || (ticket ? await keyFor(ticket) : "");
  // The Back button may bring the page back as it was, to whoever is at the computer by then.
  addEventListener("pageshow", (event) => event.persisted && lockDesk());
  new DeskPage(Boolean(ticket));
}
