// Boxes for numbers and deadlines.

import { h } from "../../base/dom.js";
import { AS_TYPED } from "../../parts/widgets.js";
import { figure } from "../../words/index.js";
import { Refused } from "../requests.js";
import { words } from "../words.js";

/** Not of the type `number`, which drops a decimal comma or a point by the browser's language.
 * @param {number | null | undefined} value @param {Record<string, unknown>} [more] */
export function numberBox(value, more) {
  const text = typeof value === "number" ? figure(value) : "";
  return h("input", { ...AS_TYPED, inputmode: "decimal", class: "number", value: text, ...more });
}

/** As marks are written in Italian schools: 6+, 6- and 6½. @type {Record<string, number>} */
const SIGNS = { "+": 0.25, "-": -0.25, "½": 0.5 };

/** Null if it is empty. @param {HTMLInputElement} box */
export function numberIn(box) {
  const text = box.value.trim().replace("−", "-");
  const [, whole, sign] = /^(\d+) ?([-+½])$/.exec(text) ?? [];
  if (sign) return Number(whole) + SIGNS[sign];
  if (!/^(-?(\d+[.,]?\d*|[.,]\d+))?$/.test(text)) throw new Refused(words.notANumber(text));
  return text ? Number(text.replace(",", ".")) : null;
}

/** A day and a time, in this computer's zone. A day alone lasts to its end. @param {number | null} second */
export function deadlineBoxes(second) {
  // Swedish writes 2031-09-24 18:00:59.
  const [day, time] =
    second === null ? ["", ""] : new Date(second * 1000).toLocaleString("sv").split(" ");
  const dayBox = h("input", { type: "date", value: day, max: "9999-12-31" });
  const timeBox = h("input", { type: "time", value: time.slice(0, 5) });
  const read = () => {
    if (dayBox.validity.badInput || timeBox.validity.badInput)
      throw new Refused(words.notADeadline);
    return dayBox.value
      ? new Date(`${dayBox.value}T${timeBox.value || "23:59"}:59`).getTime() / 1000
      : null;
  };
  return { dayBox, timeBox, read };
}
