// Verbosity: the teams and their roles, the clues and hints, and how each turn ends.

import { classes, fill, h } from "../base/dom.js";
import { button, quiet } from "../parts/widgets.js";
import { listOf, signed } from "../words/index.js";
import { showHintCoach } from "./verbosity-coach.js";
import { createInput } from "./verbosity-input.js";
import { words } from "./words.js";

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
    h(
      "span",
      { class: "hint" },
      h("small", {}, found.length ? words.hint : words.noLetters),
      h("span", { class: "code" }, found),
    ),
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

/** How a turn has ended, in large.
 * @param {ResultLine} result @param {string} finders who guessed, unless it was the player alone */
function moment({ outcome, points, secret }, finders) {
  const letters = [...secret].map((letter, place) =>
    h("span", { class: "tile", "--place": place }, letter),
  );
  const word = { class: "code", role: "img", "aria-label": secret, "--letters": letters.length };
  return h(
    "div",
    { class: `moment ${outcome}` },
    h("b", { class: "headline" }, words.moments[outcome]),
    secret && h("span", word, letters),
    h("p", {}, h("b", { class: "gain" }, signed(points)), " ", finders),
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
  /** @type {Map<number, HintLine[]>} */
  const hintsByTurn = new Map();
  /** @type {string[]} Those whose leaving has ended the match. */
  let leavers = [];
  let totals = [0, 0];
  let isOver = false;

  const entry = act && createInput(act);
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
  const showCoach = () => act && showHintCoach(act, results, hintsByTurn);
  const coach = act && button(words.explainHint, showCoach, { class: "small" });
  const [wishes, source] = [h("div", { class: "row wishes" }), h("p", { class: "quiet" })];
  const [onlooking, hintKey] = [
    h("p", { class: "onlooking" }),
    quiet(words.hintMeans[start.hint ?? "strict"]),
  ];
  const playing = [steps, secret, clues, entry?.element, onlooking, hints, hintKey];
  const [sheet, outcome] = [
    h("div", { class: "card sheet" }, playing),
    h("div", { class: "sheet" }),
  ];

  /** That of the turn on show, once it is over. */
  const resultOnShow = () => results.find((result) => result.turn === phase?.turn);

  /** @param {Line} line */
  function take(line) {
    if (line.type === "phase") {
      if (line.turn !== phase?.turn) turn = { clues: [], hints: [], secret: "" };
      hintsByTurn.set(line.turn, turn.hints);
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
      const isCutShort = !isSolo && results.length < (phase?.turns ?? 0) && line.winners.length > 0;
      leavers = start.players.filter((_, seat) => isCutShort && line.left?.[seat] === phase?.turn);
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
    const result = resultOnShow();
    if (result)
      return `${words.moments[result.outcome]} ${result.secret && words.wordWas(result.secret)}`;
    if (own.do) return words.tasks[own.do].prompt;
    if (now.phase === "clues" && roleOf(me) === "cluers") return words.cluesAreIn;
    if (now.phase === "secret" && roleOf(me) === "guessers") return words.lookAway;
    if (now.phase === "secret" && start.secrets === "random") return words.drawingSecret;
    const doing = { secret: words.choosing, clues: words.cluing, guess: words.guessing };
    return doing[now.phase](listOf(actors));
  }

  /** For whoever knows the secret, and can only watch it being sought. @param {PhaseLine} now */
  function commentary(now) {
    if (now.phase !== "guess" || !act || roleOf(me) === "guessers") return null;
    const dots = h("span", { class: "dots" }, h("i"), h("i"), h("i"));
    return [dots, words.watchGuesses(listOf(now.guessers), now.guessers.length, turn.hints.length)];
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
    const result = resultOnShow();
    fill(outcome, result && moment(result, isSolo ? "" : words.forTeam(words.team(result.team))));
    fill(onlooking, commentary(now));
    clues.hidden = now.phase === "secret";
    hintKey.hidden = now.phase !== "guess";
    [sheet.hidden, outcome.hidden] = [isOver || result !== undefined, !result];
    entry?.offer(result ? null : own.do, now.turn);
    if (coach) coach.hidden = !own.hinted || isOver;
    fill(wishes, act && !isSolo && !isOver && roleWishes(act, own.wish));
    fill(source, own.words && !isOver && words.wordSources[own.words]);
    const heading = words.turnOf(now.turn, now.turns);
    return isOver ? heading : `${heading}. ${situation(now)}`;
  }

  const panel = h("div", { class: "panel" }, teams, past, coach, wishes, source);
  return {
    element: h("div", { class: "view verbosity" }, sheet, outcome, panel),
    take,
    draw,
    showsOutcome: () => resultOnShow() !== undefined,
    epilogue: () => (leavers.length ? words.cutShort(listOf(leavers), leavers.length) : ""),
    hasCoach: () => results.length > 0,
    showCoach,
  };
}
