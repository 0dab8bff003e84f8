// The ways into each game, and the options on offer.

import { words } from "../words/index.js";
import { field, select } from "./widgets.js";

/** @typedef {[name: string, label: string, choices: Record<string, string>, usual: string]} Option */

/** @param {number[]} values */
const numbers = (...values) => Object.fromEntries(values.map((it) => [it, String(it)]));

/** @typedef {[label: string, join: string | ((chosen: Record<string, string>) => string)]} Way */

/** @type {Record<GameName, {art: string[], ways: Way[], options: Option[]}>} */
export const MENU = {
  mastermind: {
    art: [..."4?2?"],
    ways: [
      [words.playAlone, ""],
      [words.raceClassmate, "size=2"],
      [words.raceBot, "bots=1"],
    ],
    options: [
      ["length", words.length, numbers(3, 4, 5, 6), "4"],
      ["digits", words.digits, numbers(6, 8, 10), "10"],
      ["repeats", words.repeats, words.yesOrNo, "no"],
    ],
  },
  sharo: {
    art: [..."1234"],
    ways: [
      [words.playClass, ""],
      [words.playBots, "bots=3"],
    ],
    options: [["seconds", words.seconds, { ...numbers(10, 30, 60), 0: words.noLimit }, "30"]],
  },
  verbosity: {
    art: [...words.sampleWord],
    ways: [
      [words.playClass, ""],
      [words.playAlone, "solo=yes"],
      [words.playBots, ({ size }) => `bots=${2 * Number(size) - 1}`],
    ],
    options: [
      ["turns", words.turns, numbers(2, 4, 6, 8), "4"],
      ["size", words.teamSize, numbers(2, 3, 4, 5), "2"],
      ["team", words.yourTeam, { any: words.either, a: "A", b: "B" }, "any"],
    ],
  },
};

/** @param {Option[]} options */
export function optionFields(options) {
  const controls = options.map(([, , choices, usual]) => select(choices, usual));
  return {
    fields: options.map(([, label], place) => field(label, controls[place])),
    values: () => Object.fromEntries(options.map(([name], place) => [name, controls[place].value])),
    /** As in `JOIN`, leaving out whatever is as the server would have it anyway. */
    chosen: () =>
      options.flatMap(([name, , , usual], place) =>
        controls[place].value === usual ? [] : [`${name}=${controls[place].value}`],
      ),
  };
}

/** The page shows one ladder. */
export const LADDER_GAME = "sharo";
