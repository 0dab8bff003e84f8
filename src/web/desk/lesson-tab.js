// The lesson: the switches, who needs the teacher, the tournament and the tables.

import { fill, h } from "../base/dom.js";
import { thisTab } from "../base/storage.js";
import { tableItem } from "../parts/game-lists.js";
import { standings } from "../parts/standings.js";
import { button, card, confirmThen, field, form, itemsOr, problemLine } from "../parts/widgets.js";
import { sendTyped, showProblem } from "../parts/widgets.js";
import { listOf, titleOf } from "../words/index.js";
import { hostedBotRows } from "./hosted-bots.js";
import { lessonButtons } from "./lesson-buttons.js";
import { headCount, leftOut, pupilCards } from "./pupil-cards.js";
import { pupilLink, showPupil } from "./pupil-dialog.js";
import { Refused, attempt, request } from "./requests.js";
import { serverLanguages } from "./server-languages.js";
import { tournamentForm } from "./tournament-form.js";
import { words } from "./words.js";

const MOST_STANDINGS = 200;
const MOST_TABLES = 30;

/** What came back after a restart, and what is wrong with the disk.
 * @param {ClassOk} state @param {Desk} desk */
function serverNews({ restored, called_off, resumed_tournament, unsaved, full }, desk) {
  const dismiss = () => {
    thisTab.set({ restartSeen: "yes" });
    desk.refresh();
  };
  const close = button(words.close, dismiss, { class: "small" });
  const restart = restored !== null &&
    !thisTab.get("restartSeen") && [
      words.lessonRestored(restored),
      called_off ? words.gamesCalledOff(called_off) : "",
      resumed_tournament ? words.tournamentResumed : "",
    ];
  return [
    unsaved > 0 && h("p", { class: "banner alarm" }, words.unsaved(unsaved)),
    full && h("p", { class: "banner alarm" }, words.folderFull),
    restart && h("p", { class: "banner calm spread" }, restart.filter(Boolean).join(" "), close),
    desk.class.stage === "archived" && h("p", { class: "banner" }, words.isArchived),
  ];
}

/** @param {Desk} desk @returns {Section} */
export function createLessonTab(desk) {
  const problem = problemLine();
  const [controls, pupils] = [h("div", { class: "switches" }), h("ul", { class: "pupils" })];
  const [count, ranks] = [h("p", { class: "quiet" }), h("div", { class: "stack" })];
  const [tables, news] = [
    h("ul", { class: "items" }),
    h("div", { class: "stack", role: "status" }),
  ];
  const message = h("input", { maxlength: 240, autocomplete: "off" });
  const starter = tournamentForm(act, sendInBots);
  const languages = h("div");
  let tournament = "";
  const stop = () =>
    confirmThen(words.stopWarning(tournament), words.stopTournament, () => act("TOURNAMENT stop"));
  const stopper = button(words.stopTournament, stop, { class: "danger" });

  /** @template {string} Command @param {Command} command */
  async function act(command) {
    return showProblem(problem, await desk.ask(command));
  }

  /** False if none of them can play. @param {string} game */
  async function sendInBots(game) {
    let canPlay = false;
    await attempt(problem, async () => {
      /** @type {HostedBot[]} */
      const hostedBots = await request(`work/${game}-bot/tournament`, { method: "POST" });
      canPlay = hostedBots.some((it) => !it.is_over);
      if (!canPlay) throw new Refused(words.noBotCanPlay);
    });
    return canPlay;
  }

  /** @param {TableLine} row */
  function openTable(row) {
    const warning = words.closeWarning(row.table, titleOf(row.game), listOf(row.players));
    const close = () => confirmThen(warning, words.closeTable, () => act(`CLOSE ${row.table}`));
    return tableItem(
      row,
      button(words.closeTable, close, { class: "small", "data-id": row.table }),
    );
  }

  async function refresh() {
    const { connection } = desk;
    const isClass = desk.class.stage === "active";
    const [room, open, latest, hostedBots] = await Promise.all([
      connection.ask("CLASS"),
      connection.ask("TABLES"),
      connection.ask("STANDINGS"),
      isClass ? request("outings").catch(() => []) : [],
    ]);
    if (!room.ok || !latest.ok) return;
    fill(controls, lessonButtons({ desk, state: room.fields, act, problem }));
    fill(languages, desk.class.runs_code && serverLanguages());
    starter.offerHandIns(isClass);
    fill(
      pupils,
      pupilCards(room.rows, (name) => showPupil(desk, name)),
    );
    fill(count, headCount(room.rows, Boolean(room.fields.next)));
    fill(news, serverNews(room.fields, desk));
    if (latest.fields.running) tournament = titleOf(latest.fields.game);
    starter.element.hidden = room.fields.tournament;
    stopper.hidden = !room.fields.tournament;
    fill(
      ranks,
      leftOut(room.rows),
      standings(latest, MOST_STANDINGS, "", pupilLink(desk)),
      hostedBotRows(hostedBots, "tournament"),
    );
    fill(tables, itemsOr(open.rows.slice(0, MOST_TABLES).map(openTable), words.noTables));
  }

  const announce = () => sendTyped(message, (text) => act(`ANNOUNCE ${text}`));
  const announcer = form(
    "entry",
    announce,
    field(words.announcement, message),
    h("button", {}, words.announce),
  );
  const columns = h(
    "div",
    { class: "columns desk" },
    h(
      "div",
      { class: "stack" },
      card(words.whoIsHere, count, pupils, announcer),
      card(words.tables, tables),
    ),
    card(words.tournament, starter.element, stopper, ranks),
  );
  return {
    element: h("div", { class: "stack" }, news, controls, languages, problem, columns),
    refresh,
  };
}
