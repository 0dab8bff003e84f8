// How a page that only watches gets to see a class: with the pass that the server gives to all who
// are in it. A tab lends its own to the replay or the projector that is opened beside it.

import { thisTab } from "../base/storage.js";
import { pupil } from "./pupil.js";

const LENDING_MS = 400;

const tabs = new BroadcastChannel("pass");
/** @type {RoomLine | null} */
let room = null;
/** @type {(pass: string, className: string) => void} */
let onLent = () => {};

/** @param {MessageEvent} event */
tabs.onmessage = ({ data }) => {
  const { wanted, pass } = data;
  if (pass) onLent(pass, data.class);
  else if (room?.class && [null, room.class].includes(wanted)) {
    tabs.postMessage({ pass: room.pass, class: room.class });
  }
};

/** @param {RoomLine} line */
export function noteRoom(line) {
  room = line;
  // The server renews it when a slip stops working.
  if (line.pass && line.class === thisTab.get("passClass")) keepPass();
}

/** The class that this page's address names, if any. */
export const wantedClass = new URLSearchParams(location.search).get("class");

if (wantedClass && wantedClass !== thisTab.get("passClass")) thisTab.set({ pass: "" });

/** What each new connection of a screen sends with `RESUME`. The last that works counts. */
export function keysToShow() {
  return [thisTab.get("pass"), pupil.get().key].filter(Boolean);
}

/** Keeps the pass of the class that a connection has just been let into. */
export function keepPass() {
  thisTab.set({ pass: room?.pass ?? "", passClass: room?.class ?? "" });
}

/** False if no other tab has one to lend. @returns {Promise<boolean>} */
export function borrowPass() {
  return new Promise((resolve) => {
    onLent = (pass, passClass) => {
      if (wantedClass && wantedClass !== passClass) return;
      onLent = () => {};
      thisTab.set({ pass, passClass });
      resolve(true);
    };
    setTimeout(() => resolve(false), LENDING_MS);
    tabs.postMessage({ wanted: wantedClass });
  });
}
