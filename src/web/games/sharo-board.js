// Shar-o's grid of cells, with an arrow from each head to the head that it follows.

import { classes, fill, h, measure, svg } from "../base/dom.js";
import { words } from "./words.js";

const SIDE = 10;
const COLUMNS = "ABCDEFGHIJ";
const CELLS = Array.from(
  { length: SIDE * SIDE },
  (_, index) => COLUMNS[index % SIDE] + (Math.floor(index / SIDE) + 1),
);

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @typedef {object} Marks What the board shows to one player only.
 * @property {string} centre
 * @property {string[]} moves
 * @property {string} chosen
 * @property {number[]} passers The seats that have just had to pass.
 * @property {string | null} [better] The coach's move.
 * @property {string[]} [traps] Centres that have just put somebody out.
 * @property {string[]} [serverCells] Those that the server took for somebody.
 */

/** @param {number} seat */
export function token(seat) {
  return h("span", { class: `token seat-${seat}` }, seat);
}

/** @param {string} cell */
export function placeOf(cell) {
  const index = CELLS.indexOf(cell);
  return { x: index % SIDE, y: Math.floor(index / SIDE) };
}

/** @param {string} from @param {string} to @param {string} kind */
function arrow(from, to, kind) {
  const [a, b] = [placeOf(from), placeOf(to)];
  const tip = Math.hypot(b.x - a.x, b.y - a.y) - 0.48;
  const degrees = (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI;
  return svg(
    "g",
    { class: kind, transform: `translate(${a.x + 0.5} ${a.y + 0.5}) rotate(${degrees})` },
    tip > 0.8 && svg("path", { class: "shaft", d: `M0.52 0H${tip - 0.24}` }),
    svg("path", { class: "tip", d: `M${tip} 0l-0.26 -0.14v0.28z` }),
  );
}

/** @param {StartLine} start @param {((cell: string) => void) | null} pick
 * @param {HTMLElement} overlay is laid over the cells */
export function createBoard(start, pick, overlay) {
  const cells = CELLS.map((cell, index) =>
    pick
      ? h("button", { type: "button", tabindex: index ? -1 : 0, onclick: () => pick(cell) })
      : h("div", { role: "img" }),
  );
  const arrows = svg("svg", {
    class: "arrows",
    viewBox: `0 0 ${SIDE} ${SIDE}`,
    "aria-hidden": "true",
  });
  const grid = h(
    "div",
    { class: "cells", role: "group", "aria-label": words.board, onkeydown },
    cells,
    arrows,
    overlay,
  );

  /** The board is one stop for the Tab key, and the arrow keys move within it.
   * @param {string} cell @param {boolean} takesFocus */
  function moveCursor(cell, takesFocus) {
    cells.forEach((element, index) => (element.tabIndex = CELLS[index] === cell ? 0 : -1));
    if (takesFocus) cells[CELLS.indexOf(cell)].focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const [step, from] = [STEPS[event.key], cells.findIndex((cell) => cell === event.target)];
    if (!step || from < 0) return;
    event.preventDefault();
    const { x, y } = placeOf(CELLS[from]);
    const within = (/** @type {number} */ place) => Math.max(0, Math.min(SIDE - 1, place));
    moveCursor(CELLS[within(y + step[1]) * SIDE + within(x + step[0])], true);
  }

  /** @param {RoundLine} round @param {Marks} marks */
  function draw(round, marks) {
    CELLS.forEach((cell, index) => {
      const owner = Number(round.board[index]) || 0;
      const isHead = round.heads.includes(cell);
      const flags = {
        centre: cell === marks.centre,
        legal: marks.moves.includes(cell),
        chosen: cell === marks.chosen,
        contested: round.contested.includes(cell),
        better: cell === marks.better,
        trap: marks.traps?.includes(cell),
        "by-server": marks.serverCells?.includes(cell),
      };
      const isOut = isHead && !round.alive.includes(owner);
      cells[index].className = classes({
        cell: true,
        [`taken seat-${owner}`]: owner,
        head: isHead,
        out: isOut,
        ...flags,
      });
      const holder = start.players[owner - 1];
      const notes = Object.entries(start.you ? words.cellNotes : words.studyNotes).filter(
        ([flag]) => cells[index].classList.contains(flag),
      );
      const held = owner
        ? [isHead ? words.headOf(`${owner} ${holder}`) : words.takenBy(holder)]
        : [];
      cells[index].setAttribute(
        "aria-label",
        [cell, ...held, ...notes.map(([, note]) => note)].join(", "),
      );
      const label = marks.passers.includes(owner) && h("span", { class: "label" }, words.pass);
      fill(cells[index], isHead ? [token(owner), label] : flags.legal && cell);
    });
    const links = round.alive
      .filter(() => round.alive.length > 1)
      .map((seat) => {
        const leader = round.heads[round.follows[seat - 1] - 1];
        return arrow(
          round.heads[seat - 1],
          leader,
          classes({ [`seat-${seat}`]: true, own: seat === start.you }),
        );
      });
    fill(arrows, links);
  }

  /** @param {string} kind @param {(string | number)[]} labels */
  const ruler = (kind, labels) =>
    h(
      "div",
      { class: kind, "aria-hidden": "true" },
      labels.map((label) => h("span", {}, label)),
    );
  const rows = Array.from({ length: SIDE }, (_, row) => row + 1);
  const element = h(
    "div",
    { class: "board" },
    ruler("letters", [...COLUMNS]),
    ruler("numbers", rows),
    grid,
  );
  return { element: measure(element), draw, moveCursor };
}
