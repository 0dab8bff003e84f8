// Shar-o: the board, who follows whom, and the player's moves.

import { classes, fill, h } from "../base/dom.js";
import { replayLink } from "../parts/game-lists.js";
import { button } from "../parts/widgets.js";
import { listOf } from "../words/index.js";
import { remark, showCoachDialog } from "./coach-remarks.js";
import { createBoard, token } from "./sharo-board.js";
import { GameHistory, centreOf } from "./sharo-history.js";
import { tutorial } from "./sharo-tutorial.js";
import { words } from "./words.js";

/** A tap this soon after the time ran out was aimed at the board before. */
const REACTION_MS = 400;
const MOST_PASSES_TOLD = 3;

/** A player's worst moves, each with the way to its round of the replay.
 * @param {ReplyTo<"WHY">} reply @param {number | null} id @param {number} seat */
function showReview({ ok, rows, text }, id, seat) {
  const items = rows.map(({ text, round = 0 }) =>
    h("p", {}, remark(text), id !== null && replayLink(id, words.seeRound(round), { seat, round })),
  );
  const preface = !ok ? text : rows.length ? words.worstFirst : words.noBetterMove;
  showCoachDialog([h("div", {}, preface), items], words.aboutCoach.sharo);
}

/** @param {StartLine} start @param {Act | null} act @param {CoachView} [study] @returns {GameView} */
export function sharo(start, act, study) {
  const isOnlooker = !start.you || study !== undefined;
  /** @type {RoundLine | null} */
  let round = null;
  /** @type {RoundLine | null} The round in which this player went out. */
  let downfall = null;
  /** @type {string[]} */
  let moves = [];
  /** @type {string[]} */
  let awaited = [];
  /** @type {number[]} */
  let places = [];
  let [chosen, mustPass, isOver, wantsLastBoard] = ["", false, false, false];

  /** The cell that the server took for this player in the round that is ending. */
  let playedFor = "";
  let missedAt = -Infinity;
  /** @type {string[]} Since the player last moved: house bots may play several rounds at once. */
  let passes = [];
  let isNewcomer = false;

  const history = new GameHistory(start.players);
  const news = h("div", { class: "happened" });
  const overlay = h("div", { class: "lesson", role: act && "status" });
  const board = createBoard(start, act ? pick : (study?.explain ?? null), overlay);
  const players = h("ol", { class: "players" });
  const choices = h("div", { class: "moves", role: "group", "aria-label": words.yourMoves });
  const advice = h("p", { class: "advice", role: "status" });
  const lookBack = h("div", { class: "downfall spread", role: "status" });
  const legend = Object.entries(study ? words.studyNotes : words.cellNotes)
    .filter(([kind]) => study || (act ? kind !== "chosen" : kind === "contested"))
    .map(([kind, note]) => h("li", {}, h("i", { class: `cell ${kind}` }), note));

  /** A cell that is not on offer gets the coach's explanation. @param {string} cell */
  async function pick(cell) {
    if (!act || isOver || !round?.alive.includes(start.you)) return;
    if (performance.now() - missedAt < REACTION_MS) {
      return void act(`MOVE ${cell} round=${round.round - 1}`);
    }
    fill(advice);
    if (moves.includes(cell)) return void act(`MOVE ${cell} round=${round.round}`);
    const reply = await act(`WHY ${cell}`);
    fill(advice, reply.rows[0]?.text ?? reply.text);
  }

  /** Tells the player what they did not see coming in the round before. @param {number} number */
  function lookBackFrom(number) {
    const passers = history.passersBefore(number);
    const sentence = (/** @type {number} */ seat) =>
      seat === start.you
        ? words.youPassed(number - 1)
        : words.passed(start.players[seat - 1], number - 1);
    passes = [...(passers.includes(start.you) ? passes : []), ...passers.map(sentence)];
    const told = [playedFor && words.playedForYou(playedFor), ...passes.slice(-MOST_PASSES_TOLD)];
    fill(advice, told.filter(Boolean).join(" "));
    playedFor = "";
  }

  /** @param {Line} line */
  function take(line) {
    history.take(line);
    if (line.type === "round") {
      [round, moves, awaited, chosen, mustPass] = [line, [], [], "", false];
      if (act && !line.alive.includes(start.you)) downfall ??= line;
      lookBackFrom(line.round);
    } else if (line.type === "notice" && line.code === "moved-for") {
      if (line.name === start.players[start.you - 1]) playedFor = line.cell;
      // After a reload the notice is old, and no move is on offer yet.
      if (playedFor && moves.length > 0) missedAt = performance.now();
    } else if (line.type === "turn") {
      const isBusy = document.activeElement?.matches("input, dialog *");
      board.moveCursor(line.centre ?? "A1", !isBusy);
    } else if (line.type === "seat") {
      [moves, chosen, awaited] = [line.moves ?? [], line.chosen ?? "", line.waiting ?? []];
    } else if (line.type === "pass") {
      mustPass = true;
    } else if (line.type === "end") {
      [moves, chosen, isOver, places] = [[], "", true, line.places ?? []];
      fill(advice);
    }
  }

  /** @param {RoundLine} round */
  function centreIn(round) {
    return centreOf(round, start.you);
  }

  /** @param {RoundLine} round @returns {import("./sharo-board.js").Marks} */
  function onlookersMarks(round) {
    const { moves = [], move = "", better } = study?.verdict ?? {};
    const centre = study && moves.length > 0 ? centreOf(round, study.seat) : "";
    const traps = history.trapsIn(round.round);
    const passers = history.passersBefore(round.round);
    return {
      centre,
      moves,
      chosen: move,
      passers,
      better,
      traps,
      serverCells: history.serverCells,
    };
  }

  /** House bots finish a game in an instant, so its end shows the round that put the player out.
   * @param {RoundLine} latest @returns {RoundLine} the round for the board */
  function drawDownfall(latest) {
    if (!downfall) return latest;
    const hasTwoBoards = isOver && downfall.round < latest.round;
    const flip = () => {
      wantsLastBoard = !wantsLastBoard;
      draw();
    };
    const label = wantsLastBoard ? words.seeRound(downfall.round) : words.seeLastBoard;
    fill(
      lookBack,
      h("p", {}, words.wentOut(downfall.round, centreIn(downfall))),
      hasTwoBoards && button(label, flip, { class: "small", "data-id": "flip" }),
    );
    return hasTwoBoards && !wantsLastBoard ? downfall : latest;
  }

  /** @param {RoundLine} round @param {number} seat */
  function playerItem({ alive, follows }, seat) {
    const isIn = alive.includes(seat);
    const leader = follows[seat - 1];
    const fate = isOnlooker && history.fateOf(seat);
    const standing = places.length
      ? [words.place(places[seat - 1]), fate && ` · ${fate}`]
      : isIn
        ? words.follows(start.players[leader - 1])
        : fate || words.out;
    return h(
      "li",
      { class: classes({ out: !isIn, own: seat === (study?.seat ?? start.you) }) },
      token(seat),
      h(
        "span",
        {},
        h("b", {}, start.players[seat - 1], seat === start.you && ` (${words.you})`),
        h("small", {}, standing),
      ),
    );
  }

  function draw() {
    if (!round) return "";
    const shown = round;
    const isIn = shown.alive.includes(start.you) && !isOver;
    const leader = shown.follows[start.you - 1];
    const centre = downfall ? centreIn(downfall) : isIn ? centreIn(shown) : "";
    const drawn = drawDownfall(shown);
    const passers = history.passersBefore(drawn.round);
    board.draw(drawn, isOnlooker ? onlookersMarks(shown) : { centre, moves, chosen, passers });
    fill(overlay, isNewcomer && moves.length > 0 && !chosen && tutorial(start, shown));
    fill(
      news,
      history.newsIn(shown.round).map((sentence) => h("p", {}, sentence)),
    );
    fill(
      players,
      start.players.map((_, index) => playerItem(shown, index + 1)),
    );
    fill(
      choices,
      moves.map((cell) =>
        button(cell, () => pick(cell), { "aria-pressed": String(cell === chosen) }),
      ),
    );

    tip.hidden = !isIn;

    const heading = words.round(shown.round);
    if (!act || isOver) return heading;
    if (!isIn) return `${heading}. ${words.youAreOut}`;
    if (mustPass) return `${heading}. ${words.youPass}`;
    const others = awaited.length ? ` ${words.waitingFor(listOf(awaited))}` : "";
    if (chosen) return `${heading}. ${words.youChose(chosen)}${others}`;
    return `${heading}. ${words.moveAround(centre, start.players[leader - 1])}`;
  }

  const key = h("ul", { class: "legend" }, legend);
  const tip = h("p", { class: "quiet tip" }, words.boardTip);
  const top = act ? [choices, advice] : [study?.element, news];
  const panel = h("div", { class: "panel" }, top, players, key, act && tip);
  const view = h("div", { class: "view sharo" }, board.element, panel);
  return {
    element: act ? h("div", {}, lookBack, view) : view,
    take,
    draw,
    hasCoach: () => round !== null,
    showCoach: async (end) => act && showReview(await act("WHY"), end.id, start.you),
    teach() {
      isNewcomer = true;
      draw();
    },
  };
}
