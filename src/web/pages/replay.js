// A stored game, with a slider to move through it.

import { fill, h } from "../base/dom.js";
import { site } from "../base/site.js";
import { createView, isBeat, verdict } from "../games/index.js";
import { createCoach } from "../games/replay-coach.js";
import { showBanner, showDown } from "../parts/banners.js";
import { classKeyForm } from "../parts/class-key-form.js";
import { reload } from "../parts/navigation.js";
import { setTitle, showPage } from "../parts/page-frame.js";
import { button, card } from "../parts/widgets.js";
import { Connection } from "../server/connection.js";
import { borrowPass, keysToShow } from "../tab/class-pass.js";
import { listOf, titleOf, words } from "../words/index.js";

const BEAT_MS = 900;

export async function show() {
  const [, , id = ""] = location.pathname.split("/");
  const page = h("div", { class: "seat replay" });
  showPage(words.replay, page);
  if (!/^\d{1,15}$/.test(id)) return fill(page, missing(words.notAReplay));
  if (site.roster && keysToShow().length === 0) await borrowPass();
  // It stays open for the coach.
  const connection = new Connection("screen");
  connection.onDown = showDown;
  connection.onUp = async () => {
    showBanner("trouble");
    if (page.hasChildNodes()) return;
    const reply = await connection.askAll(`REPLAY ${id}`);
    if (reply.code === "offline") return;
    const [start, ...lines] = reply.rows;
    if (start?.type === "start") return fill(page, playback(connection, id, start, lines));
    connection.close();
    const isGone = reply.code === "not-found";
    const needsKey =
      reply.cause === "outside" || (isGone && site.roster && keysToShow().length === 0);
    if (needsKey)
      return fill(
        page,
        h("div", { class: "entrance" }, h("h1", {}, words.replay), classKeyForm(reload)),
      );
    fill(page, missing(isGone ? words.replayIsGone(id) : reply.text));
  };
  connection.start();
}

/** @param {string} why */
function missing(why) {
  const back = h("p", {}, h("a", { class: "button", href: "/" }, words.toYourGames));
  return [h("h1", {}, words.replay), card(words.noReplay, h("p", {}, why), back)];
}

/** How many lines have been told at each position of the slider. @param {Line[]} lines */
function stopsOf(lines) {
  return lines.flatMap((line, index) => {
    // In a race, a guess and the progress that it makes are one step.
    const next = lines[index + 1];
    const goesOn = line.type === "score" && next?.type === "progress" && next.seat === line.seat;
    return isBeat(line) && !goesOn ? [index + 1] : [];
  });
}

/** @param {Connection} connection @param {string} id @param {StartLine} start
 * @param {Line[]} lines */
function playback(connection, id, start, lines) {
  const stops = stopsOf(lines);
  const slider = h("input", {
    type: "range",
    min: 1,
    max: stops.length,
    value: 1,
    "aria-label": words.position,
  });
  const [stage, status] = [h("div"), h("p", { class: "status", role: "status" })];
  const toggle = button(words.play, () => setPlaying(timer === 0), { class: "primary" });
  const coach = createCoach(connection, id, start, { redraw: () => view.draw(), goToRound });
  /** @type {GameView} */
  let view;
  let timer = 0;

  /** @param {number} position */
  function seek(position) {
    slider.valueAsNumber = position;
    const told = lines.slice(0, stops[slider.valueAsNumber - 1]);
    const focused = document.activeElement;
    coach.follow(told);
    view = createView(start, null, coach.study);
    stage.replaceChildren(view.element);
    // The coach's controls have just moved to the new view.
    if (focused instanceof HTMLElement && stage.contains(focused)) focused.focus();
    told.forEach((line) => view.take(line));
    const [situation, last] = [view.draw(), told.at(-1)];
    fill(status, last?.type === "end" ? verdict(last) : situation);
    if (slider.valueAsNumber === stops.length) setPlaying(false);
  }

  /** @param {boolean} isPlaying */
  function setPlaying(isPlaying) {
    clearInterval(timer);
    if (isPlaying && slider.valueAsNumber === stops.length) seek(1);
    timer = isPlaying ? setInterval(() => seek(slider.valueAsNumber + 1), BEAT_MS) : 0;
    fill(toggle, isPlaying ? words.pause : words.play);
  }

  /** @param {number} by */
  function step(by) {
    setPlaying(false);
    seek(slider.valueAsNumber + by);
  }

  /** The first step if there was no such round. @param {number} round */
  function goToRound(round) {
    const isWanted = (/** @type {Line} */ line) => line.type === "round" && line.round === round;
    setPlaying(false);
    seek(1 + stops.findIndex((told) => isWanted(lines[told - 1])) || 1);
  }

  slider.oninput = () => step(0);
  goToRound(Number(new URLSearchParams(location.search).get("round")));
  setTitle(`${titleOf(start.game)} · ${words.replayNumber(id)}`);
  return [
    h(
      "h1",
      {},
      titleOf(start.game),
      " ",
      h("small", {}, `${words.replayNumber(id)} · ${listOf(start.players)}`),
    ),
    h(
      "div",
      { class: "card transport" },
      toggle,
      button(words.back, () => step(-1), { "data-repeats": true }),
      button(words.forward, () => step(1), { "data-repeats": true }),
      slider,
    ),
    status,
    coach.element,
    stage,
  ];
}
