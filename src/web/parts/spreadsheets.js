// The teacher's CSV downloads. The key goes in a header, which a plain link cannot send.

import { fill, h } from "../dom.js";
import { lang, words } from "../words.js";
import { button, card, field, problemLine, select } from "./widgets.js";

/** Long enough for a browser that asks where to save. */
const KEEP_FILE_MS = 60_000;

/** @param {() => string} key */
export function spreadsheets(key) {
  const separator = select(words.separators, lang === "it" ? "semicolon" : "comma");
  const problem = problemLine();

  /** @param {string} file */
  async function download(file) {
    try {
      const headers = { Authorization: `Bearer ${key()}` };
      const response = await fetch(`/export/${file}?separator=${separator.value}`, { headers });
      if (!response.ok)
        return fill(problem, response.status === 429 ? words.tooManyKeys : words.noDownload);
      const href = URL.createObjectURL(await response.blob());
      h("a", { href, download: file }).click();
      setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
      fill(problem);
    } catch {
      fill(problem, words.noDownload);
    }
  }

  const buttons = Object.entries(words.sheets).map(([file, label]) =>
    button(label, () => download(file)),
  );
  return card(
    words.spreadsheets,
    field(words.separator, separator),
    h("div", { class: "row" }, buttons),
    problem,
  );
}
