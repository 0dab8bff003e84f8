// One pupil's page: what the teacher can do for them, and all their results so far.

import { fill, h } from "../base/dom.js";
import { ownerOf } from "../base/names.js";
import { gameItem, replayLink } from "../parts/game-lists.js";
import { scoreOf } from "../parts/standings.js";
import { AS_TYPED, button, confirmThen, field, form, problemLine } from "../parts/widgets.js";
import { quiet, showDialog } from "../parts/widgets.js";
import { timeOf, titleOf } from "../words/index.js";
import { attempt, request } from "./requests.js";
import { examMark, sheet } from "./result-tables.js";
import { words } from "./words.js";
import { handedIn, markOf, proposalOf } from "./work/mark-tables.js";

/** A replay borrows the pass of the desk that has its class open. @param {Desk} desk */
export function replayQuery(desk) {
  return desk.hasClasses ? { class: desk.class.name } : {};
}

/** Makes names into buttons that open their page. @param {Desk} desk @param {() => void} [first] */
export function pupilLink(desk, first = () => {}) {
  /** @param {string} name */
  return (name) => {
    const open = () => {
      first();
      showPupil(desk, name);
    };
    return name === "?" ? name : button(name, open, { class: "name" });
  };
}

/** @param {Desk} desk @param {string} name theirs, or that of a bot of theirs */
export async function showPupil(desk, name) {
  const problem = problemLine();
  /** @type {PlayerPage | undefined} */
  let page;
  const fetched = attempt(problem, async () => (page = await request("player", {}, { name })));
  const set = request("work").catch(() => []);
  const [room, work] = await Promise.all([desk.connection.ask("CLASS"), set, fetched]);
  const { pupil } = page ?? {};
  const title = pupil ? `${pupil.full_name} (${pupil.name})` : name;
  const present = room.rows.find((row) => row.name === name);
  const actions = actionsFor(desk, name, pupil, present, problem, () => dialog.close());
  const dialog = showDialog(
    title,
    pupil && !pupil.is_listed && h("p", { class: "banner" }, words.hasLeft),
    actions,
    problem,
    page && h("div", { class: "scrolls stack", tabindex: 0 }, results(desk, page, work)),
  );
  dialog.classList.add("wide");
}

/** @param {Desk} desk @param {string} name @param {PupilSummary | null | undefined} pupil
 * @param {PupilRow | undefined} present @param {HTMLElement} problem @param {() => void} close */
function actionsFor(desk, name, pupil, present, problem, close) {
  const [owner, newName] = [pupil?.name ?? name, h("input", { ...AS_TYPED, required: true })];

  /** @param {string} command */
  async function run(command) {
    const reply = await desk.ask(command);
    if (reply.ok) {
      close();
      if ("key" in reply.fields)
        showDialog(words.keyOf(owner), h("p", { class: "key" }, String(reply.fields.key)));
    } else if (reply.cause === "merge") {
      confirmThen(reply.text, words.merge, () => run(`${command} merge`));
    } else {
      fill(problem, reply.text);
    }
  }

  /** @param {string} label @param {string} warning @param {string} command */
  const confirmedButton = (label, warning, command, more = {}) =>
    button(label, () => confirmThen(warning, label, () => run(command)), more);
  const isConnected = present && !["absent", "dropped"].includes(present.state);
  const who = pupil?.full_name ?? name;
  return [
    h(
      "div",
      { class: "row" },
      present &&
        button(present.muted ? words.unmute : words.mute, () =>
          run(`${present.muted ? "UNMUTE" : "MUTE"} ${name}`),
        ),
      isConnected && button(words.kick, () => run(`KICK ${name}`)),
      confirmedButton(words.newKey, words.newKeyWarning(ownerOf(owner)), `RESET ${ownerOf(owner)}`),
      confirmedButton(words.deletePupil, words.deletePupilWarning(who), `FORGET ${owner}`, {
        class: "danger",
      }),
    ),
    form(
      "entry",
      () => run(`RENAME ${owner} ${newName.value.trim()}`),
      field(words.newName, newName),
      h("button", {}, words.rename),
    ),
    pupil && quiet(words.renameKeepsAll),
  ];
}

/** @param {Desk} desk @param {PlayerPage} page @param {Assignment[]} assignments */
function results(desk, { pupil, drafts, totals, exams, tournaments, games }, assignments) {
  /** @param {string} title @param {Child} content */
  const part = (title, content) => h("section", {}, h("h3", {}, title), content);
  const played = totals.map((it) => [
    titleOf(it.game),
    it.name,
    it.games,
    it.wins,
    it.rating ?? "–",
    it.ladder ?? "–",
  ]);
  const ranked = tournaments.map(({ started, game, entries, measure, row }) => [
    titleOf(game),
    started.slice(0, -3),
    row.name,
    words.rankOf(row.rank, entries),
    scoreOf(row, measure),
  ]);
  const latest = games.map((it) =>
    gameItem(
      it,
      `${it.finished.slice(0, -3)} · ${words.outcomes[it.result]}`,
      replayLink(it.id, words.replay, replayQuery(desk)),
    ),
  );
  const work = assignments.flatMap(({ title, rows }) => {
    const theirs = rows.filter((row) => row.pupil.id === pupil?.id);
    return theirs.map((row) => [title, handedIn(row), proposalOf(row), markOf(row)]);
  });
  const code = drafts.map(({ name, at, text }) =>
    h(
      "details",
      {},
      h("summary", {}, `${name} · ${timeOf(at)}`),
      h("pre", { class: "listing" }, text),
    ),
  );
  const parts = [
    code.length > 0 && part(words.codeInWorkshop, code),
    work.length > 0 && part(words.tabs.work, sheet(words.workColumns, work)),
    played.length > 0 && part(words.games, sheet(words.totalsColumns, played)),
    exams.length > 0 &&
      part(
        words.examResults,
        sheet(
          words.examColumns,
          exams.map((it) => [it.topic, examMark(it)]),
        ),
      ),
    ranked.length > 0 && part(words.tournaments, sheet(words.tournamentColumns, ranked)),
    latest.length > 0 && part(words.latestGames, h("ul", { class: "items" }, latest)),
  ];
  return parts.some(Boolean) ? parts : quiet(words.noResultsYet);
}
