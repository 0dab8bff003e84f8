// A class list or a word list: dropping one in, and what is in use now.

import { fill, h } from "../base/dom.js";
import { dropZone } from "../parts/drop-zone.js";
import { askBeforeClosing, button, card, confirmThen, field, form } from "../parts/widgets.js";
import { problemLine, showDialog, submit } from "../parts/widgets.js";
import { review } from "./list-review.js";
import { attempt, request } from "./requests.js";
import { showSlips } from "./slips.js";
import { words } from "./words.js";

/** @param {ListTarget} target @param {HTMLElement} area that takes a drop
 * @param {HTMLElement} problem */
export function listDropZone(target, area, problem) {
  const say = words.lists[target.list];

  function paste() {
    const text = h("textarea", { rows: 10, required: true, spellcheck: "false" });
    const refusal = problemLine();
    const read = () =>
      attempt(refusal, async () => {
        await review(target, new Blob([text.value]));
        dialog.close();
      });
    const box = form("stack", read, field(say.pasteHere, text), refusal, submit(words.readIt));
    const dialog = showDialog(say.title, box);
    askBeforeClosing(dialog, () => text.value.trim() !== "", words.closeLosesText, words.discard);
    text.focus();
  }

  return dropZone({
    area,
    invitation: target.isNew ? words.dropNewClass : say.dropHere,
    take: ([file], text) => attempt(problem, () => review(target, file ?? new Blob([text]))),
    more: button(words.pasteOrType, paste, { class: "small" }),
  });
}

/** @param {ListName} list @param {() => unknown} onApplied @returns {Section} */
export function listCard(list, onApplied) {
  const [say, target] = [words.lists[list], { list, isNew: false, onApplied }];
  const [state, actions] = [h("p", { role: "status" }), h("div", { class: "row" })];
  const [problem, element] = [problemLine(), card(say.title, state, actions)];
  element.append(listDropZone(target, element, problem), problem);

  const remove = () =>
    attempt(problem, () => request(list, { method: "PUT", body: "[]" }).then(onApplied));

  async function show() {
    /** @type {ListInUse} */
    const { rows, is_from_flag } = await request(list);
    const inUse = [h("b", {}, say.inUse(rows.length)), is_from_flag && ` ${words.wordsFromFlag}`];
    fill(state, rows.length ? inUse : say.none);
    const stop = () =>
      confirmThen(words.removeWordsWarning(rows.length), words.removeWords, remove);
    const slips = () => attempt(problem, showSlips);
    const edit = () => attempt(problem, () => review(target, null));
    fill(
      actions,
      rows.length > 0 && [
        list === "pupils" && button(words.printSlips, slips, { class: "small primary" }),
        button(words.edit, edit, { class: "small" }),
        list === "words" &&
          button(words.removeWords, stop, { class: "small", "data-id": `stop ${rows.length}` }),
      ],
    );
  }

  return { element, refresh: async (isAfterChange) => isAfterChange && attempt(problem, show) };
}
