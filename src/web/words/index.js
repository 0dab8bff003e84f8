// The chosen language, the words that every page has, and how numbers and times are written.
// The server's words arrive already in that language.

import { site } from "../base/site.js";
import { thisBrowser } from "../base/storage.js";
import { en } from "./en.js";
import { it } from "./it.js";

const chosen = thisBrowser.get("lang");
const prefersItalian = navigator.languages.find((tag) => /^(en|it)\b/.test(tag))?.startsWith("it");
const usual = prefersItalian && !site.is_lang_given ? "it" : site.lang;

export const lang = (chosen || usual) === "it" ? "it" : "en";
export const words = { en, it }[lang];

/** @type {Record<string, string>} */
const TITLES = { mastermind: "Mastermind", sharo: "Shar-o", verbosity: "Verbosity" };

/** @param {string} game */
export function titleOf(game) {
  return TITLES[game] ?? game;
}

/** "ada, bea and cy". @param {string[]} names */
export function listOf(names) {
  return new Intl.ListFormat(lang === "en" ? "en-GB" : lang).format(names);
}

/** @param {number} number @param {number} places */
export function decimal(number, places) {
  const digits = { minimumFractionDigits: places, maximumFractionDigits: places };
  return number.toLocaleString(lang, digits);
}

/** With up to three decimals, and no zeros at their end. @param {number} number */
export function figure(number) {
  return number.toLocaleString(lang, { useGrouping: false });
}

/** "Wed 24 Sept, 18:00", in this computer's zone. @param {number} second */
export function timeOf(second) {
  const time = new Date(second * 1000);
  return time.toLocaleString(lang === "en" ? "en-GB" : lang, {
    weekday: "short",
    day: "numeric",
    month: "short",
    year: time.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    hour: "2-digit",
    minute: "2-digit",
  });
}

/** "+7" or "−3". @param {number} number */
export function signed(number) {
  return `${number < 0 ? "−" : "+"}${Math.abs(number)}`;
}
