// Climbing the ladder, with the bot's rating among those of the three house levels.

import { classes, h } from "../dom.js";
import { quiet } from "../parts/widgets.js";
import { shop } from "./words.js";

/** At each press. */
const GAMES = 50;
const LEVELS = 3;

/** @param {RankRow[]} house best first @param {string} name @param {number} rating */
function rungs(house, name, rating) {
  const levels = house.map(({ level, rating = 0 }) => ({
    label: shop.houseBot(shop.levelNames[level ?? ""]),
    rating,
  }));
  const all = [...levels, { label: name, rating }].sort((a, b) => b.rating - a.rating);
  const items = all.map(({ label, rating }) =>
    h("li", { class: classes({ own: label === name }) }, h("span", {}, label), h("b", {}, rating)),
  );
  return h("ol", { class: "rungs" }, items);
}

/** @param {RankRow[]} house best first @param {number} rating */
function standing(house, rating) {
  const passed = house.find((row) => (row.rating ?? 0) < rating);
  const next = house.filter((row) => (row.rating ?? 0) >= rating).at(-1);
  const nameOf = (/** @type {RankRow} */ row) => shop.levelNames[row.level ?? ""];
  return h(
    "p",
    {},
    passed && [h("b", {}, shop.above(nameOf(passed))), " "],
    next && shop.pointsTo((next.rating ?? 0) - rating + 1, nameOf(next)),
  );
}

/** @param {import("../connection.js").Connection} connection */
async function houseRows(connection) {
  /** @type {RankRow[]} */
  const house = [];
  for (let page = 1; page && house.length < LEVELS;) {
    const { fields, rows } = await connection.ask(`TOP sharo who=ladder page=${page}`);
    house.push(...rows.filter((row) => row.level));
    page = fields?.next ?? 0;
  }
  return house;
}

/** @param {import("../connection.js").Connection} connection */
async function ownRating(connection) {
  const { rows } = await connection.ask("STATS");
  return rows.find((row) => row.game === "sharo")?.ladder ?? null;
}

/** @param {import("./workshop.js").Job} job */
export async function climb({ pilot, report, listGames, isStopping }) {
  const house = await houseRows(pilot.connection);
  let rating = await ownRating(pilot.connection);
  /** @type {Diary[]} */
  const diaries = [];
  /** @type {number | null} Known for a newcomer once a game has ended. */
  let first = rating;

  /** @param {boolean} isOver */
  function draw(isOver) {
    const wins = diaries.filter(({ end }) => end?.result === "win").length;
    const draws = diaries.filter(({ end }) => end?.result === "draw").length;
    const lost = diaries.filter(({ end }) => end?.result === "loss");
    const level = diaries.at(-1)?.start.level;
    const change = first !== null && rating !== null ? shop.ratingChange(rating - first) : "";
    report(
      quiet(`${shop.played(diaries.length, GAMES)}. ${shop.climbed(wins, draws)} ${change}`),
      rating !== null && [rungs(house, pilot.name, rating), standing(house, rating)],
      level && quiet(shop.opponentsAre(shop.levelNames[level])),
      isOver && quiet(shop.settles),
      isOver && listGames(shop.lost, lost),
    );
  }

  try {
    while (diaries.length < GAMES && !isStopping()) {
      draw(false);
      const diary = await pilot.play("sharo ladder=yes");
      diaries.push(diary);
      if (!diary.end) pilot.halt(shop.leftLadder);
      else if (typeof diary.end.rating !== "number") pilot.halt(shop.notRated);
      rating = diary.end?.rating ?? rating;
      if (diary.end && rating !== null) first ??= rating - (diary.end.gain ?? 0);
    }
  } finally {
    // A game that is left is lost, but has no END to bring the rating.
    await pilot.leave();
    rating = (await ownRating(pilot.connection)) ?? rating;
    draw(true);
  }
}
