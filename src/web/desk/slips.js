// The slips that pupils sign in with, to print and cut out.

import { fill, h, svg } from "../base/dom.js";
import { printInstead } from "../parts/feedback.js";
import { button, field, quiet, select, showDialog } from "../parts/widgets.js";
import { listOf } from "../words/index.js";
import { request, teacher } from "./requests.js";
import { words } from "./words.js";

/** The white border that a QR code needs, in its own squares. */
const MARGIN = 4;

export async function showSlips() {
  /** @type {Slips} */
  const all = await request("slips");
  const pupils = all.slips.map(({ name, full_name }) => [`#${name}`, `${full_name} (${name})`]);
  const whose = select({ all: words.wholeClass, ...Object.fromEntries(pupils) });
  const [preview, paper] = [h("div", { class: "slips" }), h("div", { class: "slips paper" })];

  function draw() {
    const chosen = all.slips.filter(({ name }) => ["all", `#${name}`].includes(whose.value));
    for (const sheet of [preview, paper]) {
      fill(
        sheet,
        chosen.map((pupil) => slip(pupil, all)),
      );
    }
  }
  whose.onchange = draw;
  draw();

  const keyless = all.slips.filter(({ key }) => !key).map(({ name }) => name);
  const dialog = showDialog(
    words.slips,
    all.is_local && h("p", { class: "banner alarm" }, words.noNetwork(all.page)),
    keyless.length > 0 && h("p", { class: "banner" }, words.keyless(listOf(keyless))),
    h(
      "div",
      { class: "entry" },
      field(words.slipsFor, whose),
      button(words.print, () => print(), { class: "primary" }),
    ),
    quiet(words.slipsAreSecret),
    h("div", { class: "scrolls", tabindex: 0 }, preview),
  );
  dialog.classList.add("wide");
  printInstead(dialog, paper);
}

/** The two boxes have the labels of those on the page. @param {Slip} pupil @param {Slips} site */
function slip({ full_name, name, key, qr }, { page, host, port }) {
  const box = (/** @type {string} */ label, /** @type {string} */ text) =>
    h("div", { class: "box" }, h("small", {}, label), h("code", {}, text));
  return h(
    "div",
    { class: "slip" },
    h("b", {}, full_name, " ", h("small", {}, teacher.class)),
    h("p", {}, key ? words.scanOrOpen : words.openOnly, " ", h("code", {}, page)),
    box(words.yourName, name),
    box(words.key, key ?? words.ownKey),
    qr && qrCode(qr, words.qrCode(name)),
    h(
      "small",
      { class: "netcat" },
      `${words.inTerminal}: `,
      h("code", {}, `nc ${host} ${port}`),
      ` ${words.andThen} `,
      h("code", {}, `NAME ${name} ${key ?? "…"}`),
    ),
  );
}

/** @param {string[]} rows of 0 and 1 @param {string} label */
function qrCode(rows, label) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const side = rows.length + 2 * MARGIN;
  const viewBox = `${-MARGIN} ${-MARGIN} ${side} ${side}`;
  return svg(
    "svg",
    { viewBox, role: "img", "aria-label": label, "shape-rendering": "crispEdges" },
    svg("path", { d: runs.join("") }),
  );
}
