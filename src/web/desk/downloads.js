// Every export, and the backup.

import { h } from "../dom.js";
import { button, card, field, problemLine, quiet, select } from "../parts/widgets.js";
import { lang } from "../words.js";
import { attempt, download } from "./requests.js";
import { words } from "./words.js";

/** As 2031-09-24, which is how Swedish writes it. */
const today = () => new Date().toLocaleDateString("sv");

export function downloads() {
  const hasDecimalComma = lang === "it" || (0.5).toLocaleString().includes(",");
  const separator = select(words.separators, hasDecimalComma ? "semicolon" : "comma");
  const problem = problemLine();
  const exports = Object.entries(words.sheets).map(([file, label]) =>
    button(label, () =>
      attempt(problem, () => download(`${file}?separator=${separator.value}`, file)),
    ),
  );
  const backUp = () => attempt(problem, () => download("backup.db", `recess-${today()}.db`));
  return card(
    words.downloads,
    field(words.separator, separator),
    h("div", { class: "row" }, exports),
    h("div", { class: "row" }, button(words.backup, backUp)),
    quiet(words.backupHasKey),
    problem,
  );
}
