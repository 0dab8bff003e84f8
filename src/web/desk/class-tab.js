// A class itself: its pupils, its two lists, and renaming, archiving or deleting it.

import { fill, h } from "../base/dom.js";
import { button, card, confirmThen, field, form, problemLine, quiet } from "../parts/widgets.js";
import { showDialog } from "../parts/widgets.js";
import { withJson } from "../server/http.js";
import { listCard } from "./list-cards.js";
import { showPupil } from "./pupil-dialog.js";
import { attempt, request } from "./requests.js";
import { words } from "./words.js";

/** @param {Desk} desk @returns {Section} */
export function createClassTab(desk) {
  const onApplied = () => desk.refresh(true);
  const wordList = listCard("words", onApplied);
  if (desk.class.is_visitors) {
    const about = card(
      words.visitors,
      h("p", {}, desk.hasClasses ? words.aboutVisitors : words.aboutClasses),
    );
    return {
      element: h("div", { class: "columns" }, about, wordList.element),
      refresh: wordList.refresh,
    };
  }
  const [classList, settings] = [listCard("pupils", onApplied), classCard(desk)];
  const [listed, former] = [h("ul", { class: "pupils" }), h("ul", { class: "pupils" })];
  const formerPupils = h("details", {}, h("summary", {}, words.formerPupils), former);
  const problem = problemLine();

  /** @param {PupilSummary} pupil */
  function item({ name, full_name }) {
    const attributes = {
      type: "button",
      class: "pupil",
      "data-id": name,
      onclick: () => showPupil(desk, name),
    };
    return h("li", {}, h("button", attributes, h("b", {}, full_name), h("small", {}, name)));
  }

  async function showPupils() {
    /** @type {PupilSummary[]} */
    const pupils = await request("register");
    fill(listed, pupils.filter((it) => it.is_listed).map(item));
    fill(former, pupils.filter((it) => !it.is_listed).map(item));
    formerPupils.hidden = !former.hasChildNodes();
  }

  /** @param {boolean} isAfterChange */
  async function refresh(isAfterChange) {
    settings.refresh();
    if (isAfterChange)
      await Promise.all([
        attempt(problem, showPupils),
        classList.refresh(isAfterChange),
        wordList.refresh(isAfterChange),
      ]);
  }

  const element = h(
    "div",
    { class: "columns desk" },
    card(words.pupils, quiet(words.clickAPupil), listed, formerPupils, problem),
    h("div", { class: "stack" }, classList.element, wordList.element, settings.element),
  );
  return { element, refresh };
}

/** @param {Desk} desk */
function classCard(desk) {
  const [problem, actions] = [problemLine(), h("div", { class: "row" })];
  const name = h("input", {
    required: true,
    maxlength: 40,
    autocomplete: "off",
    value: desk.class.name,
  });

  /** @param {{name: string} | {is_archived: boolean}} what */
  const change = (what) =>
    attempt(problem, async () =>
      desk.open((await request("classes", withJson("PATCH", what))).name),
    );

  async function remove() {
    const deleting = desk.class.name;
    // The class's connections are closed with it, and the desk's must not be among them.
    await desk.open("visitors");
    const deleted = request("classes", { method: "DELETE" }, { class: deleting });
    const trouble = await deleted.then(
      ({ is_wiped }) => !is_wiped && words.notWiped,
      (error) => error.message,
    );
    await desk.open(deleting);
    if (trouble) showDialog(words.deleteClass, h("p", {}, trouble));
  }

  function refresh() {
    const { name, stage } = desk.class;
    const archive = () =>
      confirmThen(words.archiveWarning(name), words.archiveClass, () =>
        change({ is_archived: true }),
      );
    const ask = () => confirmThen(words.deleteClassWarning(name), words.deleteClass, remove);
    fill(
      actions,
      stage === "archived"
        ? button(words.bringClassBack, () => change({ is_archived: false }))
        : button(words.archiveClass, archive),
      button(words.deleteClass, ask, { class: "danger" }),
    );
  }

  const renamer = form(
    "entry",
    () => change({ name: name.value }),
    field(words.className, name),
    h("button", {}, words.rename),
  );
  return { element: card(words.thisClass, renamer, actions, problem), refresh };
}
