// Running a game that the pupil has written, in a terminal beside the editor.

import { h } from "../base/dom.js";
import { createProgramTerminal } from "../parts/program-terminal.js";
import { field } from "../parts/widgets.js";
import { pupil } from "../tab/pupil.js";
import { words } from "../words/index.js";
import { diagnose, faultOf } from "./error-advice.js";
import { workshopWords } from "./words.js";

/** @param {import("./own-code.js").OwnCode} ownCode @param {() => void} onEdit */
export function createOwnGame(ownCode, onEdit) {
  const [terminal, text] = [
    createProgramTerminal(),
    h("textarea", { rows: 4, spellcheck: "false", class: "listing" }),
  ];
  const isThere = h("input", { type: "checkbox", checked: true });
  const input = h(
    "div",
    {},
    field(workshopWords.inputFile, text),
    h("label", { class: "tick" }, isThere, workshopWords.inputIsThere),
  );
  const element = h(
    "section",
    { class: "card", "aria-label": workshopWords.yourGame, hidden: true },
    terminal.element,
    input,
  );
  text.oninput = () => {
    ownCode.write("verbosity", "txt", text.value);
    onEdit();
  };

  return {
    element,
    stop: terminal.stop,
    /** @param {Project | null} project null hides it */
    show(project) {
      [element.hidden, input.hidden] = [!project, project !== "verbosity"];
      const kept = ownCode.read("verbosity", "txt");
      if (text.value !== kept) text.value = kept;
    },
    /** Settles when it has ended, with its fault if it had one. @param {Program} program */
    async run({ project, language, code }) {
      const file = { name: `${project}.${language}`, offset: 0 };
      const names = project === "verbosity" && isThere.checked ? words.inputNames : [];
      const inputs = names.map((name) => /** @type {[string, string]} */ ([name, text.value]));
      const { why, said } = await terminal.run(
        pupil.get().key,
        { file: [file.name, code] },
        inputs,
      );
      // The terminal has the whole message already.
      return why || diagnose(said, file, code)?.line
        ? { ...faultOf(why ?? workshopWords.stoppedOnError, said, file, code), output: "" }
        : null;
    },
  };
}
