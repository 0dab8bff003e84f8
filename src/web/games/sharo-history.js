// What has happened in a game of shar-o: who had to pass, who went out, and why.

import { words } from "./words.js";

/** The head that a seat moves around. @param {RoundLine} round @param {number} seat */
export function centreOf({ heads, follows }, seat) {
  return heads[follows[seat - 1] - 1];
}

export class GameHistory {
  #players;
  /** @type {Map<number, RoundLine>} The round in which each seat went out. */
  #downfalls = new Map();
  /** @type {number[]} `OUT` comes just before its round. */
  #justOut = [];
  /** @type {MovedForNotice[]} */
  #serverMoves = [];
  /** @type {number[]} By seat, the round in which they left, or 0. */
  #left = [];
  /** @type {{seat: number, round: number}[]} */
  #passes = [];
  /** @type {RoundLine | null} */
  #latest = null;

  /** @param {string[]} players */
  constructor(players) {
    this.#players = players;
  }

  /** @param {Line} line */
  take(line) {
    if (line.type === "notice" && line.code === "moved-for") this.#serverMoves.push(line);
    if (line.type === "end") this.#left = line.left ?? [];
    if (line.type === "out") this.#justOut.push(line.seat);
    if (line.type !== "round") return;
    for (const seat of this.#justOut.splice(0)) this.#downfalls.set(seat, line);
    const before = this.#latest;
    this.#latest = line;
    if (before?.round !== line.round - 1) return;
    const stayed = before.alive.filter((seat) => before.heads[seat - 1] === line.heads[seat - 1]);
    this.#passes.push(...stayed.map((seat) => ({ seat, round: before.round })));
  }

  /** The seats that had no cell to take in the round before this one. @param {number} round */
  passersBefore(round) {
    return this.#passes.filter((pass) => pass.round === round - 1).map((pass) => pass.seat);
  }

  get serverCells() {
    return this.#serverMoves.map((move) => move.cell);
  }

  /** The centres that put somebody out as this round opened. @param {number} round */
  trapsIn(round) {
    return this.#fallenIn(round).map(([seat, line]) => centreOf(line, seat));
  }

  /** What led to this round, in sentences. @param {number} round */
  newsIn(round) {
    const moves = this.#serverMoves.filter((move) => move.round === round - 1);
    const outs = this.#fallenIn(round).map(([seat, line]) => {
      const leader = this.#players[line.follows[seat - 1] - 1];
      return words.isOut(this.#players[seat - 1], centreOf(line, seat), leader);
    });
    const passes = this.passersBefore(round).map((seat) =>
      words.passed(this.#players[seat - 1], round - 1),
    );
    return [...moves.map((move) => words.playedFor(move.name, move.cell)), ...passes, ...outs];
  }

  /** How a seat's game ended, if it has. @param {number} seat */
  fateOf(seat) {
    if (this.#left[seat - 1]) return words.leftIn(this.#left[seat - 1]);
    const downfall = this.#downfalls.get(seat);
    return downfall ? words.outIn(downfall.round, centreOf(downfall, seat)) : "";
  }

  /** @param {number} round */
  #fallenIn(round) {
    return [...this.#downfalls].filter(([, line]) => line.round === round);
  }
}
