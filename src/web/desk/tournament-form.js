// Starting a tournament from the desk.

import { h } from "../dom.js";
import { gameChoice } from "../parts/scores.js";
import { AS_TYPED, field, form, select, submit } from "../parts/widgets.js";
import { words } from "./words.js";

/** It takes about 70 games of shar-o to tell a greedy bot from a random one. */
const FOR_BOTS = { rounds: 10, games: 12 };
const ROUNDS_FOR_PEOPLE = 3;

/** @param {Act} act */
export function tournamentForm(act) {
  const [game, who] = [gameChoice(), select(words.kinds)];
  const count = (/** @type {number} */ value) =>
    h("input", { type: "number", min: 1, max: 1000, value, required: true });
  const [rounds, games] = [count(ROUNDS_FOR_PEOPLE), count(FOR_BOTS.games)];
  const options = h("input", { ...AS_TYPED, placeholder: "seconds=20 pause=10" });
  const gamesField = field(words.gamesARound, games);

  function suit() {
    gamesField.hidden = games.disabled = who.value !== "bots";
    rounds.valueAsNumber = games.disabled ? ROUNDS_FOR_PEOPLE : FOR_BOTS.rounds;
  }
  who.onchange = suit;
  suit();

  function start() {
    const length = `rounds=${rounds.value}${games.disabled ? "" : ` games=${games.value}`}`;
    return act(`TOURNAMENT ${game.value} ${who.value} ${length} ${options.value}`);
  }
  const fields = [field(words.game, game), field(words.who, who), field(words.rounds, rounds)];
  const more = h("details", {}, h("summary", {}, words.options), field(words.moreOptions, options));
  return form(
    "stack",
    start,
    h("div", { class: "fields" }, fields, gamesField),
    more,
    submit(words.startTournament),
  );
}
