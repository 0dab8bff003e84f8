// Which languages this server runs, and how to add one.

import { h } from "../base/dom.js";
import { quiet } from "../parts/widgets.js";
import { listOf } from "../words/index.js";
import { request } from "./requests.js";
import { words } from "./words.js";

/** @type {Equipment | null} */
let equipment = null;
let isAsked = false;

/** The server looks for its compilers once, so only a new connection can mean a new answer. */
export function forgetServerLanguages() {
  isAsked = false;
}

/** Null until the server has answered. */
export function serverLanguages() {
  if (!isAsked) {
    isAsked = true;
    request("equipment").then((answer) => (equipment = answer), forgetServerLanguages);
  }
  if (!equipment) return null;
  const { obstacle, languages, missing } = equipment;
  if (obstacle) return h("p", { class: "banner" }, obstacle, " ", words.keptAnyway);
  const lacking = missing.map(([language, tool]) => `${language} (${tool})`);
  const sentences = [
    languages.length > 0 && words.serverRuns(listOf(languages)),
    lacking.length > 0 && words.serverLacks(listOf(lacking)),
  ];
  return quiet(sentences.filter(Boolean).join(" "));
}
