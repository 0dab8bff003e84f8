// A table that still has empty seats.

import { h } from "../base/dom.js";
import { button } from "../parts/widgets.js";
import { titleOf } from "../words/index.js";
import { words } from "./words.js";

/** @param {TableLine} line @param {() => void} startNow @param {() => void} leave */
export function waitingRoom(line, startNow, leave) {
  const taken = line.players.map((name, seat) => {
    const team = line.teams?.[seat];
    return h("li", {}, h("b", {}, name), team && h("small", {}, words.team(team)));
  });
  const empty = Array.from({ length: line.needs }, () =>
    h("li", { class: "empty" }, words.emptySeat),
  );
  const start = button(words.startNow, startNow, { class: "primary" });
  return [
    h("h1", { tabindex: -1, "data-first": true }, titleOf(line.game)),
    h("p", { class: "lead", role: "status" }, words.waitingAt(line.table, line.needs)),
    h("ul", { class: `seats ${line.game}` }, taken, empty),
    h("div", { class: "row" }, start, button(words.leave, leave)),
  ];
}
