// The form for an assignment's deadline, rubric and addition to the handout.

import { fill, h } from "../../base/dom.js";
import { askBeforeClosing, button, field, form, problemLine, quiet } from "../../parts/widgets.js";
import { select, showDialog, submit } from "../../parts/widgets.js";
import { withJson } from "../../server/http.js";
import { figure } from "../../words/index.js";
import { attempt, request } from "../requests.js";
import { words } from "../words.js";
import { deadlineBoxes, numberBox, numberIn } from "./inputs.js";

/** @param {OpenAssignment} open */
export function editTerms({ get, path, refresh }) {
  const { title, checks, yardsticks, terms } = get();
  const { rubric } = terms;
  const [deadline, top, problem] = [deadlineBoxes(terms.due), numberBox(rubric.top), problemLine()];
  const note = h("textarea", { rows: 4, maxlength: 10_000 }, terms.note);
  const weights = checks.map(({ name, about }) =>
    numberBox(rubric.weights[name] ?? 0, { "aria-label": about }),
  );
  const criteria = rubric.criteria.map(criterionRow);
  const ends = (rubric.yardsticks ?? []).map((it, at) => yardstickRow(it, at, yardsticks ?? []));
  const list = h(
    "div",
    { class: "weights" },
    checks.map(({ about }, at) => h("div", {}, h("span", {}, about), weights[at])),
    criteria.map((it) => it.element),
  );
  const total = h("p", { class: "quiet", role: "status" });
  let isChanged = false;

  function addCriterion() {
    const row = criterionRow({ id: `own-${Date.now()}-${criteria.length}`, name: "", weight: 1 });
    criteria.push(row);
    list.append(row.element);
    row.name.focus();
    showTotal();
  }

  const kept = () => criteria.filter((it) => it.element.isConnected);

  function showTotal() {
    const boxes = [...weights, ...kept().map((it) => it.weight)];
    const sum = boxes.reduce((sum, box) => sum + (Number(box.value.replace(",", ".")) || 0), 0);
    fill(total, words.weightsAddUp(figure(sum), top.value));
  }

  async function save() {
    /** @type {Rubric} */
    const changed = {
      top: numberIn(top) ?? 0,
      weights: Object.fromEntries(checks.map(({ name }, at) => [name, numberIn(weights[at]) ?? 0])),
      criteria: kept().map((it) => ({
        id: it.id,
        name: it.name.value.trim(),
        weight: numberIn(it.weight) ?? 0,
      })),
      yardsticks: rubric.yardsticks && ends.map((it) => it.read()),
    };
    const { is_open } = get().terms;
    await request(
      path,
      withJson("PUT", { is_open, due: deadline.read(), note: note.value, rubric: changed }),
    );
    dialog.close();
    await refresh();
  }

  const content = form(
    "stack scrolls",
    () => attempt(problem, save),
    h(
      "div",
      { class: "fields" },
      field(words.dueDay, deadline.dayBox),
      field(words.dueTime, deadline.timeBox),
      field(words.topMark, top),
    ),
    h("h3", {}, words.weights),
    list,
    h("div", {}, button(words.addCriterion, addCriterion, { class: "small" })),
    total,
    ends.length > 0 && [
      h("h3", {}, words.yardsticks),
      ends.map((it) => it.element),
      quiet(words.yardsticksExplained),
    ],
    field(words.handoutNote, note),
    h("div", { class: "foot" }, problem, submit(words.saveTerms)),
  );
  content.oninput = () => {
    isChanged = true;
    showTotal();
  };
  content.onclick = showTotal;
  const dialog = showDialog(`${title}: ${words.editTerms}`, content);
  askBeforeClosing(dialog, () => isChanged, words.termsUnsaved, words.discardTerms);
  showTotal();
}

/** @param {Rubric["criteria"][number]} criterion */
function criterionRow({ id, name: text, weight: number }) {
  const name = h("input", {
    value: text,
    required: true,
    maxlength: 80,
    "aria-label": words.criterionName,
    placeholder: words.criterionExample,
  });
  const weight = numberBox(number, { "aria-label": words.weight });
  const remove = button(words.removeCriterion, () => element.remove(), { class: "small" });
  const element = h("div", {}, name, remove, weight);
  return { id, name, weight, element };
}

/** @param {{score: number, share: number}} yardstick @param {number} at @param {[string, number][]} known */
function yardstickRow({ score, share }, at, known) {
  const [scoreBox, percent] = [numberBox(score), numberBox(100 * share)];
  const matching = () => known.find(([, it]) => figure(it) === scoreBox.value)?.[0] ?? "";
  const chooser = select(
    { ...Object.fromEntries(known.map(([name]) => [name, name])), "": words.ownScore },
    matching(),
  );
  chooser.onchange = () => {
    const chosen = known.find(([name]) => name === chooser.value);
    if (chosen) scoreBox.value = figure(chosen[1]);
  };
  scoreBox.oninput = () => (chooser.value = matching());
  const fields = [
    field(words.yardstickNames[at], chooser),
    field(words.botScore, scoreBox),
    field(words.earnsPercent, percent),
  ];
  const read = () => ({ score: numberIn(scoreBox) ?? 0, share: (numberIn(percent) ?? 0) / 100 });
  return { element: h("div", { class: "fields" }, fields), read };
}
