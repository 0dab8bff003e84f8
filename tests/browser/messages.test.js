// A message is in sight, names what is on the screen, and goes when its cause does.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, PROJECTOR, assertAccessible, assertInSight } from "./harness.js";
import { gone, joinListed, launchBrowser, openClassroom, press, region } from "./harness.js";
import { see, type } from "./harness.js";

const browser = await launchBrowser();
after(() => browser.close());

test("a pause, a mute and an announcement show everywhere, and only while they hold", async (t) => {
  const room = await openClassroom(t, browser);
  const teacher = await room.desk();
  const [page, screen] = [await room.pupil("ada", PHONE), await room.open("/screen", PROJECTOR)];
  await see(screen, /\d connected/);
  await page.getByLabel("Message", { exact: true }).scrollIntoViewIfNeeded();
  for (const command of ["ANNOUNCE Eyes front", "PAUSE", "MUTE ada"]) await teacher.ask(command);
  const notice = (page, text) => page.getByLabel("Notices").getByText(text);
  for (const text of ["Eyes front", "paused all games"]) {
    for (const viewer of [page, screen]) await assertInSight(notice(viewer, text));
  }
  await assertInSight(notice(page, "switched your chat off"));
  await assertAccessible(page);

  await type(page, "Message", "psst");
  await see(region(page, "Chat").getByRole("alert"), "chat off");
  await teacher.ask("UNMUTE ada");
  await gone(page, "chat off");

  await press(region(page, "Mastermind"), "Play alone");
  await type(page, "Your guess", "1234");
  await see(page.getByRole("alert"), "paused");
  await teacher.ask("CONTINUE");
  for (const viewer of [page, screen]) await gone(viewer, "paused");
  await see(screen.locator(".show"), "?");
});

test("word of a replaced key goes with the new one, and no refusal names a command", async (t) => {
  const room = await openClassroom(t, browser);
  const teacher = await room.desk();
  const page = await room.open("/");
  const refused = async (text) => {
    await see(page.getByRole("alert"), text);
    assert.doesNotMatch(await page.locator("body").innerText(), /\b[A-Z]{3,}\b/);
  };
  await type(page, "Your name", "Maria Rossi");
  await refused("one word");
  await type(page, "Your name", "Maria!");
  await refused("letters");
  await type(page, "Your name", "Maria");
  await press(page, "Lock my name");
  await press(page.getByRole("dialog"), "Lock my name");
  await press(page.getByRole("dialog", { name: "Your key" }), "Close");

  const { key } = await teacher.ask("RESET Maria");
  await see(page, "replaced the key");
  await press(page, "Let me in");
  await refused("locked");
  await page.getByLabel("Key", { exact: true }).fill(key);
  await press(page, "Let me in");
  await see(page, "Hello, Maria!");
  await gone(page, "replaced the key");
});

test("the rules are those of the game being played", async (t) => {
  const room = await openClassroom(t, browser);
  await room.bot("bea", "JOIN mastermind long size=2 length=6");
  const page = await room.pupil("ada");
  const read = async (scope) => {
    await press(scope, "Rules");
    const text = await page.getByRole("dialog").innerText();
    await press(page.getByRole("dialog"), "Close");
    return text;
  };
  for (const game of ["Mastermind", "Shar-o", "Verbosity"]) {
    assert.doesNotMatch(await read(region(page, game)), /JOIN|RULES|SECRET/);
  }
  await joinListed(page);
  await see(page, "secret 6 digits");
  const rules = await read(page);
  assert.match(rules, /6 different digits/);
  assert.doesNotMatch(rules, /4 different|Four/);
});

test("two pupils who chose Italian get Italian secrets", async (t) => {
  const room = await openClassroom(t, browser);
  const pages = [await room.italian("ada"), await room.italian("bea")];
  for (const page of pages) await press(region(page, "Verbosity"), "Gioca con la classe");
  await see(pages[0], "mancano 2");
  await press(pages[0], "Inizia subito, con i bot se servono");
  for (const page of pages) await see(page, "Le parole sono in italiano.");
});

test("going out against house bots stays on the screen, with its round and centre", async (t) => {
  const room = await openClassroom(t, browser);
  const opener = await room.bot("bea", "JOIN sharo out bots=2 seed=4 start=B1,J10,A1,A2");
  const page = await room.pupil("ada", PHONE);
  await joinListed(page);
  // The player who follows A1 is out at once, and the rest is over in an instant.
  await opener.playOut();
  await see(page, "Back to the lobby");
  await assertInSight(page.getByText("You went out in round 1: your centre, A1,"));
  await page.getByRole("button", { name: /^A1,.*your centre/ }).waitFor();
  assert.equal(await page.locator(".cell.taken").count(), 4);
  await press(page, "Show the last round");
  await see(page, "Show round 1");
  assert((await page.locator(".cell.taken").count()) > 4);
});

test("a player who runs out of time is told so, until they move", async (t) => {
  const room = await openClassroom(t, browser);
  const teacher = await room.desk();
  const other = await room.bot("bea", "JOIN sharo slow bots=2 seed=4 seconds=1");
  const page = await room.pupil("ada", PHONE);
  await joinListed(page);
  // Nobody moves for two rounds, and then the clock is stopped for the page to be read.
  while ((await other.until("round")).round < 3);
  await teacher.ask("PAUSE");
  const seat = page.locator(".seat");
  await see(seat, "You did not move in time, so the server played");
  await assertInSight(seat.getByText("no longer waits for you"));
  await page.getByRole("group", { name: "Board" }).getByRole("button").first().click();
  await gone(seat, "no longer waits for you");
});

test("a lost race says whether the time or the tries ran out", async (t) => {
  const room = await openClassroom(t, browser);
  const page = await room.pupil("ada", PHONE);
  for (const [name, options, guess, why] of [
    ["bea", "seconds=1", "", "Time ran out."],
    ["cy", "tries=1", "1234", "That was your last try."],
  ]) {
    const rival = await room.bot(name, `JOIN mastermind red-${name} size=2 secret=4921 ${options}`);
    await joinListed(page);
    await rival.until("turn");
    rival.send("GUESS 1234");
    if (guess) await type(page, "Your guess", guess);
    await see(page.locator(".ending"), why);
    await press(page, "Back to the lobby");
  }
});

test("the last racer's lane says solved, and the records follow", async (t) => {
  const room = await openClassroom(t, browser);
  const solve = async (bot) => {
    // With two digits to choose from, eight guesses try every secret.
    for (let guess = 0; ; guess++) {
      const digits = guess.toString(2).padStart(3, "0").replaceAll("1", "2").replaceAll("0", "1");
      await bot.ask(`GUESS ${digits}`);
      if ((await bot.until("score")).strikes === 3) return bot.until("end");
    }
  };
  const earlier = await room.bot("Ada", "JOIN mastermind length=3 digits=2 repeats=yes");
  await solve(earlier);
  await earlier.ask("QUIT");
  const rival = await room.bot("bea", "JOIN mastermind race size=2 secret=4921");
  const page = await room.pupil("ADA");
  await see(page.getByRole("list", { name: "Games by tries" }), /\d tr(y|ies)/);
  await assertAccessible(page);

  await joinListed(page);
  await rival.until("start");
  await rival.ask("GIVEUP");
  await type(page, "Your guess", "4921");
  await see(page.getByRole("listitem").filter({ hasText: "ADA" }), "solved");
  await press(page, "Back to the lobby");

  const board = region(page, "Leaderboard");
  await board.getByLabel("Who").selectOption("bots");
  await board.getByLabel("Length").selectOption("5");
  await see(board, "Nobody is on this board yet");
  await room.bot("other", "JOIN mastermind length=5", "GIVEUP");
  await see(board, "other");
});

test("a pupil's own row is marked, whatever capitals they sign in with", async (t) => {
  const room = await openClassroom(t, browser);
  const page = await room.pupil("Ada");
  await press(region(page, "Mastermind"), "Play alone");
  await press(page, "Give up");
  await press(page.getByRole("dialog"), "Give up");
  await press(page, "Back to the lobby");
  await press(page, "Change name");
  await type(page, "Your name", "aDA");
  await page.reload();
  await see(region(page, "Leaderboard").locator("tr.own"), "Ada");
});

test("word of one table's players does not follow a pupil to the next", async (t) => {
  const room = await openClassroom(t, browser);
  const rival = await room.bot("bea", "JOIN mastermind red size=2 seconds=0 secret=4921");
  const page = await room.pupil("ada");
  await joinListed(page);
  await see(page, "Make your first guess");
  await rival.ask("SAY bye now");
  await rival.ask("LEAVE");
  const chat = region(page, "Chat");
  await see(chat, /bea .*left/);
  await type(page, "Your guess", "4921");
  await press(page, "Back to the lobby");
  await press(region(page, "Mastermind"), "Play alone");
  await gone(chat, /bea .*left/);
  await see(chat, "bye now");
});
