// What the teacher and the server have told this player, each kept until its cause has gone.

import { thisTab } from "../base/storage.js";
import { words } from "../words/index.js";
import { showBanner, showClosable } from "./banners.js";
import { clearProblems } from "./widgets.js";

const SHOWN_AS_NEWS = ["stopped", "renamed", "signed-out", "class-list", "not-saved", "not-joined"];

/** It lasts over a reload. @param {"announcement" | "news"} cause @param {string} text */
function keep(cause, text) {
  thisTab.set({ [cause]: text });
  showClosable(cause, text, () => keep(cause, ""));
}

export function restoreNews() {
  keep("announcement", thisTab.get("announcement"));
  keep("news", thisTab.get("news"));
}

/** News is about the place where the player is, and ends when they move on. "" ends it.
 * @param {string} text */
export function tell(text) {
  keep("news", text);
}

let room = "";

/** @param {Line} line */
export function takeNews(line) {
  if (line.type === "room") {
    showBanner("paused", line.paused && words.paused);
    showBanner("muted", line.muted && words.youAreMuted);
    // A refusal may have been about either.
    if (room !== String([line.paused, line.muted])) clearProblems();
    room = String([line.paused, line.muted]);
  } else if (line.type === "notice") {
    if (line.code === "announcement") keep("announcement", line.text);
    if (SHOWN_AS_NEWS.includes(line.code)) tell(line.text);
    const isWaitOver = line.code === "standings" && thisTab.get("news") === words.stayForRound;
    if (line.code === "round" || isWaitOver) tell("");
  }
}
