// Getting a file from the page onto the computer.

import { fill, h } from "../base/dom.js";
import { words } from "../words/index.js";
import { button, quiet, showDialog } from "./widgets.js";

/** Long enough for a browser that asks where to save. */
const KEEP_FILE_MS = 60_000;

/** On plain http, Chrome and Edge hold back every download that is not named .txt or .csv. */
export const holdsDownloads = !isSecureContext && "chrome" in window;

/** A name under which the file arrives, for one that works under any. @param {string} name */
export function arrivingAs(name) {
  return holdsDownloads && !/\.(txt|csv)$/.test(name) ? `${name}.txt` : name;
}

/** @param {Blob} file @param {string} name */
export function save(file, name) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

/** @param {string} name @param {string} text */
export function showToCopy(name, text) {
  const box = h("textarea", { class: "printout", readonly: true, rows: 14, "aria-label": name });
  box.value = text;
  const outcome = h("span", { role: "status" });
  const copy = () => {
    box.select();
    // Plain http has no navigator.clipboard.
    fill(outcome, document.execCommand("copy") ? words.copied : words.copyByHand);
  };
  const row = h(
    "div",
    { class: "row" },
    button(words.copyAll, copy, { class: "primary" }),
    outcome,
  );
  showDialog(name, quiet(words.pasteInto(name)), box, row);
}
