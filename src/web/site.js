// Where this server is, and what this browser remembers.

/** @type {{lang: string, host: string, port: number, page: string, roster: boolean}} */
export const site = await (await fetch("/site.json")).json();

/** A browser may forbid storage, and then things last until the page is left.
 * @param {() => Storage} storage */
function memory(storage) {
  /** @type {Map<string, string>} */
  const fallback = new Map();
  return {
    /** @param {string} key */
    get(key) {
      try {
        return storage().getItem(key) ?? "";
      } catch {
        return fallback.get(key) ?? "";
      }
    },
    /** @param {Record<string, string>} entries */
    set(entries) {
      for (const [key, value] of Object.entries(entries)) {
        try {
          storage().setItem(key, value);
        } catch {
          fallback.set(key, value);
        }
      }
    },
  };
}

/** Names, keys and seats end with the tab, since the next class uses the same computer. */
export const thisTab = memory(() => sessionStorage);
export const thisBrowser = memory(() => localStorage);

/** @param {number} ms */
export function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Runs `task` for as long as the page is open, with a rest after each run.
 * @param {number} ms @param {() => Promise<unknown>} task */
export async function keepDoing(ms, task) {
  for (;;) {
    await task().catch(reportError);
    await pause(ms);
  }
}
