// A pupil's own results, with a bar for each number of tries that Mastermind took them.

import { fill, h } from "../base/dom.js";
import { card, itemsOr, quiet } from "../parts/widgets.js";
import { decimal, titleOf } from "../words/index.js";
import { streakBadges } from "./streak-badges.js";
import { words } from "./words.js";

/** @param {number[]} games by tries, from 1 */
function histogram(games) {
  const tallest = Math.max(...games);
  const bars = games.map(
    (count, place) =>
      count > 0 &&
      h(
        "li",
        {},
        h("span", {}, words.tries(place + 1)),
        h("span", {}, h("i", { "--share": count / tallest }), h("b", {}, count)),
      ),
  );
  return h("ol", { class: "histogram", "aria-label": words.gamesByTries }, bars);
}

/** @param {StatRow} stat */
function tries({ variant, best, mean, optimum, histogram: games }) {
  if (!variant || !best || !mean || !games) return null;
  const [length, digits] = variant.split("x").map((number) => parseInt(number));
  const summary = [
    `${words.variant(length, digits, variant.endsWith("r"))}:`,
    words.bestAndMean(best, decimal(mean, 2)),
    optimum && words.optimum(decimal(optimum, 2)),
  ];
  return [quiet(summary.filter(Boolean).join(" ")), histogram(games)];
}

/** @param {StatRow} stat */
function gameItem(stat) {
  const counts = [
    words.record(stat.games, stat.wins, stat.draws),
    typeof stat.rating === "number" && `${words.rating} ${stat.rating}`,
    typeof stat.ladder === "number" && `${words.ladder} ${stat.ladder}`,
  ];
  const summary = h("p", {}, counts.filter(Boolean).join(" · "));
  return h(
    "li",
    { class: `item stat ${stat.game}` },
    h("b", {}, titleOf(stat.game)),
    summary,
    stat.streak !== undefined && streakBadges(stat),
    tries(stat),
  );
}

/** @param {import("../server/connection.js").Connection} connection */
export function createOwnResults(connection) {
  const list = h("ul", { class: "items" });
  return {
    element: card(words.yourResults, list),
    async refresh() {
      const reply = await connection.ask("STATS");
      if (reply.ok) fill(list, itemsOr(reply.rows.map(gameItem), words.noResults));
    },
  };
}
