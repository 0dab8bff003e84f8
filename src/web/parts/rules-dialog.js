// The rules of a game, in the server's words.

import { h } from "../base/dom.js";
import { words } from "../words/index.js";
import { showDialog } from "./widgets.js";

/** A row of a diagram has no word in it. */
const DRAWING = /^ +[^ ]( [^ ])*$/;

/** @param {import("../server/connection.js").Connection} connection
 * @param {GameName} game @param {string[]} options as in `JOIN` */
export async function showRules(connection, game, options) {
  const reply = await connection.ask(`RULES ${game} ${options.join(" ")}`);
  /** @type {HTMLElement[]} */
  const blocks = [];
  for (const { text } of reply.ok ? reply.rows : [reply]) {
    const last = blocks.at(-1);
    if (!DRAWING.test(text)) blocks.push(h("p", { class: text.startsWith(" ") && "point" }, text));
    else if (last instanceof HTMLPreElement) last.append(`\n${text.trim()}`);
    else blocks.push(h("pre", {}, text.trim()));
  }
  showDialog(words.rules, h("div", { class: "prose", tabindex: 0 }, blocks));
}
