// The class at a glance, those in trouble first, and what the teacher can do for each.

import { classes, fill, h } from "../dom.js";
import { titleOf, words } from "../words.js";
import {
  AS_TYPED,
  button,
  confirmThen,
  field,
  form,
  problemLine,
  quiet,
  showDialog,
} from "./widgets.js";

/** @param {PupilRow[]} pupils @param {Act} act */
export function pupilCards(pupils, act) {
  if (pupils.length === 0) return h("li", { class: "none" }, quiet(words.nobodyYet));
  const byNeed = (/** @type {PupilRow} */ a, /** @type {PupilRow} */ b) =>
    Number(!a.trouble) - Number(!b.trouble) || a.name.localeCompare(b.name);
  return [...pupils].sort(byNeed).map((pupil) => {
    const { name, state, game, trouble, muted, kind } = pupil;
    const notes = [
      words.states[state],
      game && titleOf(game),
      kind === "bot" && "bot",
      muted && words.muted,
    ];
    const card = h(
      "button",
      {
        type: "button",
        class: classes({ pupil: true, [state]: true, troubled: trouble }),
        "data-id": name,
        onclick: () => manage(pupil, act),
      },
      h("b", {}, name),
      h("small", {}, notes.filter(Boolean).join(" · ")),
      trouble && trouble !== state && h("small", { class: "flag" }, words.troubles[trouble]),
    );
    return h("li", {}, card);
  });
}

/** @param {PupilRow} pupil @param {Act} act */
function manage({ name, muted }, act) {
  const problem = problemLine();
  const newName = h("input", { ...AS_TYPED, required: true });

  /** @param {string} command */
  async function run(command) {
    const reply = await act(command);
    if (!reply.ok) return fill(problem, reply.text);
    dialog.close();
    if (!("key" in reply.fields)) return;
    showDialog(words.keyOf(name), h("p", { class: "key" }, String(reply.fields.key)));
  }

  const dialog = showDialog(
    name,
    h(
      "div",
      { class: "row" },
      button(muted ? words.unmute : words.mute, () => run(`${muted ? "UNMUTE" : "MUTE"} ${name}`)),
      button(words.newKey, () =>
        confirmThen(words.newKeyWarning, words.newKey, () => run(`RESET ${name}`)),
      ),
      button(words.kick, () => run(`KICK ${name}`), { class: "danger" }),
    ),
    form(
      "entry",
      () => run(`RENAME ${name} ${newName.value}`),
      field(words.newName, newName),
      h("button", {}, words.rename),
    ),
    problem,
  );
}
