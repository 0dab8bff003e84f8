// What needs the teacher's eye, and what most of the class got wrong.

import { h } from "../../base/dom.js";
import { button, card, itemsOr } from "../../parts/widgets.js";
import { listOf } from "../../words/index.js";
import { words } from "../words.js";

/** The teacher's if it holds for the last attempt, and else the marker's.
 * @param {WorkRow} row @param {string} check @returns {CheckVerdict | undefined} */
export function verdictOf(row, check) {
  return (row.is_stale ? undefined : row.review.verdicts[check]) ?? row.found?.verdicts[check];
}

/** @param {SetAssignment} assignment @param {number} id */
export function nameOf({ rows }, id) {
  return rows.find((row) => row.pupil.id === id)?.pupil.full_name ?? "";
}

/** What stands between this pupil and a mark. @param {SetAssignment} assignment @param {WorkRow} row */
export function obstaclesOf({ checks, terms }, row) {
  if (row.is_stale) return [words.newerAttempt];
  if (row.ready !== null) return row.is_changed ? [words.changedSinceReturn] : [];
  if (!row.found) return [];
  const unsure = checks
    .filter((it) => row.open.includes(it.name))
    .map((it) => words.checkNames[it.name] ?? it.name);
  const byHand = terms.rubric.criteria
    .filter((it) => row.open.includes(it.id))
    .map((it) => it.name);
  const isSettled = unsure.length === 0 || row.last?.awaits_final;
  const why = row.found.not_run ?? words.unjudged[row.status ?? ""] ?? words.settle(listOf(unsure));
  return [!isSettled && why, byHand.length > 0 && words.markByHand(listOf(byHand))].flatMap(
    (it) => it || [],
  );
}

/** @param {SetAssignment} assignment @param {WorkRow} row */
function concernsOf(assignment, row) {
  const copies = row.similar.map(([id, percent]) =>
    words.similarTo(nameOf(assignment, id), percent),
  );
  // Handing back says that the teacher has seen these.
  const isSeen = row.returned !== null && !row.is_changed;
  return [
    ...obstaclesOf(assignment, row),
    ...(isSeen ? [] : [...(row.found?.doubts ?? []), ...copies]),
  ];
}

/** @param {SetAssignment} assignment @param {WorkRow} row */
export function needsEye(assignment, row) {
  return concernsOf(assignment, row).length > 0;
}

/** Pupils with the same concern share a line.
 * @param {SetAssignment} assignment @param {(pupil: number) => void} open */
export function attention(assignment, open) {
  /** @type {Map<string, PupilSummary[]>} */
  const groups = new Map();
  for (const row of assignment.rows) {
    for (const concern of concernsOf(assignment, row)) {
      groups.set(concern, [...(groups.get(concern) ?? []), row.pupil]);
    }
  }
  const rarestFirst = [...groups].sort((one, other) => one[1].length - other[1].length);
  const link = (/** @type {PupilSummary} */ { id, full_name }) =>
    button(full_name, () => open(id), { class: "name", "data-id": `eye ${id}` });
  const item = (/** @type {[string, PupilSummary[]]} */ [concern, pupils]) =>
    h(
      "li",
      { class: "concern" },
      h("div", { class: "row" }, pupils.map(link)),
      h("p", {}, concern),
    );
  return card(
    words.needsYourEye,
    h("ul", { class: "items" }, itemsOr(rarestFirst.map(item), words.nothingNeedsYou)),
  );
}

/** @param {SetAssignment} assignment */
export function commonFaults({ checks, rows }) {
  const marked = rows.filter((row) => row.found && !row.found.not_run);
  const ofCheck = (/** @type {Assignment["checks"][number]} */ { name, about }) => {
    const wrong = marked.filter((row) => verdictOf(row, name) === "no");
    const mistakes = wrong.flatMap((row) => row.found?.mistakes[name] ?? []);
    const counted = [...new Set(mistakes)].map(
      (it) => `${it}: ${mistakes.filter((other) => other === it).length}`,
    );
    return { title: about, count: wrong.length, detail: counted.join(", ") };
  };
  const ofStatus = (/** @type {WorkStatus} */ status) => {
    const count = marked.filter((row) => row.status === status).length;
    return { title: words.statuses[status], count, detail: "" };
  };
  const statuses = /** @type {WorkStatus[]} */ (["no-build", "crash", "timeout", "illegal"]);
  const faults = [...checks.map(ofCheck), ...statuses.map(ofStatus)].filter((it) => it.count > 0);
  const items = faults
    .sort((one, other) => other.count - one.count)
    .map(({ title, count, detail }) =>
      h(
        "li",
        { class: "item" },
        h("div", {}, title, detail && h("small", { class: "attempts" }, detail)),
        h("b", { class: "unbroken" }, words.failedBy(count, marked.length)),
      ),
    );
  return card(words.mostGotWrong, h("ul", { class: "items" }, itemsOr(items, words.nothingWrong)));
}
