// What can be written in the workshop, in which languages, and the code that each starts from.

import { fetchText } from "../server/http.js";
import { titleOf, words } from "../words/index.js";
import { workshopWords } from "./words.js";

/** @type {GameName[]} */
export const GAMES = ["sharo", "mastermind", "verbosity"];
/** Each has the name of its assignment. @type {Project[]} */
export const PROJECTS = ["sharo-bot", "mastermind-bot", "verbosity-bot", "mastermind", "verbosity"];
/** By extension. @type {Record<Language, string>} */
export const LANGUAGES = { js: "JavaScript", py: "Python", cpp: "C++", c: "C", java: "Java" };
/** In these a bot is one function. In the others it is a whole program. */
export const WITH_RUNNER = ["js", "py", "cpp"];

const GIVEN = [
  ...WITH_RUNNER.map((language) => `given/runner.${language}`),
  ...GAMES.flatMap((game) => [`given/${game}-bot.py`, `given/${game}-bot.cpp`]),
  ...["bot.c", "bot.java", "game.py", "game.cpp", "game.c", "game.java"].map((it) => `given/${it}`),
  "position.js",
];

/** @type {Record<string, string>} */
const texts = {};

export const isBot = (/** @type {Project} */ project) => project.endsWith("-bot");
export const gameOf = (/** @type {Project} */ project) =>
  /** @type {GameName} */ (project.replace("-bot", ""));

/** @param {Project} project */
export function projectTitle(project) {
  return isBot(project) ? titleOf(gameOf(project)) : workshopWords.theGameItself(titleOf(project));
}

/** False if they could not be had. JavaScript's starters need none of them. */
export async function loadGiven() {
  const load = async (/** @type {string} */ path) => {
    const text = texts[path] || (await fetchText(new URL(path, import.meta.url)));
    if (text) texts[path] = text;
  };
  await Promise.all(GIVEN.map(load));
  return GIVEN.every((path) => texts[path]);
}

/** After `loadGiven`. @param {string} path */
export const given = (path) => texts[path] ?? "";

/** @param {Project} project @param {Language | "txt"} language */
export function starterOf(project, language) {
  if (language === "js") return workshopWords.starters[gameOf(project)];
  if (language === "txt") return words.sampleInput;
  const stem = !isBot(project) ? "game" : WITH_RUNNER.includes(language) ? project : "bot";
  return given(`given/${stem}.${language}`).replace(
    /\{\{(\w+)\}\}/g,
    (_, key) => workshopWords.inStarters[key],
  );
}
