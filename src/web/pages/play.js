// The page for playing: from the entrance to the lobby, a table and its game, and back.

import { Connection } from "../connection.js";
import { fill, h } from "../dom.js";
import { canShow } from "../games/index.js";
import { createChat } from "../parts/chat.js";
import { createEntrance } from "../parts/entrance.js";
import { setTitle, showPage, showTrouble } from "../parts/frame.js";
import { createLobby } from "../parts/lobby.js";
import { createSeat, endBanner } from "../parts/seat.js";
import { waitingRoom } from "../parts/waiting.js";
import { button, confirmThen, problemLine, showDialog } from "../parts/widgets.js";
import { Player } from "../player.js";
import { keepDoing } from "../site.js";
import { titleOf, words } from "../words.js";

const REFRESH_MS = 2000;

/** @typedef {"entrance" | "lobby" | "waiting" | "game" | "ended"} Place */

class PlayPage {
  #connection = new Connection("player");
  #player = new Player(this.#connection);
  /** @type {Place | null} */
  #place = null;
  /** @type {ReturnType<typeof createSeat> | null} */
  #seat = null;

  #stage = h("div", { class: "stage-area" });
  #news = h("div", { class: "news", role: "status" });
  #problem = problemLine();
  #greeting = h("div", { class: "spread" });
  #waiting = h("div", { class: "card waiting" });
  #chat = createChat(this.#connection);
  #entrance = createEntrance((name, key) => this.#signIn(name, key));
  #lobby = createLobby(this.#connection, {
    join: (joining) => this.#join(joining),
    watch: (table) => this.#report(this.#player.watch(table)),
    name: () => this.#player.name,
  });

  /** @type {import("../parts/seat.js").Exits} */
  #exits = {
    leave: () => this.#leave(),
    toLobby: () => this.#toLobby(),
    again: () => (this.#player.lastJoin ? () => this.#join(this.#player.lastJoin) : null),
  };

  constructor() {
    const area = h("div", {}, this.#news, this.#problem, this.#stage);
    const side = h("div", { class: "side" }, this.#chat.element);
    showPage(words.pages["/"], h("div", { class: "play" }, area, side));
    this.#connection.onLine = (line) => this.#take(line);
    this.#connection.onUp = () => this.#arrive();
    this.#connection.onDown = () => showTrouble(words.reconnecting);
    // A tab that was only left open must not be seated in a tournament.
    if (this.#player.name) this.#connection.start();
    else this.#toEntrance();
    keepDoing(REFRESH_MS, async () => {
      if (this.#place === "lobby" && !document.hidden) await this.#lobby.refreshRoom();
    });
  }

  async #arrive() {
    showTrouble();
    if (!this.#player.name) return this.#toEntrance();
    // Whatever the server still has for the player puts them back in their place.
    if (this.#place !== "ended") this.#place = this.#seat = null;
    const refusal = await this.#player.comeBack();
    if (!(await this.#connection.ask("PING")).ok) return;
    if (refusal) this.#toEntrance(refusal);
    else if (!this.#place) this.#toLobby();
  }

  /** @param {Line} line */
  #take(line) {
    this.#player.take(line);
    this.#chat.take(line);
    if (line.type === "table") this.#toTable(line);
    else if (line.type === "start") this.#toGame(line);
    else if (line.type === "bye") this.#dismissed(line.reason);
    else this.#seat?.take(line);
    if (line.type === "end") this.#ended(line);
    if (line.type === "notice") this.#heed(line);
  }

  /** @param {Notice} notice */
  #heed({ code, text }) {
    const told = ["announcement", "stopped", "renamed", "signed-out", "not-saved"];
    if (told.includes(code)) this.#tell(text);
    if (code === "stopped" && this.#place === "waiting") this.#toLobby();
    if (code === "renamed" && this.#place === "lobby") this.#toLobby();
    if (code === "round") fill(this.#news);
    if (code === "standings" && this.#place === "ended") this.#showStandings();
  }

  async #showStandings() {
    const ranks = await this.#lobby.tournamentCard();
    if (this.#place === "ended") fill(this.#news, ranks);
  }

  /** @param {string} text */
  #tell(text) {
    const dismiss = button(words.close, () => fill(this.#news), { class: "small" });
    fill(this.#news, h("div", { class: "banner spread" }, h("bdi", {}, text), dismiss));
  }

  /** Coming back unasked would take the seat from the new tab, or defy the teacher.
   * @param {string} reason */
  #dismissed(reason) {
    if (reason !== "replaced" && reason !== "kicked") return;
    this.#connection.close();
    if (reason === "kicked") this.#player.forgetSeat();
    this.#stage.inert = true;
    showTrouble(
      words.dismissed[reason],
      button(words.comeBack, () => location.reload()),
    );
  }

  /** @param {Place} place @param {string} title @param {HTMLElement[]} content */
  #go(place, title, ...content) {
    this.#place = document.body.dataset.place = place;
    if (place !== "game") this.#seat = null;
    this.#chat.offerTeam(false);
    setTitle(title);
    fill(this.#problem);
    this.#news.querySelector(".card")?.remove();
    if (content.every((part) => part.isConnected)) return;
    this.#stage.replaceChildren(...content);
    scrollTo(0, 0);
    const first = this.#stage.querySelector("[data-first]");
    if (first instanceof HTMLElement) first.focus({ preventScroll: true });
  }

  /** @param {Reply} [refusal] */
  #toEntrance(refusal) {
    if (this.#player.name) this.#entrance.suggest(this.#player.name, refusal);
    this.#go("entrance", words.pages["/"], this.#entrance.element);
  }

  #toLobby() {
    if (!this.#player.name) return this.#toEntrance();
    const small = { class: "small" };
    const lock = () => confirmThen(words.lockExplained, words.lockName, () => this.#claim());
    fill(
      this.#greeting,
      h("h1", { tabindex: -1, "data-first": true }, words.hello(this.#player.name)),
      h(
        "div",
        { class: "row" },
        button(words.changeName, () => this.#toEntrance(), small),
        !this.#player.hasKey && button(words.lockName, lock, small),
      ),
    );
    this.#go("lobby", words.pages["/"], this.#greeting, this.#lobby.element);
    this.#lobby.refreshRoom();
    this.#lobby.refreshRecords();
  }

  /** @param {TableLine} line */
  #toTable(line) {
    const act = (/** @type {string} */ command) => this.#report(this.#connection.ask(command));
    fill(this.#waiting, waitingRoom(line, act, this.#exits.leave));
    this.#go("waiting", titleOf(line.game), this.#waiting);
  }

  /** @param {StartLine} start */
  #toGame(start) {
    // A key also takes over an exam that was begun in a terminal, and there is no view of that.
    if (!canShow(start.game)) return void this.#leave();
    // A tournament seats people unasked, and its clock is already running.
    document.querySelector("dialog:not(.precious)")?.remove();
    this.#seat = createSeat(
      start,
      (command) => this.#connection.ask(command),
      (command) => this.#player.move(command),
      this.#exits,
    );
    this.#player.results.forEach((line) => this.#seat?.take(line));
    this.#go("game", titleOf(start.game), this.#seat.element);
    this.#chat.offerTeam(start.you > 0 && start.players.length > 1 && Boolean(start.teams));
  }

  /** @param {EndLine} end */
  #ended(end) {
    if (this.#place === "game") {
      this.#place = document.body.dataset.place = "ended";
      this.#chat.offerTeam(false);
    } else {
      const heading = h("h1", {}, words.endedMeanwhile(titleOf(end.game)));
      this.#go("ended", titleOf(end.game), heading, endBanner(end, true, this.#exits));
    }
  }

  /** @param {string} name @param {string} key */
  async #signIn(name, key) {
    await this.#connection.start();
    const reply = await this.#player.signIn(name, key);
    if (reply.ok) this.#toLobby();
    return reply;
  }

  async #claim() {
    const reply = await this.#report(this.#player.claim());
    if (!reply.ok) return;
    if (this.#place === "lobby") this.#toLobby();
    const key = h("p", { class: "key" }, reply.fields.key);
    showDialog(words.yourKey, key, h("p", {}, words.keepKey)).classList.add("precious");
  }

  /** @param {string} joining */
  async #join(joining) {
    if (!(await this.#report(this.#player.join(joining))).ok) return;
    // In a tournament a JOIN is answered with OK and nothing more.
    const { fields } = await this.#connection.ask("STANDINGS");
    const isSeated = this.#place === "waiting" || this.#place === "game";
    if (fields.running && !isSeated) this.#tell(words.stayForRound);
  }

  async #leave() {
    if ((await this.#player.leave()).fields.code !== "offline") this.#toLobby();
  }

  /** @param {Promise<Reply>} asked */
  async #report(asked) {
    const reply = await asked;
    fill(this.#problem, reply.text);
    if (!reply.ok) this.#problem.scrollIntoView({ block: "nearest" });
    return reply;
  }
}

export function show() {
  new PlayPage();
}
