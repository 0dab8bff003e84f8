// Handing the editor's code in, with the feedback beside it.

import { fill, h } from "../base/dom.js";
import { pause } from "../base/timers.js";
import { createReport } from "../parts/feedback.js";
import { ask, handIn, markup } from "../server/pupil-requests.js";
import { words } from "../words/index.js";
import { toFile } from "./standalone-file.js";
import { workshopWords } from "./words.js";

const WAIT_MS = 500;

export function createHandIn() {
  const [state, feedback] = [h("p", { role: "status" }), createReport()];
  const element = h("section", { class: "card", "aria-label": words.feedback, hidden: true });
  element.append(h("h2", {}, words.feedback), state, feedback.element);
  /** Counts the hand-ins, so that an answer about an earlier one is dropped. */
  let latest = 0;

  function clear() {
    latest++;
    element.hidden = true;
    feedback.show(null);
  }

  /** Settles once it is handed in, or refused. The feedback follows. @param {Program} program */
  async function send(program) {
    clear();
    const own = latest;
    element.hidden = false;
    fill(state, words.sending);
    const file = await toFile(program);
    const answer = file && (await handIn(program.project, [new File([file.text], file.name)]));
    if (own !== latest) return;
    if (answer?.ok) follow(program.project, own);
    else
      fill(
        state,
        h("span", { class: "problem" }, workshopWords.notHandedIn(answer?.why ?? words.offline)),
      );
  }

  /** @param {string} assignment @param {number} own */
  async function follow(assignment, own) {
    for (let isWaiting = true; isWaiting; await pause(WAIT_MS)) {
      /** @type {WorkList | null} */
      const list = (await ask("/work/")).value;
      const page = await markup(`/work/${assignment}/`);
      if (own !== latest) return;
      const place = list?.tasks.find((task) => task.name === assignment)?.place ?? null;
      isWaiting = !list || !page || place !== null;
      fill(state, !list ? words.offline : place !== null && words.placeInQueue(place));
      if (page) feedback.show(page);
    }
  }

  return { element, send, clear };
}
