// The page for playing: from the entrance to the lobby, a table and its game, and back.

import { fill, h } from "../base/dom.js";
import { fragment } from "../base/fragment.js";
import { site } from "../base/site.js";
import { keepDoing } from "../base/timers.js";
import { canShow } from "../games/index.js";
import { watchTyping } from "../games/keyboard-focus.js";
import { showDown, showUp } from "../parts/banners.js";
import { restoreNews, takeNews, tell } from "../parts/notices.js";
import { setTitle, showPage } from "../parts/page-frame.js";
import { createSignInForm } from "../parts/sign-in-form.js";
import { button, clearProblems, confirmThen, problemLine, showDialog } from "../parts/widgets.js";
import { showProblem } from "../parts/widgets.js";
import { createChat } from "../play/chat.js";
import { endBanner } from "../play/end-banner.js";
import { createGameScreen } from "../play/game-screen.js";
import { createLobby } from "../play/lobby.js";
import { waitingRoom } from "../play/waiting-room.js";
import { words } from "../play/words.js";
import { Connection } from "../server/connection.js";
import { Player } from "../server/player.js";
import { takeSlip } from "../tab/pupil.js";
import { titleOf } from "../words/index.js";

const ROOM_REFRESH_MS = 2000;
const DOOR_RETRY_MS = 2000;
const RECORDS_REFRESH_MS = 5000;

/** @typedef {"entrance" | "lobby" | "waiting" | "game" | "ended"} Place */

class PlayPage {
  #connection = new Connection("player");
  #player = new Player(this.#connection, "pupil");
  /** @type {Place | null} */
  #place = null;
  /** @type {ReturnType<typeof createGameScreen> | null} */
  #gameScreen = null;
  #isLocked = false;
  #className = "";
  #isJoining = false;
  /** A name and key that found the door closed. @type {[string, string] | null} */
  #waitingAtDoor = null;
  /** Why the game in hand is the last without a slip, once a class list has come into use. */
  #slipNotice = "";

  #stage = h("div", { class: "stage-area" });
  #standings = h("div", { class: "stack" });
  #problem = problemLine();
  #greeting = h("div", { class: "spread" });
  #waiting = h("div", { class: "card waiting" });
  #chat = createChat(this.#connection);
  #signInForm = createSignInForm((name, key) => this.#signIn(name, key));
  #lobby = createLobby(this.#connection, {
    goTo: (command) => this.#goTo(command),
    name: () => this.#player.name,
  });

  /** @type {import("../play/game-screen.js").Exits} */
  #exits = {
    leave: () => this.#leave(),
    toLobby: () => this.#moveOn(),
    again: () => (this.#player.inTournament ? null : () => this.#goTo("AGAIN")),
  };

  constructor() {
    const area = h("div", {}, this.#problem, this.#standings, this.#stage);
    const side = h("div", { class: "side" }, this.#chat.element);
    showPage(words.pages["/"], h("div", { class: "play" }, area, side));
    restoreNews();
    watchTyping();
    this.#connection.onLine = (line) => this.#take(line);
    this.#connection.onUp = () => this.#arrive();
    this.#connection.onDown = (why) => this.#onDown(why);
    const [name, key] = [fragment.get("name"), fragment.get("key")];
    if (name && key) takeSlip(name, key);
    if (this.#player.name) this.#connection.start();
    else this.#toEntrance();
    keepDoing(ROOM_REFRESH_MS, async () => {
      if (this.#place === "lobby" && !document.hidden) await this.#lobby.refreshRoom();
    });
    keepDoing(DOOR_RETRY_MS, async () => {
      if (this.#waitingAtDoor && this.#place === "entrance")
        await this.#signIn(...this.#waitingAtDoor);
    });
    keepDoing(RECORDS_REFRESH_MS, async () => {
      if (this.#place === "lobby" && !document.hidden) await this.#lobby.refreshRecords();
    });
  }

  async #arrive() {
    if (!this.#player.name) return showUp();
    // Whatever the server still has for the player puts them back in their place.
    this.#place = this.#gameScreen = null;
    const { refusal, lost } = await this.#player.comeBack();
    if (!(await this.#connection.ask("PING")).ok) return;
    showUp(this.#player.isPlaying ? words.seatIsBack : "");
    if (!refusal && !this.#player.isPlaying) this.#slipNotice = "";
    this.#noteClosedDoor(refusal, this.#player.name, this.#player.key);
    if (refusal) this.#toEntrance(refusal);
    else if (!this.#place) this.#toLobby();
    if (lost) tell(words.isGone[lost]);
    if (!refusal) this.#showNewKey();
  }

  /** @param {CloseReason} why */
  #onDown(why) {
    showDown(why);
    this.#gameScreen?.hideClock();
    if (why === "kicked") this.#player.forgetSeat();
    this.#stage.toggleAttribute("inert", why === "kicked" || why === "replaced");
  }

  /** @param {Line} line */
  #take(line) {
    this.#player.take(line);
    this.#chat.take(line);
    takeNews(line);
    if (line.type === "table") this.#toTable(line);
    else if (line.type === "start") this.#toGame(line);
    else this.#gameScreen?.take(line);
    if (line.type === "end") this.#ended(line);
    if (line.type === "notice") this.#takeNotice(line);
    if (line.type === "room") {
      this.#isLocked = line.locked;
      this.#className = (line.locked && line.class !== "visitors" && line.class) || "";
      this.#greet();
    }
  }

  /** @param {Notice} notice */
  #takeNotice(notice) {
    const { code, text } = notice;
    if (notice.code === "seat-kept") this.#lobby.offerSeat(notice);
    if (notice.code === "players" && this.#gameScreen) {
      this.#toGame({ ...this.#gameScreen.start, players: notice.players });
      this.#connection.ask("LOOK");
    }
    if (code === "names-changed" && this.#place === "lobby") this.#toLobby();
    if (code === "names-changed" && this.#place === "ended") this.#player.lookBack();
    if (code === "stopped" && this.#place === "waiting") this.#moveOn(text);
    if (code === "renamed") this.#greet();
    if (code === "signed-out" && this.#place === "lobby") this.#toEntrance();
    if (code === "class-list") this.#askForSlip(text);
    if (code === "admitted") this.#readmit();
    if (notice.code === "standings") this.#showStandings(notice.running);
  }

  /** @param {string} text */
  #askForSlip(text) {
    [this.#slipNotice, site.roster] = [text, true];
    if (this.#place !== "game") this.#moveOn();
  }

  /** The server would seat the player in a tournament again, so the form must not stay. */
  #readmit() {
    this.#slipNotice = "";
    tell("");
    if (this.#place === "entrance" && this.#player.name)
      this.#signIn(this.#player.name, this.#player.key);
  }

  async #showStandings(isRoundToCome = false) {
    const ranks = this.#player.inTournament && (await this.#lobby.tournamentCard());
    const stay = ranks && isRoundToCome && h("p", { class: "banner calm" }, words.stayForRound);
    if (this.#place === "ended") fill(this.#standings, stay, ranks);
  }

  /** @param {Place} place @param {string} title @param {HTMLElement[]} content */
  #go(place, title, ...content) {
    this.#place = document.body.dataset.place = place;
    if (place !== "game") this.#gameScreen = null;
    if (place === "game" || place === "entrance") this.#lobby.offerSeat(null);
    this.#chat.offerTeam(false);
    setTitle(title);
    fill(this.#standings);
    if (content.every((part) => part.isConnected)) return;
    clearProblems();
    this.#stage.replaceChildren(...content);
    scrollTo(0, 0);
    const first = this.#stage.querySelector("[data-first]");
    if (first instanceof HTMLElement) first.focus({ preventScroll: true });
  }

  /** @param {Reply} [refusal] */
  #toEntrance(refusal) {
    this.#go("entrance", words.pages["/"], this.#signInForm.element);
    if (this.#player.name) this.#signInForm.suggest(this.#player.name, refusal);
  }

  #greet() {
    const small = { class: "small" };
    const lock = () => confirmThen(words.lockExplained, words.lockName, () => this.#claim());
    fill(
      this.#greeting,
      h(
        "h1",
        { tabindex: -1, "data-first": true },
        words.hello(this.#player.name),
        " ",
        h("small", {}, this.#className),
      ),
      h(
        "div",
        { class: "row" },
        button(words.changeName, () => this.#toEntrance(), small),
        !this.#isLocked && button(words.lockName, lock, small),
      ),
    );
  }

  #toLobby() {
    if (this.#slipNotice) return this.#toEntrance();
    this.#greet();
    this.#go("lobby", words.pages["/"], this.#greeting, this.#lobby.element);
    this.#lobby.refreshRoom();
    this.#lobby.refreshRecords();
  }

  /** Puts the last table behind. */
  #moveOn(news = "") {
    this.#player.forgetSeat();
    tell(news || this.#slipNotice);
    this.#toLobby();
  }

  /** @param {TableLine} line */
  #toTable(line) {
    const start = async () => showProblem(this.#problem, await this.#connection.ask("START"));
    fill(this.#problem);
    fill(this.#waiting, waitingRoom(line, start, this.#exits.leave));
    this.#go("waiting", titleOf(line.game), this.#waiting);
  }

  /** @param {StartLine} start */
  #toGame(start) {
    // A key also takes over an exam that was begun in a terminal, and there is no view of that.
    if (!canShow(start.game)) return void this.#leave();
    // A tournament seats people unasked, and its clock is already running.
    document.querySelector("dialog:not(.precious)")?.remove();
    this.#gameScreen = createGameScreen(
      start,
      (command) => this.#connection.ask(command),
      this.#connection,
      this.#exits,
    );
    this.#go("game", titleOf(start.game), this.#gameScreen.element);
    this.#chat.offerTeam(start.you > 0 && start.players.length > 1 && Boolean(start.teams));
  }

  /** @param {EndLine} end */
  #ended(end) {
    if (this.#place === "game") {
      this.#place = document.body.dataset.place = "ended";
      this.#chat.offerTeam(false);
    } else {
      const heading = h("h1", {}, words.endedMeanwhile(titleOf(end.game)));
      this.#go("ended", titleOf(end.game), heading, endBanner(end, null, this.#exits));
    }
    this.#showStandings();
  }

  /** @param {string} name @param {string} key */
  async #signIn(name, key) {
    await this.#connection.start();
    const reply = await this.#player.signIn(name, key);
    if (reply.code !== "offline") this.#noteClosedDoor(reply, name, key);
    if (reply.ok) this.#slipNotice = "";
    if (reply.ok) this.#moveOn();
    // A guest would be in the class, and be seated in a tournament, while still at the form.
    else if (reply.code !== "offline" && !this.#player.name) this.#connection.close();
    return reply;
  }

  /** A slip works by itself once the door opens.
   * @param {Reply | undefined} reply @param {string} name @param {string} key */
  #noteClosedDoor(reply, name, key) {
    this.#waitingAtDoor = reply?.cause === "door" && key ? [name, key] : null;
    this.#signInForm.showWaiting(this.#waitingAtDoor !== null);
  }

  async #claim() {
    showProblem(this.#problem, await this.#player.claim());
    this.#showNewKey();
  }

  #showNewKey() {
    if (!this.#player.newKey || document.querySelector("dialog.precious .key")) return;
    const key = h("p", { class: "key" }, this.#player.newKey);
    const dialog = showDialog(words.yourKey, key, h("p", {}, words.keepKey));
    dialog.classList.add("precious");
    dialog.addEventListener("close", () => this.#player.putKeyAway());
  }

  /** @param {string} command `JOIN`, `AGAIN`, `WATCH` or `RESUME` */
  async #goTo(command) {
    if (this.#isJoining) return;
    this.#isJoining = true;
    const reply = showProblem(this.#problem, await this.#player.goTo(command));
    if (reply.ok) tell("");
    const latest = await this.#connection.ask("STANDINGS");
    this.#isJoining = false;
    // In a tournament a JOIN is answered with OK and nothing more.
    const isSeated = this.#place === "waiting" || this.#place === "game";
    if (reply.ok && latest.ok && latest.fields.running && !isSeated) tell(words.stayForRound);
  }

  async #leave() {
    const reply = await this.#player.leave();
    if (reply.code === "offline") showProblem(this.#problem, reply);
    else this.#moveOn();
  }
}

export function show() {
  new PlayPage();
}
