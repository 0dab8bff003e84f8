// A player's own best and streak, as badges.

import { h } from "../base/dom.js";
import { words } from "./words.js";

/** @param {string} label @param {number} figure @param {boolean} isRecord */
function badge(label, figure, isRecord) {
  return h("li", { class: isRecord && "record" }, h("b", {}, figure), " ", h("small", {}, label));
}

/** @param {StatRow} stat
 * @param {{start: StartLine, end: EndLine}} [game] just played: what it has reached stands out */
export function streakBadges(stat, game) {
  const { streak = 0, best_streak = 0, best, high_score } = stat;
  const { length, digits, repeats, teams, you = 0 } = game?.start ?? {};
  // Tries in different variants do not compare.
  const isComparable = !game || stat.variant === `${length}x${digits}${repeats ? "r" : ""}`;
  const total = game?.end.totals?.[teams?.[you - 1] === "b" ? 1 : 0];
  const isWon = game?.end.result === "win";
  return h(
    "ul",
    { class: "badges", "aria-label": words.yourStreaks },
    badge(words.streak, streak, isWon && streak > 1),
    badge(words.bestStreak, best_streak, isWon && streak > 1 && streak === best_streak),
    best && isComparable && badge(words.fewestTries, best, isWon && game?.end.tries === best),
    typeof high_score === "number" &&
      badge(words.highScore, high_score, isWon && total === high_score),
  );
}
