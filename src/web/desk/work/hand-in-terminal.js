// The teacher plays a hand-in by hand, to decide a check that the marker was unsure of.

import { h } from "../../base/dom.js";
import { createProgramTerminal } from "../../parts/program-terminal.js";
import { button, field, showDialog } from "../../parts/widgets.js";
import { teacher } from "../requests.js";
import { words } from "../words.js";

/** @param {string} title @param {number} attempt @param {boolean} readsFile */
export function showHandInTerminal(title, attempt, readsFile) {
  const terminal = createProgramTerminal();
  const [name, text] = [
    h("input", { value: words.inputNames[0] }),
    h("textarea", { rows: 4 }, words.sampleInput),
  ];
  const run = () => {
    const typed = name.value.trim();
    const names =
      !readsFile || !typed ? [] : words.inputNames.includes(typed) ? words.inputNames : [typed];
    terminal.run(
      teacher.key,
      { attempt },
      names.map((it) => [it, text.value]),
    );
  };
  const dialog = showDialog(
    title,
    h(
      "div",
      { class: "scrolls stack" },
      terminal.element,
      readsFile &&
        h("div", { class: "fields" }, field(words.inputName, name), field(words.inputText, text)),
      h("div", {}, button(words.startProgramAgain, run)),
    ),
  );
  dialog.classList.add("wide");
  dialog.addEventListener("close", terminal.stop);
  run();
}
