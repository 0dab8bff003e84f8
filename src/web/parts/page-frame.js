// What surrounds every page: the name, the links, the language, signing out, and the banners.

import { h } from "../base/dom.js";
import { site } from "../base/site.js";
import { thisBrowser } from "../base/storage.js";
import { lang, words } from "../words/index.js";
import { banners } from "./banners.js";
import { reload } from "./navigation.js";
import { signOutButton } from "./sign-out.js";
import { button } from "./widgets.js";

export function logo() {
  const tiles = [..."recess"].map((letter) => h("span", { "aria-hidden": "true" }, letter));
  return h("a", { class: "logo", href: "/", "aria-label": "recess" }, tiles);
}

function languageButton() {
  const [other, label] = lang === "en" ? ["it", "Italiano"] : ["en", "English"];
  const change = () => {
    thisBrowser.set({ lang: other });
    reload();
  };
  return button(label, change, { class: "small", lang: other });
}

/** @param {string} title */
export function setTitle(title) {
  document.title = `${title} · recess`;
}

/** @param {string} title @param {Child[]} content */
export function showPage(title, ...content) {
  const pages = Object.entries(words.pages).filter(([href]) => href !== "/work" || site.roster);
  const links = pages.map(([href, label]) => {
    // The desk locks when it is left, and a teacher wants the projector beside it.
    const target = location.pathname === "/desk" && href !== "/desk" && "_blank";
    const isHere = href === location.pathname.replace(/^(\/docs\/).*/, "$1");
    return h("a", { href, target, "aria-current": isHere && "page" }, label);
  });
  const controls = h("div", { class: "row" }, signOutButton(), languageButton());
  const top = h("header", { class: "top" }, logo(), h("nav", {}, links), controls);
  setTitle(title);
  document.body.append(banners, top, h("main", {}, content));
}
