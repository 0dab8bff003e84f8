// Waiting, and repeating.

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
