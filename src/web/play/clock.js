// The time left for a move. The server keeps the real clock, and this only shows it.

import { fill, h } from "../base/dom.js";
import { words } from "./words.js";

const HURRY_SECONDS = 5;

export class Clock {
  element = h("span", {
    class: "clock",
    role: "timer",
    "aria-label": words.timeLeft,
    hidden: true,
  });
  #leftMs = 0;
  #wholeMs;
  #readAt = 0;
  #isHeld = false;
  #timer = 0;

  /** @param {number} seconds for a whole move */
  constructor(seconds) {
    this.#wholeMs = seconds * 1000;
  }

  /** @param {Line} line */
  take(line) {
    if (line.type === "seat") {
      this.set(line.ms);
    } else if (line.type === "notice" && ["paused", "restored", "continued"].includes(line.code)) {
      this.#tick();
      this.#isHeld = line.code !== "continued";
    }
  }

  /** @param {number} ms 0 hides the clock */
  set(ms) {
    this.#leftMs = ms;
    this.#readAt = Date.now();
    this.element.hidden = ms === 0;
    this.#tick();
  }

  #tick() {
    const now = Date.now();
    if (!this.#isHeld) this.#leftMs = Math.max(0, this.#leftMs - (now - this.#readAt));
    this.#readAt = now;
    const seconds = Math.ceil(this.#leftMs / 1000);
    fill(this.element, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    this.element.style.setProperty("--left", String(this.#leftMs / (this.#wholeMs || Infinity)));
    this.element.classList.toggle("hurry", seconds <= HURRY_SECONDS);
    clearTimeout(this.#timer);
    if (this.#leftMs > 0) this.#timer = setTimeout(() => this.#tick(), 250);
  }
}
