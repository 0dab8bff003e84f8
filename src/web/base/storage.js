// localStorage and sessionStorage. The next class uses the same computer, so they keep little.

/** A tab that was left for longer than this may have been reopened by somebody else. */
const SAME_PERSON_MS = 120_000;
const RELOAD_MS = 10_000;

/** The keys of what a pupil has written start with this. */
export const CODE = "workshop ";

let isOutdated = false;

/** Ignores all later writes, such as those that a page makes as it is left. */
export function stopWriting() {
  isOutdated = true;
}

/** A browser may forbid storage, and then things last until the page is left.
 * @param {() => Storage} storage */
function keyValueStore(storage) {
  /** @type {Map<string, string>} */
  const fallback = new Map();
  /** @template Result @param {(storage: Storage) => Result} use */
  const attempt = (use) => {
    try {
      return use(storage());
    } catch {
      return undefined;
    }
  };
  return {
    keys: () => [...(attempt(Object.keys) ?? []), ...fallback.keys()],
    /** @param {string} key */
    get: (key) => fallback.get(key) ?? attempt((it) => it.getItem(key)) ?? "",
    /** An empty value removes its key. @param {Record<string, string>} entries */
    set(entries) {
      if (isOutdated) return;
      for (const [key, value] of Object.entries(entries)) {
        fallback.delete(key);
        if (!value) attempt((it) => it.removeItem(key));
        else if (!attempt((it) => it.setItem(key, value) ?? true)) fallback.set(key, value);
      }
    },
  };
}

export const thisBrowser = keyValueStore(() => localStorage);
export const thisTab = keyValueStore(() => sessionStorage);

/** An object that the tab keeps. @template {object} Kept @param {string} key @param {Kept} empty */
export function tabRecord(key, empty) {
  /** @returns {Kept} */
  const get = () => ({ ...empty, ...JSON.parse(thisTab.get(key) || "{}") });
  return {
    get,
    /** @param {Partial<Kept>} changes */
    set: (changes) => thisTab.set({ [key]: JSON.stringify({ ...get(), ...changes }) }),
    clear: () => thisTab.set({ [key]: "" }),
  };
}

/** @param {string[]} keys */
const forget = (keys) => keys.forEach((key) => thisTab.set({ [key]: "" }));

/** Code stays under its writer's name, to be found when they sign in again. */
export function forgetAllButCode() {
  forget(thisTab.keys().filter((key) => !key.startsWith(CODE)));
  dispatchEvent(new Event("forgotten"));
}

/** For a pupil who has finished, and leaves the tab open. */
export function forgetTab() {
  forget(thisTab.keys());
  stopWriting();
}

// A browser gives a closed tab its storage back when it is reopened, however much later.
const leftAt = Number(thisTab.get("leftAt"));
if (leftAt && Date.now() - leftAt > SAME_PERSON_MS) forgetAllButCode();
const handedOver = thisTab.get("handedOver");
thisTab.set({ leftAt: "", handedOver: "" });
addEventListener("pagehide", () => thisTab.set({ leftAt: String(Date.now()) }));

/** Carries a secret over a reload and nothing else. It is stored only between the two pages.
 * @param {() => string} secret @returns {string} what the page before the reload had */
export function acrossReload(secret) {
  addEventListener("pagehide", () => thisTab.set({ handedOver: secret() }));
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return visit?.type === "reload" && performance.timeOrigin - leftAt < RELOAD_MS ? handedOver : "";
}
