// Verbosity: the teams and their roles, the clues and hints, and a box for whatever is asked.

import { classes, fill, h } from "../dom.js";
import {
  AS_TYPED,
  button,
  confirmThen,
  form,
  sendTyped,
  showCoaching,
  submit,
} from "../parts/widgets.js";
import { listOf, words } from "../words.js";

/** @param {Act} act */
function controls(act) {
  const input = h("input", { ...AS_TYPED, maxlength: 200 });
  const [label, send] = [h("span"), submit("")];
  const sendWords = () => sendTyped(input, (text) => act(`${verb} ${text}`));
  const ready = button(words.ready, async () => (await sendWords()) && act("READY"));
  const giveUp = button(words.giveUp, () =>
    confirmThen(words.giveUpWarning, words.giveUp, () => act("GIVEUP")),
  );
  let verb = "";
  const element = form(
    "entry",
    sendWords,
    h("label", { class: "field" }, label, input),
    send,
    ready,
    giveUp,
  );
  element.hidden = true;

  /** @param {SeatLine["do"]} task */
  function offer(task) {
    element.hidden = !task;
    const wanted = task?.toUpperCase() ?? "";
    if (wanted === verb) return;
    verb = wanted;
    input.value = "";
    if (!task) return;
    fill(label, words.tasks[task].label);
    fill(send, words.tasks[task].send);
    ready.hidden = task !== "clue";
    giveUp.hidden = task !== "guess";
    if (document.activeElement?.matches(".side input")) return;
    // The new task's instruction and clock are at the top.
    scrollTo(0, 0);
    if (!document.activeElement?.matches("dialog *")) input.focus();
  }
  return { element, offer };
}

/** @param {Act} act @param {SeatLine["wish"]} wish */
function roleWishes(act, wish) {
  const wishes = Object.entries(words.wishes).map(([role, label]) =>
    button(label, () => act(`ROLE ${role}`), {
      class: "small",
      "aria-pressed": String(role === wish),
    }),
  );
  return [h("span", { class: "quiet" }, words.nextSecret), wishes];
}

/** @param {HintLine} hint */
function hintRow({ from, guess, letters }) {
  const found = [...(letters ?? "")].map((letter) => h("span", { class: "tile" }, letter));
  return h(
    "li",
    {},
    h("span", {}, h("small", {}, from), " ", h("s", {}, guess)),
    found.length ? h("span", { class: "code" }, found) : h("small", {}, words.noLetters),
  );
}

/** @param {ResultLine} result @param {boolean} isSolo */
function resultRow({ turn, team, outcome, points, secret }, isSolo) {
  const what = [!isSolo && words.team(team), words.outcomes[outcome]].filter(Boolean).join(" · ");
  return h(
    "li",
    { class: outcome },
    h("span", { class: "try" }, turn),
    h("span", {}, secret && [h("b", {}, secret), " "], h("small", {}, what)),
    h("b", {}, points > 0 ? `+${points}` : points),
  );
}

/** @param {StartLine} start @param {Act | null} act @returns {GameView} */
export function verbosity(start, act) {
  const [me, isSolo] = [start.players[start.you - 1], start.players.length === 1];
  /** @type {PhaseLine | null} */
  let phase = null;
  /** @type {SeatLine} */
  let own = { type: "seat", ms: 0 };
  /** @type {{clues: string[], hints: HintLine[], secret: string, points?: number}} */
  let turn = { clues: [], hints: [], secret: "" };
  /** @type {ResultLine[]} */
  const results = [];
  let totals = [0, 0];
  let isOver = false;

  const entry = act && controls(act);
  const [teams, steps] = [h("div", { class: "teams" }), h("ol", { class: "steps" })];
  const [secret, clues] = [
    h("div"),
    h("ul", { class: "clues", "aria-label": words.clues, "aria-live": act && "polite" }),
  ];
  const hints = h("ol", {
    class: "hints",
    "aria-label": words.wrongGuesses,
    "aria-live": act && "polite",
  });
  const past = h("ol", { class: "results", "aria-live": act && "polite" });
  const coach =
    act &&
    button(words.explainHint, async () => showCoaching(await act("WHY")), {
      class: "small",
    });
  const [wishes, source] = [h("div", { class: "row wishes" }), h("p", { class: "quiet" })];
  const sheet = h("div", { class: "card sheet" }, steps, secret, clues, entry?.element, hints);

  /** @param {Line} line */
  function take(line) {
    if (line.type === "phase") {
      if (line.turn !== phase?.turn) turn = { clues: [], hints: [], secret: "" };
      totals = line.totals;
      if (line.turn !== phase?.turn || line.phase !== phase.phase) own = { ...own, do: null };
      phase = line;
    } else if (line.type === "turn") {
      turn.points = line.points;
    } else if (line.type === "seat") {
      own = line;
    } else if (line.type === "secret") {
      turn.secret = line.word;
    } else if (line.type === "clue") {
      turn.clues.push(line.word);
    } else if (line.type === "hint") {
      turn.hints.push(line);
      turn.points = line.points;
    } else if (line.type === "result") {
      results.push(line);
      totals = line.totals;
    } else if (line.type === "end") {
      [isOver, own, totals] = [true, { ...own, do: null }, line.totals ?? totals];
    }
  }

  /** @param {string} name */
  function roleOf(name) {
    const roles = /** @type {const} */ (["setters", "cluers", "guessers"]);
    return isOver ? undefined : roles.find((role) => phase?.[role].includes(name));
  }

  /** @param {Team} team @param {number} side */
  function teamCard(team, side) {
    const members = start.players
      .filter((_, seat) => start.teams?.[seat] === team)
      .map((name) => {
        const role = roleOf(name);
        return h(
          "li",
          {},
          h("b", {}, name, name === me && ` (${words.you})`),
          " ",
          role && h("small", {}, words.roles[role]),
        );
      });
    const heading = h(
      "div",
      { class: "spread" },
      h("b", {}, isSolo ? words.points : words.team(team)),
      h("b", { class: "total" }, totals[side]),
    );
    return (
      members.length > 0 && h("div", { class: `team team-${team}` }, heading, h("ul", {}, members))
    );
  }

  /** @param {PhaseLine} now */
  function situation(now) {
    const actors = { secret: now.setters, clues: now.cluers, guess: now.guessers }[now.phase];
    if (own.do) return words.tasks[own.do].prompt;
    if (now.phase === "secret" && roleOf(me) === "guessers") return words.lookAway;
    if (now.phase === "secret" && start.secrets === "random") return words.drawingSecret;
    const doing = { secret: words.choosing, clues: words.cluing, guess: words.guessing };
    return doing[now.phase](listOf(actors));
  }

  function draw() {
    if (!phase) return "";
    const now = phase;
    fill(teams, teamCard("a", 0), teamCard("b", 1));
    const stages = Object.entries(words.phases)
      .filter(() => !isSolo)
      .map(([name, label]) =>
        h(
          "li",
          {
            class: classes({ now: name === now.phase }),
            "aria-current": name === now.phase && "step",
          },
          label,
        ),
      );
    fill(
      steps,
      stages,
      turn.points !== undefined && h("li", { class: "worth" }, words.worth(turn.points)),
    );
    fill(
      secret,
      turn.secret &&
        h("p", { class: "secret-word" }, h("small", {}, words.secret), h("b", {}, turn.secret)),
    );
    fill(
      clues,
      turn.clues.map((clue) => h("li", {}, clue)),
    );
    fill(hints, turn.hints.map(hintRow).reverse());
    fill(
      past,
      results.map((result) => resultRow(result, isSolo)),
    );
    entry?.offer(own.do);
    sheet.hidden = isOver;
    if (coach) coach.hidden = !own.hinted;
    fill(wishes, act && !isSolo && !isOver && roleWishes(act, own.wish));
    fill(source, own.words && !isOver && words.wordSources[own.words]);
    const heading = words.turnOf(now.turn, now.turns);
    return isOver ? heading : `${heading}. ${situation(now)}`;
  }

  const panel = h("div", { class: "panel" }, teams, past, coach, wishes, source);
  return { element: h("div", { class: "view verbosity" }, sheet, panel), take, draw };
}
