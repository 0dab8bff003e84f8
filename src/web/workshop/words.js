// The workshop's words, which only its page loads.

import { decimal, lang } from "../words/index.js";
import { en } from "../words/workshop-en.js";
import { it } from "../words/workshop-it.js";

export const workshopWords = { en, it }[lang];

/** @param {Fault} fault */
export function explain({ kind, detail, line }) {
  const isTime = kind === "slow" || kind === "slowStart";
  const sentence = workshopWords.faults[kind](isTime ? decimal(Number(detail) / 1000, 0) : detail);
  return line ? `${workshopWords.line(line)}: ${sentence}` : sentence;
}
