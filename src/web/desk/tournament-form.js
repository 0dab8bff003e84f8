// Starting a tournament from the desk.

import { h } from "../base/dom.js";
import { site } from "../base/site.js";
import { gameChoice } from "../parts/game-lists.js";
import { MENU, optionFields } from "../parts/game-options.js";
import { field, form, select, submit } from "../parts/widgets.js";
import { words } from "./words.js";

/** @typedef {import("../parts/game-options.js").Option} Option */
/** @typedef {[name: string, label: string, least: number, most: number, usual: number]} Count */

const SECONDS_FOR_PEOPLE = { mastermind: 45, sharo: 20, verbosity: 90 };

/** @param {boolean} isForBots @returns {Count[]} */
function lengthOf(isForBots) {
  if (!isForBots) return [["rounds", words.rounds, 1, 1000, 3]];
  // It takes about 70 games of shar-o to tell a greedy bot from a random one.
  return [
    ["rounds", words.rounds, 1, 1000, 10],
    ["games", words.gamesARound, 1, 1000, 12],
  ];
}

/** @param {GameName} game @param {boolean} isForBots @returns {[Count[], Option[]]} */
function optionsOf(game, isForBots) {
  /** @type {Count[]} */
  const times = [
    ["seconds", words.secondsFor[game], 1, 3600, isForBots ? 2 : SECONDS_FOR_PEOPLE[game]],
    ["pause", words.pauseAfterRound, 0, 600, isForBots ? 1 : 10],
  ];
  /** @type {Option} */
  const level = ["level", words.botsInEmptySeats, words.levels, "easy"];
  if (game === "sharo") return [times, [level]];
  if (game === "mastermind") {
    return [[...times, ["tries", words.mostTries, 1, 100, 15]], MENU.mastermind.options];
  }
  const evens = Array.from({ length: 10 }, (_, half) => [2 * half + 2, String(2 * half + 2)]);
  return [
    [...times, ["size", words.largestTeam, 2, 20, 4]],
    [
      ["turns", words.turns, Object.fromEntries(evens), isForBots ? "4" : "2"],
      ["secrets", words.secretsFrom, words.secretSources, "random"],
      ["hint", words.hintRule, words.hintRules, "strict"],
      ["lang", words.wordsIn, { en: "English", it: "Italiano" }, site.lang],
      level,
    ],
  ];
}

/** @param {Count} count */
function countField([name, label, min, max, value]) {
  return field(label, h("input", { type: "number", name, min, max, value, required: true }));
}

/** @param {Act} act @param {(game: string) => Promise<boolean>} sendInBots those that were handed in */
export function tournamentForm(act, sendInBots) {
  const [game, who] = [gameChoice(), select(words.kinds)];
  const handIns = h("option", { value: "handed-in" }, words.handedInBots);
  const starter = submit(words.startTournament);
  const [length, options] = [h("div", { class: "fields" }), h("div", { class: "fields options" })];
  const more = h("details", {}, h("summary", {}, words.options), options);
  let choices = optionFields([]);

  function showOptions() {
    const [counts, others] = optionsOf(
      /** @type {GameName} */ (game.value),
      who.value !== "people",
    );
    choices = optionFields(others);
    options.replaceChildren(...counts.map(countField), ...choices.fields);
  }

  function showAll() {
    length.replaceChildren(...lengthOf(who.value !== "people").map(countField));
    showOptions();
  }

  /** Every field is sent, so that the tournament is always as the form shows it. */
  async function start() {
    const counts = [...element.querySelectorAll("input")].map((it) => [it.name, it.valueAsNumber]);
    const given = [...counts, ...Object.entries(choices.values())].map((pair) => pair.join("="));
    const command = `TOURNAMENT ${game.value} ${handIns.selected ? "bots" : who.value} ${given.join(" ")}`;
    if (handIns.selected) {
      [starter.disabled, starter.textContent] = [true, words.buildingBots];
      const canPlay = await sendInBots(game.value);
      [starter.disabled, starter.textContent] = [false, words.startTournament];
      if (!canPlay) return;
    }
    await act(command);
  }

  [game.onchange, who.onchange] = [showOptions, showAll];
  showAll();
  const entrants = h("div", { class: "fields" }, field(words.game, game), field(words.who, who));
  const element = form("stack", start, entrants, length, more, starter);
  // A browser cannot point at a wrong number that is folded away.
  options.addEventListener("invalid", () => (more.open = true), true);
  /** @param {boolean} isOffered */
  const offerHandIns = (isOffered) =>
    isOffered ? handIns.parentNode || who.append(handIns) : handIns.remove();
  return { element, offerHandIns };
}
