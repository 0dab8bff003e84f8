// One of the documents, which the server has put into the page.

import { showPage } from "../parts/page-frame.js";

export function show() {
  const guide = document.querySelector("article");
  showPage(guide?.querySelector("h1")?.textContent ?? "", guide);
  // The browser looked for the heading before the guide was in its place.
  document.getElementById(decodeURIComponent(location.hash.slice(1)))?.scrollIntoView();
  // What scrolls must be within the keyboard's reach.
  guide?.querySelectorAll("pre, table").forEach((box) => box.setAttribute("tabindex", "0"));
}
