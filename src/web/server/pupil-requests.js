// What a signed-in pupil's page asks of the server over HTTP. The slip goes in a header.

import { become, pupil } from "../tab/pupil.js";
import { lang, words } from "../words/index.js";
import { fetchMarkup, send, withQuery } from "./http.js";

/** @typedef {{name: string, key: string}} NameAndKey */

/** @param {NameAndKey} slip */
function authorization({ name, key }) {
  const bytes = new TextEncoder().encode(`${name}:${key}`);
  return `Basic ${btoa(String.fromCharCode(...bytes))}`;
}

/** @param {string} path @param {Record<string, string>} [query] */
const addressOf = (path, query) => withQuery(path, { lang, ...query });

/** `value` is the answer if it is `ok`, and `why` is for the pupil if it is not. `status` is 0 if
 * the server was not reached.
 * @param {string} path @param {RequestInit} [more] @param {NameAndKey} [slip] */
export async function ask(path, more, slip = pupil.get()) {
  const headers = { Authorization: authorization(slip), Accept: "application/json" };
  const response = await send(addressOf(path), more, headers);
  const body = await (response?.ok ? response.json() : response?.text())?.catch(() => undefined);
  if (!response || body === undefined) {
    return { ok: false, status: 0, value: null, why: words.offline };
  }
  const { ok, status } = response;
  return { ok, status, value: ok ? body : null, why: ok ? "" : String(body).trim() };
}

/** @param {string} path @param {Record<string, string>} [query] */
export function markup(path, query) {
  return fetchMarkup(addressOf(path, query), authorization(pupil.get()));
}

/** @param {string} assignment @param {File[]} files */
export function handIn(assignment, files) {
  const body = new FormData();
  for (const file of files) body.append("file", file);
  return ask(`/work/${assignment}/`, { method: "POST", body });
}

/** For a page that has no connection to sign in on.
 * @param {string} name @param {string} key @returns {Promise<Reply>} */
export async function signInWithSlip(name, key) {
  const { ok, value, why, status } = await ask("/work/", {}, { name, key });
  if (!ok) return { ok, code: "denied", text: status === 401 ? words.wrongSlip : why, rows: [] };
  become(value.name, key);
  return { ok, code: "", text: "", fields: /** @type {OkLine} */ ({}), rows: [] };
}
