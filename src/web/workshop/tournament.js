// The bot in the teacher's tournament, from the wait for it to the final standings.

import { h } from "../base/dom.js";
import { standings } from "../parts/standings.js";
import { button } from "../parts/widgets.js";
import { listOf } from "../words/index.js";
import { gameOf, projectTitle } from "./projects.js";
import { betweenServerGames } from "./server-runner.js";
import { workshopWords } from "./words.js";

const LEADERS = 5;
const LOST_KEPT = 20;

/** @param {import("./workshop.js").TaskContext} context */
export async function compete({ session, ownCode, report, listGames, check, wasDrafted }) {
  /** @type {GameRecord[]} */
  let lost = [];
  /** @type {Child} */
  let table = null;
  let [news, isOver] = [
    wasDrafted ? workshopWords.drafted : workshopWords.ready(session.name),
    false,
  ];

  let sending = "";

  /** Code that is still being typed must not play, so new code goes in only when it is sent. */
  async function sendLatest() {
    const isChanged = (/** @type {Program} */ it) =>
      JSON.stringify(it) !== JSON.stringify(session.bots[gameOf(it.project)]);
    const changed = Object.values(ownCode.bots).filter(isChanged);
    /** @type {string[]} */
    const sent = [];
    for (const program of changed) {
      const game = gameOf(program.project);
      const earlier = session.bots[game];
      if (program.language !== "js") {
        await betweenServerGames();
        // A game that starts meanwhile waits for this build, instead of ending it.
        session.bots[game] = program;
      }
      const isSound = await check(program);
      session.bots[game] = isSound ? program : earlier;
      if (isSound) sent.push(projectTitle(program.project));
    }
    sending =
      sent.length > 0
        ? workshopWords.codeSent(listOf(sent))
        : changed.length > 0
          ? workshopWords.notSent
          : workshopWords.nothingToSend;
    draw();
  }

  function draw() {
    report(
      h("p", {}, !isOver && news),
      h("div", {}, !isOver && button(workshopWords.sendLatest, sendLatest, { class: "small" })),
      h("p", { role: "status" }, !isOver && sending),
      h("div", {}, table),
      listGames(workshopWords.lost, lost),
    );
  }

  /** @param {boolean} mayEnd */
  async function refresh(mayEnd) {
    const reply = await session.connection.ask("STANDINGS");
    const { fields } = reply;
    if (fields?.tournament === undefined || fields.who !== "bots") return;
    if (fields.running) news = workshopWords.inTournament(session.name);
    if (fields.running || mayEnd) table = standings(reply, LEADERS, session.name);
    if (!fields.running && mayEnd) session.halt();
    draw();
  }

  session.listen((news) => {
    if (news.type === "notice" && ["round", "standings"].includes(news.notice.code)) refresh(true);
    // It may have ended while the connection was down.
    if (news.type === "back") refresh(table !== null);
  });
  draw();
  refresh(false);
  try {
    for (;;) {
      const record = await session.play("");
      if (record.end?.result === "loss") lost = [...lost, record].slice(-LOST_KEPT);
    }
  } finally {
    isOver = true;
    draw();
  }
}
