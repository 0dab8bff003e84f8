// The question that a replay or the projector asks when nothing tells it which class it may show.

import { h } from "../base/dom.js";
import { lookUp } from "../server/connection.js";
import { keepPass, wantedClass } from "../tab/class-pass.js";
import { words } from "../words/index.js";
import { AS_TYPED, field, form, problemLine, quiet, showProblem, submit } from "./widgets.js";

/** A pupil's key or the teacher's will do. Only the pass that it brings is kept.
 * @param {() => void} onLetIn */
export function classKeyForm(onLetIn) {
  const key = h("input", { ...AS_TYPED, type: "password", required: true });
  const problem = problemLine();

  async function enter() {
    const reply = await lookUp(async (connection) => {
      const asPupil = await connection.ask(`RESUME ${key.value}`);
      const asTeacher =
        asPupil.ok || (await connection.ask(`ADMIN ${key.value} ${wantedClass ?? ""}`));
      // By the reply to this, the pass has arrived.
      await connection.ask("PING");
      return asTeacher === true || (!asTeacher.ok && asTeacher.code === "denied")
        ? asPupil
        : asTeacher;
    });
    if (!showProblem(problem, reply).ok) return;
    key.value = "";
    keepPass();
    onLetIn();
  }

  const why = quiet(words.onlyForClass);
  return form("card stack", enter, why, field(words.key, key), problem, submit(words.showIt));
}
