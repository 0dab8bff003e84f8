// Who is at this tab. It is the same pupil on every page.

import { isSameName, ownerOf } from "../base/names.js";
import { forgetAllButCode, tabRecord } from "../base/storage.js";
import { handOver, hasCode, offer, storedCodeOf } from "./stored-code.js";

/** @typedef {{name: string, key: string, visit: string}} Credentials `visit` is the token of the
 * latest connection. */

/** @type {Credentials} */
export const NOBODY = { name: "", key: "", visit: "" };

export const pupil = tabRecord("pupil", NOBODY);
/** Anyone can make up a slip's address, so its name's code stays hidden until the server accepts it. */
const slip = tabRecord("slip", { isUnchecked: false });

/** Whose code the workshop shows. */
export function codeOwner() {
  return slip.get().isUnchecked ? "" : ownerOf(pupil.get().name);
}

/** @param {string} name @param {string} key */
export function takeSlip(name, key) {
  const isUnchecked = !isSameName(ownerOf(name), codeOwner());
  if (isUnchecked) become("", "");
  pupil.set({ name, key });
  slip.set({ isUnchecked });
  dispatchEvent(new Event("pupilchange"));
}

/**
 * Another name may be another pupil, who must find nothing of the last one's.
 * @param {string} name @param {string} key
 * @param {"same" | "maybe" | "other"} [person] whether it is the same human, where that is known
 */
export function become(name, key, person) {
  const before = pupil.get();
  const [earlier, later] = [codeOwner(), ownerOf(name)];
  const isChange = !isSameName(earlier, later);
  person ??= !isChange || !earlier ? "same" : before.key ? "other" : "maybe";
  if (isChange && person === "same") {
    handOver(earlier, later);
  } else if (isChange) {
    forgetAllButCode();
    if (!hasCode(earlier)) storedCodeOf(earlier).clear();
    else if (person === "maybe") offer(earlier);
  }
  pupil.set({ name, key, visit: before.visit });
  slip.clear();
  dispatchEvent(new Event("pupilchange"));
}
