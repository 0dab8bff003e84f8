// A class's assignments: setting them, what needs the teacher's eye, and handing back.

import { fill, h } from "../../base/dom.js";
import { tabRecord } from "../../base/storage.js";
import { dropZone } from "../../parts/drop-zone.js";
import { showHandout } from "../../parts/feedback.js";
import { button, card, confirmThen, problemLine, quiet } from "../../parts/widgets.js";
import { switchButton } from "../../parts/widgets.js";
import { withJson } from "../../server/http.js";
import { listOf, timeOf } from "../../words/index.js";
import { hostedBotRows } from "../hosted-bots.js";
import { attempt, download, markup, request } from "../requests.js";
import { serverLanguages } from "../server-languages.js";
import { words } from "../words.js";
import { attention, commonFaults } from "./concerns.js";
import { gradebook, grid } from "./mark-tables.js";
import { MarkingDialog } from "./marking-dialog.js";
import { fillWorksheet, takeBundle } from "./other-platforms.js";
import { editTerms } from "./terms-form.js";

const GRADEBOOK = "gradebook";
const place = tabRecord("desk work", { shown: "" });

/** @param {Desk} desk @returns {Section} */
export function createWorkTab(desk) {
  if (desk.class.stage !== "unlisted") return new WorkTab(desk);
  return { element: card(words.tabs.work, quiet(words.workNeedsClass)), refresh: async () => {} };
}

/** @implements {Section} */
class WorkTab {
  /** @type {Assignment[]} */
  #all = [];
  /** @type {(HostedBot & {full_name: string})[]} */
  #hostedBots = [];
  /** @type {MarkingDialog | null} */
  #marking = null;
  #refreshes = 0;
  /** The number of the latest refresh that is on show. */
  #drawn = 0;

  #tabs = h("div", { class: "tasks" });
  #problem = problemLine();
  #news = h("p", { class: "receipt", role: "status" });
  #main = h("div", { class: "stack" });
  #elsewhere = card(words.otherPlatforms);
  element = h(
    "div",
    { class: "stack" },
    this.#tabs,
    this.#problem,
    this.#news,
    this.#main,
    this.#elsewhere,
  );

  /** @param {Desk} desk */
  constructor(desk) {
    this.desk = desk;
    const take = (/** @type {File[]} */ [file, ...more]) =>
      this.#act(async (open) => {
        if (!file || more.length > 0) return words.oneFileOnly;
        await (/\.(csv|xlsx|ods)$/i.test(file.name) ? fillWorksheet : takeBundle)(
          open,
          file,
          (news) => fill(this.#news, news),
        );
      });
    const all = () =>
      this.#act(({ path, get }) =>
        download(`/desk/${path}/zip`, `${desk.class.name}-${get().name}.zip`),
      );
    this.#elsewhere.append(
      dropZone({ area: this.#elsewhere, invitation: words.dropZipOrWorksheet, take }),
      h("div", {}, button(words.downloadHandIns, all)),
    );
  }

  async refresh() {
    const refresh = ++this.#refreshes;
    const [all, hostedBots] = await Promise.all(
      ["work", "outings"].map((path) => request(path).catch(() => null)),
    );
    this.#hostedBots = hostedBots ?? [];
    if (!all || refresh < this.#drawn) return;
    [this.#all, this.#drawn] = [all, refresh];
    this.#draw();
    this.#marking?.update();
  }

  #shown() {
    const { shown } = place.get();
    if (shown === GRADEBOOK) return undefined;
    const named = this.#all.find((it) => it.name === shown);
    return named ?? this.#all.find((it) => it.terms?.is_open) ?? this.#all[0];
  }

  /** @param {string} name @returns {OpenAssignment} */
  #open(name) {
    const find = () =>
      /** @type {SetAssignment} */ (this.#all.find((it) => it.name === name && it.terms));
    // It may be withdrawn at another desk while a dialog is open.
    let known = find();
    return {
      get: () => (known = find() ?? known),
      path: `work/${name}`,
      refresh: () => this.refresh(),
    };
  }

  /** For the assignment on show. What `task` returns is shown as news.
   * @param {(open: OpenAssignment) => Promise<string | void>} task */
  async #act(task) {
    const open = this.#open(this.#shown()?.name ?? "");
    fill(this.#news);
    await attempt(this.#problem, async () => fill(this.#news, (await task(open)) ?? ""));
    this.#news.scrollIntoView({ block: "nearest" });
    await this.refresh();
  }

  /** @param {string} name @param {number} pupil */
  #mark = (name, pupil) => {
    this.#marking = new MarkingDialog(this.#open(name), pupil, () => (this.#marking = null));
  };

  #draw() {
    const shown = this.#shown();
    /** @param {string} name @param {string} title @param {string} state */
    const tab = (name, title, state) => {
      const onclick = () => {
        place.set({ shown: name });
        [this.#problem, this.#news].forEach((line) => fill(line));
        this.#draw();
      };
      const pressed = String(name === (shown?.name ?? GRADEBOOK));
      const more = { type: "button", onclick, "aria-pressed": pressed, "data-id": name };
      return h("button", more, h("b", {}, title), h("small", {}, state));
    };
    const stateOf = (/** @type {Assignment} */ { terms, rows }) =>
      terms
        ? words.handedInCount(rows.filter((row) => row.last).length, rows.length)
        : words.notSet;
    fill(
      this.#tabs,
      this.#all.map((it) => tab(it.name, it.title, stateOf(it))),
      tab(GRADEBOOK, words.gradebook, words.everyMark),
    );
    this.#elsewhere.hidden = !shown?.terms;
    const set = /** @type {SetAssignment[]} */ (this.#all.filter((it) => it.terms));
    const chosen = set.find((it) => it === shown);
    if (!shown) fill(this.#main, gradebook(this.desk, set, this.#mark));
    else fill(this.#main, chosen ? this.#whenSet(chosen) : this.#whenNotSet(shown));
  }

  /** @param {Assignment} assignment */
  #whenNotSet({ title, yardsticks }) {
    const set = () => this.#act(async ({ path }) => void (await request(path, { method: "POST" })));
    return card(
      title,
      h("p", {}, yardsticks ? words.aboutBotWork : words.aboutGameWork),
      h("div", {}, button(words.setFor(this.desk.class.name), set, { class: "primary" })),
      serverLanguages(),
    );
  }

  /** @param {SetAssignment} assignment */
  #whenSet(assignment) {
    const { title, terms, name, rows } = assignment;
    const handout = () =>
      this.#act(async ({ path, get }) => showHandout(get().title, await markup(`${path}/handout`)));
    const toggle = () =>
      this.#act(async ({ path, get }) => {
        await request(path, withJson("PUT", { ...get().terms, is_open: !get().terms.is_open }));
      });
    const again = () =>
      this.#act(async ({ path }) => void (await request(`${path}/again`, { method: "POST" })));
    const climb = () =>
      this.#act(async ({ path }) => void (await request(`${path}/ladder`, { method: "POST" })));
    const mark = (/** @type {number} */ pupil) => this.#mark(name, pupil);
    const hasWork = rows.some((row) => row.last);
    return [
      card(
        title,
        h(
          "p",
          {},
          terms.due === null ? words.noDeadline : words.dueOn(timeOf(terms.due)),
          terms.due !== null &&
            terms.due < Date.now() / 1000 &&
            h("b", {}, ` ${words.deadlinePassed}`),
        ),
        h(
          "div",
          { class: "row" },
          button(words.handout, handout),
          button(words.editTerms, () => this.#act(async (open) => editTerms(open))),
          switchButton(words.takesAttempts, terms.is_open, toggle),
        ),
        serverLanguages(),
      ),
      hasWork &&
        h(
          "div",
          { class: "columns desk", "data-of": name },
          attention(assignment, mark),
          commonFaults(assignment),
        ),
      card(
        words.theClassWork,
        h("div", { class: "scrolls", "data-of": name }, grid(assignment, mark)),
        h(
          "div",
          { class: "row" },
          button(words.handBack, () => this.#askToHandBack(), { class: "primary" }),
          hasWork && button(words.markAgain, again),
          hasWork && name === "sharo-bot" && button(words.allUpLadder, climb),
        ),
        name === "sharo-bot" && hostedBotRows(this.#hostedBots, "ladder"),
      ),
    ];
  }

  #askToHandBack() {
    const rows = this.#shown()?.rows ?? [];
    const ready = rows.filter((row) => row.ready !== null).length;
    const handBack = () =>
      this.#act(async ({ path }) => {
        const left = await request(`${path}/returned`, { method: "PUT" });
        return words.handedBack(rows.length - left.length, listOf(left));
      });
    confirmThen(words.handBackQuestion(ready, rows.length), words.handBack, handBack);
  }
}
