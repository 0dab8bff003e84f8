// Every request that the page makes. None of these rejects when the server cannot be reached.

/** @param {string} path @param {Query} query null leaves a part out */
export function withQuery(path, query) {
  const parts = Object.entries(query);
  const given = parts.flatMap(([name, value]) => (value === null ? [] : [[name, value]]));
  return `${path}?${new URLSearchParams(given)}`;
}

/** @param {string} method @param {unknown} value @returns {RequestInit} */
export function withJson(method, value) {
  return { method, body: JSON.stringify(value), headers: { "Content-Type": "application/json" } };
}

/** Null if the server was not reached.
 * @param {string | URL} address @param {RequestInit} [more]
 * @param {Record<string, string>} [headers] besides those in `more` */
export function send(address, more, headers) {
  return fetch(address, { ...more, headers: { ...headers, ...more?.headers } }).catch(() => null);
}

/** "" if it could not be had. @param {Parameters<typeof send>} request */
export async function fetchText(...request) {
  const response = await send(...request);
  return response?.ok ? response.text().catch(() => "") : "";
}

/** Null if it could not be had. The content policy lets no string become markup, so this uses
 * XMLHttpRequest, with which the browser parses the response itself.
 * @param {string} address @param {string} authorization @returns {Promise<HTMLElement | null>} */
export function fetchMarkup(address, authorization) {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.open("GET", address);
    request.responseType = "document";
    request.setRequestHeader("Authorization", authorization);
    request.setRequestHeader("Accept", "text/html");
    request.onloadend = () => resolve(request.status === 200 ? request.response.body : null);
    request.send();
  });
}

/** @param {string} path */
export function openSocket(path) {
  return new WebSocket(
    `${location.protocol === "https:" ? "wss" : "ws"}://${location.host}${path}`,
  );
}
