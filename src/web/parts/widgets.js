// The small pieces that every page is made of.

import { fill, h } from "../dom.js";
import { words } from "../words.js";

/** Keeps a phone's keyboard from changing what was typed, and the browser from storing it. */
export const AS_TYPED = { autocomplete: "off", autocapitalize: "none", spellcheck: "false" };

/** @param {string} label @param {() => unknown} onclick @param {Record<string, unknown>} [more] */
export function button(label, onclick, more = {}) {
  return h("button", { type: "button", onclick, "data-id": label, ...more }, label);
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

/** Sends what is in a box and empties it. Refused text comes back, to be mended.
 * @param {HTMLInputElement} input @param {(text: string) => Promise<Reply>} send */
export async function sendTyped(input, send) {
  const text = input.value.trim();
  if (!text) return;
  input.value = "";
  if (!(await send(text)).ok && !input.value) input.value = text;
}

/** @param {string} title @param {Child[]} children */
export function card(title, ...children) {
  return h("section", { class: "card", "aria-label": title }, h("h2", {}, title), children);
}

/** A place for a refusal, which is read aloud as it appears. */
export function problemLine() {
  return h("p", { class: "problem", role: "alert" });
}

/** The items of a list, or else one that says why there are none.
 * @param {HTMLElement[]} items @param {string} none */
export function itemsOr(items, none) {
  return items.length ? items : h("li", {}, quiet(none));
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
  const close = button(words.close, () => dialog.close(), { autofocus: true });
  const heading = h("div", { class: "spread" }, h("h2", {}, title), close);
  const dialog = h("dialog", { "aria-label": title, onclose: () => dialog.remove() });
  fill(dialog, heading, children);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Asks before something that cannot be undone.
 * @param {string} question @param {string} verb @param {() => unknown} action */
export function confirmThen(question, verb, action) {
  const agree = () => {
    dialog.close();
    action();
  };
  const dialog = showDialog(verb, h("p", {}, question), button(verb, agree, { class: "danger" }));
}

/** The rules are laid out in columns, as for a terminal. @param {Reply} reply */
export function showRules(reply) {
  showDialog(words.rules, h("pre", { class: "prose", tabindex: 0 }, sentences(reply).join("\n")));
}

/** @param {Reply} reply to `WHY` */
export function showCoaching(reply) {
  const paragraphs = sentences(reply).map((text) => h("p", {}, text));
  showDialog(words.coach, h("div", { class: "coaching", tabindex: 0 }, paragraphs));
}

/** @param {Reply} reply @returns {string[]} */
function sentences(reply) {
  return reply.ok ? reply.rows.map((row) => row.text ?? "") : [reply.text];
}
