// What earlier lessons have left: their tournaments' standings, and the exams' results.

import { fill, h } from "../base/dom.js";
import { standings } from "../parts/standings.js";
import { button, card, field, problemLine, quiet, showDialog, table } from "../parts/widgets.js";
import { titleOf } from "../words/index.js";
import { pupilLink } from "./pupil-dialog.js";
import { attempt, request } from "./requests.js";
import { examMark } from "./result-tables.js";
import { words } from "./words.js";

/** @param {Desk} desk */
export function pastResults(desk) {
  const problem = problemLine();
  const buttons = [
    button(words.earlierTournaments, () => attempt(problem, () => showTournaments(desk))),
    button(words.examResults, () => attempt(problem, () => showExams(desk))),
  ];
  return card(words.archive, h("div", { class: "row" }, buttons), problem);
}

/** @param {Desk} desk */
async function showTournaments(desk) {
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
    if (id === choice.value)
      fill(
        ranks,
        standings(
          reply,
          Infinity,
          "",
          pupilLink(desk, () => dialog.close()),
        ),
      );
  }

  await show();
  const more = has_more && quiet(words.restInDownload);
  const dialog = showDialog(
    words.earlierTournaments,
    field(words.tournament, choice),
    more,
    problem,
    ranks,
  );
  return dialog;
}

/** @param {Desk} desk */
async function showExams(desk) {
  /** @type {Excerpt<Examinee>} */
  const { rows, has_more } = await request("exams");
  const topics = [...new Set(rows.flatMap(({ results }) => results.map(({ topic }) => topic)))];
  if (topics.length === 0) return showDialog(words.examResults, quiet(words.noExams));
  topics.sort();
  rows.sort((one, other) => one.name.localeCompare(other.name));
  const cells = rows.map(({ name, full_name, results }, place) => [
    place + 1,
    [pupilLink(desk, () => dialog.close())(name), h("small", { class: "full-name" }, full_name)],
    ...topics.map((topic) => examMark(results.find((result) => result.topic === topic))),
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
