// Comparing playing names as the server does.

/** The records keep one spelling of a name, whatever capitals it is typed with later.
 * @param {string} name */
export const folded = (name) => name.normalize("NFKC").toLowerCase();

/** @param {string} one @param {string} other */
export const isSameName = (one, other) => folded(one) === folded(other);

/** `ada`, of `ada.bot` and of `ada`. @param {string} name */
export const ownerOf = (name) => name.split(".")[0];

/** Whether `name` is like `ada.bot`, and `owner` like `ada`.
 * @param {string} name @param {string} owner */
export function isBotOf(name, owner) {
  return name.includes(".") && isSameName(ownerOf(name), owner);
}
