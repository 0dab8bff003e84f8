// Shows feedback and handouts, which the server draws.

import { h } from "../base/dom.js";
import { words } from "../words/index.js";
import { addSteppers } from "./stepper.js";
import { button, showDialog } from "./widgets.js";

/** A shadow root gives it the styles of a report's own file, and none of the page's. */
export function createReport() {
  const [element, content] = [h("div", { class: "feedback" }), h("div")];
  const root = element.attachShadow({ mode: "open" });
  const href = new URL("../styles/report.css", import.meta.url).href;
  root.append(h("link", { rel: "stylesheet", href }), content);
  /** @type {Node | null} As it came, before a reader opened or stepped through any of it. */
  let shown = null;

  /** @param {string} id */
  const scrollTo = (id) => root.getElementById(id)?.scrollIntoView({ block: "start" });
  content.onclick = (event) => {
    const link = event.target instanceof HTMLAnchorElement && event.target.getAttribute("href");
    if (!link || !link.startsWith("#")) return;
    event.preventDefault();
    scrollTo(link.slice(1));
  };

  /** @param {HTMLElement | null} body */
  function show(body) {
    if (body?.isEqualNode(shown)) return;
    shown = body?.cloneNode(true) ?? null;
    content.replaceChildren(...(body?.childNodes ?? []));
    addSteppers(content);
  }
  return { element, content, show, scrollTo };
}

/** @param {string} title @param {HTMLElement} body */
export function showHandout(title, body) {
  const copy = (/** @type {string} */ kind) =>
    h("article", { class: `guide ${kind}` }, [...body.cloneNode(true).childNodes]);
  const dialog = showDialog(
    title,
    h(
      "div",
      {},
      button(words.print, () => print(), { class: "primary" }),
    ),
    h("div", { class: "scrolls", tabindex: 0 }, copy("handout")),
  );
  dialog.classList.add("wide");
  printInstead(dialog, copy("handout paper"));
}

/** A dialog is printed as one page, so while it is open the printer gets `paper`.
 * @param {HTMLDialogElement} dialog @param {HTMLElement} paper */
export function printInstead(dialog, paper) {
  document.body.append(paper);
  document.documentElement.classList.add("has-paper");
  dialog.addEventListener("close", () => {
    paper.remove();
    document.documentElement.classList.remove("has-paper");
  });
}
