// Mastermind: the guesses with their strikes and balls, a keypad, and the lanes of a race.

import { fill, h } from "../base/dom.js";
import { AS_TYPED, button, confirmThen, form, sendTyped, submit } from "../parts/widgets.js";
import { remark, showCoachDialog } from "./coach-remarks.js";
import { offerBox } from "./keyboard-focus.js";
import { words } from "./words.js";

const MOST_PIPS = 15;

/** On a touch screen the keypad serves, and the system's keyboard would cover the board. */
const hasKeyboard = () => matchMedia("(pointer: fine)").matches;

/** @param {string} code */
function tiles(code) {
  return h(
    "span",
    { class: code.length > 4 ? "code long" : "code" },
    [...code].map((digit, place) => h("span", { class: "tile", "--place": place }, digit)),
  );
}

/** @param {string} kind @param {number} count */
function pegs(kind, count) {
  return Array.from({ length: count }, () => h("i", { class: `peg ${kind}` }));
}

/** @param {ScoreLine} score */
function guessRow({ try: attempt, guess, strikes, balls }) {
  const marks = [
    pegs("strike", strikes),
    pegs("ball", balls),
    pegs("miss", guess.length - strikes - balls),
  ];
  return h(
    "li",
    { class: strikes === guess.length && "solved" },
    h("span", { class: "try" }, attempt),
    tiles(guess),
    h(
      "span",
      { class: "marks" },
      h("span", { class: "pegs", "aria-hidden": "true" }, marks),
      h("span", { class: "tally" }, words.score(strikes, balls)),
    ),
  );
}

/** @param {StartLine} start @param {Act} act */
function controls({ length = 4, digits = 10, seconds }, act) {
  const input = h("input", {
    ...AS_TYPED,
    "aria-label": words.yourGuess,
    inputmode: "numeric",
    maxlength: length,
    placeholder: "·".repeat(length),
  });
  const send = submit(words.guess);

  /** @param {string} label @param {(typed: string) => string} edit @param {string} [kind] */
  function key(label, edit, kind) {
    const onclick = (/** @type {MouseEvent} */ event) => {
      input.value = edit(input.value).slice(0, length);
      // After a click, Enter must send the guess and not press this key again.
      if (event.detail > 0) (hasKeyboard() ? input : send).focus({ preventScroll: true });
    };
    return h("button", { type: "button", class: kind, "data-repeats": true, onclick }, label);
  }
  // With fewer than ten digits there is no 0.
  const keys = [..."1234567890"]
    .slice(0, digits)
    .map((digit) => key(digit, (typed) => typed + digit));
  const erase = key(words.erase, (typed) => typed.slice(0, -1), "small");
  const guess = () => {
    if (hasKeyboard()) input.focus({ preventScroll: true });
    return sendTyped(input, (code) => act(`GUESS ${code}`));
  };
  const giveUp = () => confirmThen(words.giveUpWarning, words.giveUp, () => act("GIVEUP"));
  const element = h(
    "div",
    { class: "card pad" },
    form("entry", guess, input, erase, send),
    h("div", { class: "keys" }, keys),
    h(
      "div",
      { class: "small-print" },
      h("p", { class: "peg-key" }, pegs("strike", 1), words.strikeMeans),
      h("p", { class: "peg-key" }, pegs("ball", 1), words.ballMeans),
      seconds ? h("p", { class: "peg-key" }, words.guessInTime(seconds)) : null,
      button(words.giveUp, giveUp, { class: "small" }),
    ),
  );
  return { element, input };
}

/** @param {StartLine} start @param {Act | null} act @returns {GameView} */
export function mastermind(start, act) {
  const racers = start.players.map((name) => ({
    name,
    tries: 0,
    state: /** @type {RacerState} */ ("playing"),
    scores: /** @type {ScoreLine[]} */ ([]),
    rows: h("ol", { class: "guesses", tabindex: 0, "aria-label": words.guessesOf(name) }),
    heading: h("div", { class: "racer spread" }),
  }));
  const isRace = racers.length > 1;
  const own = racers[start.you - 1] ?? (isRace ? null : racers[0]);
  let lastCommand = "";
  const pad =
    act &&
    controls(start, (command) => {
      lastCommand = command;
      return act(command);
    });
  const [secretRow, lanes] = [
    h("div", { class: "secret-row" }),
    h("ul", { class: racers.length < 8 ? "lanes" : "lanes crowded" }),
  ];
  const boards = racers.map(({ heading, rows }) => h("div", {}, !own && heading, rows));
  // The latest guess stays in sight when the phone is turned, or a message takes some room.
  const keepLatest = new ResizeObserver(([{ target }]) => (target.scrollTop = target.scrollHeight));
  if (own && act) keepLatest.observe(own.rows);
  let secret = "";
  /** @type {string[]} Everyone's, at the end of a race's replay. */
  let secrets = [];
  let latestInRace = "";
  let [isOver, isLost, hasBegun] = [false, false, false];

  const isCracked = () => own?.scores.at(-1)?.strikes === start.length;

  /** @param {Line} line */
  function take(line) {
    if (line.type === "score") {
      const racer = racers[(line.seat ?? 1) - 1];
      racer.scores[line.try - 1] = line;
      racer.tries = line.try;
      latestInRace = `${racer.name} · ${words.tryOf(line.try, start.tries ?? 0)}`;
    } else if (line.type === "progress") {
      Object.assign(racers[line.seat - 1], { tries: line.tries, state: line.state });
    } else if (line.type === "turn" && pad && !hasBegun) {
      hasBegun = true;
      offerBox(pad.input, hasKeyboard());
    } else if (line.type === "seat" && own) {
      own.state = line.state ?? own.state;
      secret = line.secret ?? "";
    } else if (line.type === "end") {
      [isOver, isLost] = [true, line.result === "loss"];
      [secret, secrets] = [line.secret ?? "", line.secrets ?? []];
    }
  }

  /** @param {(typeof racers)[number]} racer */
  function lane({ name, tries, state }) {
    return h(
      "li",
      { class: state },
      h("b", {}, name),
      h("span", { class: "pegs", "aria-hidden": "true" }, pegs("step", Math.min(tries, MOST_PIPS))),
      h("span", {}, words.tries(tries), state !== "playing" && ` · ${words.racerStates[state]}`),
    );
  }

  function draw() {
    racers.forEach(({ name, heading, rows, scores }, seat) => {
      const isLonger = scores.length !== rows.childElementCount;
      const revealed = secrets[seat] && [words.secret, tiles(secrets[seat])];
      boards[seat].hidden = scores.length === 0 && !revealed;
      fill(
        heading,
        h("b", {}, name),
        revealed && h("span", { class: "secret-row open" }, revealed),
      );
      fill(rows, scores.map(guessRow));
      if (isLonger) rows.scrollTop = rows.scrollHeight;
    });
    fill(secretRow, h("span", {}, words.secret), tiles(secret || "?".repeat(start.length ?? 4)));
    secretRow.classList.toggle("open", secret !== "");
    secretRow.classList.toggle("cracked", isCracked());
    secretRow.classList.toggle("untried", own?.tries === 0);
    fill(lanes, racers.map(lane));
    const isDone = isOver || own?.state !== "playing";
    if (pad) pad.element.hidden = isDone;

    if (!own) return latestInRace || words.racing(racers.length);
    if (isDone) return isOver ? words.tries(own.tries) : `${epilogue()} ${words.othersRacing}`;
    const last = own.scores.at(-1);
    const next = words.tryOf(own.tries + 1, start.tries ?? 0);
    // Whoever only looks on is told of the try that they can see.
    if (!act) return words.tryOf(Math.max(own.tries, 1), start.tries ?? 0);
    if (!last) return words.firstGuess(start.length ?? 4);
    const first = own.scores.find(({ guess }) => guess === last.guess) ?? last;
    const remark = first === last ? "" : `${words.triedBefore(first.try)} `;
    return `${last.guess}: ${words.score(last.strikes, last.balls)}. ${remark}${next}`;
  }

  /** How the player finished. The last to do so gets no line for it, so it is worked out here. */
  function epilogue() {
    if (!own || !act) return "";
    if (isCracked()) return words.cracked(own.tries);
    if (own.state === "conceded" || lastCommand === "GIVEUP") return words.gaveUp(secret);
    if (own.tries === start.tries) return words.outOfTries;
    return own.state === "timeout" || (isLost && start.seconds) ? words.outOfTime : "";
  }

  async function showCoach() {
    if (!act) return;
    const { ok, rows, text } = await act("WHY");
    const remarks = (ok ? rows : [{ text }]).map((row) => h("p", {}, remark(row.text)));
    showCoachDialog(remarks, words.aboutCoach.mastermind);
  }

  const sheet = h(
    "div",
    { class: "card sheet" },
    own && secretRow,
    isRace && lanes,
    h("div", { class: "boards" }, boards),
  );
  const element = h("div", { class: "view mastermind" }, sheet, pad?.element);
  return { element, take, draw, epilogue, hasCoach: () => Boolean(own?.scores.length), showCoach };
}
