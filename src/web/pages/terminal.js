// The raw protocol, as netcat would show it. Unlike netcat, it comes back to its seat by itself.

import { h } from "../base/dom.js";
import { site } from "../base/site.js";
import { thisTab } from "../base/storage.js";
import { verdict } from "../games/index.js";
import { showPage } from "../parts/page-frame.js";
import { createTerminalScreen } from "../parts/terminal-screen.js";
import { AS_TYPED, button, form, quiet, submit } from "../parts/widgets.js";
import { Connection, isRetried } from "../server/connection.js";
import { Player } from "../server/player.js";
import { lang, titleOf, words } from "../words/index.js";

const SETTING = /^\s*(mode|lang) +(text|bot|json|en|it)\s*$/i;
/** A change of the page's language overrides an earlier `LANG`. @param {string} verb */
const settingKey = (verb) => `terminal ${verb === "lang" ? `lang ${lang}` : verb}`;

class TerminalPage {
  #connection = new Connection("terminal");
  #player = new Player(this.#connection, "pupil");
  #printout = createTerminalScreen(words.pages["/terminal"]);
  #input = h("textarea", { ...AS_TYPED, rows: 1, "aria-label": words.command });
  #again = button(words.comeBack, () => this.#connect(), { hidden: true });
  /** @type {string[]} */
  #typed = [];
  #recalled = 0;
  /** The key in the latest `NAME`, which is kept if that is accepted. */
  #offeredKey = "";
  /** While the page takes the name and seat back, the server's answers are not for the reader. */
  #isReturning = false;
  #wasCutOff = false;
  /** @type {EndLine | null} */
  #missedEnd = null;

  constructor() {
    const title = words.pages["/terminal"];
    const intro = quiet(words.terminalIntro(`nc ${site.host} ${site.port}`));
    const entry = form("entry", () => this.#enter(), this.#input, submit(words.send), this.#again);
    const terminal = h("div", { class: "card terminal" }, this.#printout.element, entry);
    document.body.classList.add("fills-window");
    showPage(title, h("div", { class: "spread" }, h("h1", {}, title), intro), terminal);

    this.#input.onkeydown = (event) => this.#press(event);
    this.#input.oninput = () => this.#sendWholeLines();
    this.#connection.onText = (text) => this.#isReturning || this.#printout.print(text);
    this.#connection.onLine = (line) => this.#take(line);
    this.#connection.onUp = () => this.#arrive();
    this.#connection.onDown = (why) => this.#onDown(why);
    addEventListener("forgotten", () => this.#wipe());
    this.#connect();
  }

  /** The last pupil's key and chat may be on the screen. */
  #wipe() {
    [this.#typed, this.#recalled, this.#offeredKey] = [[], 0, ""];
    this.#printout.element.replaceChildren();
  }

  #connect() {
    this.#again.hidden = true;
    this.#connection.start();
    this.#input.focus();
  }

  async #arrive() {
    const settings = ["lang", "mode"].map((verb) => thisTab.get(settingKey(verb)));
    if (this.#wasCutOff) this.#remark(words.connectedAgain);
    this.#wasCutOff = false;
    this.#isReturning = this.#player.hasSomethingToTakeBack || settings.some(Boolean);
    if (!this.#isReturning) return this.#sendWholeLines();

    this.#missedEnd = null;
    const hadGame = this.#player.hasGameInHand;
    const { refusal, lost } = await this.#player.comeBack();
    for (const setting of settings.filter(Boolean)) await this.#connection.ask(setting);
    if (!(await this.#connection.ask("PING")).ok) return;
    this.#isReturning = false;
    if (this.#player.isPlaying) this.#remark(words.seatIsBack);
    else if (hadGame) this.#reportMissedEnd();
    if (lost) this.#remark(words.isGone[lost]);
    if (this.#player.newKey) this.#remark(`${words.yourKey}: ${this.#player.newKey}`);
    if (refusal) this.#remark(refusal.text);
    this.#connection.send("LOOK");
    this.#sendWholeLines();
  }

  #reportMissedEnd() {
    const end = this.#missedEnd;
    if (end) this.#remark(`${words.endedMeanwhile(titleOf(end.game))}. ${verdict(end)}`);
  }

  /** @param {Line} line */
  #take(line) {
    this.#player.take(line);
    if (line.type === "end") this.#missedEnd = line;
    if (line.type === "end" || (line.type === "ok" && line.verb === "LEAVE")) {
      this.#player.forgetSeat();
    }
    if (line.type !== "ok") return;
    if (line.verb === "NAME" && "name" in line) {
      this.#player.noteName(line.name, this.#offeredKey);
      if (!this.#printout.element.hasChildNodes()) this.#remark(words.hello(line.name));
    }
    if (line.verb === "CLAIM" && "key" in line) this.#player.noteNewKey(line.key);
    if (line.verb === "JOIN" || line.verb === "AGAIN") this.#player.noteDestination(line.verb);
  }

  /** @param {CloseReason} why */
  #onDown(why) {
    const isTrying = isRetried(why);
    if (why === "quit") this.#player.forgetName();
    if (why === "kicked") this.#player.forgetSeat();
    if (!this.#wasCutOff) this.#remark(words.partings[isTrying ? why : "quit"]);
    this.#wasCutOff = true;
    this.#again.hidden = isTrying;
  }

  /** @param {string} text */
  #remark(text) {
    this.#printout.print(text, "remark");
  }

  #enter() {
    // A line waits for the first connection, but after a drop it could land in a later turn.
    if (this.#wasCutOff) return;
    this.#input.value += "\n";
    this.#sendWholeLines();
  }

  /** As in a terminal, each pasted line is a command, and an unfinished one waits for Enter. */
  #sendWholeLines() {
    const lines = this.#input.value.split("\n");
    if (lines.length === 1 || !this.#connection.isUp || this.#isReturning) return;
    this.#input.value = lines.pop() ?? "";
    lines.forEach((line) => this.#send(line));
  }

  /** @param {string} line */
  #send(line) {
    const [verb, ...rest] = line.trim().toLowerCase().split(/\s+/);
    this.#player.putKeyAway();
    if (verb === "name") this.#offeredKey = rest.slice(1).at(-1) ?? "";
    if (SETTING.test(line)) thisTab.set({ [settingKey(verb)]: line });
    this.#printout.element.scrollTop = this.#printout.element.scrollHeight;
    this.#printout.print(`> ${line}`, "typed");
    this.#connection.send(line);
    this.#recalled = this.#typed.push(line);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.key === "Enter" && !event.isComposing) {
      event.preventDefault();
      this.#enter();
    } else if (event.key === "ArrowUp" || event.key === "ArrowDown") {
      event.preventDefault();
      const wanted = this.#recalled + (event.key === "ArrowUp" ? -1 : 1);
      this.#recalled = Math.max(0, Math.min(this.#typed.length, wanted));
      this.#input.value = this.#typed[this.#recalled] ?? "";
    }
  }
}

export function show() {
  new TerminalPage();
}
