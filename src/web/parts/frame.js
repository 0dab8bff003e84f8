// What surrounds every page: the name, the links, the language, and the banners.

import { h } from "../dom.js";
import { thisBrowser } from "../memory.js";
import { lang, words } from "../words.js";
import { banners } from "./banners.js";
import { button } from "./widgets.js";

export function logo() {
  const tiles = [..."recess"].map((letter) => h("span", { "aria-hidden": "true" }, letter));
  return h("a", { class: "logo", href: "/", "aria-label": "recess" }, tiles);
}

export function languageButton() {
  const [other, label] = lang === "en" ? ["it", "Italiano"] : ["en", "English"];
  const change = () => {
    thisBrowser.set({ lang: other });
    location.reload();
  };
  return button(label, change, { class: "small", lang: other });
}

/** @param {string} title */
export function setTitle(title) {
  document.title = `${title} · recess`;
}

/** @param {string} title @param {Child[]} content */
export function showPage(title, ...content) {
  const links = Object.entries(words.pages).map(([href, label]) => {
    // The desk locks when it is left, and a teacher wants the projector beside it.
    const target = location.pathname === "/desk" && href !== "/desk" && "_blank";
    return h("a", { href, target, "aria-current": href === location.pathname && "page" }, label);
  });
  const top = h("header", { class: "top" }, logo(), h("nav", {}, links), languageButton());
  setTitle(title);
  document.body.append(banners, top, h("main", {}, content));
}
