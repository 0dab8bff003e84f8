// The class at a glance, those in trouble first.

import { classes, h } from "../base/dom.js";
import { quiet } from "../parts/widgets.js";
import { listOf, titleOf } from "../words/index.js";
import { words } from "./words.js";

/** Being absent does not count. @param {PupilRow} pupil */
function needsHelp({ trouble, needs_slip }) {
  return needs_slip || (trouble !== null && trouble !== "absent");
}

/** @param {PupilRow[]} pupils @param {boolean} hasMore */
export function headCount(pupils, hasMore) {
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

/** @param {PupilRow[]} pupils @param {(name: string) => void} open */
export function pupilCards(pupils, open) {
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
        onclick: () => open(name),
      },
      h("b", {}, name),
      h("small", {}, notes.filter(Boolean).join(" · ")),
      flag && h("small", { class: "flag" }, flag),
      exams.length > 0 && h("small", { class: "passed" }, words.examsPassed(exams.join(", "))),
    );
    return h("li", {}, card);
  });
}
