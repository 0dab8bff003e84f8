// The classes, at the top of the desk: choosing one, and adding one from its list.

import { fill, h } from "../base/dom.js";
import { button, problemLine } from "../parts/widgets.js";
import { listDropZone } from "./list-cards.js";
import { words } from "./words.js";

/** @param {Desk} desk */
export function createClassBar(desk) {
  const [tabs, archived] = [h("div", { class: "row" }), h("div", { class: "row" })];
  const archive = h("details", {}, h("summary", {}, words.archivedClasses), archived);
  const problem = problemLine();
  const element = h("section", { class: "card classes", "aria-label": words.classes });
  const onAdded = (/** @type {string} */ name) => desk.open(name, "register");
  const zone = listDropZone({ list: "pupils", isNew: true, onApplied: onAdded }, element, problem);
  element.append(h("div", { class: "chooser" }, tabs, archive), zone, problem);

  /** @param {ClassSummary} summary */
  const tab = ({ name, is_visitors }) =>
    button(is_visitors ? words.visitors : name, () => desk.open(name), {
      "aria-pressed": String(name === desk.class.name),
      class: is_visitors && "visitors",
    });

  /** @param {ClassList} list */
  function show({ classes, has_a_list }) {
    const isArchived = (/** @type {ClassSummary} */ { stage }) => stage === "archived";
    const current = classes.filter((it) => !isArchived(it)).map(tab);
    fill(tabs, has_a_list ? current : h("p", {}, words.noClasses));
    fill(archived, classes.filter(isArchived).map(tab));
    archive.hidden = !archived.hasChildNodes();
    archive.open ||= isArchived(desk.class);
  }

  return { element, show };
}
