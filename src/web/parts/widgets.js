// The small pieces that every page is made of.

import { fill, h } from "../base/dom.js";
import { words } from "../words/index.js";

const SLOW_DOWN_MS = 5000;

/** Keeps a phone's keyboard from changing what was typed, and the browser from storing it. */
export const AS_TYPED = {
  autocomplete: "off",
  autocorrect: "off",
  autocapitalize: "none",
  spellcheck: "false",
};

/** @param {string} label @param {() => unknown} onclick @param {Record<string, unknown>} [more] */
export function button(label, onclick, more = {}) {
  return h("button", { type: "button", onclick, "data-id": label, ...more }, label);
}

/** @param {string} label @param {boolean} isOn @param {() => unknown} flip */
export function switchButton(label, isOn, flip) {
  return button(label, flip, { role: "switch", "aria-checked": String(isOn) });
}

/** @param {string} label */
export function submit(label) {
  return h("button", { class: "primary" }, label);
}

/** @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/** @param {Record<string, string>} choices labels by value @param {string} [chosen] */
export function select(choices, chosen) {
  const option = (/** @type {[string, string]} */ [value, label]) =>
    h("option", { value, selected: value === chosen }, label);
  return h("select", {}, Object.entries(choices).map(option));
}

/** @param {string} kind @param {() => unknown} send @param {Child[]} children */
export function form(kind, send, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    send();
  };
  return h("form", { class: kind, onsubmit }, children);
}

/** Sends what is in a box and empties it. Refused text comes back, to be mended, and then
 * this returns false.
 * @param {HTMLInputElement} input @param {(text: string) => Promise<Reply>} send */
export async function sendTyped(input, send) {
  const text = input.value.trim();
  if (!text) return true;
  input.value = "";
  const { ok } = await send(text);
  if (!ok && !input.value) input.value = text;
  return ok;
}

/** @param {string} title @param {Child[]} children */
export function card(title, ...children) {
  return h("section", { class: "card", "aria-label": title }, h("h2", {}, title), children);
}

/** A place for a refusal, which is read aloud as it appears. */
export function problemLine() {
  return h("p", { class: "problem", role: "alert" });
}

/** Shows a refusal where it can be seen, or clears the last one.
 * @template {Reply} R @param {HTMLElement} line @param {R} reply */
export function showProblem(line, reply) {
  fill(line, reply.text);
  if (!reply.ok) line.scrollIntoView({ block: "nearest" });
  // "Try again in 5 s" is untrue soon after.
  if (reply.code === "slow-down") {
    setTimeout(() => line.textContent === reply.text && fill(line), SLOW_DOWN_MS);
  }
  return reply;
}

/** For when things have changed so much that no earlier refusal need still hold. */
export function clearProblems() {
  document.querySelectorAll(".problem").forEach((line) => fill(line));
}

/** The items of a list, or else one that says why there are none.
 * @param {HTMLElement[]} items @param {string} none */
export function itemsOr(items, none) {
  return items.length ? items : h("li", { class: "none" }, quiet(none));
}

/** @param {string} text */
export function quiet(text) {
  return h("p", { class: "quiet" }, text);
}

/** @param {string[]} headings @param {Child[][]} rows @param {(row: number) => boolean} [isOwn] */
export function table(headings, rows, isOwn = () => false) {
  const head = headings.map((heading) => h("th", { scope: "col" }, heading));
  const body = rows.map((cells, row) =>
    h(
      "tr",
      { class: isOwn(row) && "own" },
      cells.map((cell) => h("td", {}, cell)),
    ),
  );
  return h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body));
}

/** @param {string} title @param {Child[]} children */
export function showDialog(title, ...children) {
  const cancel = () => dialog.dispatchEvent(new Event("cancel", { cancelable: true }));
  const close = button(words.close, () => cancel() && dialog.close(), { autofocus: true });
  const heading = h("div", { class: "spread" }, h("h2", {}, title), close);
  const dialog = h("dialog", { "aria-label": title, onclose: () => dialog.remove() });
  fill(dialog, heading, children);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Asks before something that cannot be undone.
 * @param {Child} question @param {string} verb @param {() => unknown} action */
export function confirmThen(question, verb, action) {
  const agree = () => {
    dialog.close();
    action();
  };
  const dialog = showDialog(verb, h("p", {}, question), button(verb, agree, { class: "danger" }));
  dialog.classList.add("question");
  return dialog;
}

/** Closing a dialog asks first, whenever it would lose something.
 * @param {HTMLDialogElement} dialog @param {() => boolean} hasWork
 * @param {string} question @param {string} verb */
export function askBeforeClosing(dialog, hasWork, question, verb) {
  /** @param {Event} event */
  function ask(event) {
    if (!hasWork()) return;
    event.preventDefault();
    confirmThen(question, verb, () => dialog.close());
  }
  dialog.oncancel = ask;
  // A browser lets only one Escape in a row be refused as `cancel`.
  dialog.onkeydown = (event) => void (event.key === "Escape" && ask(event));
  const warn = (/** @type {Event} */ event) => hasWork() && event.preventDefault();
  addEventListener("beforeunload", warn);
  dialog.addEventListener("close", () => removeEventListener("beforeunload", warn));
}
