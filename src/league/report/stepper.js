// Steps through each game on a pupil's page, an answer at a time. Without it, all lines show.

const field = (line, key) => line?.match(new RegExp(` ${key}=(\\S*)`))?.[1] ?? "";

/** Draws the last shar-o board among these lines, with the moves that were open and the one made. */
function drawBoard(board, lines) {
  const since = lines.slice(lines.findLastIndex((line) => line.startsWith("< ROUND")));
  const turn = since.find((line) => line.startsWith("< TURN"));
  const made = since.find((line) => line.startsWith(">"))?.split(/\s/)[2]?.toUpperCase();
  const [heads, moves] = [field(since[0], "heads").split(","), field(turn, "moves").split(",")];
  const cell = (text, ...classes) => {
    const element = board.appendChild(document.createElement("span"));
    element.textContent = text;
    element.classList.add(...classes.filter(Boolean));
  };
  board.replaceChildren();
  for (const column of " ABCDEFGHIJ") cell(column);
  [...field(since[0], "board")].forEach((owner, index) => {
    const row = Math.floor(index / 10) + 1;
    const name = "ABCDEFGHIJ"[index % 10] + row;
    if (index % 10 === 0) cell(row);
    cell(
      heads.includes(name) ? owner : "",
      "cell",
      owner !== "." && `seat-${owner}`,
      heads.includes(name) && "head",
      field(turn, "centre") === name && "centre",
      moves.includes(name) && "open",
      made === name && "made",
    );
  });
}

for (const game of document.querySelectorAll(".game")) {
  const [controls, exchange] = game.children;
  const [back, forward] = controls.children;
  const spans = [...exchange.children];
  const lines = spans.map((span) => span.textContent);
  const isLastOfStep = (line, index) =>
    line.startsWith(">") ||
    index === lines.length - 1 ||
    (index > 1 && /^< (ROUND|OUT)/.test(lines[index + 1]) && !line.startsWith("< OUT"));
  const ends = lines.flatMap((line, index) => (isLastOfStep(line, index) ? [index + 1] : []));

  const slider = Object.assign(document.createElement("input"), { type: "range", min: 1 });
  Object.assign(slider, { max: ends.length, value: 1, ariaLabel: forward.textContent });
  const count = document.createElement("output");
  controls.append(slider, count);
  controls.hidden = false;
  const board = Object.assign(document.createElement("div"), { className: "board" });
  if (lines.some((line) => line.startsWith("< ROUND"))) exchange.before(board);

  const show = (step) => {
    slider.value = step;
    const [from, to] = [ends[slider.value - 2] ?? 0, ends[slider.value - 1]];
    spans.forEach((span, index) => {
      span.hidden = index >= to;
      span.classList.toggle("past", index < from);
    });
    count.value = `${slider.value} / ${ends.length}`;
    exchange.scrollTop = exchange.scrollHeight;
    if (board.isConnected) drawBoard(board, lines.slice(0, to));
  };
  back.onclick = () => show(slider.valueAsNumber - 1);
  forward.onclick = () => show(slider.valueAsNumber + 1);
  slider.oninput = () => show(slider.valueAsNumber);
  show(1);
}
