// The workshop: the editor on one side, and on the other what the program in it has done.

import { fill, h } from "../base/dom.js";
import { fragment } from "../base/fragment.js";
import { acrossReload } from "../base/storage.js";
import { warnBeforeLeaving } from "../parts/navigation.js";
import { button, confirmThen, select } from "../parts/widgets.js";
import { words } from "../words/index.js";
import { Autosave } from "./autosave.js";
import { runnerFor } from "./bot-game.js";
import { BotOwner } from "./bot-owner.js";
import { BotSession, Halt } from "./bot-session.js";
import { createEditorPanel } from "./editor-panel.js";
import { createViewer, gameList, printed } from "./game-viewer.js";
import { createHandIn } from "./hand-in.js";
import { climb } from "./ladder.js";
import { otherCodeBanner } from "./other-code-banner.js";
import { OwnCode } from "./own-code.js";
import { createOwnGame } from "./own-game.js";
import { latestHundred, playHundred, practiceTable } from "./play-100.js";
import { ProjectChooser } from "./project-chooser.js";
import { PROJECTS, gameOf, given, isBot, loadGiven, projectTitle } from "./projects.js";
import { endServerRun } from "./server-runner.js";
import { compete } from "./tournament.js";
import { workshopWords } from "./words.js";

/**
 * @typedef {object} TaskContext What each of `TASKS` is given.
 * @property {BotSession} session
 * @property {OwnCode} ownCode
 * @property {GameName} game
 * @property {string} level
 * @property {number} [seed]
 * @property {boolean} [wasDrafted] A tournament took the bot from another task.
 * @property {(...content: Child[]) => void} report
 * @property {(title: string, records: GameRecord[]) => Child} listGames
 * @property {(program: Program) => Promise<boolean>} check
 * @property {() => boolean} isStopping
 */

const DEALS = 99_999;

/** @param {TaskContext} context */
async function runOnce({ session, game, level, seed, report }) {
  const play = (/** @type {number} */ seed) =>
    session.play(`${practiceTable(game, level)} seed=${seed}`, seed);
  if (seed) return play(seed);
  report(h("p", {}, workshopWords.playing));
  return play(1 + Math.floor(Math.random() * DEALS)).finally(report);
}

/** On a phone the results are below the editor, and on any screen they may have been scrolled past.
 * @param {HTMLElement} element */
function bringUp(element) {
  const { top } = element.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) element.scrollIntoView();
}

const TASKS = { run: runOnce, hundred: playHundred, ladder: climb, tournament: compete };
/** @typedef {keyof typeof TASKS} TaskName */

export class Workshop {
  #botOwner = new BotOwner();
  #ownCode = new OwnCode();
  #autosave = new Autosave(() => this.#update());
  #chooser = new ProjectChooser(this.#ownCode, () => this.#update());
  #editor = createEditorPanel(this.#ownCode, this.#autosave, {
    run: () => this.#start("run"),
    choose: (project, language) => this.#chooser.choose(project, language),
  });
  #viewer = createViewer(({ game, level }, seed) => this.#start("run", { game, level, seed }));
  #ownGame = createOwnGame(this.#ownCode, () => this.#autosave.noteEdit());
  #handIn = createHandIn();
  #actions = h("div", { class: "row actions" });
  #level = select(words.levels, this.#ownCode.level);
  #notice = h("p", { class: "banner calm", role: "status", hidden: true });
  #report = h("section", { class: "card report", "aria-label": workshopWords.results });
  #results = h("div", { class: "stack results-side" }, [
    this.#notice,
    this.#handIn.element,
    this.#report,
    this.#ownGame.element,
    this.#viewer.element,
  ]);
  /** With no session, the pupil's own game is running.
   * @type {{task: TaskName, session: BotSession | null, isStopping: boolean} | null} */
  #busy = null;

  element = h(
    "div",
    { class: "workshop" },
    h(
      "div",
      { class: "spread" },
      h("h1", {}, workshopWords.title),
      this.#chooser.tabs,
      this.#botOwner.element,
    ),
    h(
      "section",
      { class: "card", "aria-label": workshopWords.editor },
      otherCodeBanner(() => this.#update()),
      this.#actions,
      this.#editor.parts,
    ),
    this.#results,
  );

  constructor() {
    addEventListener("pupilchange", () => this.#update());
    this.#level.setAttribute("aria-label", workshopWords.opponents);
    this.#level.onchange = () => this.#ownCode.choose({ level: this.#level.value });
    const linked = PROJECTS.find((it) => it === fragment.get("project"));
    if (linked) this.#ownCode.choose({ project: linked });
    this.#update();
    const ratedTask = () => ["ladder", "tournament"].find((it) => it === this.#busy?.task);
    warnBeforeLeaving(() => workshopWords.leaving[ratedTask() ?? ""]);
    // A game of the ladder or the tournament would be lost, so these go on after a reload.
    const unfinished = acrossReload(() =>
      ratedTask() ? JSON.stringify({ task: ratedTask(), bots: this.#busy?.session?.bots }) : "",
    );
    const { task, bots } = JSON.parse(unfinished || "{}");
    if (task && this.#botOwner.owner) this.#start(task, { reloaded: bots });
  }

  /** Redraws for the pupil's choices, and for what the server offers. */
  #update() {
    const { project, language } = this.#ownCode.program();
    if (language !== "js" && !given("position.js")) {
      loadGiven().then((isLoaded) =>
        isLoaded ? this.#update() : this.#editor.tell(words.offline),
      );
      return;
    }
    this.#chooser.draw();
    if (this.#editor.show() && !this.#busy) this.#showIdle(project);
    if (!this.#busy) this.#ownGame.show(isBot(project) ? null : project);
    this.#drawControls();
  }

  /** @param {Project} project */
  #showIdle(project) {
    this.#viewer.clear();
    this.#handIn.clear();
    const hundred = isBot(project) && latestHundred(gameOf(project), this.#listGames);
    const advice = isBot(project)
      ? [workshopWords.aims[gameOf(project)], workshopWords.firstSteps]
      : [workshopWords.gameSteps];
    if (hundred) this.#show(workshopWords.tasks.hundred, hundred);
    else
      this.#show(
        projectTitle(project),
        advice.map((text) => h("p", {}, text)),
      );
  }

  #drawControls() {
    const { project } = this.#ownCode;
    const action = (/** @type {TaskName} */ task, isOffered = true) =>
      this.#busy?.task === task
        ? button(workshopWords.stop, () => this.#stop(), {
            class: "danger",
            "data-id": task,
            "data-other": workshopWords.tasks[task],
          })
        : button(workshopWords.tasks[task], () => this.#start(task), {
            class: task === "run" && "primary",
            disabled: this.#busy !== null,
            hidden: !isOffered,
            "data-id": task,
            "data-other": workshopWords.stop,
          });
    this.#level.hidden = !["sharo-bot", "verbosity-bot"].includes(project);
    const handIn = button(workshopWords.handIn, () => this.#sendIn(), {
      hidden: !this.#chooser.offer.tasks.includes(project),
    });
    const practice = [action("run"), action("hundred", isBot(project))];
    const contests = [
      action("ladder", project === "sharo-bot"),
      action("tournament", isBot(project)),
    ];
    fill(this.#actions, practice, this.#level, this.#chooser.language, contests, handIn);
    this.#notice.hidden = !(this.#busy?.task === "ladder" && this.#busy.isStopping);
    fill(this.#notice, !this.#notice.hidden && workshopWords.stoppingLadder);
  }

  /** @param {string} title @param {Child[]} content none hides the report */
  #show(title, ...content) {
    this.#report.hidden = content.length === 0;
    fill(this.#report, h("h2", {}, title), content);
  }

  async #sendIn() {
    const program = this.#ownCode.program();
    this.#autosave.keepVersion(`${program.project}.${program.language}`);
    const sent = this.#handIn.send(program);
    bringUp(this.#results);
    await sent;
  }

  /** Leaving a game of the ladder loses it, so there the first press lets it finish. */
  #stop() {
    const busy = this.#busy;
    if (!busy?.session) return this.#ownGame.stop();
    const halt = () => {
      busy.session?.halt();
      if (busy === this.#busy) endServerRun();
    };
    if (busy.task !== "ladder") halt();
    else if (busy.isStopping)
      confirmThen(workshopWords.leaving.ladder, workshopWords.leaveGame, halt);
    busy.isStopping = true;
    this.#drawControls();
  }

  /** Whether the code loads, which is found out before it can cost a game. @param {Program} program */
  async #check(program) {
    if (!this.#busy || this.#busy.isStopping) return false;
    const runner = runnerFor(program);
    const attempt = await runner.load();
    runner.stop();
    if (attempt.fault && !this.#busy?.isStopping)
      this.#editor.blame(attempt.fault, program, printed(attempt));
    return !attempt.fault;
  }

  /** @param {Program} program */
  async #playByHand(program) {
    this.#busy = { task: "run", session: null, isStopping: false };
    this.#drawControls();
    this.#show("");
    bringUp(this.#results);
    const fault = await this.#ownGame.run(program);
    if (fault) this.#editor.blame(fault, program);
    this.#busy = null;
    this.#update();
  }

  /** @param {TaskName} task @param {{game?: GameName, level?: string, seed?: number, reloaded?: Bots}} [given] */
  async #start(task, given = {}) {
    if (this.#busy) return;
    const program = this.#ownCode.program(given.game && `${given.game}-bot`);
    this.#autosave.keepVersion(`${program.project}.${program.language}`);
    this.#editor.tell("");
    this.#handIn.clear();
    if (!isBot(program.project) && !given.reloaded) return this.#playByHand(program);
    const { game = gameOf(program.project), level = this.#ownCode.level, seed, reloaded } = given;
    const session = new BotSession(reloaded ?? this.#ownCode.bots, task === "tournament");
    const busy = (this.#busy = { task, session, isStopping: false });
    this.#drawControls();
    this.#viewer.clear();
    // The lost games stay listed while one of them is tried again.
    if (!seed)
      this.#show(
        workshopWords.tasks[task],
        ...(program.language === "js" ? [] : [h("p", {}, words.building)]),
      );
    /** @type {TaskContext} */
    const context = {
      ...{ session, game, seed, level, ownCode: this.#ownCode, listGames: this.#listGames },
      report: (...content) => this.#show(workshopWords.tasks[busy.task], ...content),
      check: (program) => this.#check(program),
      isStopping: () => busy.isStopping,
    };
    session.listen((news) => this.#hear(news));
    try {
      // After a reload the seat waits only a moment, and the code has been checked before.
      const isSound = reloaded || (await this.#checkAll(session.bots, game, task));
      if (!seed) this.#show("");
      if (!isSound || !(await this.#botOwner.signIn(session))) return;
      if (await this.#work(task, context)) return;
      busy.task = "tournament";
      this.#drawControls();
      await this.#work("tournament", { ...context, wasDrafted: true });
    } finally {
      endServerRun();
      await session.close();
      this.#busy = null;
      this.#update();
    }
  }

  /** A tournament may be of any game. A fault in another than the one on show is told, but keeps
   * nobody out. @param {Bots} bots @param {GameName} game @param {TaskName} task */
  async #checkAll(bots, game, task) {
    for (const other of Object.values(bots).filter(
      (it) => task === "tournament" && it !== bots[game],
    )) {
      if (this.#ownCode.has(other.project, other.language)) await this.#check(other);
    }
    return this.#check(bots[game]);
  }

  /** @param {import("./bot-session.js").News} news */
  #hear(news) {
    if (news.type === "notice" && news.notice.code === "renamed") {
      this.#botOwner.note(news.notice.name);
    } else if (news.type === "fault") {
      const { fault } = news.record.steps[news.record.steps.length - 1];
      if (fault) this.#editor.blame(fault, news.record.program);
    } else if (news.type === "game" && !news.record.end) {
      this.#viewer.show(news.record, "ending");
    } else if (news.type === "game" && this.#busy?.task !== "hundred") {
      this.#viewer.offer(news.record);
    }
  }

  /** False if a tournament has taken the bot away from it. @param {TaskName} task @param {TaskContext} context */
  async #work(task, context) {
    const { fields } = await context.session.connection.ask("STANDINGS");
    const isHeld = fields?.tournament !== undefined && fields.running && fields.who === "bots";
    if (isHeld && task !== "tournament") {
      this.#editor.tell(workshopWords.tournamentRunning);
      return true;
    }
    const done = TASKS[task](context);
    bringUp(this.#results);
    try {
      await done;
    } catch (halt) {
      if (!(halt instanceof Halt)) throw halt;
      if (halt.message) {
        this.#report.append(h("p", { class: "problem", role: "alert" }, halt.message));
        this.#report.hidden = false;
      }
    }
    return task === "tournament" || !context.session.isEntered;
  }

  /** @param {string} title @param {GameRecord[]} records */
  #listGames = (title, records) =>
    gameList(title, records, (record) => {
      this.#viewer.show(record, "ending");
      bringUp(this.#viewer.element);
    });
}
