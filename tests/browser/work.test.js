// The unit for two classes, from the handout to the spreadsheet. With PICTURES set to a folder, it
// also takes the pictures of docs/teacher/classroom.md.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { addClass, classes, dialog, drop, slipLink, slipsOf } from "./desk.js";
import { PHONE, assertAccessible, launchBrowser, openClassroom } from "./harness.js";
import { gone, press, region, see, textOf } from "./harness.js";

const browser = await launchBrowser();
after(() => browser.close());

const source = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const GAME = source("../check/programs/mastermind/plain.c");
const OTHER_GAME = source("../check/programs/mastermind/cows.py");
const SWAPPED = GAME.replace("strike, ball);", "ball, strike);");
const LIST = "Surname,First name\nBruno,Ada\nConti,Marco\nGatti,Noè\nWei,Li\nZeni,Ugo\n";

async function picture(page, name) {
  await assertAccessible(page);
  if (process.env.PICTURES)
    await page.screenshot({ path: join(process.env.PICTURES, `${name}.png`), caret: "initial" });
}

async function atWork(room, [name, key], viewport) {
  const page = await room.open(slipLink(name, key), viewport);
  await see(page, `Hello, ${name}!`);
  await page.getByRole("link", { name: "Work", exact: true }).click();
  await see(page, `Work for ${name}`);
  return page;
}

async function handIn(page, name, text) {
  await page.locator(".drop-zone").waitFor();
  await drop(page.locator(".card:has(.drop-zone)"), name, Buffer.from(text));
  await see(page, `Received: ${name}`);
}

async function saved(page, scope, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(scope, label)]);
  return download;
}

const tab = (page, title) =>
  page.locator(".tasks button", { has: page.getByText(title, { exact: true }) });
const rowOf = (desk, name) => region(desk, "The class's work").getByRole("row", { name });

function zipOf(files) {
  const script = `import json, sys, zipfile
with zipfile.ZipFile(sys.stdout.buffer, "w") as z:
    for name, text in json.load(sys.stdin).items(): z.writestr(name, text)`;
  return execFileSync("python3", ["-c", script], { input: JSON.stringify(files) });
}

test("a game is set, handed in, marked through a restart and handed back", async (t) => {
  const room = await openClassroom(t, browser);
  const desk = await room.teacher({ width: 1200, height: 800 });
  await addClass(desk, "3B", "Surname,First name\nBruno,Ada\n");
  const otherSlip = await slipsOf(desk);
  await addClass(desk, "3A", LIST);
  const boxes = await slipsOf(desk);
  await press(desk, "Assignments");
  await press(desk, "Set it for 3A");
  await press(desk, "Deadline and rubric");
  await desk.getByLabel("Due on").fill("2099-03-14");
  await press(desk, "Add a criterion to mark by hand");
  await desk.getByLabel("Criterion").fill("Functions and style");
  await desk.getByLabel("Weight", { exact: true }).fill("2,5");
  await desk.getByLabel("Your addition to the handout").fill("Use no <global> variables.");
  await picture(desk, "rubric");
  await press(desk, "Save");
  await see(desk, "14 Mar 2099, 23:59");

  const [ada, marco, noe] = await Promise.all(
    [0, 2, 4].map((at) =>
      atWork(room, boxes.slice(at), at === 4 ? PHONE : { width: 1000, height: 800 }),
    ),
  );
  await see(await atWork(room, otherSlip), "No work is set for your class.");
  await press(ada, "Read the handout");
  await see(dialog(ada, "Mastermind"), "Use no <global> variables.");
  await picture(ada, "handout");
  await press(ada, "Close");
  await handIn(ada, "game.py", OTHER_GAME);
  await handIn(marco, "game.c", SWAPPED);
  await handIn(noe, "game.c", GAME.replace("int main(void) {", "int main(void) { oops"));
  await see(marco, "6 yes, 1 no");
  await picture(marco, "feedback");
  await see(noe, "oops");
  await assertAccessible(noe);

  await room.stop();
  await room.start();
  await see(desk, "Connected again");
  await see(region(desk, "What most got wrong"), "swapped: 1");
  await see(region(desk, "Needs your eye"), "It does not build.");
  await gone(desk, "Connected again");
  await desk.evaluate(() => scrollTo(0, 420));
  await picture(desk, "grid");
  await press(rowOf(desk, "Ada Bruno"), "Ada Bruno");
  await desk.getByLabel("Functions and style, out of 2.5").fill("2.5");
  await desk.keyboard.press("Control+Enter");
  const marking = dialog(desk, "Marco Conti · Mastermind");
  await marking.getByLabel("Functions and style, out of 2.5").fill("1,25");
  await marking.locator(".source > span", { hasText: "ball, strike" }).click();
  await marking.getByLabel("Comment on this line").fill("These two are the wrong way round.");
  await marking.getByLabel("Comment", { exact: true }).fill("Nearly there!");
  await see(marking, "Proposed: 5.8");
  await see(marking.locator(".source"), "These two are the wrong way round.");
  await picture(desk, "marking");
  await press(marking, "It says goodbye: no");
  await see(marco, "This is the teacher's verdict.");
  await desk.keyboard.press("n");
  await desk.getByLabel("Your own mark").fill("11");
  await press(desk, "Close");
  await see(desk, "above the most that it can be");
  await desk.getByLabel("Your own mark").fill("4");
  await press(desk, "Close");
  await see(rowOf(desk, "Noè Gatti"), "not handed back");
  await gone(marco, "Nearly there!");

  await press(desk, "Hand back the marks");
  await press(dialog(desk, "Hand back the marks"), "Hand back the marks");
  await see(desk, "Still without a mark: Li Wei and Ugo Zeni.");
  await see(marco, "Your mark for attempt 1: 5.4 out of 10");
  await see(marco.locator(".source"), "These two are the wrong way round.");
  await handIn(marco, "mended.c", GAME);
  await see(region(desk, "Needs your eye"), "A newer attempt has come");
  await press(rowOf(desk, "Marco Conti"), "Marco Conti");
  await press(marking, "Keep only my comments");
  await marking.getByLabel("Functions and style, out of 2.5").fill("0");
  await press(marking, "Hand this back");
  await see(marco, "Your mark for attempt 2: 8 out of 10");
  await marking.getByRole("button", { name: /% like the work of Noè/ }).click();
  await desk.locator(".pair mark").first().waitFor();
  await desk.keyboard.press("Escape");
  await press(marking, "Close");

  await tab(desk, "Gradebook").click();
  await picture(desk, "gradebook");
  const sheet = await textOf(await saved(desk, desk, "Marks sheet"));
  assert.match(sheet, /3A,Conti,Marco,mastermind,ok,2,[^,]+,no,8\.00,8\.00,/);
  assert.match(sheet, /3A,Gatti,Noè,mastermind,no-build,1,[^,]+,no,,4\.00,/);
  await press(classes(desk), "3B");
  await see(desk, "No work is set yet.");
});

test("bots come in Moodle's zip, and their marks go back in its worksheet", async (t) => {
  const room = await openClassroom(t, browser);
  const desk = await room.teacher({ width: 1200, height: 800 });
  await addClass(desk, "3A", LIST);
  const [name, key] = await slipsOf(desk);
  await press(desk, "Assignments");
  await tab(desk, "Shar-o bot").click();
  await press(desk, "Set it for 3A");
  await press(desk, "Deadline and rubric");
  await desk.getByLabel("Upper yardstick").selectOption("house.hard");
  await desk.getByLabel("Top mark").fill("30");
  await press(desk, "Save");

  const elsewhere = region(desk, "Moodle and other platforms");
  const zip = zipOf({
    "Ada Bruno_31_assignsubmission_file/bot.cpp": source("../../scripts/starter_bot.cpp"),
    "Ugo_32_assignsubmission_file/bot.py": "def (",
  });
  await drop(elsewhere, "3A.zip", zip);
  await press(desk, "Add these as attempts");
  await see(desk, "Choose a pupil for each yellow row");
  await picture(desk, "import");
  await desk.getByLabel("Ugo_32").selectOption({ label: "Ugo Zeni (Ugo) ?" });
  await press(desk, "Add these as attempts");
  await see(desk, "New attempts: 2.");

  const ada = await room.open("/work");
  await ada.getByLabel("Your name").fill(name);
  await ada.getByLabel("Key", { exact: true }).fill(key);
  await press(ada, "Let me in");
  await see(ada, "These were 100 practice games");
  await ada.getByRole("button", { name: "Next" }).first().click();
  await see(ada, /^2 \/ \d+$/);
  await assertAccessible(ada);
  await rowOf(desk, "Ada Bruno")
    .getByText(/^0\.\d+ – 0\.\d+$/)
    .waitFor({ timeout: 240_000 });

  const worksheet =
    'Identifier,"Full name",Grade,"Maximum Grade","Feedback comments"\n"Participant 31",Hidden,,100.00,\n';
  await drop(elsewhere, "Grades.csv", Buffer.from(worksheet));
  await see(desk, "Grades filled in: 1.");
  assert.match(
    await textOf(await saved(desk, desk, "Download the worksheet")),
    /Participant 31,Hidden,[45]\d\.\d\d,100\.00/,
  );
  assert.equal(
    (await saved(desk, desk, "Download the feedback pages")).suggestedFilename(),
    "sharo-bot-feedback.zip",
  );
});
