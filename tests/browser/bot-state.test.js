// What the workshop's bot does next, with no browser and no server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BotState } from "../../src/web/workshop/bot-state.js";

const PRACTICE = { join: "sharo seed=7", seed: 7 };
const LADDER = { join: "sharo ladder=yes" };
const ANY_SEAT = { join: "" };
const [RATED, UNRATED] = [{ start: { rated: true } }, { start: { rated: false } }];

const ask = (request, isSeated = false) => ({ type: "request", request, isSeated });
const over = (record) => ({ type: "game-over", record });
const notice = (code, more) => ({ type: "notice", notice: { code, ...more } });
const signedIn = (isSeated) => ({ type: "signed-in", isSeated });
const refused = (isSeated) => ({ type: "join-refused", why: "Full.", isSeated });
const RECONNECTED = { type: "reconnected" };

const join = ({ join }) => ({ do: "join", join });
const deliver = (record, request) => ({ do: "deliver", record, request });
const reject = (request, why = "") => ({ do: "reject", request, why });

/** Each step is an event, and then all the actions that it must give. */
function follow(state, ...steps) {
  for (const [event, ...actions] of steps) assert.deepEqual(state.handle(event), actions);
  return state;
}

const practising = () => follow(new BotState(false), [ask(PRACTICE), join(PRACTICE)]);

test("each game is joined, and delivered to the task that asked for it", () => {
  follow(practising(), [over(UNRATED), deliver(UNRATED, PRACTICE)], [ask(LADDER), join(LADDER)]);
});

test("a refused JOIN halts the bot, unless it has a seat all the same", () => {
  follow(practising(), [refused(true)], [refused(false), reject(PRACTICE, "Full.")]);
});

test("a halted bot refuses every request with the first reason, and still shows its game", () => {
  follow(
    practising(),
    [notice("stopped", { why: "teacher", text: "Closed." }), reject(PRACTICE, "Closed.")],
    [{ type: "halt", why: "Later." }],
    [notice("round")],
    [ask(LADDER), reject(LADDER, "Closed.")],
    [over(RATED), { do: "deliver", record: RATED }],
  );
});

test("after a lost connection JOIN is sent again, unless the seat came back", () => {
  follow(practising(), [RECONNECTED], [signedIn(true)]);
  follow(practising(), [RECONNECTED], [signedIn(false), join(PRACTICE)]);
});

test("no game is joined until the name is back", () => {
  follow(
    practising(),
    [RECONNECTED],
    [over(UNRATED), deliver(UNRATED, PRACTICE)],
    [ask(LADDER)],
    [signedIn(false), join(LADDER)],
  );
});

test("a game left over from an earlier run counts only on the ladder, and only if rated", () => {
  follow(new BotState(false), [ask(PRACTICE, true)], [over(RATED), join(PRACTICE)]);
  follow(new BotState(false), [ask(LADDER, true)], [over(UNRATED), join(LADDER)]);
  follow(new BotState(false), [ask(LADDER, true)], [over(RATED), deliver(RATED, LADDER)]);
});

test("a tournament takes the bot from its task, and keeps it", () => {
  for (const call of [notice("round"), notice("stopped", { why: "tournament" })]) {
    const state = follow(
      practising(),
      [call, { do: "drop-game" }, reject(PRACTICE)],
      [refused(false)],
      [ask(LADDER), reject(LADDER)],
      [ask(ANY_SEAT)],
      [notice("stopped", { why: "teacher", text: "Closed." })],
      [over(undefined), { do: "ping" }],
      [over(RATED), { do: "ping" }, deliver(RATED, ANY_SEAT)],
      [{ type: "halt", why: "" }],
    );
    assert(state.isEntered);
  }
});
