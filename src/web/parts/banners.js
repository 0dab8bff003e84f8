// The strips at the top of the window, which stay in sight however far the page is scrolled.
// Each has one cause, and goes when that does.

import { fill, h } from "../base/dom.js";
import { isRetried } from "../server/connection.js";
import { words } from "../words/index.js";
import { reload } from "./navigation.js";
import { button, clearProblems } from "./widgets.js";

const BACK_AGAIN_MS = 6000;

const strips = {
  trouble: h("div", { class: "strip trouble", role: "alert" }),
  back: h("div", { class: "strip back", role: "status" }),
  paused: h("div", { class: "strip paused", role: "status" }),
  muted: h("div", { class: "strip muted", role: "status" }),
  announcement: h("div", { class: "strip announcement", role: "status" }),
  news: h("div", { class: "strip news", role: "status" }),
};
let backTimer = 0;

export const banners = h(
  "aside",
  { class: "banners", "aria-label": words.notices },
  Object.values(strips),
);

// A screen that fills the window has this much less of it.
new ResizeObserver(([{ contentRect }]) =>
  document.documentElement.style.setProperty("--banners", `${contentRect.height}px`),
).observe(banners);

/** With nothing to say, the strip goes away.
 * @param {keyof typeof strips} cause @param {Child[]} message */
export function showBanner(cause, ...message) {
  fill(strips[cause], message);
}

/** @param {CloseReason} why @param {() => void} [comeBack] for when the page does not try by itself */
export function showDown(why, comeBack = reload) {
  showBanner("back");
  showBanner("trouble", words.partings[why], !isRetried(why) && button(words.comeBack, comeBack));
}

/** Says that the connection is back, if it was lost. @param {string} [more] */
export function showUp(more) {
  clearProblems();
  if (!strips.trouble.hasChildNodes()) return;
  showBanner("trouble");
  showBanner("back", [words.connectedAgain, more].join(" ").trim());
  clearTimeout(backTimer);
  backTimer = setTimeout(() => showBanner("back"), BACK_AGAIN_MS);
}

/** A message that stays until it is closed, or until the caller takes it back with "".
 * @param {"announcement" | "news"} cause @param {string} text @param {() => void} onClose */
export function showClosable(cause, text, onClose) {
  const close = button(words.close, onClose, { class: "small" });
  showBanner(cause, text && [h("bdi", {}, text), close]);
}
