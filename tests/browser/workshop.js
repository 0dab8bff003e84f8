// What a pupil does in the workshop.

import { press, region, see, type } from "./harness.js";

export const CHROMEBOOK = { width: 1366, height: 650 };
/** For a hundred games on a busy machine. */
export const LONG = { timeout: 600_000 };
export const FIRST_MOVE = "function move({ moves }) { return moves[0]; }";

export const editor = (page) => page.locator(".cm-content");

export async function codeOf(page) {
  await editor(page).waitFor();
  return (await page.locator(".cm-line").allTextContents()).join("\n");
}

export async function write(page, code) {
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

/** The one change that the shar-o starter's comment asks for. */
export async function improve(page) {
  await write(page, (await codeOf(page)).replace("room(cell) > room", "room(cell) < room"));
}

/** Returns once the bot has nothing to do. */
export function idle(page) {
  return page.getByRole("button", { name: /^(Stop|Ferma)$/ }).waitFor({ state: "hidden", ...LONG });
}

/** Presses one of the bot's buttons, waits for its end, and returns the report. */
export async function perform(page, task) {
  await press(page, task);
  await idle(page);
  return page.locator(".report").innerText();
}

/** A pupil who has given their name, and seen the starter play. */
export async function atWork(room, name, url = "") {
  const page = await room.open(`${url}/bots`, CHROMEBOOK);
  await press(page, "Run");
  await type(page, "Your name", name);
  await see(region(page, "The game"), "Round 1");
  await idle(page);
  return page;
}
