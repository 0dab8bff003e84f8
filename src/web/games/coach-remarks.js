// How the coach's words are laid out: its verdict first, and the figures after.

import { h } from "../base/dom.js";
import { quiet, showDialog } from "../parts/widgets.js";
import { words } from "./words.js";

/** @param {string} text */
export function remark(text) {
  const [, verdict = text, figures = ""] = text.match(/^(.*?[.!]) (.*)$/s) ?? [];
  return [h("b", {}, verdict), figures && [" ", h("small", {}, figures)]];
}

/** @param {Child} remarks @param {string} about who the coach is, and how far to trust it */
export function showCoachDialog(remarks, about) {
  showDialog(words.coach, h("div", { class: "coaching", tabindex: 0 }, remarks), quiet(about));
}

/** @param {string} word @param {(place: number) => boolean} isLit */
function spelled(word, isLit) {
  const tiles = [...word].map((letter, place) =>
    h("span", { class: isLit(place) ? "tile" : "tile dim" }, letter),
  );
  return h("span", { class: "code", "aria-hidden": "true" }, tiles);
}

/** How a Verbosity hint came about: the letters that met, and then the search for each.
 * @param {ReplyTo<"WHY">} reply */
export function hintWorking({ rows, text }) {
  const last = rows.at(-1);
  if (!last) return quiet(text);
  const { guess = "", secret = "", letters } = last;
  const inGuess = spelled(guess, (place) => Boolean(rows[place]?.found));
  const inSecret = spelled(secret, (place) => rows.some((row) => row.found === place + 1));
  const steps = rows.map((row) => h("li", {}, row.text));
  return [
    h("p", {}, h("b", {}, letters ? words.hintOf(guess, letters) : words.noHintOf(guess))),
    h(
      "div",
      { class: "working" },
      quiet(words.phases.guess),
      inGuess,
      quiet(words.secret),
      inSecret,
    ),
    h("details", {}, h("summary", {}, words.letterByLetter), h("ol", { class: "quiet" }, steps)),
  ];
}
