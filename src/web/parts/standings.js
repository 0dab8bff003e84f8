// A tournament's standings, with how far they can be trusted.

import { h } from "../base/dom.js";
import { isSameName } from "../base/names.js";
import { decimal, titleOf, words } from "../words/index.js";
import { medal } from "./game-lists.js";
import { quiet, table } from "./widgets.js";

/** @param {Tournament} tournament */
function stageOf({ running, stopped, round, rounds }) {
  if (running) return words.roundOf(Math.min(round + 1, rounds), rounds);
  return stopped ? words.stoppedAfter(round, rounds) : words.finalStandings;
}

/** @param {StandingRow} row @param {Tournament["measure"]} measure */
export function scoreOf({ score, low, high, mean, close }, measure) {
  const shown = (/** @type {number} */ value) =>
    measure === "wins" ? `${decimal(100 * value, 0)}%` : decimal(value, 2);
  const hasRange = low !== null && high !== null;
  return [
    close && h("span", { class: "close", role: "img", "aria-label": words.tooClose }, "≈"),
    h("b", {}, score === null ? decimal(mean, 2) : shown(score)),
    hasRange && h("small", { class: "range" }, words.range(shown(low), shown(high))),
  ];
}

/** Nothing if there has been no tournament.
 * @param {ReplyTo<"STANDINGS">} reply @param {number} most @param {string} [ownName]
 * @param {(name: string) => Child} [named] */
export function standings({ fields, rows }, most, ownName = "", named = (name) => name) {
  if (fields?.tournament === undefined) return null;
  const isOwn = (/** @type {StandingRow} */ row) => isSameName(row.name, ownName);
  const shown = rows.filter((row, place) => place < most || isOwn(row));
  const cells = shown.map((row) => [
    medal(row.rank),
    [
      named(row.name),
      "full_name" in row && h("small", { class: "full-name" }, String(row.full_name)),
    ],
    [row.games, row.missed ? h("small", { class: "missed" }, words.missed(row.missed)) : null],
    scoreOf(row, fields.measure),
  ]);
  const headings = ["#", words.name, words.games, words.measures[fields.measure]];
  return h(
    "div",
    { class: "standings" },
    h("p", { class: "stage" }, `${titleOf(fields.game)} · ${stageOf(fields)}`),
    shown.length > 0 && table(headings, cells, (row) => isOwn(shown[row])),
    shown.some((row) => row.close) && quiet(`≈ ${words.tooClose}`),
    shown.some((row) => row.low !== null) && h("p", { class: "quiet method" }, words.rangeMeans),
  );
}
