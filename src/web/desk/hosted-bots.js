// The handed-in bots that the server is running, or last ran: who is left out, and why.

import { h } from "../base/dom.js";
import { quiet } from "../parts/widgets.js";
import { sheet } from "./result-tables.js";
import { words } from "./words.js";

/** @param {(HostedBot & {full_name: string})[]} hostedBots @param {HostedBot["goal"]} goal */
export function hostedBotRows(hostedBots, goal) {
  const all = hostedBots.filter((it) => it.goal === goal);
  const shown = all.filter((it) => it.trouble || goal === "ladder");
  const state = (/** @type {HostedBot} */ { trouble, games, rating, is_over }) => [
    rating !== null && `${words.climbedTo(games, rating)} `,
    trouble && (games === 0 && is_over ? words.didNotPlay(trouble) : words.hadFault(trouble)),
  ];
  const playing = all.filter((it) => !it.is_over).length;
  return (
    all.length > 0 &&
    h(
      "div",
      {},
      playing > 0 && quiet(words.serverRunsBots(playing)),
      shown.length > 0 &&
        sheet(
          words.hostedBotColumns,
          shown.map((it) => [it.full_name, state(it)]),
        ),
    )
  );
}
