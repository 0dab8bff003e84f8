// A pupil's own game in a terminal, to play by hand.

import { appendToLog, fill, h } from "../base/dom.js";
import { RunSocket } from "../server/run-socket.js";
import { words } from "../words/index.js";
import { AS_TYPED, button, form } from "./widgets.js";

const MOST_PIECES = 500;
/** As much of the end as a traceback needs. */
const KEPT_CHARACTERS = 8000;

export function createProgramTerminal() {
  const screen = h("div", {
    class: "printout program",
    role: "log",
    tabindex: 0,
    "aria-label": words.programOutput,
  });
  const line = h("input", {
    ...AS_TYPED,
    maxlength: 1000,
    "aria-label": words.typeForProgram,
    placeholder: words.typeForProgram,
  });
  const [state, files] = [
    h("p", { class: "quiet", role: "status" }),
    h("div", { class: "program-files" }),
  ];
  /** @type {RunSocket | null} */
  let socket = null;

  /** @param {string | null} text null ends its input */
  function type(text) {
    socket?.send({ typed: text });
    appendToLog(screen, h("b", {}, `${text ?? "^D"}\n`), MOST_PIECES);
    line.value = "";
  }

  const keyboard = h(
    "fieldset",
    { disabled: true },
    form(
      "entry",
      () => type(line.value),
      line,
      h("button", {}, words.sendLine),
      button(words.endInput, () => type(null)),
    ),
  );

  /** @param {[string, string][]} all @param {[string, string][]} inputs */
  function showFiles(all, inputs) {
    const isNews = (/** @type {[string, string]} */ [name, text]) =>
      !inputs.some((input) => input[0] === name && input[1].trim() === text.trim());
    const shown = all
      .filter(isNews)
      .map(([name, text]) => h("div", {}, h("b", {}, name), h("pre", { tabindex: 0 }, text)));
    fill(files, shown.length > 0 && [h("h3", {}, words.programFiles), shown]);
  }

  /** Settles when it has ended, with why and with the end of what it or its compiler said.
   * @param {string} key @param {ConstructorParameters<typeof RunSocket>[1]} program @param {[string, string][]} inputs */
  async function run(key, program, inputs) {
    socket?.close();
    const own = (socket = new RunSocket(key, program, inputs));
    [screen, files].forEach((part) => part.replaceChildren());
    fill(state, words.building);
    let [event, said] = [await own.next(), ""];
    for (; !["unbuilt", "ended", "lost"].includes(event.event); event = await own.next()) {
      if (event.event === "ready") {
        fill(state, [words.programRuns, ...event.notes].join(" "));
        keyboard.disabled = false;
        line.focus({ preventScroll: true });
      } else if (event.event === "printed") {
        said = (said + event.text).slice(-KEPT_CHARACTERS);
        appendToLog(screen, document.createTextNode(event.text), MOST_PIECES);
      } else if (event.event === "files") {
        showFiles(event.files, inputs);
      }
    }
    own.close();
    if (event.event === "unbuilt") screen.append((said = event.message));
    const why = "why" in event ? event.why : socket === own ? words.offline : null;
    if (socket === own || !socket) {
      keyboard.disabled = true;
      fill(state, why ?? (socket ? words.programEnded : words.programStopped));
    }
    return { why, said };
  }

  function stop() {
    const stopped = socket;
    socket = null;
    stopped?.close();
  }

  return {
    element: h("div", { class: "stack program-terminal" }, screen, keyboard, state, files),
    run,
    stop,
  };
}
