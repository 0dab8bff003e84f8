// The class's work as tables: pupils by checks for one assignment, and by assignments for all.

import { classes, h } from "../../base/dom.js";
import { button, card, quiet } from "../../parts/widgets.js";
import { figure, timeOf } from "../../words/index.js";
import { sheetSaver } from "../downloads.js";
import { sheet } from "../result-tables.js";
import { words } from "../words.js";
import { verdictOf } from "./concerns.js";

/** @param {WorkRow} row */
function statusOf(row) {
  if (row.found?.not_run) return words.notRun;
  return row.status && !row.last?.awaits_feedback ? words.statuses[row.status] : words.inQueue;
}

/** A range while anything is open. @param {WorkRow} row */
export function proposalOf({ proposed, range, found, is_practice }) {
  if (proposed !== null) return figure(proposed);
  return found && !is_practice ? `${range.map(figure).join(" – ")} ?` : "–";
}

/** The teacher's mark, and whether the pupil has it. @param {WorkRow} row */
export function markOf({ mark, returned, is_changed }) {
  const state =
    returned === null ? words.notReturned : is_changed ? words.changedSince : words.returned;
  return mark === null ? "–" : [h("b", {}, figure(mark)), h("small", { class: "attempts" }, state)];
}

/** @param {WorkRow} row @param {string} check */
function verdictCell(row, check) {
  const verdict = verdictOf(row, check) ?? (row.found ? "unsure" : null);
  const isTeachers = !row.is_stale && check in row.review.verdicts;
  const kind = classes({ verdict: true, [verdict ?? ""]: true, teachers: isTeachers });
  return verdict && h("span", { class: kind }, words.verdicts[verdict], isTeachers && "*");
}

/** @param {WorkRow} row */
function scoreCell({ found, is_practice }) {
  if (!found?.estimate) return "";
  const { score, low, high } = found.estimate;
  const detail = is_practice ? words.practiceScore : `${figure(low)} – ${figure(high)}`;
  return [figure(score), h("small", { class: "attempts" }, detail)];
}

/** @param {WorkRow} row */
export function handedIn(row) {
  const detail = row.last && `${timeOf(row.last.at)} · ${words.attemptsMade(row.attempts)}`;
  const late = row.is_late && h("span", { class: "verdict no" }, words.late);
  return [statusOf(row), " ", late, detail && h("small", { class: "attempts" }, detail)];
}

/** @param {PupilSummary} pupil */
const fullName = ({ full_name, is_listed }) => (is_listed ? full_name : words.whoLeft(full_name));

/** @param {SetAssignment} assignment @param {(pupil: number) => void} open */
export function grid({ checks, yardsticks, rows, terms }, open) {
  const names = yardsticks
    ? [words.botScore]
    : checks.map((it) => words.checkNames[it.name] ?? it.name);
  const cells = (/** @type {WorkRow} */ row) => [
    button(fullName(row.pupil), () => open(row.pupil.id), {
      class: "name",
      "data-id": `row ${row.pupil.id}`,
    }),
    handedIn(row),
    ...(yardsticks ? [scoreCell(row)] : checks.map((it) => verdictCell(row, it.name))),
    [
      proposalOf(row),
      yardsticks &&
        row.proposed !== null &&
        h("small", { class: "attempts" }, row.range.map(figure).join(" – ")),
    ],
    markOf(row),
  ];
  const top = figure(terms.rubric.top);
  const headings = [
    words.pupilColumn,
    words.handedInColumn,
    ...names,
    words.proposed,
    words.markOutOf(top),
  ];
  const table = sheet(headings, rows.map(cells));
  table.classList.add("grid");
  checks.forEach((it, at) => table.querySelectorAll("th")[at + 2].setAttribute("title", it.about));
  const hasTeachers = rows.some((row) => Object.keys(row.review.verdicts).length > 0);
  return [table, hasTeachers && quiet(words.starIsYours)];
}

/** @param {Desk} desk @param {SetAssignment[]} assignments
 * @param {(assignment: string, pupil: number) => void} open */
export function gradebook(desk, assignments, open) {
  if (assignments.length === 0) return card(words.gradebook, quiet(words.nothingSet));
  const pupils = new Map(
    assignments.flatMap(({ rows }) => rows.map(({ pupil }) => [pupil.id, pupil])),
  );
  /** @param {SetAssignment} assignment @param {number} id */
  function cell({ name, rows }, id) {
    const row = rows.find((it) => it.pupil.id === id);
    if (!row) return "";
    const { mark } = row;
    const text =
      mark !== null
        ? figure(mark)
        : row.proposed !== null
          ? `(${figure(row.proposed)})`
          : statusOf(row);
    const link = button(text, () => open(name, id), { class: "name", "data-id": `${name} ${id}` });
    const notes = [row.is_late && words.late, row.is_stale && words.hasNewer];
    return [link, notes.map((note) => note && h("small", { class: "attempts" }, note))];
  }
  const headings = assignments.map(({ title, terms }) => `${title} / ${figure(terms.rubric.top)}`);
  const rows = [...pupils.values()].map((it) => [
    fullName(it),
    ...assignments.map((set) => cell(set, it.id)),
  ]);
  const table = sheet([words.pupilColumn, ...headings], rows);
  table.classList.add("grid", "book");
  const { format, saveSheet, problem } = sheetSaver(desk);
  return card(
    words.gradebook,
    h("div", { class: "scrolls" }, table),
    quiet(words.bracketsAreProposed),
    h(
      "div",
      { class: "entry" },
      format,
      button(words.sheets.marks, () => saveSheet("marks"), { class: "primary" }),
    ),
    problem,
  );
}
