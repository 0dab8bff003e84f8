// Node runs this before a pupil's program. Its own generators take more than seeder.c can seed,
// and its sleeps are timers.
const crypto = require("crypto");

let draws = 0;
function randomBytes(size) {
  const hash = crypto.createHash("shake256", { outputLength: size });
  return hash.update(`${process.env.RECESS_SEED} ${draws++}`).digest();
}
Math.random = () => randomBytes(6).readUIntBE(0, 6) / 2 ** 48;
crypto.randomBytes = randomBytes;
crypto.randomInt = (first, second) => {
  const [least, below] = second === undefined ? [0, first] : [first, second];
  return least + Math.floor(Math.random() * (below - least));
};
Object.getPrototypeOf(crypto.webcrypto).getRandomValues = (array) => {
  randomBytes(array.byteLength).copy(new Uint8Array(array.buffer, array.byteOffset));
  return array;
};

// Short timers fire at once, in their order. A longer one may be counting the player's time.
const LONGEST_SKIPPED = 10_000;
const [realTimeout, realClear] = [setTimeout, clearTimeout];
let [waiting, now] = [[], 0];
function fireNext() {
  const next = waiting.sort((a, b) => a.due - b.due).shift();
  if (!next) return;
  now = next.due;
  next.run();
}
globalThis.setTimeout = (run, delay = 0, ...args) => {
  if (!(delay <= LONGEST_SKIPPED)) return realTimeout(run, delay, ...args);
  // Not a real one: even once it is cleared, Node would seem to be waiting for it.
  const timer = { ref: () => timer, unref: () => timer };
  waiting.push({ timer, due: now + Number(delay), run: () => run(...args) });
  setImmediate(fireNext);
  return timer;
};
globalThis.clearTimeout = (timer) => {
  waiting = waiting.filter((it) => it.timer !== timer);
  realClear(timer);
};
const sleep = (delay, value) => new Promise((wake) => setTimeout(wake, delay, value));
setTimeout[Symbol.for("nodejs.util.promisify.custom")] = sleep;
require("timers/promises").setTimeout = sleep;
