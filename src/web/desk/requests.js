// What the desk asks of the server over HTTP. The key goes in a header, which a link cannot send.

import { fill } from "../base/dom.js";
import { arrivingAs, save } from "../parts/download.js";
import { fetchMarkup, fetchText, send, withQuery } from "../server/http.js";
import { lang } from "../words/index.js";
import { words } from "./words.js";

/** The server's own explanation, in the page's language. */
const EXPLAINED = [404, 413, 422];

/** With the class whose desk is open. */
export const teacher = { key: "", class: "" };

/** A failure whose message is for the teacher. */
export class Refused extends Error {}

/** @param {string} address @param {RequestInit} [more] */
async function sendAsTeacher(address, more) {
  const response = await send(address, more, { Authorization: `Bearer ${teacher.key}` });
  if (!response) throw new Refused(words.offline);
  if (EXPLAINED.includes(response.status)) throw new Refused((await response.text()).trim());
  if (response.status === 429) throw new Refused(words.tooManyKeys);
  if (!response.ok) throw new Refused(words.requestFailed);
  return response;
}

/** @param {string} path @param {Query} query null leaves a part out */
function addressOf(path, query) {
  return withQuery(path, { class: teacher.class, ...query });
}

/** @param {string} path @param {RequestInit} [more] @param {Query} [query] */
export async function request(path, more, query) {
  return (await sendAsTeacher(addressOf(`/desk/${path}`, { lang, ...query }), more)).json();
}

/** A part of a page that the server draws. @param {string} path @param {Query} [query] */
export async function markup(path, query) {
  const address = addressOf(`/desk/${path}`, { lang, ...query });
  const body = await fetchMarkup(address, `Bearer ${teacher.key}`);
  if (!body) throw new Refused(words.requestFailed);
  return body;
}

/** @param {string} path @param {string} name of the saved file @param {Query} [query]
 * @param {RequestInit} [more] */
export async function download(path, name, query = {}, more = {}) {
  const file = await (await sendAsTeacher(addressOf(path, query), more)).blob().catch(() => null);
  if (!file) throw new Refused(words.requestFailed);
  // The programs that open these go by the name.
  save(file, /\.(xlsx|zip)$/.test(name) ? name : arrivingAs(name));
}

/** Runs `task`, and shows on `line` why it failed, if it does.
 * @param {HTMLElement} line @param {() => Promise<unknown>} task */
export async function attempt(line, task) {
  try {
    await task();
    fill(line);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    fill(line, error.message);
    line.scrollIntoView({ block: "nearest" });
  }
}

/** The key, for the ticket that the server's window has put in the address. "" if it is refused.
 * @param {string} ticket */
export function keyFor(ticket) {
  return fetchText("/desk/enter", { method: "POST" }, { Authorization: `Bearer ${ticket}` });
}
