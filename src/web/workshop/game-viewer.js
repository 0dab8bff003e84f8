// A game that the bot has played, move by move, with what it printed beside each.

import { fill, h } from "../base/dom.js";
import { createView, isBeat, verdict } from "../games/index.js";
import { replayLink } from "../parts/game-lists.js";
import { button } from "../parts/widgets.js";
import { lookUp } from "../server/connection.js";
import { words } from "../words/index.js";
import { MOST } from "./browser-runner.js";
import { explain, workshopWords } from "./words.js";

const BEAT_MS = 800;
/** A long game is hurried, so that it takes no longer than this. */
const GAME_MS = 15_000;

/** @typedef {object} Moment
 * @property {number} at Counts the lines on show.
 * @property {string} title
 * @property {Step} [step]
 * @property {string | null} [better] The coach's cell. */

/** @param {TurnLine} turn */
function headingOf(turn) {
  if (turn.round) return words.round(turn.round);
  return turn.do ? workshopWords.duties[turn.do] : workshopWords.tryNumber(turn.try ?? 0);
}

/** A shar-o move is shown as the bot saw it, and a guess with its answer.
 * @param {GameRecord} record @param {Step} step @returns {Moment} */
function momentOf({ lines }, step) {
  const { turn, answer, fault } = step;
  const heading = headingOf(turn);
  const title = answer === undefined ? heading : `${heading}: ${answer ?? workshopWords.noMove}`;
  const reply = lines.findIndex((line, at) => at >= step.at && isBeat(line));
  return { at: turn.round || fault || reply < 0 ? step.at : reply + 1, title, step };
}

/** @param {GameRecord} record @returns {Moment | undefined} */
function downfall({ start: { you, players }, lines }) {
  const at = lines.findIndex((line) => line.type === "round" && !line.alive.includes(you));
  const round = lines[at];
  if (round?.type !== "round") return undefined;
  const leader = round.follows[you - 1] - 1;
  return {
    at: at + 1,
    title: workshopWords.wentOut(round.round, round.heads[leader], players[leader]),
  };
}

/** @param {GameRecord} record */
export function outcome({ end }) {
  if (!end) return workshopWords.unfinished;
  if (end.result === "win")
    return end.tries ? workshopWords.solvedIn(end.tries) : workshopWords.botWon;
  return end.result === "loss" ? workshopWords.botLost : workshopWords.botDrew;
}

/** @param {GameRecord} record @returns {Moment[]} */
function momentsOf(record) {
  const { lines, steps, end } = record;
  const passes = lines.flatMap((line, at) =>
    line.type === "pass"
      ? { at, title: `${words.round(line.round)}: ${workshopWords.passed}` }
      : [],
  );
  const moves = [...steps.map((step) => momentOf(record, step)), ...passes];
  const ending = [downfall(record), end && { at: lines.length, title: verdict(end) }];
  return [...moves.sort((a, b) => a.at - b.at), ...ending.flatMap((moment) => moment ?? [])];
}

/** @param {Partial<MoveWhyRow & GuessWhyRow>} remark @param {Step} [step] */
function isAbout(remark, step) {
  return step !== undefined && step.turn.round === remark.round && step.turn.try === remark.try;
}

/** @param {Attempt} attempt */
export function printed({ logs }) {
  const shown = logs.length > MOST.logs ? [...logs.slice(0, -1), workshopWords.tooManyLogs] : logs;
  return logs.length > 0 && h("pre", {}, shown.join("\n"));
}

/** @param {GameRecord} record @param {Moment} moment */
function boardAt({ start, lines }, { at, step, better }) {
  const verdict = { moves: step?.turn.moves, move: step?.answer?.toUpperCase(), better };
  const view = createView(start, null, { seat: start.you, verdict });
  lines.slice(0, at).forEach((line) => view.take(line));
  view.draw();
  return view.element;
}

/** Nothing if there are none.
 * @param {string} title @param {GameRecord[]} records @param {(record: GameRecord) => void} open */
export function gameList(title, records, open) {
  const opener = (/** @type {GameRecord} */ record) => {
    const { seed, end } = record;
    const name = seed ? workshopWords.deal(seed) : workshopWords.gameNumber(end?.id ?? 0);
    const label = end?.tries ? `${name}: ${words.tries(end.tries)}` : name;
    return button(label, () => open(record), { class: "small" });
  };
  const list = h("div", { class: "row games-list" }, records.map(opener));
  return (
    records.length > 0 && h("div", { role: "group", "aria-label": title }, h("b", {}, title), list)
  );
}

/** @param {(start: StartLine, seed: number) => void} runAgain */
export function createViewer(runAgain) {
  const element = h("section", {
    class: "card watch",
    "aria-label": workshopWords.theGame,
    hidden: true,
  });
  let [timer, isHeld] = [0, false];

  /** @param {GameRecord} record @param {"start" | "ending"} from where it opens; it plays from the start */
  function show(record, from) {
    const { start, end, seed } = record;
    const moments = momentsOf(record);
    if (moments.length === 0) return;
    const stage = h("div", { class: "stage-view" });
    const items = moments.map(({ title, step }, place) =>
      h(
        "li",
        { onclick: () => hold(place) },
        h("button", { type: "button", "data-repeats": true }, title),
        step && printed(step),
        step?.fault && h("p", { class: "fault" }, explain(step.fault)),
      ),
    );
    const list = h("ol", { class: "move-list", "aria-label": workshopWords.movesAndLogs }, items);
    const toggle = button(words.pause, () => (timer ? hold(now) : play()), { class: "small" });
    let now = 0;

    /** @param {number} place */
    function seek(place) {
      items[now].removeAttribute("aria-current");
      now = Math.max(0, Math.min(place, moments.length - 1));
      items[now].setAttribute("aria-current", "step");
      stage.replaceChildren(boardAt(record, moments[now]));
      stage.querySelectorAll(".guesses").forEach((rows) => (rows.scrollTop = rows.scrollHeight));
      const top = items[now].offsetTop;
      const bottom = top + items[now].offsetHeight - list.clientHeight;
      list.scrollTop = Math.min(top, Math.max(list.scrollTop, bottom));
      if (now === moments.length - 1) pause();
    }

    function pause() {
      clearInterval(timer);
      timer = 0;
      fill(toggle, words.play);
      toggle.dataset.other = words.pause;
    }

    /** @param {number} place */
    function hold(place) {
      isHeld = true;
      pause();
      seek(place);
    }

    function play() {
      timer = setInterval(() => seek(now + 1), Math.min(BEAT_MS, GAME_MS / moments.length));
      fill(toggle, words.pause);
      toggle.dataset.other = words.play;
      seek(now === moments.length - 1 ? 0 : now);
    }

    /** Each remark goes beside its move, and the board shows the first, in shar-o the worst. */
    async function askCoach() {
      coach.disabled = true;
      fill(advice, workshopWords.coachThinks);
      const { text, rows } = await lookUp((it) => it.ask(`WHY id=${end?.id} seat=${start.you}`));
      if (!list.isConnected) return;
      const places = rows.map((row) => moments.findIndex(({ step }) => isAbout(row, step)));
      rows.forEach((row, at) => {
        items[places[at]]?.append(h("p", { class: "coached" }, row.text));
        if ("better" in row && places[at] >= 0) moments[places[at]].better = row.better;
      });
      coach.disabled = !text;
      fill(advice, text || (rows.length === 0 && workshopWords.nothingBetter));
      if (places[0] >= 0) hold(places[0]);
      element.scrollIntoView({ block: "nearest" });
    }

    const coach = button(words.coach, askCoach, { class: "small" });
    const advice = h("p", { role: "status" });
    const repeats = { class: "small", "data-repeats": true };
    const controls = [
      toggle,
      button(words.back, () => hold(now - 1), repeats),
      button(words.forward, () => hold(now + 1), repeats),
      end?.id && start.game !== "verbosity" && coach,
      seed && button(workshopWords.sameDeal, () => runAgain(start, seed), { class: "small" }),
      end?.id && replayLink(end.id, workshopWords.fullReplay, { seat: start.you }),
    ];
    const title = h(
      "h2",
      {},
      outcome(record),
      " ",
      h("small", {}, seed ? workshopWords.deal(seed) : end?.id && workshopWords.gameNumber(end.id)),
    );
    const body = h("div", { class: `beside ${start.game}` }, stage, list);
    element.replaceChildren(title, h("div", { class: "row" }, controls), advice, body);
    [element.hidden, isHeld] = [false, from === "ending"];
    pause();
    if (from === "start") play();
    else seek(moments.length - (downfall(record) ? 2 : 1));
  }

  return {
    element,
    show,
    /** Shows it only if the pupil is not looking at another. @param {GameRecord} record */
    offer(record) {
      if (!timer && !isHeld) show(record, "start");
    },
    clear() {
      clearInterval(timer);
      [timer, isHeld, element.hidden] = [0, false, true];
    },
  };
}
