// A stored game, with a slider to move through it.

import { Connection } from "../connection.js";
import { fill, h } from "../dom.js";
import { createView, isBeat, verdict } from "../games/index.js";
import { showBanner, showDown } from "../parts/banners.js";
import { setTitle, showPage } from "../parts/frame.js";
import { button, card } from "../parts/widgets.js";
import { listOf, titleOf, words } from "../words.js";

const BEAT_MS = 900;

/** @param {string} id */
export function show(id) {
  const page = h("div", { class: "seat replay" });
  const connection = new Connection("screen");
  showPage(words.replay, page);
  connection.onDown = showDown;
  connection.onUp = async () => {
    const reply = await connection.askAll(`REPLAY ${id}`);
    if (reply.code === "offline") return;
    connection.close();
    showBanner("trouble");
    const [start, ...lines] = reply.rows;
    if (start?.type === "start") fill(page, player(id, start, lines));
    else fill(page, h("h1", {}, words.replay), card(words.noReplay, h("p", {}, reply.text)));
  };
  connection.start();
}

/** @param {string} id @param {StartLine} start @param {Line[]} lines */
function player(id, start, lines) {
  /** How many lines have been told at each position of the slider. */
  const stops = lines.flatMap((line, index) => (isBeat(line) ? [index + 1] : []));
  const slider = h("input", {
    type: "range",
    min: 1,
    max: stops.length,
    value: 1,
    "aria-label": words.position,
  });
  const [stage, status] = [h("div"), h("p", { class: "status", role: "status" })];
  const toggle = button(words.play, () => setPlaying(timer === 0), { class: "primary" });
  let timer = 0;

  /** @param {number} position */
  function seek(position) {
    slider.valueAsNumber = position;
    const told = lines.slice(0, stops[slider.valueAsNumber - 1]);
    const view = createView(start, null);
    stage.replaceChildren(view.element);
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

  slider.oninput = () => step(0);
  seek(1);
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
    stage,
  ];
}
