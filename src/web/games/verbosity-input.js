// Verbosity's box. Each task gets a new one, which knows its turn, so nothing is carried over.

import { h } from "../base/dom.js";
import { AS_TYPED, button, confirmThen, form, sendTyped, submit } from "../parts/widgets.js";
import { offerBox } from "./keyboard-focus.js";
import { words } from "./words.js";

/** @param {Act} act */
export function createInput(act) {
  const element = h("div");
  /** @type {HTMLDialogElement | undefined} */
  let question;
  let shown = "";

  /** @param {Task} task @param {number} turn */
  function show(task, turn) {
    const move = (/** @type {string} */ command) => act(`${command} turn=${turn}`);
    const input = h("input", { ...AS_TYPED, maxlength: 200 });
    const send = () => sendTyped(input, (text) => move(`${task.toUpperCase()} ${text}`));
    const giveUp = () => {
      question = confirmThen(words.giveUpCost, words.giveUp, () => move("GIVEUP"));
    };
    const controls = [
      h("label", { class: "field" }, h("span", {}, words.tasks[task].label), input),
      submit(words.tasks[task].send),
      task === "clue" && button(words.ready, async () => (await send()) && move("READY")),
      task === "guess" && button(words.giveUp, giveUp),
    ];
    element.append(form("entry", send, controls));
    // The new task's instruction and clock are at the top.
    if (!document.activeElement?.matches(".side input")) scrollTo(0, 0);
    offerBox(input);
  }

  return {
    element,
    /** @param {SeatLine["do"]} task @param {number} turn */
    offer(task, turn) {
      const wanted = task ? `${task} ${turn}` : "";
      if (wanted === shown) return;
      shown = wanted;
      question?.close();
      element.replaceChildren();
      if (task) show(task, turn);
      else offerBox(null);
    },
  };
}
