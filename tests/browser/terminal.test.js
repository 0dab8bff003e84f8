// The terminal in the page.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, assertInSight, launchBrowser, openClassroom } from "./harness.js";
import { press, see, type } from "./harness.js";

const browser = await launchBrowser();
after(() => browser.close());

test("it keeps its name, seat and mode through a reload and a lost connection", async (t) => {
  const room = await openClassroom(t, browser);
  const network = await room.network();
  const page = await room.open(`${network.url}/terminal`);
  await see(page, "RECESS 1");
  // As if pasted.
  await page.keyboard.insertText("NAME ada\nJOIN mastermind secret=4921\n2946\n12");
  await see(page, "2946: 1 strike 2 ball");
  assert.equal(await page.getByLabel("Command").inputValue(), "12");

  await page.reload();
  await see(page, "You have your seat back.");
  await see(page, "2946: 1 strike 2 ball");
  await type(page, "Command", "MODE bot");
  await see(page, "OK MODE");
  network.fail();
  await see(page, "The connection is lost");
  network.mend();
  await see(page, "TURN try=2");
  await type(page, "Command", "GUESS 4921");
  await see(page, "END game=mastermind result=win winners=ada");

  await page.reload();
  await see(page, "OK LOOK");
  await type(page, "Command", "WHO");
  await see(page, "PLAYER name=ada");
  await type(page, "Command", "QUIT");
  await see(page, "The connection is closed.");
  await press(page, "Connect again");
  await see(page, "Connected again.");
});

test("it speaks the page's language, and fits a phone and a low laptop", async (t) => {
  const room = await openClassroom(t, browser);
  for (const size of [PHONE, { width: 1366, height: 630 }]) {
    const page = await room.open("/terminal", size);
    await press(page, "Italiano");
    await see(page, "Poi scegli un gioco");
    await type(page, "Comando", "JOIN sharo bots=3 seed=1");
    await see(page, "Tocca a te");
    const log = page.getByRole("log");
    const [frame, board] = [
      await log.boundingBox(),
      await log.locator("pre").first().boundingBox(),
    ];
    assert(board.y >= frame.y, `the board starts ${frame.y - board.y} px above the screen`);
    assert(await log.evaluate((log) => log.scrollWidth <= log.clientWidth));
    await assertInSight(page.getByLabel("Comando"));
  }
});
