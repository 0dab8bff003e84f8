// The coach beside a replay: its word on the step on show, and the moves most worth a look.

import { fill, h } from "../base/dom.js";
import { button, quiet, select } from "../parts/widgets.js";
import { hintWorking, remark } from "./coach-remarks.js";
import { words } from "./words.js";

/** @typedef {import("../server/connection.js").Connection} Connection */

/**
 * @typedef {object} Coach
 * @property {CoachView} [study] For a view that has a place for the coach.
 * @property {HTMLElement} [element] For one that has none.
 * @property {(told: Line[]) => void} follow Takes the lines up to the step on show.
 */

/** @typedef {{redraw(): void, goToRound(round: number): void}} Replay */

/** Each question is asked once, unless the connection was lost.
 * @param {Connection} connection @param {string} id */
function asker(connection, id) {
  /** @type {Map<string, Promise<ReplyTo<"WHY">>>} */
  const answers = new Map();
  return async (/** @type {string} */ question) => {
    const answer = answers.get(question) ?? connection.ask(`WHY id=${id} ${question}`);
    answers.set(question, answer);
    if ((await answer).code === "offline") answers.delete(question);
    return answer;
  };
}

/** @param {Child} choice @param {Child[]} children */
function coachCard(choice, ...children) {
  const heading = h("div", { class: "spread" }, h("h2", {}, words.theCoach), choice);
  return h("section", { class: "card coach", "aria-label": words.theCoach }, heading, children);
}

/** @param {StartLine} start */
function firstSeat({ players }) {
  const asked = Number(new URLSearchParams(location.search).get("seat"));
  if (players[asked - 1]) return asked;
  return Math.max(1, 1 + players.findIndex((name) => !/^house\d+$/.test(name)));
}

/** @param {ReturnType<typeof asker>} ask @param {StartLine} start @param {Replay} replay
 * @returns {Coach} */
function sharoCoach(ask, start, replay) {
  const names = Object.fromEntries(start.players.map((name, index) => [index + 1, name]));
  const whose = select(names, String(firstSeat(start)));
  const verdict = h("p", { class: "verdict", "aria-live": "polite" });
  const worst = h("div", { class: "row" });
  /** @type {RoundLine | undefined} */
  let round;
  /** An answer is dropped if another question has been asked since. */
  let asked = 0;

  /** @type {CoachView} */
  const study = {
    seat: Number(whose.value),
    element: coachCard(whose, verdict, worst),
    verdict: undefined,
    async explain(cell) {
      const own = asked;
      const reply = await ask(`seat=${study.seat} round=${round?.round} ${cell}`);
      if (own === asked) fill(verdict, reply.rows[0]?.text ?? reply.text);
    },
  };

  async function judge() {
    const own = ++asked;
    study.verdict = undefined;
    fill(verdict, words.thinking);
    const reply = await ask(`seat=${study.seat} round=${round?.round}`);
    if (own !== asked) return;
    study.verdict = reply.rows[0];
    fill(verdict, remark(study.verdict?.text || reply.text || words.noMoveOf(names[study.seat])));
    replay.redraw();
    if (!worst.hasChildNodes()) listWorst();
  }

  async function listWorst() {
    const seat = study.seat;
    const { ok, rows } = await ask(`seat=${seat}`);
    if (!ok || seat !== study.seat) return;
    const links = rows.map(({ round = 0 }) =>
      button(words.round(round), () => replay.goToRound(round), { class: "small" }),
    );
    fill(worst, quiet(links.length ? words.worstFirst : words.noBetterMove), links);
  }

  whose.setAttribute("aria-label", words.whoseMoves);
  whose.onchange = () => {
    study.seat = Number(whose.value);
    fill(worst);
    judge();
  };
  return {
    study,
    follow(told) {
      round = told.filter((line) => line.type === "round").at(-1);
      judge();
    },
  };
}

/** @param {ReturnType<typeof asker>} ask @returns {Coach} */
function mastermindCoach(ask) {
  const verdict = h("p", { class: "verdict", "aria-live": "polite" });
  const element = coachCard(null, verdict, quiet(words.aboutCoach.mastermind));
  /** @type {ScoreLine | undefined} */
  let latest;
  return {
    element,
    async follow(told) {
      const score = (latest = told.filter((line) => line.type === "score").at(-1));
      element.hidden = !score;
      if (!score) return;
      fill(verdict, words.thinking);
      const reply = await ask(`seat=${score.seat ?? 1}`);
      if (score === latest) fill(verdict, remark(reply.rows[score.try - 1]?.text ?? reply.text));
    },
  };
}

/** @param {ReturnType<typeof asker>} ask @returns {Coach} */
function verbosityCoach(ask) {
  const working = h("div", { class: "coaching", "aria-live": "polite" });
  const element = coachCard(null, working);
  /** @type {Line | undefined} */
  let latest;
  return {
    element,
    async follow(told) {
      const line = (latest = told.at(-1));
      element.hidden = line?.type !== "hint";
      if (line?.type !== "hint") return;
      fill(working, words.thinking);
      const phase = told.filter((it) => it.type === "phase").at(-1);
      const reply = await ask(`${line.guess} turn=${phase?.turn}`);
      if (line === latest) fill(working, hintWorking(reply));
    },
  };
}

/** @param {Connection} connection @param {string} id @param {StartLine} start
 * @param {Replay} replay */
export function createCoach(connection, id, start, replay) {
  const coaches = { sharo: sharoCoach, mastermind: mastermindCoach, verbosity: verbosityCoach };
  return coaches[start.game](asker(connection, id), start, replay);
}
