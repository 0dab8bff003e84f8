// The teacher's desk and the projector.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  PROJECTOR,
  assertAccessible,
  assertInSight,
  launchBrowser,
  openClassroom,
} from "./harness.js";
import { press, region, see, textOf, type } from "./harness.js";

const browser = await launchBrowser();
after(() => browser.close());

async function startTournament(desk, game, who) {
  await desk.getByRole("combobox", { name: "Game" }).selectOption(game);
  await desk.getByRole("combobox", { name: "Who" }).selectOption(who);
  await desk.getByLabel("Rounds").fill("2");
  if (who === "bots") await desk.getByLabel("Games a round").fill("1");
  await desk.getByText("Options", { exact: true }).click();
  await desk.getByLabel("Seconds for a").fill("60");
  await desk.getByLabel("Pause after a round").fill("0");
  if (game === "mastermind") await desk.getByLabel("Most tries").fill("1");
  await press(desk, "Start the tournament");
}

test("a tournament of bots runs from the desk, and the projector plays it back", async (t) => {
  const room = await openClassroom(t, browser);
  const bots = await Promise.all(["ada", "bea", "cy", "dan"].map((name) => room.bot(name)));
  const [desk, screen] = await Promise.all([room.teacher(), room.open("/screen", PROJECTOR)]);
  await see(screen, `nc classroom.test ${room.port}`);
  await screen
    .getByRole("img", { name: `QR code for ${room.url}` })
    .evaluate((image) => image.decode());
  await see(screen, "4 connected");

  await startTournament(desk, "sharo", "bots");
  await Promise.all(bots.map((bot) => bot.playOut().then(() => bot.playOut())));
  await bots[0].ask("STANDINGS");
  const leader = (await bots[0].until("standing")).name;
  for (const page of [desk, screen]) {
    await see(page, "Shar-o · final standings");
    await see(page.locator("tbody tr").first(), leader);
  }
  await see(screen, /^Round \d+$/);
  await assertAccessible(screen);

  await press(desk, "Results");
  await desk.getByLabel("Format").selectOption("semicolon");
  const saved = desk.waitForEvent("download");
  await press(desk, "Standings sheet");
  assert.match(await textOf(await saved), new RegExp(`;sharo;bots;2;1;${leader};`));
  await assertAccessible(desk);
});

test("the desk needs the key, and then mutes, seats, pauses and disconnects a pupil", async (t) => {
  const room = await openClassroom(t, browser);
  const page = await room.pupil("ada");
  const desk = await room.open("/desk");
  await desk.getByLabel("Teacher's key").fill("aaaa-bbbb-cccc");
  await press(desk, "Open the desk");
  await see(desk.getByRole("alert"), "key");
  await desk.getByLabel("Teacher's key").fill(room.teacherKey);
  await press(desk, "Open the desk");
  const flip = async (name, checked) => {
    await desk.getByRole("switch", { name }).click();
    await desk.getByRole("switch", { name, checked }).waitFor();
  };

  await type(desk, "Message to everyone", "<b>Eyes front</b>");
  await see(page.getByRole("status"), "<b>Eyes front</b>");
  await flip("Mute the chat", true);
  await type(page, "Message", "psst");
  await see(region(page, "Chat").getByRole("alert"), /\w/);

  await startTournament(desk, "mastermind", "people");
  await see(page, "round 1 of 2");
  await flip("Pause all games", true);
  await type(page, "Your guess", "1234");
  await see(page.getByRole("alert"), "paused");
  await flip("Pause all games", false);
  await type(page, "Your guess", "1234");
  await see(page, "round 2 of 2");
  await see(page, "Make your first guess");
  await type(page, "Your guess", "1234");
  await see(region(page, "Tournament"), "final standings");

  await region(desk, "Who is here").getByRole("button", { name: /^ada/ }).click();
  await press(desk, "Disconnect");
  await see(page, "The teacher has disconnected you");
});

test("the projector shows six live games, and never a secret, a pending move or chat", async (t) => {
  const room = await openClassroom(t, browser);
  const screen = await room.open("/screen", PROJECTOR);
  await screen.evaluate(() => {
    globalThis.everShown = new Set();
    const note = () => globalThis.everShown.add(document.body.textContent);
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  });
  const solver = await room.bot("ada", "JOIN mastermind secret=4921", "GUESS 5678");
  const seatAll = async (names, join) => {
    const bots = [];
    for (const name of names) bots.push(await room.bot(name, join));
    return bots;
  };
  const setters = await seatAll(["bea", "cy"], "JOIN verbosity v team=a");
  const [guesser, cluer] = await seatAll(["dan", "eva"], "JOIN verbosity v team=b");
  const [mover] = await seatAll(["fay", "gus"], "JOIN sharo s bots=2 start=C3,E3,H8,B9");
  await see(screen, "5678");
  await seatAll(["hal", "ivy", "jo", "kit"], "JOIN mastermind");
  await screen.getByText("Live").nth(5).waitFor();

  await mover.ask("MOVE E2");
  await mover.ask("SAY whisper");
  await guesser.ask("ROLE guess");
  await setters[0].ask("SECRET telescope");
  await cluer.ask("CLUE stars");
  await cluer.ask("READY");
  await guesser.ask("GUESS telescopes");
  await guesser.ask("GUESS telescope");
  await see(screen, "+49");
  assert.equal(await screen.getByText("Live").count(), 6);
  assert.equal(await screen.getByRole("img", { name: "E2", exact: true }).count(), 1);
  const [tile, board] = await Promise.all(
    [".show.sharo", ".show .cells"].map((part) => screen.locator(part).boundingBox()),
  );
  assert(board.height > tile.height / 2 && board.height < tile.height, `${board.height} px high`);
  await solver.ask("GUESS 4921");
  await see(screen, "ada wins!");

  const shown = await screen.evaluate(() => [...globalThis.everShown].join("\n"));
  assert.match(shown, /stars/);
  assert.doesNotMatch(shown.replaceAll(/:\d+|nc \S+ \d+/g, ""), /4921|telescope|whisper/);
});

test("with standings, a pause and an announcement, nothing on the projector overlaps", async (t) => {
  const room = await openClassroom(t, browser);
  const teacher = await room.desk();
  const bots = await Promise.all([..."abcdefghi"].map((letter) => room.bot(letter.repeat(16))));
  await teacher.ask("TOURNAMENT sharo bots rounds=2 games=2 pause=600 seconds=60");
  await Promise.all(bots.map((bot) => bot.playOut().then(() => bot.playOut())));
  await teacher.until("standing");
  await teacher.ask("TOURNAMENT stop");
  await teacher.ask("PAUSE");

  // The first plays the games back. To the second, an hour later, they are no news.
  for (const isBusy of [true, false]) {
    const screen = await room.tab(PROJECTOR);
    if (!isBusy) await screen.clock.setSystemTime(Date.now() + 3_600_000);
    await screen.goto("/screen");
    await see(screen, isBusy ? /^Round \d+$/ : "stopped after");
    await teacher.ask(`ANNOUNCE ${"Eyes on me, please. ".repeat(8)}`);
    await see(screen, "Eyes on me");
    await screen.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
    );
    const parts = await screen
      .locator(".strip:visible, .logo, img, .addresses, .standings, footer, .wall:visible")
      .all();
    const boxes = await Promise.all(parts.map((part) => part.boundingBox()));
    for (const [place, one] of boxes.entries()) {
      await assertInSight(parts[place]);
      const isApart = (other, at, size) =>
        one[at] + one[size] <= other[at] + 1 || other[at] + other[size] <= one[at] + 1;
      const under = boxes
        .slice(0, place)
        .filter((it) => !isApart(it, "x", "width") && !isApart(it, "y", "height"));
      assert.deepEqual(under, [], `${await parts[place].textContent()} overlaps`);
    }
    assert.equal(await screen.locator("tbody tr").count(), 8);
  }
});
