// Why a game is not going on as usual, for as long as that lasts.

import { fill, h } from "../base/dom.js";
import { listOf } from "../words/index.js";
import { Clock } from "./clock.js";
import { words } from "./words.js";

/** @param {string | undefined} ownName */
export function createDelayBanner(ownName) {
  const element = h("div", { role: "status" });
  const banner = h("p", { class: "banner spread" });
  const lastCall = new Clock(0);
  /** @type {string[]} Those whom a game still waits for after a restart. */
  let awaited = [];
  let [deserted, idleWarning, isLastCall] = ["", "", false];

  /** @param {Notice} notice */
  function takeNotice(notice) {
    lastCall.take(notice);
    if (notice.code === "restored") awaited = notice.names;
    if (notice.code === "continued") awaited = [];
    if (notice.code === "deserted") deserted = notice.text;
    if (notice.code === "idle" && notice.name === ownName) idleWarning = notice.text;
    if (notice.code === "resumed" || notice.code === "left") {
      [awaited, deserted] = [awaited.filter((name) => name !== notice.name), ""];
    }
    if (notice.code === "last-call") {
      isLastCall = true;
      lastCall.set(notice.seconds * 1000);
    }
  }

  function draw() {
    const message =
      (awaited.length > 0 && words.restored(listOf(awaited))) ||
      deserted ||
      idleWarning ||
      (isLastCall && [h("span", {}, words.lastCall), lastCall.element]);
    fill(banner, message);
    fill(element, message && banner);
  }

  return {
    element,
    /** @param {Line} line */
    take(line) {
      if (line.type === "end") fill(element);
      if (line.type !== "notice") return;
      takeNotice(line);
      draw();
    },
    /** The player has acted, and so is waited for again. */
    wake() {
      idleWarning = "";
      if (element.hasChildNodes()) draw();
    },
  };
}
