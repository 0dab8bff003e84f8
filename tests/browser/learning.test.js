// The ladder, replays with the coach beside them, and a pupil's own bots.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, PROJECTOR, assertAccessible, launchBrowser, openClassroom } from "./harness.js";
import { gone, press, region, see } from "./harness.js";

const browser = await launchBrowser();
after(() => browser.close());

test("a pupil climbs the ladder through a reload, and the projector shows it", async (t) => {
  const room = await openClassroom(t, browser);
  const page = await room.pupil("ada");
  await see(region(page, "Ladder"), "Easy bot");
  await press(page, "The ladder");
  await see(page, "ladder, against easy bots");
  await page.reload();
  const over = page.getByRole("button", { name: "Back to the lobby" });
  const offered = page.getByRole("group", { name: "Your moves" }).getByRole("button");
  for (;;) {
    await offered.or(over).first().waitFor();
    if (await over.isVisible()) break;
    const round = (await page.getByText(/^Round \d+\./).textContent()).split(".")[0];
    await offered.first().press("Enter");
    await page.getByText(`${round}.`).waitFor({ state: "hidden" });
  }
  const [rating] = (await page.getByText("Your ladder rating").textContent()).match(/\d+/);
  await press(page, "Ask the coach");
  await see(page.getByRole("dialog"), "clearly better move");
  await press(page, "Close");
  await press(page, "Back to the lobby");
  await see(region(page, "Ladder").getByRole("row", { name: "ada" }), rating);
  await assertAccessible(page);

  const screen = await room.open("/screen", PROJECTOR);
  await see(screen.getByRole("row", { name: "ada" }), rating);
  await screen.getByRole("button", { name: "Ladder", pressed: true }).click();
  await gone(screen, "Easy bot");
});

test("a shar-o replay says who went out and why, and where a move was better", async (t) => {
  const room = await openClassroom(t, browser);
  const bot = await room.bot("ada.bot", "JOIN sharo bots=3 seed=2");
  const end = await bot.playOut();
  await bot.ask("WHY");
  const worst = await bot.until("why");

  const page = await room.open(`/replay/${end.id}`, PHONE);
  const coach = region(page, "The coach");
  await press(coach, `Round ${worst.round}`);
  await see(coach, worst.text);
  const cell = (name) => page.getByRole("group", { name: "Board" }).getByRole("button", { name });
  await cell(`${worst.better}, legal move, better move`).waitFor();
  await assertAccessible(page);
  await cell(`${worst.move}, legal move, played`).click();
  await see(coach, `${worst.move} is legal`);

  await page.getByRole("slider").press("End");
  await see(page, /is out: their centre, \w+, the head of/);
  const fates = page.getByText(/out in round \d+: \w+ had no free side/);
  assert.equal(await fates.count(), end.result === "draw" ? 4 : 3);
});

test("a replay marks the server's moves for a player who left", async (t) => {
  const room = await openClassroom(t, browser);
  const join = "JOIN sharo pair bots=2 seed=1 start=C3,E3,H8,B9";
  const stayer = await room.bot("ada", join);
  await room.bot("bea", join, "LEAVE");
  const page = await room.open(`/replay/${(await stayer.playOut()).id}?seat=2&round=2`);
  await see(page, "bea did not move, so the server played");
  assert.equal(await page.getByRole("button", { name: "played by the server" }).count(), 1);
  await page.getByRole("slider").press("End");
  await see(page, "left in round 1");
});

test("a race's replay has a step for each guess, and ends with every secret", async (t) => {
  const room = await openClassroom(t, browser);
  const join = "JOIN mastermind red size=3 secret=4921";
  const racers = [];
  for (const name of ["ada", "bea", "cy"]) racers.push(await room.bot(name, join));
  for (const racer of racers) await racer.ask("GUESS 2946");
  for (const racer of racers) await racer.ask("GUESS 4921");
  const page = await room.open(`/replay/${(await racers[2].until("end")).id}`);
  await see(page, "ada · Try 1 of 100");
  await see(region(page, "The coach"), "Try 1, 2946");
  assert.equal(await page.getByRole("slider").getAttribute("max"), "7");
  await page.getByRole("slider").press("End");
  assert.equal(await page.getByText("Secret4921").count(), 3);
  const isCut = (lists) => lists.some((list) => list.scrollWidth > list.clientWidth);
  assert(!(await page.getByRole("list", { name: "Guesses of" }).evaluateAll(isCut)));

  for (const [address, why] of [
    ["99", "There is no replay of game 99"],
    ["abc", "does not end in the number of a game"],
  ]) {
    await page.goto(`/replay/${address}`);
    await see(page, why);
  }
});

test("Watch at the table of a pupil's own bot follows the bot into its next game", async (t) => {
  const room = await openClassroom(t, browser);
  const bot = await room.bot("ada.bot", "JOIN sharo bots=3 seconds=0 seed=1");
  const page = await room.pupil("ada");
  await press(region(page, "Tables"), "Watch");
  const dialog = page.getByRole("dialog", { name: "ada.bot" });
  await see(dialog, "Live");
  await bot.ask("LEAVE");
  await bot.ask("JOIN mastermind");
  await see(dialog, "Mastermind");
});

test("a pupil watches their own bot at a private table, and finds its game afterwards", async (t) => {
  const room = await openClassroom(t, browser);
  const bot = await room.bot("ada.bot", "JOIN sharo bots=3 private=yes seconds=0 seed=1");
  await room.bot("adam.bot");
  const page = await room.pupil("ada");
  await press(region(page, "Your bots"), "Watch");
  const dialog = page.getByRole("dialog");
  await see(dialog, "Live");
  await see(dialog, "Round 1");
  await bot.playOut();
  await see(dialog, "Round 2");
  await press(dialog, "Close");
  await see(region(page, "Your games"), /ada\.bot (won|lost|drawn)/);
});
