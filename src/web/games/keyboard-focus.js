// Where the keyboard's letters go in a game. A word that was begun for one box never ends in the next.

import { fill, h } from "../base/dom.js";
import { words } from "./words.js";

/** @type {HTMLInputElement | null} The box in which the game takes a move. */
let box = null;
/** Something has been typed since the last Enter, Tab or click. */
let isMidWord = false;
/** That was so when the box came, so the box waits to be chosen. */
let isWaiting = false;

export const strayNote = h("p", { class: "stray", role: "status" });

const isBusyElsewhere = () => document.activeElement?.matches("input, select, dialog *");

/** @param {boolean} isNow */
function setWaiting(isNow) {
  isWaiting = isNow;
  fill(strayNote, isNow && words.strayTyping);
}

/** @param {HTMLInputElement | null} input for a new task, or null once there is none
 * @param {boolean} [takesFocus] */
export function offerBox(input, takesFocus = true) {
  box = input;
  const isOnOffer = input !== null && !isBusyElsewhere();
  setWaiting(isOnOffer && isMidWord);
  if (isOnOffer && takesFocus && !isWaiting) input.focus();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const isLetter = /^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
  const isForBox = isWaiting ? event.key === "Enter" : isLetter;
  // A click on a button takes the focus away, and the next guess must not need another click.
  if (isForBox && box?.isConnected && !isBusyElsewhere()) {
    if (isWaiting && !document.activeElement?.matches("button, a")) event.preventDefault();
    if (!isWaiting || event.defaultPrevented) box.focus();
  }
  if (isLetter || ["Enter", "Tab"].includes(event.key)) isMidWord = isLetter;
}

export function watchTyping() {
  addEventListener("keydown", onKey, true);
  // A phone's keyboard does not say which key it was.
  addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement) isMidWord = target.value !== "";
  });
  const endWord = () => setWaiting((isMidWord = false));
  addEventListener("click", endWord, true);
  addEventListener("submit", endWord, true);
  addEventListener("focusin", ({ target }) => target === box && setWaiting(false));
}
