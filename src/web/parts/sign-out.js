// The button that wipes all that the tab keeps, and gives up its seats.

import { forgetTab } from "../base/storage.js";
import { pause } from "../base/timers.js";
import { giveUpSeats } from "../server/player.js";
import { pupil } from "../tab/pupil.js";
import { allStoredCode } from "../tab/stored-code.js";
import { words } from "../words/index.js";
import { button, confirmThen } from "./widgets.js";

/** A server that cannot be reached must not keep anyone signed in. */
const GOODBYE_MS = 1500;

async function signOut() {
  dispatchEvent(new Event("signout"));
  const goodbyes = giveUpSeats();
  forgetTab();
  await Promise.race([goodbyes, pause(GOODBYE_MS)]);
  location.replace(location.pathname);
}

export function signOutButton() {
  const ask = () => {
    const warnings = [
      words.signOutForgets,
      pupil.get().key && words.signOutNeedsKey,
      allStoredCode().length > 0 && words.signOutWipesCode,
    ];
    confirmThen(warnings.filter(Boolean).join(" "), words.signOut, signOut);
  };
  const control = button(words.signOut, ask, { class: "small" });
  // These pages can have something to wipe before anyone has given a name.
  const keepsMore = ["/bots", "/terminal", "/desk"].includes(location.pathname);
  const showIfNeeded = () => (control.hidden = !keepsMore && !pupil.get().name);
  addEventListener("pupilchange", showIfNeeded);
  showIfNeeded();
  return control;
}
