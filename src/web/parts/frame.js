// What surrounds every page: the name, the links, the language, and word of a lost connection.

import { fill, h } from "../dom.js";
import { thisBrowser } from "../site.js";
import { lang, words } from "../words.js";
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

const trouble = h("div", { class: "trouble", role: "alert" });

/** A strip across the top. With nothing to say it goes away. @param {Child[]} message */
export function showTrouble(...message) {
  if (!trouble.isConnected) document.body.prepend(trouble);
  fill(trouble, message);
}

/** @param {string} title @param {Child[]} content */
export function showPage(title, ...content) {
  const links = Object.entries(words.pages).map(([href, label]) =>
    h("a", { href, "aria-current": href === location.pathname && "page" }, label),
  );
  const top = h("header", { class: "top" }, logo(), h("nav", {}, links), languageButton());
  setTitle(title);
  document.body.append(top, h("main", {}, content));
  showTrouble();
}
