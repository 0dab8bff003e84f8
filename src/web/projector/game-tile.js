// One game on the projector, shown no faster than a room can follow it.

import { fill, h, measure } from "../base/dom.js";
import { pause } from "../base/timers.js";
import { createView, isBeat, verdict } from "../games/index.js";
import { titleOf, words } from "../words/index.js";
import { maskSecrets } from "./secret-mask.js";

const SLOWEST_BEAT_MS = 900;
const FASTEST_BEAT_MS = 150;
/** A long game is hurried, so that what is waiting takes about this long. */
const BACKLOG_MS = 20_000;
const BEATS_OF_AN_OUTCOME = 3;
const RESULT_MS = 6000;

export class GameTile {
  element = measure(h("section", { class: "show" }));
  /** @type {Line[]} */
  #waiting = [];
  #wake = () => {};
  #isEnding = false;

  /** @param {Line} line */
  take(line) {
    const shown = maskSecrets(line);
    if (shown && !this.#isEnding) this.#waiting.push(shown);
    this.#wake();
  }

  /** Ends the show without waiting for the game's end. */
  end() {
    this.#isEnding = true;
    this.#wake();
  }

  /** Ends the show now, with whatever it had yet to tell. */
  drop() {
    this.element.hidden = true;
    this.#waiting = [];
    this.end();
  }

  /** Returns when the result has had its time. @param {boolean} isLive */
  async run(isLive) {
    const start = await this.#next();
    if (start?.type !== "start") return;
    const view = createView(start, null);
    const status = h("p", { class: "status" });
    const title = h(
      "h2",
      {},
      titleOf(start.game),
      " ",
      h("small", {}, start.players.length === 1 ? start.players[0] : start.table),
    );
    const tag = h(
      "span",
      { class: isLive ? "tag live" : "tag" },
      isLive ? words.live : words.replay,
    );
    this.element.classList.add(start.game);
    fill(this.element, h("header", { class: "spread" }, title, tag), view.element, status);
    fill(status, view.draw());

    let beatMs = SLOWEST_BEAT_MS;
    for (let line; (line = await this.#next());) {
      view.take(line);
      fill(status, view.draw());
      if (line.type === "end") {
        fill(status, verdict(line));
        this.element.classList.add("over");
        return pause(RESULT_MS);
      }
      const backlog = this.#waiting.filter(isBeat).length;
      beatMs = backlog ? Math.min(beatMs, BACKLOG_MS / backlog) : SLOWEST_BEAT_MS;
      // Every lane of a race moves in the time of one beat.
      const share = line.type === "progress" ? start.players.length : 1;
      const beats = view.showsOutcome?.() ? BEATS_OF_AN_OUTCOME : 1 / share;
      await pause(Math.max(beatMs, FASTEST_BEAT_MS) * beats);
    }
  }

  async #next() {
    while (this.#waiting.length === 0 && !this.#isEnding) {
      await new Promise((resolve) => (this.#wake = () => resolve(null)));
    }
    return this.#waiting.shift();
  }
}
