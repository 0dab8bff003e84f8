// The workshop for a signed-in pupil: their code on the server, in the course's languages.
// With PICTURES set to a folder, it also takes the pictures of the docs.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import { addClass, dialog, slipLink, slipsOf } from "./desk.js";
import { RECESS, assertAccessible, gone, launchBrowser, openClassroom } from "./harness.js";
import { press, region, see, textOf, type } from "./harness.js";
import { CHROMEBOOK, FIRST_MOVE, LONG, codeOf, editor, idle, perform, write } from "./workshop.js";

const browser = await launchBrowser();
after(() => browser.close());

const GAME = readFileSync(new URL("../check/programs/mastermind/plain.c", import.meta.url), "utf8");
const SAVED = "Saved on the server. Your teacher can open it.";
const ask = (page) => page.getByLabel("Type here, then Enter");

async function lesson(t, ...assignments) {
  const room = await openClassroom(t, browser);
  const desk = await room.teacher({ width: 1200, height: 800 });
  await addClass(desk, "3A", "Surname,First name\nBruno,Ada\nConti,Marco\nWei,Li\n");
  const boxes = await slipsOf(desk);
  await press(desk, "Assignments");
  for (const title of assignments) {
    await task(desk, title).click();
    await press(desk, "Set it for 3A");
    await see(desk, "Deadline and rubric");
  }
  await press(desk, "The lesson");
  await runSwitch(desk).click();
  await see(desk, "C++");
  return { room, desk, slips: [0, 2, 4].map((at) => boxes.slice(at, at + 2)) };
}

const task = (desk, title) =>
  desk.locator(".tasks button", { has: desk.getByText(title, { exact: true }) });
const runSwitch = (desk) => desk.getByRole("switch", { name: "Run pupils' code on the server" });

/** Each page that the room opens is a computer of its own. */
async function sitDown(room, [name, key]) {
  const page = await room.open(slipLink(name, key), CHROMEBOOK);
  await see(page, `Hello, ${name}!`);
  await page.getByRole("link", { name: "Workshop" }).click();
  await see(page, SAVED);
  return page;
}

/** The other languages' starters are fetched when one is first wanted. */
async function choose(page, project, language) {
  const tabs = page.getByRole("group", { name: "Game", exact: true });
  await press(tabs, project);
  await tabs.locator("[aria-pressed=true]").getByText(project, { exact: true }).waitFor();
  await page.getByLabel("Language", { exact: true }).selectOption({ label: language });
  const highlighter = language.startsWith("C") ? "cpp" : language.toLowerCase();
  await page.locator(`.cm-content[data-language=${highlighter}]`).waitFor();
}

async function save(page, code) {
  const saving = page.waitForResponse((it) => it.request().method() === "PUT");
  await write(page, code);
  await saving;
  await see(page, SAVED);
}

async function picture(page, name) {
  await assertAccessible(page);
  if (process.env.PICTURES)
    await page.screenshot({ path: join(process.env.PICTURES, `${name}.png`), caret: "initial" });
}

test("a game and a bot are written at two computers, handed in, and play with no tab", async (t) => {
  const { room, desk, slips } = await lesson(t, "Mastermind", "Shar-o bot");
  const first = await sitDown(room, slips[0]);
  await choose(first, "Mastermind game", "C++");
  await save(first, "#include <iostream>\nint main() {\n  std::cout << 1\n}\n");
  await press(first, "Run");
  await see(first, "A semicolon is missing");
  await save(first, GAME);
  await choose(first, "Shar-o", "Python");
  await save(first, "def move(position):\n    print('thinking')\n    return position.mvoes[0]\n");
  await perform(first, "Run");
  await see(first, "nothing called mvoes");
  await see(first, 'File "sharo-bot.py", line 3');
  await gone(first, "_play");
  await picture(first, "workshop");
  await first.close();

  const ada = await sitDown(room, slips[0]);
  await choose(ada, "Shar-o", "Python");
  await save(ada, (await codeOf(ada)).replace("mvoes", "moves"));
  await perform(ada, "Run");
  await see(region(ada, "The game"), "thinking");
  await press(ada, "Hand in");
  await see(region(ada, "Feedback"), "Games with a fault: 0 of 100.");
  await choose(ada, "Mastermind game", "C++");
  await press(ada, "Run");
  await type(ada, "Type here, then Enter", "1234");
  await see(ada.getByRole("log"), /strike/i);
  await press(ada, "Stop");
  await see(ada, "The program was stopped.");
  await press(ada, "Hand in");
  await see(region(ada, "Feedback"), "7 yes");
  await picture(ada, "workshop-game");
  await ada.close();

  for (const [slip, code] of [[slips[1], "int broken("], [slips[2]]]) {
    const page = await sitDown(room, slip);
    await choose(page, "Shar-o", "C++");
    if (code) await save(page, code);
    await press(page, "Hand in");
    await see(region(page, "Feedback"), "Attempt 1 was handed in");
    await page.close();
  }
  const tournament = region(desk, "Tournament");
  await tournament.getByRole("combobox").nth(1).selectOption({ label: "Handed-in bots" });
  await tournament.locator("form > button").click();
  await see(desk, "Set it under Assignments");
  await tournament.getByRole("combobox").first().selectOption("sharo");
  await tournament.getByLabel("Rounds").fill("2");
  await tournament.getByLabel("Games a round").fill("1");
  await tournament.locator("form > button").click();
  await see(tournament.getByRole("row", { name: "Marco Conti" }), "Left out.");
  await see(tournament, `${slips[0][0]}.work`);
  await see(tournament, `${slips[2][0]}.work`);
  await tournament.locator("form > button").waitFor(LONG);
  await tournament.scrollIntoViewIfNeeded();
  await picture(desk, "handed-in-bots");

  await press(desk, "Assignments");
  await task(desk, "Mastermind").click();
  await press(region(desk, "The class's work"), "Ada Bruno");
  await press(desk, "Play it");
  await type(desk, "Type here, then Enter", "1234");
  await see(desk.getByRole("log", { name: "What the program prints" }), /strike/i);
});

test("no edit is lost to a second tab or a restart, and earlier versions come back", async (t) => {
  const { room, slips } = await lesson(t);
  const here = await sitDown(room, slips[0]);
  await save(here, "// first");
  const there = await sitDown(room, slips[0]);
  await see(there, "// first");
  await there.route("**/workshop/drafts/**", (route) => route.abort());
  await write(there, "// there");
  await see(there, "Not saved yet, as the server does not answer.");
  await save(here, "// here");
  await there.unrouteAll();
  await see(there, "was also changed in another tab");
  await press(there, "Use the other");
  await gone(there, "was also changed in another tab");
  assert.equal(await codeOf(there), "// here");
  await press(there, "Earlier versions");
  const version = dialog(there, "Earlier versions").locator("details", { hasText: "// there" });
  await version.locator("summary").click();
  await press(version, "Go back to this");
  await press(there, "Replace my code");
  await see(editor(there), "// there");

  await room.stop();
  await write(there, "// while it was down");
  await see(there, "Not saved yet");
  await room.start();
  await see(there, SAVED);
  await see(await sitDown(room, slips[0]), "// while it was down");
});

test("Verbosity's files go in and come out, and the teacher's switch ends a run", async (t) => {
  const { room, desk, slips } = await lesson(t, "Verbosity");
  const page = await sitDown(room, slips[0]);
  await choose(page, "Verbosity game", "Python");
  await write(page, "open('out.txt', 'w').write(open('words.txt').read().upper())\ninput('More?')");
  await page.getByLabel("words.txt, which your program reads").fill("giraffe");
  await press(page, "Run");
  await see(page.getByRole("log"), "More?");
  await ask(page).press("Enter");
  await see(page.locator(".program-files"), "GIRAFFE");
  await idle(page);
  await press(page, "Run");
  await see(page.getByRole("log"), "More?");
  await runSwitch(desk).click();
  await idle(page);
  await see(page, /teacher has not/);
});

test("every starter plays in the page, and its download in the league", async (t) => {
  const { room, slips } = await lesson(t);
  const page = await sitDown(room, slips[0]);
  const folder = mkdtempSync(join(tmpdir(), "recess-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const starters = ["Shar-o", "Mastermind", "Verbosity"].flatMap((game) =>
    ["Python", "C++"].map((language) => [game, language]),
  );
  for (const [game, language] of [...starters, ["Shar-o", "C"], ["Shar-o", "Java"]]) {
    await choose(page, game, language);
    await perform(page, "Run");
    await region(page, "The game").waitFor();
    assert.deepEqual(await page.locator(".problem:visible").allTextContents(), [], language);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      press(page, "Download my bot"),
    ]);
    const file = join(folder, download.suggestedFilename().replace(/\.txt$/, ""));
    writeFileSync(file, await textOf(download));
    const league = ["league", game.toLowerCase().replace("-", ""), file, "--games", "2"];
    await promisify(execFile)(RECESS, [...league, "--out", `${file}-marks`]);
    assert.match(readFileSync(`${file}-marks/marks.csv`, "utf8"), /,ok,/, `${game} ${language}`);
  }
});

test("a guest's code comes along, the teacher can read it, and leaving a tournament asks", async (t) => {
  const { room, desk, slips } = await lesson(t);
  const page = await room.open("/bots", CHROMEBOOK);
  await write(page, `${FIRST_MOVE} // wombat`);
  await press(page, "Sign in");
  await page.getByLabel("Your name").fill(slips[0][0]);
  await page.getByLabel("Key", { exact: true }).fill(slips[0][1]);
  await press(page, "Let me in");
  await see(page, SAVED);
  await press(desk, "The class");
  await desk.getByRole("button", { name: /^Ada/ }).first().click();
  await desk.getByText("sharo-bot.js ·").click();
  await see(desk, "// wombat");

  await press(page, "Tournament");
  await press(page, "Send in my latest code");
  await see(page, "Nothing was sent, since your code has not changed.");
  await page.getByRole("navigation").getByRole("link", { name: "Play" }).click();
  await see(page, "plays only while this page is open");
  await press(page, "Close");
  await perform(page, "Stop");

  await write(page, "// undo me");
  await press(page, "Mastermind");
  await press(page, "Shar-o");
  await editor(page).press("ControlOrMeta+z");
  await see(editor(page), "// wombat");
  await choose(page, "Shar-o", "C++");
  const report = await perform(page, "Play 100");
  assert.match(report, /\d+\.\d%/);
  await page.reload();
  await see(page, "Lost games");
  assert.equal(await page.locator(".report").innerText(), report);
});

test("the desk asks which languages the server has once for each connection", async (t) => {
  const { room, desk } = await lesson(t);
  const isQuestion = (request) => request.url().includes("/desk/equipment");
  let questions = 0;
  desk.on("request", (request) => (questions += isQuestion(request)));
  for (const tab of ["Assignments", "The lesson"]) {
    await press(desk, tab);
    await see(desk, tab === "Assignments" ? "Set it for 3A" : "Pause all games");
    await see(desk, "C++");
  }
  assert.equal(questions, 0);

  await room.stop();
  await Promise.all([desk.waitForRequest(isQuestion), room.start()]);
});
