// The first thing that a pupil sees: a box for their name.

import { h } from "../base/dom.js";
import { site } from "../base/site.js";
import { words } from "../words/index.js";
import { AS_TYPED, field, form, problemLine, showProblem, submit } from "./widgets.js";

/** @param {(name: string, key: string) => Promise<Reply>} signIn */
export function createSignInForm(signIn) {
  const name = h("input", { ...AS_TYPED, required: true, maxlength: 80, "data-first": true });
  const key = h("input", { ...AS_TYPED, type: "password" });
  const withKey = h("details", {}, h("summary", {}, words.haveKey), field(words.key, key));
  withKey.open = site.roster;
  const problem = problemLine();
  const waiting = h("p", { class: "banner calm", hidden: true }, words.waitForDoor);

  /** @param {Reply} reply */
  function explain(reply) {
    if (["name-taken", "denied"].includes(reply.code)) withKey.open = true;
    showProblem(problem, reply);
  }

  async function enter() {
    // The slips are written for netcat: NAME, the name, and the key.
    const [typedName, ...rest] = name.value
      .trim()
      .replace(/^name\s+/i, "")
      .split(/\s+/);
    const reply = await signIn(typedName, [...rest, key.value].join(" ").trim());
    if (reply.ok) [name.value, key.value] = [typedName, ""];
    explain(reply);
  }

  const shapes = [1, 2, 3, 4].map((seat) => h("span", { class: `token seat-${seat}` }, seat));
  const element = h(
    "div",
    { class: "entrance" },
    h("div", { class: "art", "aria-hidden": "true" }, shapes),
    h("h1", {}, words.welcome),
    h("p", { class: "lead" }, words.tagline),
    form(
      "card stack",
      enter,
      field(words.yourName, name),
      withKey,
      problem,
      waiting,
      submit(words.enter),
    ),
  );
  return {
    element,
    showWaiting: (/** @type {boolean} */ isWaiting) => (waiting.hidden = !isWaiting),
    /** @param {string} text @param {Reply} [refusal] */
    suggest(text, refusal) {
      name.value = text;
      withKey.open ||= site.roster;
      if (refusal) explain(refusal);
    },
  };
}
