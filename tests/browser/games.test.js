// Each game to its end, with one player in a browser and the rest on raw TCP.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, assertAccessible, joinListed, launchBrowser, openClassroom } from "./harness.js";
import { press, region, see, type } from "./harness.js";

const MARKUP = "<img/src=x/onerror=alert(1)>";

const browser = await launchBrowser();
after(() => browser.close());

test("a Mastermind race is won on a phone, through a reload, and reaches the records", async (t) => {
  const room = await openClassroom(t, browser);
  const rival = await room.bot("bea", "JOIN mastermind red size=2 secret=4921");
  const page = await room.pupil("ada", PHONE);
  await see(page, "needs 1 more");
  await assertAccessible(page);
  await joinListed(page);

  for (const key of [..."2946", "Guess"]) await press(page, key);
  await see(page, "2946: 1 strike 2 ball");
  await type(page, "Your guess", "1123");
  await see(page, "the digit 1 is repeated");
  await rival.ask("GUESS 1234");
  await assertAccessible(page);

  await page.reload();
  await see(page, "2946: 1 strike 2 ball");
  await type(page, "Your guess", "4921");
  await see(page, "The others are still guessing");
  rival.send("GIVEUP");
  assert.deepEqual((await rival.until("end")).winners, ["ada"]);
  await see(page, "You win!");
  await press(page, "Ask the coach");
  await see(page.getByRole("dialog"), "Try 1, 2946");
  await press(page, "Close");
  await press(page, "Back to the lobby");
  await see(region(page, "Your games"), "ada");
});

test("shar-o is played by keys and clicks, through a reload, and can be played back", async (t) => {
  const room = await openClassroom(t, browser);
  const page = await room.pupil("ada");
  const join = "JOIN sharo blue start=E3,H8,B9,C3 seconds=0";
  const bots = [];
  for (const name of ["bea", "cy", "dan"]) bots.push(await room.bot(name, join));
  await joinListed(page);

  const cell = (name) => page.getByRole("group", { name: "Board" }).getByRole("button", { name });
  await see(page, "Take a cell around E3, the head of bea");
  assert.equal(await cell("you may take it").allTextContents().then(String), "E2,F2,F3,E4,F4");
  assert.equal(await cell("contested").count(), 3);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await see(page, "D3 is contested");
  for (const key of ["ArrowRight", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await see(page, "You chose E2");
  await assertAccessible(page);

  for (const bot of bots) bot.send(`MOVE ${(await bot.until("turn")).moves[0]}`);
  await see(page, "Round 2.");
  await page.reload();
  await cell("E2, head of 4 ada").waitFor();
  const ends = Promise.all(bots.map((bot) => bot.playOut()));
  const over = page.getByRole("button", { name: "Back to the lobby" });
  const offered = page
    .getByRole("group", { name: "Your moves" })
    .getByRole("button", { pressed: false });
  for (;;) {
    await offered.or(over).first().waitFor();
    if (await over.isVisible()) break;
    const round = (await page.getByText(/^Round \d+\./).textContent()).split(".")[0];
    await cell("you may take it").first().click();
    await page.getByText(`${round}.`).waitFor({ state: "hidden" });
  }
  const [end] = await ends;
  await see(
    page.getByRole("listitem").filter({ hasText: "ada (you)" }),
    new RegExp(`${end.places[3]}.. place`),
  );

  const replay = await room.open(
    await page.getByRole("link", { name: "Replay" }).getAttribute("href"),
  );
  await replay.getByRole("button", { name: "C3, head of 4 ada" }).waitFor();
  await replay.getByRole("slider").press("ArrowRight");
  await replay.getByRole("button", { name: "E2, head of 4 ada" }).waitFor();
  await assertAccessible(replay);
  await replay.getByRole("slider").press("End");
  await see(replay.getByRole("status"), end.winners[0]);
});

test("Verbosity is played in each role, and markup in clues and chat stays text", async (t) => {
  const room = await openClassroom(t, browser);
  const join = "JOIN verbosity green turns=4 seconds=0";
  const setter = await room.bot("bea", `${join} team=a`, "ROLE guess");
  const other = await room.bot("cy", `${join} team=a`);
  const mate = await room.bot("dan", `${join} team=b`, "ROLE guess");
  const page = await room.pupil("ada", PHONE);
  await joinListed(page);
  const asked = async (bot, task, ...commands) => {
    while ((await bot.until("turn")).do !== task);
    for (const command of commands) await bot.ask(command);
  };
  const teamAGivesUp = async (secret) => {
    await type(page, "Secret word", secret);
    await asked(other, "clue", "READY");
    await asked(setter, "guess", "GIVEUP");
  };

  await see(page, "gives clues");
  await mate.ask(`SAY ${MARKUP} <b>bold</b>`);
  await see(page.getByRole("log"), `${MARKUP} <b>bold</b>`);
  await asked(setter, "secret", "SECRET telescope");
  await see(page, "telescope");
  await type(page, "Clue words", "telescopes");
  await see(page.getByRole("alert"), "telescopes");
  await type(page, "Clue words", "stars <i>lens</i>");
  await see(page, "<i>lens</i>");
  await assertAccessible(page);
  await press(page, "Done");
  await asked(mate, "guess", "GUESS telescope", "ROLE clue");
  await press(page, "guess");
  await teamAGivesUp("glove");

  await asked(setter, "secret", "SECRET piano");
  await asked(mate, "clue", `CLUE keys ${MARKUP}`, "READY");
  await type(page, "Your guess", "<u>pin</u>");
  await see(page, "worth 49");
  await page.reload();
  await see(page.getByRole("list", { name: "Clues" }), MARKUP);
  await see(page.getByRole("list", { name: "Wrong guesses" }), "<u>pin</u>");
  await see(page, /Team B\s*50/);
  assert.equal(await page.locator("img, u").count(), 0);
  assert.doesNotMatch(await page.content(), /piano/);
  await type(page, "Your guess", "piano");
  await teamAGivesUp("river");

  assert.deepEqual((await mate.until("end")).totals, [-20, 99]);
  await see(page, "You win!");
  await assertAccessible(page);
});
