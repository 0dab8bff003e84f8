// The workshop code that this tab keeps: one record for each name under which some was written.

import { folded } from "../base/names.js";
import { CODE, tabRecord, thisTab } from "../base/storage.js";

/**
 * @typedef {object} StoredCode
 * @property {string} owner "" before the pupil has given a name
 * @property {Project} [project] None until one is chosen.
 * @property {Partial<Record<Project, Language>>} languages
 * @property {string} level
 * @property {Record<string, string | undefined>} codes By file name. A starter that was never changed has none.
 * @property {Record<string, string>} downloaded
 * @property {Record<string, {version: number, text: string} | undefined>} saved What the server last had.
 * @property {Record<string, Measurement[]>} measured
 */

/** @param {string} owner */
export function storedCodeOf(owner) {
  /** @type {StoredCode} */
  const empty = {
    ...{ owner, languages: {}, level: "easy" },
    ...{ codes: {}, downloaded: {}, saved: {}, measured: {} },
  };
  return tabRecord(CODE + folded(owner), empty);
}

/** The files that the server does not have as they are now. @param {StoredCode} stored */
export const unsentFiles = ({ codes, saved }) =>
  Object.entries(codes).filter(([name, code]) => code !== saved[name]?.text);

/** @param {string} owner */
export const hasCode = (owner) => unsentFiles(storedCodeOf(owner).get()).length > 0;

/** The records that have code which only this tab has. */
export function allStoredCode() {
  const keys = thisTab.keys().filter((key) => key.startsWith(CODE));
  const owners = keys.map((key) => key.slice(CODE.length));
  return owners.filter(hasCode).map((owner) => storedCodeOf(owner).get());
}

export function hasUnsavedCode() {
  return allStoredCode().some((it) =>
    unsentFiles(it).some(([name, code]) => code !== it.downloaded[name]),
  );
}

/** Whether moving one name's code to the other would replace any code.
 * @param {string} from @param {string} to */
export function wouldReplace(from, to) {
  const { codes } = storedCodeOf(to).get();
  return unsentFiles(storedCodeOf(from).get()).some(
    ([name, code]) => (codes[name] ?? code) !== code,
  );
}

/** @param {string} from @param {string} to */
export function move(from, to) {
  const [source, target] = [from, to].map((owner) => storedCodeOf(owner).get());
  storedCodeOf(from).clear();
  storedCodeOf(to).set({
    ...source,
    owner: to,
    saved: target.saved,
    codes: { ...target.codes, ...Object.fromEntries(unsentFiles(source)) },
    downloaded: { ...target.downloaded, ...source.downloaded },
    measured: { ...target.measured, ...source.measured },
  });
}

/** The pupil who is at the tab may be this code's owner, under another name. The offer ends
 * when they leave. @param {string} owner */
export function offer(owner) {
  thisTab.set({ [`offer ${folded(owner)}`]: "yes" });
}

/** @param {StoredCode} stored */
export const isOnOffer = ({ owner }) => Boolean(thisTab.get(`offer ${folded(owner)}`));

/** For one pupil's two names. Where both have code, the pupil chooses.
 * @param {string} from @param {string} to */
export function handOver(from, to) {
  if (wouldReplace(from, to)) offer(from);
  else move(from, to);
}
