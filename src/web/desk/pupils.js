// The class at a glance, those in trouble first, and what the teacher can do for each.

import { classes, fill, h } from "../dom.js";
import { listOf, titleOf } from "../words.js";
import { words } from "./words.js";
import {
  AS_TYPED,
  button,
  confirmThen,
  field,
  form,
  problemLine,
  quiet,
  showDialog,
} from "../parts/widgets.js";

/** The absent cannot be helped from here. @param {PupilRow} pupil */
function needsHelp({ trouble, needs_slip }) {
  return needs_slip || (trouble !== null && trouble !== "absent");
}

/** @param {PupilRow[]} pupils @param {boolean} hasMore */
export function roll(pupils, hasMore) {
  const absent = pupils.filter(({ state }) => state === "absent").length;
  const here = `${pupils.length - absent}${hasMore ? "+" : ""}`;
  return words.classCount(here, pupils.filter(needsHelp).length, absent);
}

/** Whom the tournament does not seat, by reason. @param {PupilRow[]} pupils */
export function leftOut(pupils) {
  const reasons = Object.entries(words.leftOutReasons).flatMap(([why, reason]) => {
    const names = pupils.filter((pupil) => pupil.left_out === why).map(({ name }) => name);
    return names.length ? [h("li", {}, h("b", {}, listOf(names)), `: ${reason}`)] : [];
  });
  const list = h("ul", { "aria-label": words.leftOut }, reasons);
  return reasons.length > 0 && h("div", { class: "banner calm" }, words.leftOut, list);
}

/** @param {PupilRow[]} pupils @param {Act} act */
export function pupilCards(pupils, act) {
  if (pupils.length === 0) return h("li", { class: "none" }, quiet(words.nobodyYet));
  const urgency = (/** @type {PupilRow} */ pupil) => (needsHelp(pupil) ? 0 : pupil.trouble ? 2 : 1);
  const byNeed = (/** @type {PupilRow} */ a, /** @type {PupilRow} */ b) =>
    urgency(a) - urgency(b) || a.name.localeCompare(b.name);
  return [...pupils].sort(byNeed).map((pupil) => {
    const { name, state, game, trouble, muted, kind, exams, needs_slip } = pupil;
    const flag = needs_slip
      ? words.needsSlip
      : trouble && trouble !== state && words.troubles[trouble];
    const notes = [
      !(needs_slip && state === "lobby") && words.states[state],
      game && titleOf(game),
      kind === "bot" && "bot",
      muted && words.muted,
    ];
    const card = h(
      "button",
      {
        type: "button",
        class: classes({ pupil: true, [state]: true, troubled: needsHelp(pupil) }),
        "data-id": name,
        onclick: () => manage(pupil, act),
      },
      h("b", {}, name),
      h("small", {}, notes.filter(Boolean).join(" · ")),
      flag && h("small", { class: "flag" }, flag),
      exams.length > 0 && h("small", { class: "passed" }, words.examsPassed(exams.join(", "))),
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
        confirmThen(words.newKeyWarning(name), words.newKey, () => run(`RESET ${name}`)),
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
