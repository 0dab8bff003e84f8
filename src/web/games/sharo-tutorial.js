// A newcomer's first rounds of shar-o: a spotlight on the cells that matter, and a word on why.

import { h } from "../base/dom.js";
import { placeOf } from "./sharo-board.js";
import { centreOf } from "./sharo-history.js";
import { words } from "./words.js";

/** The rows that the spotlight's own edge and the bubble need, above or below the centre. */
const ROOM = 4;
const LAST_ROW = 9;

/** Nothing once the tutorial is over. @param {StartLine} start @param {RoundLine} round */
export function tutorial({ players, you }, round) {
  const step = words.lesson[round.round - 1];
  if (!step) return null;
  const [centre, own] = [centreOf(round, you), round.heads[you - 1]].map(placeOf);
  const follower = round.alive.find((seat) => round.follows[seat - 1] === you) ?? you;
  const [headline, more] = step(players[round.follows[you - 1] - 1], players[follower - 1]);
  // Where there is a choice, the bubble keeps off the player's own head.
  const isAbove = centre.y > LAST_ROW - ROOM || (centre.y >= ROOM && own.y >= centre.y);
  const at = { "--x": centre.x, "--y": centre.y };
  return [
    h("div", { class: "spotlight" }, h("i", at)),
    h("span", { class: "label own", "--x": own.x, "--y": own.y }, words.you),
    h("p", { class: isAbove ? "bubble above" : "bubble", ...at }, h("b", {}, headline), " ", more),
  ];
}
