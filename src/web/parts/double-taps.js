// A button often puts another in its place, so the second tap of a double tap must hit nothing.

import { h } from "../base/dom.js";

const DOUBLE_TAP_MS = 500;

/** After a tap on a button, covers that spot for a moment. `data-repeats` exempts a button. */
export function ignoreDoubleTaps() {
  // Pressing on the cover must not take the focus from the box that the first tap opened.
  const cover = h("div", { class: "tap-cover" });
  cover.addEventListener("mousedown", (event) => event.preventDefault());
  let timer = 0;
  addEventListener("click", ({ target, detail, clientX, clientY }) => {
    const isButton = target instanceof Element && target.closest("button:not([data-repeats])");
    // A click from the keyboard has no count, and no place.
    if (!isButton || detail === 0) return;
    cover.style.setProperty("translate", `${clientX}px ${clientY}px`);
    // An open dialog is above everything else.
    ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(cover);
    clearTimeout(timer);
    timer = setTimeout(() => cover.remove(), DOUBLE_TAP_MS);
  });
}
