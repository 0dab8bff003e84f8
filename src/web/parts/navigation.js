// Reloading, and the questions that come before a link is followed or the tab is closed.

import { stopWriting } from "../base/storage.js";
import { hasUnsavedCode } from "../tab/stored-code.js";
import { words } from "../words/index.js";
import { confirmThen } from "./widgets.js";

/** The next page is one of ours, and so has all that the tab keeps. */
let isStaying = false;

/** What leaving for another page would cost just now, if anything. @type {() => string | undefined} */
let costOfLeaving = () => undefined;

/** @param {typeof costOfLeaving} cost */
export function warnBeforeLeaving(cost) {
  costOfLeaving = cost;
}

export function reload() {
  isStaying = true;
  location.reload();
}

export function watchDepartures() {
  addEventListener("click", (event) => {
    const { target, ctrlKey, metaKey, shiftKey } = event;
    if (ctrlKey || metaKey || shiftKey) return;
    const link = target instanceof Element && target.closest("a[href]:not([download], [target])");
    const isOurs = link instanceof HTMLAnchorElement && link.origin === location.origin;
    if (!isOurs || (link.hash && link.pathname === location.pathname)) return;
    const [cost, go] = [costOfLeaving(), () => (isStaying = true)];
    if (!cost) return void go();
    event.preventDefault();
    confirmThen(cost, words.leaveAnyway, () => go() && location.assign(link.href));
  });
  addEventListener("beforeunload", (event) => {
    if (!isStaying && hasUnsavedCode()) {
      event.preventDefault();
      // Chrome before 119 asks only for this.
      event.returnValue = true;
    }
    isStaying = false;
  });
  // The Back button may bring a page back as it was, when somebody else has since signed in.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    stopWriting();
    reload();
  });
}
