// On plain http, Chromium holds most downloads back. A browser that Playwright launches has its
// downloads taken over, which hides that, so this one is started here and only attached to.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { on, once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, watch, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { CHROMIUM_FLAGS, PATIENCE_MS, RECESS, findChromium } from "./harness.js";
import { openClassroom, press, see } from "./harness.js";

/** Where a Chromium that has just been started takes commands. */
async function endpointOf(program) {
  for await (const line of createInterface(program.stderr)) {
    if (line.startsWith("DevTools listening on")) return line.split(" ").at(-1);
  }
  assert.fail("Chromium did not start");
}

async function openChromium(t) {
  const profile = mkdtempSync(join(tmpdir(), "recess-"));
  const folder = join(profile, "downloads");
  [folder, join(profile, "Default")].forEach((path) => mkdirSync(path));
  const preferences = { download: { default_directory: folder } };
  writeFileSync(join(profile, "Default", "Preferences"), JSON.stringify(preferences));
  const flags = [
    ...CHROMIUM_FLAGS,
    ...["--headless", "--no-sandbox", "--no-first-run", "--disable-background-networking"],
    ...["--remote-debugging-port=0", `--user-data-dir=${profile}`],
    // The usual first tab tries the internet, and Playwright can hang on a tab that is loading.
    "about:blank",
  ];
  const program = spawn(findChromium(), flags, { stdio: ["ignore", "ignore", "pipe"] });
  // Its helpers write to the profile until they too have closed standard error.
  const ended = once(program, "close");
  t.after(async () => {
    program.kill();
    await ended;
    rmSync(profile, { recursive: true });
  });
  const endpoint = await endpointOf(program);
  program.stderr.resume();
  const browser = await chromium.connectOverCDP(endpoint, { noDefaults: true });
  const page = await browser.contexts()[0].newPage();
  page.setDefaultTimeout(PATIENCE_MS);

  /** Presses a button, and returns the path of the file that arrives. */
  async function download(button, name) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const changes = on(watch(folder, { signal, persistent: false }), "change", { signal });
    await press(page, button);
    for await (const [, file] of changes) if (name.test(file)) return join(folder, file);
  }
  return { page, download };
}

test("every download arrives, or can be copied", async (t) => {
  const room = await openClassroom(t, null);
  const { page, download } = await openChromium(t);

  await page.goto(`${room.url}/bots`);
  assert.equal(await page.evaluate(() => isSecureContext), false);
  const bot = await download("Download my bot", /^sharo-bot\.js\.txt$/);
  const lines = "START game=sharo you=1 players=a,b,c,d\n";
  execFileSync("node", [bot], { input: lines });
  assert.match(readFileSync(bot, "utf8"), /function move/);

  await press(page, "Copy bridge.py");
  await press(page, "Copy it all");
  await see(page, "Copied.");
  const selected = await page.$eval("dialog textarea", (box) =>
    box.value.slice(box.selectionStart, box.selectionEnd),
  );
  assert.equal(
    selected,
    await page.evaluate(() => fetch("/kit/bridge.py").then((it) => it.text())),
  );

  await page.goto(`${room.url}/desk`);
  await page.locator("input[type=password]").fill(room.teacherKey);
  await press(page, "Open the desk");
  await press(page, "Results");
  const backup = await download("Backup of every class", /^recess-.*\.db\.txt$/);
  execFileSync(RECESS, ["restore", backup, "--data", `${backup}.restored`]);
});
