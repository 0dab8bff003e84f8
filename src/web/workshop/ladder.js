// Climbing the ladder, with the bot's rating among those of the three house levels.

import { classes, h } from "../base/dom.js";
import { quiet } from "../parts/widgets.js";
import { workshopWords } from "./words.js";

/** At each press. */
const GAMES = 50;
const LEVELS = 3;

/** @param {RankRow[]} house best first @param {string} name @param {number} rating */
function rungs(house, name, rating) {
  const levels = house.map(({ level, rating = 0 }) => ({
    label: workshopWords.houseBot(workshopWords.levelNames[level ?? ""]),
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
  const nameOf = (/** @type {RankRow} */ row) => workshopWords.levelNames[row.level ?? ""];
  return h(
    "p",
    {},
    passed && [h("b", {}, workshopWords.above(nameOf(passed))), " "],
    next && workshopWords.pointsTo((next.rating ?? 0) - rating + 1, nameOf(next)),
  );
}

/** @param {import("../server/connection.js").Connection} connection */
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

/** @param {import("../server/connection.js").Connection} connection */
async function ownRating(connection) {
  const { rows } = await connection.ask("STATS");
  return rows.find((row) => row.game === "sharo")?.ladder ?? null;
}

/** @param {import("./workshop.js").TaskContext} context */
export async function climb({ session, report, listGames, isStopping }) {
  const house = await houseRows(session.connection);
  let rating = await ownRating(session.connection);
  /** @type {GameRecord[]} */
  const records = [];
  /** @type {number | null} Known for a newcomer once a game has ended. */
  let first = rating;

  /** @param {boolean} isOver */
  function draw(isOver) {
    const wins = records.filter(({ end }) => end?.result === "win").length;
    const draws = records.filter(({ end }) => end?.result === "draw").length;
    const lost = records.filter(({ end }) => end?.result === "loss");
    const level = records.at(-1)?.start.level;
    const change =
      first !== null && rating !== null ? workshopWords.ratingChange(rating - first) : "";
    report(
      quiet(
        `${workshopWords.played(records.length, GAMES)}. ${workshopWords.climbed(wins, draws)} ${change}`,
      ),
      rating !== null && [rungs(house, session.name, rating), standing(house, rating)],
      level && quiet(workshopWords.opponentsAre(workshopWords.levelNames[level])),
      isOver && quiet(workshopWords.settles),
      isOver && listGames(workshopWords.lost, lost),
    );
  }

  try {
    while (records.length < GAMES && !isStopping()) {
      draw(false);
      const record = await session.play("sharo ladder=yes");
      records.push(record);
      if (!record.end) session.halt(workshopWords.leftLadder);
      else if (typeof record.end.rating !== "number") session.halt(workshopWords.notRated);
      rating = record.end?.rating ?? rating;
      if (record.end && rating !== null) first ??= rating - (record.end.gain ?? 0);
    }
  } finally {
    // A game that is left is lost, but has no END to bring the rating.
    await session.leave();
    rating = (await ownRating(session.connection)) ?? rating;
    draw(true);
  }
}
