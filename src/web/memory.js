// What this browser remembers. The next class uses the same computer, so it is never much.

/** A tab that was left for longer than this may have been reopened by somebody else. */
const SAME_PERSON_MS = 120_000;
const RELOAD_MS = 10_000;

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

export const thisBrowser = memory(() => localStorage);
export const thisTab = memory(() => sessionStorage);

// A browser gives a closed tab its storage back when it is reopened, however much later.
const leftAt = Number(thisTab.get("leftAt"));
if (leftAt && Date.now() - leftAt > SAME_PERSON_MS) sessionStorage.clear();
const handedOver = thisTab.get("handedOver");
const arrive = () => thisTab.set({ leftAt: "", handedOver: "" });
arrive();
addEventListener("pageshow", arrive);
addEventListener("pagehide", () => thisTab.set({ leftAt: String(Date.now()) }));

/** For a pupil who has finished, and leaves the tab open. */
export function forgetTab() {
  try {
    sessionStorage.clear();
  } catch {
    // Then nothing was stored.
  }
}

/** Carries a secret over a reload and nothing else. It is stored only between the two pages.
 * @param {() => string} secret @returns {string} what the page before the reload had */
export function acrossReload(secret) {
  addEventListener("pagehide", () => thisTab.set({ handedOver: secret() }));
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return visit?.type === "reload" && performance.timeOrigin - leftAt < RELOAD_MS ? handedOver : "";
}
