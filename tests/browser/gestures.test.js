// What people do without thinking does no harm, and fits a small screen.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { IPHONE, PHONE, assertInSight, caughtUp, doubleTap, joinListed } from "./harness.js";
import { launchBrowser, openClassroom, press, region, see, type } from "./harness.js";

const browser = await launchBrowser();
after(() => browser.close());

test("in Verbosity Enter talks to the team, and Done sends the clue that was typed", async (t) => {
  const room = await openClassroom(t, browser);
  const join = "JOIN verbosity green seconds=0";
  const rival = await room.bot("bea", `${join} team=b`);
  const cluer = await room.bot("cy", `${join} team=b`);
  const mate = await room.bot("dan", `${join} team=a`);
  const page = await room.pupil("ada");
  await joinListed(page);
  await see(page, "Choose a secret word");
  await type(page, "Message", "shall we take albero?");
  assert.equal((await mate.until("say", "team")).type, "team");
  await page.getByLabel("Message", { exact: true }).fill("good luck");
  await press(page, "To everyone");
  assert.equal((await rival.until("say", "team")).text, "good luck");

  await mate.ask("SECRET albero");
  await cluer.ask("READY");
  await rival.ask("GIVEUP");
  await rival.ask("SECRET glove");
  await page.getByLabel("Clue words").fill("hand");
  assert.equal(await page.getByLabel("Clue words").getAttribute("autocorrect"), "off");
  await press(page, "Done");
  assert.equal((await mate.until("clue")).word, "hand");
  await see(page, "Over to dan to guess");
});

test("a new task brings its instruction into sight on a scrolled phone", async (t) => {
  const room = await openClassroom(t, browser);
  const join = "JOIN verbosity green seconds=0";
  const rival = await room.bot("bea", `${join} team=b`);
  const cluer = await room.bot("cy", `${join} team=b`);
  const mate = await room.bot("dan", `${join} team=a`);
  const page = await room.pupil("ada", PHONE);
  await joinListed(page);
  await see(page, "Choose a secret word");
  await mate.ask("SECRET albero");
  await cluer.ask("READY");
  await rival.ask("GIVEUP");
  await caughtUp(page);
  await page.evaluate(() => scrollTo(0, 250));
  await rival.ask("SECRET glove");
  await page.getByLabel("Clue words").waitFor();
  await assertInSight(page.getByText("Turn 2 of").filter({ visible: true }).first());
});

test("a double tap joins once and moves once, and Enter after the keypad guesses", async (t) => {
  const room = await openClassroom(t, browser);
  const page = await room.pupil("ada");
  await doubleTap(region(page, "Mastermind").getByRole("button", { name: "Play alone" }));
  await see(page, "Make your first guess");
  await caughtUp(page);
  assert.deepEqual(await page.getByRole("alert").filter({ hasText: /\w/ }).allTextContents(), []);
  for (const key of "1234") await press(page, key);
  await page.keyboard.press("Enter");
  await see(page, /1234: \d strike|You win/);

  const opener = await room.bot("bea", "JOIN sharo taps bots=2 seed=1 start=H8,C3,E3,B9");
  const phone = await room.pupil("cy", PHONE);
  await joinListed(phone);
  await opener.until("start");
  await opener.ask("LEAVE");
  const move = phone.getByRole("group", { name: "Your moves" }).getByRole("button").first();
  await doubleTap(move, () => see(phone, "Round 2."));
  await caughtUp(phone);
  assert.match(await phone.locator(".status").textContent(), /^Round 2\. Take a cell/);
});

test("Play again keeps together those who came by the Join button", async (t) => {
  const room = await openClassroom(t, browser);
  const pages = [await room.pupil("ada"), await room.pupil("bea")];
  await press(pages[0], "Race a friend");
  await joinListed(pages[1]);
  for (const page of pages) {
    await press(page, "Give up");
    await press(page.getByRole("dialog"), "Give up");
  }
  for (const page of pages.reverse()) await press(page, "Play again");
  for (const page of pages) {
    await see(page, "Make your first guess");
    assert.deepEqual(await page.locator(".lanes b").allTextContents(), ["bea", "ada"]);
  }
});

for (const size of [PHONE, IPHONE]) {
  test(`shar-o fits ${size.width} x ${size.height} in Italian`, async (t) => {
    const room = await openClassroom(t, browser);
    await room.bot("Massimiliano", "JOIN sharo small bots=2 seconds=600 start=H8,C3,E3,B9");
    const page = await room.italian("Alessandro", size);
    await press(region(page, "Tavoli"), "Siediti");
    await see(page, "Turno 1.");
    await page.getByRole("button", { name: /^D3/ }).tap();
    await assertInSight(page.getByText("è contesa"));
    await assertInSight(page.getByRole("group", { name: "Scacchiera" }));
    const cutShort = await page
      .locator(".players :is(b, small)")
      .evaluateAll((names) => names.filter((name) => name.scrollWidth > name.clientWidth).length);
    assert.equal(cutShort, 0);

    await press(page, "Regole");
    const diagram = page.getByRole("dialog").locator("pre");
    assert.equal(await diagram.innerText(), "o * o\n* X *\no * o");
    await assertInSight(diagram);
  });
}
