// The raw protocol, as netcat would show it.

import { openSocket } from "../connection.js";
import { appendToLog, h } from "../dom.js";
import { showPage } from "../parts/frame.js";
import { AS_TYPED, button, form, quiet, submit } from "../parts/widgets.js";
import { site } from "../site.js";
import { words } from "../words.js";

const MOST_LINES = 2000;
// eslint-disable-next-line no-control-regex -- after COLOR on, the server sends a terminal's colours
const COLOURS = /\x1b\[[0-9;]*m/g;

export function show() {
  const title = words.pages["/terminal"];
  const log = h("div", { class: "printout", role: "log", tabindex: 0, "aria-label": title });
  const input = h("input", { ...AS_TYPED, "aria-label": words.command, onkeydown: recall });
  const again = button(words.comeBack, connect);
  /** @type {string[]} */
  const typed = [];
  let recalled = 0;
  /** @type {WebSocket} */
  let socket;

  /** @param {string} text @param {string} [kind] */
  function print(text, kind) {
    appendToLog(log, h("div", { class: kind }, text || " "), MOST_LINES);
  }

  function connect() {
    again.hidden = true;
    socket = openSocket();
    socket.onmessage = (message) => print(message.data.replace(COLOURS, ""));
    socket.onclose = () => {
      print(words.closed, "typed");
      again.hidden = false;
    };
    input.focus();
  }

  function send() {
    if (socket.readyState !== WebSocket.OPEN) return;
    log.scrollTop = log.scrollHeight;
    print(`> ${input.value}`, "typed");
    socket.send(input.value);
    recalled = typed.push(input.value);
    input.value = "";
  }

  /** @param {KeyboardEvent} event */
  function recall(event) {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    recalled = Math.max(0, Math.min(typed.length, recalled + (event.key === "ArrowUp" ? -1 : 1)));
    input.value = typed[recalled] ?? "";
  }

  const terminal = h(
    "div",
    { class: "card terminal" },
    log,
    form("entry", send, input, submit(words.send), again),
  );
  showPage(
    title,
    h(
      "div",
      { class: "stack narrow" },
      h("h1", {}, title),
      quiet(words.terminalIntro(`nc ${site.host} ${site.port}`)),
      terminal,
    ),
  );
  connect();
}
