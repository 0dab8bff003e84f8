// What earlier lessons have left: their tournaments' standings, and the exams' results.

import { fill, h } from "../dom.js";
import { standings } from "../parts/standings.js";
import { button, card, field, problemLine, quiet, showDialog, table } from "../parts/widgets.js";
import { titleOf } from "../words.js";
import { attempt, request } from "./requests.js";
import { words } from "./words.js";

export function archive() {
  const problem = problemLine();
  const buttons = [
    button(words.earlierTournaments, () => attempt(problem, showTournaments)),
    button(words.examResults, () => attempt(problem, showExams)),
  ];
  return card(words.archive, h("div", { class: "row" }, buttons), problem);
}

async function showTournaments() {
  /** @type {Excerpt<PastTournament>} */
  const { rows, has_more } = await request("tournaments");
  if (rows.length === 0) return showDialog(words.earlierTournaments, quiet(words.noTournaments));
  const option = (/** @type {PastTournament} */ { id, started, game, kind }) => {
    const who = words.kinds[kind === "bot" ? "bots" : "people"];
    return h("option", { value: id }, `${started.slice(0, -3)} · ${titleOf(game)} · ${who} #${id}`);
  };
  const choice = h("select", { onchange: () => attempt(problem, show) }, rows.map(option));
  const [ranks, problem] = [h("div", { class: "scrolls", tabindex: 0 }), problemLine()];

  async function show() {
    const id = choice.value;
    const reply = await request(`tournaments/${id}`);
    if (id === choice.value) fill(ranks, standings(reply, Infinity));
  }

  await show();
  const more = has_more && quiet(words.restInDownload);
  return showDialog(
    words.earlierTournaments,
    field(words.tournament, choice),
    more,
    problem,
    ranks,
  );
}

async function showExams() {
  /** @type {Excerpt<Examinee>} */
  const { rows, has_more } = await request("exams");
  const topics = [...new Set(rows.flatMap(({ results }) => results.map(({ topic }) => topic)))];
  if (topics.length === 0) return showDialog(words.examResults, quiet(words.noExams));
  topics.sort();
  rows.sort((one, other) => one.name.localeCompare(other.name));
  const cells = rows.map(({ name, full_name, results }, place) => [
    place + 1,
    [name, h("small", { class: "full-name" }, full_name)],
    ...topics.map((topic) => mark(results.find((result) => result.topic === topic))),
  ]);
  const marks = table(["#", words.name, ...topics], cells);
  const dialog = showDialog(
    words.examResults,
    quiet(has_more ? `${words.examsExplained} ${words.restInDownload}` : words.examsExplained),
    h("div", { class: "scrolls", tabindex: 0 }, marks),
  );
  dialog.classList.add("wide");
  return dialog;
}

/** @param {ExamResult} [result] */
function mark(result) {
  if (!result) return h("small", {}, words.notTried);
  const { passed, right, of, attempts } = result;
  return [
    h("b", { class: passed && "passed" }, `${passed ? "✓ " : ""}${right}/${of}`),
    h("small", { class: "attempts" }, words.attempts(attempts)),
  ];
}
