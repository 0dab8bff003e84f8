// What the server has written into the page about itself.

/** @type {{lang: string, is_lang_given: boolean, host: string, port: number, page: string, roster: boolean}} */
export const site = JSON.parse(
  document.querySelector("meta[name=site]")?.getAttribute("content") ?? "{}",
);
