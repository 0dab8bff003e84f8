// The workshop: writing a bot, seeing what it did, keeping it, and taking it away.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { PHONE, RECESS, assertAccessible, assertInSight } from "./harness.js";
import { launchBrowser, openClassroom, press, region, see, type } from "./harness.js";
import { CHROMEBOOK, FIRST_MOVE, atWork, codeOf, editor, idle } from "./workshop.js";
import { improve, perform, write } from "./workshop.js";

const browser = await launchBrowser();
after(() => browser.close());

const script = (name) => fileURLToPath(new URL(`../../scripts/${name}`, import.meta.url));
const moves = (page) => page.locator(".move-list li");

/** A folder in which to save downloads and run them. */
function desktop(t) {
  const cwd = mkdtempSync(join(tmpdir(), "recess-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  return {
    run: (program, ...args) => promisify(execFile)(program, args, { cwd, maxBuffer: 1 << 26 }),
    async save(page, name) {
      const saved = page.waitForEvent("download");
      await press(page, "Download my bot");
      await (await saved).saveAs(join(cwd, name));
      return join(cwd, name);
    },
  };
}

test("a newcomer runs the starter, and sees each move beside what it printed", async (t) => {
  const room = await openClassroom(t, browser);
  const page = await room.open("/bots", CHROMEBOOK);
  await see(page, "Press Run");
  await assertAccessible(page);
  await press(page, "Run");
  await type(page, "Your name", "two words");
  await see(page.getByRole("dialog"), "one word");
  await type(page, "Your name", "ada");
  await see(moves(page).first(), /^Round 1: /);
  await idle(page);
  await moves(page).first().click();
  const [title, ...logs] = (await moves(page).first().innerText()).split(/\n+/);
  const legal = await page.locator(".board .cell.legal").allInnerTexts();
  assert.deepEqual(
    logs.map((log) => log.split(" ")[0]),
    legal,
  );
  assert.equal(title, `Round 1: ${await page.locator(".board .cell.chosen").innerText()}`);
  await assertInSight(page.locator(".cells"));
  await assertAccessible(page);

  const history = await room.bot("bea", "HISTORY all");
  assert.equal((await history.until("game")).players[0], "ada.bot");
});

test("each starter plays in Italian on a phone", async (t) => {
  const room = await openClassroom(t, browser, "--lang", "it");
  const page = await room.open("/bots", PHONE);
  const printed = {
    "Shar-o": "ha lati liberi",
    Mastermind: "possibili: 5040",
    Verbosity: "indizi: [",
  };
  for (const [game, log] of Object.entries(printed)) {
    await press(page, game);
    assert((await codeOf(page)).split("\n").length <= 14);
    await press(page, "Esegui");
    if (game === "Shar-o") await type(page, "Il tuo nome", "alessandro");
    await see(region(page, "La partita"), log);
    await see(page, "Replay completo");
    await idle(page);
    await assertInSight(region(page, "La partita").getByRole("heading"));
    await assertAccessible(page);
  }
});

test("a fault is explained, with its line", async (t) => {
  const page = await atWork(await openClassroom(t, browser), "ada");
  const faults = [
    ["function move() {\n  return (1;\n}", "Line 2: JavaScript cannot read this", "  return (1;"],
    ["function move(p) {\n\n  return p.mvoes[0];\n}", "Line 3: TypeError", "  return p.mvoes[0];"],
    ["let a;\nnothing();\nconst move = () => a;", "Line 2: ReferenceError", "nothing();"],
    ["const move = () =>\n  move() + 1;", "RangeError"],
    ["function play() {}", "no function named move"],
    ["function move() {}", "returned undefined"],
    ["const move = ({ moves }) => moves;", 'returned ["'],
    ["const move = () => null;", "returned null"],
    ["const move = ({ moves }) => `${moves[0]}\\nSAY hello`;", "which is not a move"],
    ["const move = ({ centre }) => centre;", "The move was refused"],
    ["console.log('early');\nfor (;;);", "outside move() was stopped after 5 s"],
    ["function move() { for (;;) console.log('again'); }", "Stopped after 2 s"],
  ];
  for (const [code, explanation, line] of faults) {
    await write(page, code);
    await perform(page, "Run");
    await see(region(page, "Editor").getByRole("alert"), explanation);
    if (line) assert.equal(await page.locator(".blamed").textContent(), line);
  }
  assert.match(await moves(page).innerText(), /(again\n){100}\(The rest of this move's lines/);

  await write(page, `console.log("<b>", { a: [1, "x"] }, new Set([2]));\n${FIRST_MOVE}`);
  await editor(page).press("ControlOrMeta+Enter");
  await see(moves(page).first(), '<b> { a: [1, "x"] } [2]');
  assert.equal(await region(page, "Editor").getByRole("alert").textContent(), "");
});

test("Play 100 agrees with the arena, which plays the downloads as they are", async (t) => {
  const room = await openClassroom(t, browser);
  const [page, { run, save }] = [await atWork(room, "ada"), desktop(t)];
  const arena = (...args) => run("python3", script("arena.py"), `127.0.0.1:${room.port}`, ...args);

  await perform(page, "Play 100");
  await press(page, "Deal 1");
  await page.locator(".watch .board .cell.trap").first().waitFor();
  await press(page, "Ask the coach");
  const remark = await page.locator(".move-list [aria-current]:has(.coached)").innerText();
  const [, round, cell] = remark.match(/^Round (\d+): (\w+)/);
  assert.match(remark.split("\n").at(-1), new RegExp(`${round}\\b.*${cell}`));
  assert.equal(await page.locator(".watch .board .cell.better").count(), 1);
  await save(page, "old.js");
  await page.reload();
  await improve(page);
  const report = await perform(page, "Play 100");
  await save(page, "new.js");
  const { stdout } = await arena("sharo", "--against", "node old.js", "--", "node", "new.js");
  const percentages = (text) => text.match(/\d+\.\d%/g);
  assert.equal(percentages(report).length, 6);
  assert.deepEqual(percentages(report), percentages(stdout));
  assert(report.includes(stdout.match(/did better in \d+ and worse in \d+/)[0]));
  assert.match(report, /This version is better/);
  assert.match(stdout, /real: node new.js is better/);

  const lost = page.getByRole("group", { name: "Lost games" }).getByRole("button");
  assert.equal(await lost.count(), Number(stdout.match(/lost (\d+) of/)[1]));
  assert.equal(await lost.first().innerText(), `Deal ${stdout.match(/Lost seeds: (\d+)/)[1]}`);
  await lost.first().click();
  await see(page.locator(".move-list [aria-current]"), /^Out in round \d+: it had to move around/);
  await assertAccessible(page);
  const played = await moves(page).allInnerTexts();
  await perform(page, "Run this deal again");
  assert.deepEqual(await moves(page).allInnerTexts(), played);

  await press(page, "Mastermind");
  const guesses = await perform(page, "Play 100");
  await save(page, "guess.js");
  const means = (text) => text.match(/\b\d+\.\d\d\b(?!\.\d)/g).slice(0, 3);
  assert.deepEqual(
    means(guesses),
    means((await arena("mastermind", "--", "node", "guess.js")).stdout),
  );

  await press(page, "Verbosity");
  const points = await perform(page, "Play 100");
  await save(page, "word.js");
  assert.match(points, /points a turn/);
  const measured = (await arena("verbosity", "--", "node", "word.js")).stdout;
  assert.deepEqual(means(points), means(measured.slice(measured.indexOf("Mean points"))));
});

test("the league and the bridge run each game's download, and the page opens it again", async (t) => {
  const room = await openClassroom(t, browser);
  const [page, { run, save }] = [await room.open("/bots"), desktop(t)];
  for (const title of ["Shar-o", "Mastermind", "Verbosity"]) {
    const game = title.toLowerCase().replace("-", "");
    await press(page, title);
    const code = `console.log("città");\n${await codeOf(page)}// no newline`;
    await write(page, code);
    const file = await save(page, `${game}.js`);
    const table = game === "mastermind" ? [game] : [game, "bots=3"];
    const bridge = [script("bridge.py"), `127.0.0.1:${room.port}`, ...table, "--", "node", file];
    const { stdout, stderr } = await run("python3", ...bridge);
    assert.match(stdout, /Game 1: (win|draw|loss)/);
    assert.match(stderr, /^città\n/);
    const league = await run(RECESS, "league", game, file, "--games", "4");
    assert.match(league.stdout, new RegExp(`${game} +ok +4 +0 `));

    await press(page, "Back to the starter");
    await press(page.getByRole("dialog"), "Replace my code");
    const buffer = Buffer.from(`\ufeff${readFileSync(file, "utf8").replaceAll("\n", "\r\n")}`);
    await page
      .locator("[type=file]")
      .setInputFiles({ name: "a.js", mimeType: "text/plain", buffer });
    await see(editor(page), "no newline");
    assert.equal(await codeOf(page), code);
  }
  await page.locator("[type=file]").setInputFiles(script("../docs/pictures/sharo.png"));
  await see(page, "sharo.png cannot be opened");
});

test("a Verbosity bot has the word list, in the tab and in its download", async (t) => {
  const room = await openClassroom(t, browser, "--lang", "it");
  const [page, { run, save }] = [await room.open("/bots"), desktop(t)];
  await press(page, "Verbosity");
  await write(
    page,
    `function move({ words }) {
      console.log(words.length > 360, words.find((it) => it.secret === "panda")?.clues.at(-1));
      return null;
    }`,
  );
  await press(page, "Esegui");
  await type(page, "Il tuo nome", "ada");
  await see(moves(page), "true bambù");
  await press(page, "English");
  const bridge = [script("bridge.py"), `127.0.0.1:${room.port}`, "verbosity", "solo=yes"];
  const { stderr } = await run("python3", ...bridge, "--", "node", await save(page, "words.js"));
  assert.match(stderr, /^true bambu'/);
});

test("a locked name needs its key, and no other page loads the editor", async (t) => {
  const room = await openClassroom(t, browser);
  const { key } = await (await room.bot("ada")).ask("CLAIM");
  const page = await room.tab();
  const loaded = [];
  page.on("request", (request) => loaded.push(request.url()));
  for (const path of ["/", "/screen", "/desk", "/terminal", "/replay/1"]) {
    await page.goto(path);
    await page.locator(".logo").first().waitFor();
  }
  assert.deepEqual(
    loaded.filter((url) => /vendor|workshop.*js/.test(url)),
    [],
  );

  await page.goto("/bots");
  await press(page, "Run");
  await type(page, "Your name", "ada");
  await page.getByLabel("Key", { exact: true }).fill(key);
  await press(page, "Let me in");
  await see(moves(page), "Round 1");
});
