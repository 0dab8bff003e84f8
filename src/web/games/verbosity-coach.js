// Verbosity's coach: for any finished turn, the hint that a word gets, and why.

import { fill, h } from "../base/dom.js";
import { AS_TYPED, button, field, form, quiet, select, showDialog } from "../parts/widgets.js";
import { submit } from "../parts/widgets.js";
import { hintWorking } from "./coach-remarks.js";
import { words } from "./words.js";

const MOST_GUESSES = 8;

/** @param {Act} act @param {ResultLine[]} results
 * @param {Map<number, HintLine[]>} hints by turn, as far as this page has seen them */
export function showHintCoach(act, results, hints) {
  const turns = results.map(({ turn, secret }) => [turn, `${turn}. ${secret}`]);
  const hinted = results.filter(({ turn }) => hints.get(turn)?.length);
  const choice = select(Object.fromEntries(turns), String((hinted.at(-1) ?? results.at(-1))?.turn));
  const input = h("input", { ...AS_TYPED, maxlength: 32, required: true });
  const guesses = h("div", { class: "row" });
  const working = h("div", { class: "coaching", "aria-live": "polite", tabindex: 0 });

  /** With no word, the server takes the turn's last wrong guess. @param {string} word */
  async function explain(word) {
    fill(working, hintWorking(await act(`WHY ${word} turn=${choice.value}`)));
  }

  function showTurn() {
    const tried = new Set(hints.get(Number(choice.value))?.map((hint) => hint.guess));
    const buttons = [...tried].map((word) => button(word, () => explain(word), { class: "small" }));
    fill(guesses, tried.size > 1 && buttons.slice(-MOST_GUESSES));
    explain("");
  }

  choice.onchange = showTurn;
  showTurn();
  const trial = [field(words.tryAnyWord, input), submit(words.showHint)];
  showDialog(
    words.coach,
    field(words.secret, choice),
    guesses,
    working,
    form("entry", () => explain(input.value.trim()), trial),
    quiet(words.aboutCoach.verbosity),
  );
}
