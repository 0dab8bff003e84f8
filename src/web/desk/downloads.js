// Every export, and the backup.

import { h } from "../base/dom.js";
import { holdsDownloads } from "../parts/download.js";
import { button, card, field, problemLine, quiet, select } from "../parts/widgets.js";
import { lang } from "../words/index.js";
import { attempt, download } from "./requests.js";
import { words } from "./words.js";

/** As 2031-09-24, which is how Swedish writes it. */
const today = () => new Date().toLocaleDateString("sv");

/** The choice of a format, and saving in it. @param {Desk} desk */
export function sheetSaver(desk) {
  const hasDecimalComma = lang === "it" || (0.5).toLocaleString().includes(",");
  const csv = hasDecimalComma ? "semicolon" : "comma";
  const format = select(words.formats, holdsDownloads ? csv : "xlsx");
  const problem = problemLine();
  const prefix = desk.class.is_visitors && !desk.hasClasses ? "" : `${desk.class.name}-`;
  /** @param {string} file @param {Query} [query] */
  const save = (file, query) =>
    attempt(problem, () => download(`/export/${file}`, prefix + file, query));
  /** @param {string} sheet */
  const saveSheet = (sheet) =>
    format.value === "xlsx"
      ? save(`${sheet}.xlsx`, { lang })
      : save(`${sheet}.csv`, { separator: format.value });
  return { format: field(words.format, format), save, saveSheet, problem };
}

/** @param {Desk} desk */
export function downloads(desk) {
  const { format, save, saveSheet, problem } = sheetSaver(desk);
  const exports = [
    ...Object.entries(words.sheets).map(([sheet, label]) => button(label, () => saveSheet(sheet))),
    button(words.everyMove, () => save("games.jsonl")),
  ];
  const backUp = () =>
    attempt(problem, () => download("/export/backup.db", `recess-${today()}.db`));
  return card(
    words.downloads,
    format,
    holdsDownloads && quiet(words.workbookHeld),
    h("div", { class: "row" }, exports),
    h("div", { class: "row" }, button(words.backup, backUp)),
    quiet(words.backupHasKey),
    problem,
  );
}
