// A server on a free loopback port, a headless browser, and players on raw TCP.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

/** Only a failing test ever waits this long. */
const PATIENCE_MS = 40_000;
const BROWSERS = ["chromium", "chromium-browser", "google-chrome"];
const RECESS =
  process.env.RECESS ?? fileURLToPath(new URL("../../target/debug/recess", import.meta.url));

export const PHONE = { width: 360, height: 740 };
export const LAPTOP = { width: 1366, height: 768 };
export const PROJECTOR = { width: 1920, height: 1080 };

export function launchBrowser() {
  const folders = process.env.PATH.split(delimiter);
  const onPath = BROWSERS.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert(executablePath, "Install Chromium, or set CHROMIUM to its path.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** A server with nobody on it. Whatever it opens is closed when the test ends. */
export async function openClassroom(test, browser, ...flags) {
  assert(existsSync(RECESS), "Run `cargo build`, or set RECESS to the program's path.");
  const data = mkdtempSync(join(tmpdir(), "recess-"));
  const args = ["serve", "--bind", "127.0.0.1", "--port", "0", "--data", data, ...flags];
  const server = spawn(RECESS, args, { stdio: ["ignore", "pipe", "ignore"] });
  const stopped = once(server, "exit");
  const room = new Classroom(browser, data);
  test.after(async () => {
    await room.close();
    server.kill();
    await stopped;
    rmSync(data, { recursive: true });
    assert.deepEqual(room.faults, [], "the page threw, or broke its content policy");
  });
  for await (const line of createInterface(server.stdout)) {
    if (line.startsWith("listening on")) room.port = Number(line.split(":").at(-1));
    if (line.trim().startsWith("http://")) return Object.assign(room, { url: line.trim() });
  }
  assert.fail("the server did not start");
}

class Classroom {
  faults = [];
  #browser;
  #data;
  #closers = [];

  constructor(browser, data) {
    this.#browser = browser;
    this.#data = data;
  }

  get teacherKey() {
    return execFileSync(RECESS, ["key", "--data", this.#data], { encoding: "utf8" }).trim();
  }

  async close() {
    await Promise.all(this.#closers.map((close) => close()));
  }

  /** A tab that has not been sent anywhere yet. */
  async tab(viewport = LAPTOP) {
    const context = await this.#browser.newContext({
      viewport,
      baseURL: this.url,
      reducedMotion: "reduce",
    });
    this.#closers.push(() => context.close());
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (fault) => this.faults.push(fault.error().stack));
    context.on("console", (message) => {
      if (/Content.Security.Policy|Trusted/i.test(message.text())) this.faults.push(message.text());
    });
    return context.newPage();
  }

  async open(path, viewport) {
    const page = await this.tab(viewport);
    await page.goto(path);
    return page;
  }

  async pupil(name, viewport) {
    return enter(await this.open("/", viewport), name);
  }

  async teacher(viewport) {
    const page = await this.open("/desk", viewport);
    await page.getByLabel("Teacher's key").fill(this.teacherKey);
    await press(page, "Open the desk");
    await page.getByRole("switch").first().waitFor();
    return page;
  }

  /** A named client on raw TCP, which has sent these commands. */
  async bot(name, ...commands) {
    const bot = new Bot(connect(this.port, "127.0.0.1"));
    this.#closers.push(() => bot.socket.destroy());
    for (const command of ["MODE json", `NAME ${name}`, ...commands]) await bot.ask(command);
    return bot;
  }
}

class Bot {
  #lines;

  constructor(socket) {
    this.socket = socket.setNoDelay();
    socket.setTimeout(PATIENCE_MS, () => socket.end());
    this.#lines = createInterface(socket)[Symbol.asyncIterator]();
  }

  send(command) {
    this.socket.write(`${command}\n`);
  }

  /** Skips to the next line of one of these types. */
  async until(...types) {
    for (;;) {
      const { value, done } = await this.#lines.next();
      assert(!done, `no ${types} came`);
      const line = value.startsWith("{") && JSON.parse(value);
      if (types.includes(line.type)) return line;
    }
  }

  async ask(command) {
    this.send(command);
    const reply = await this.until("ok", "err");
    assert.equal(reply.type, "ok", `${command}: ${reply.text}`);
    return reply;
  }

  /** Answers every TURN, by default with shar-o's first legal move, and returns the END. */
  async playOut(answer = (turn) => `MOVE ${turn.moves[0]} round=${turn.round}`) {
    for (;;) {
      const line = await this.until("turn", "end");
      if (line.type === "end") return line;
      this.send(answer(line));
    }
  }
}

export async function enter(page, name) {
  await page.getByLabel("Your name").fill(name);
  await press(page, "Let me in");
  await see(page, `Hello, ${name}!`);
  return page;
}

export function press(scope, name) {
  return scope.getByRole("button", { name, exact: true }).click();
}

export function see(scope, text) {
  return scope.getByText(text).filter({ visible: true }).first().waitFor();
}

export function region(page, name) {
  return page.getByRole("region", { name, exact: true });
}

/** Types into a box and presses Enter. */
export async function type(page, label, text) {
  const box = page.getByRole("textbox", { name: label, exact: true });
  await box.fill(text);
  await box.press("Enter");
}

export async function textOf(download) {
  return readFileSync(await download.path(), "utf8");
}

/** Sits down at the table that the lobby lists. */
export function joinListed(page) {
  return press(region(page, "Tables"), "Join");
}

/** axe-core finds nothing, and nothing sticks out sideways. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    globalThis.axe.run({ resultTypes: ["violations"] }),
  );
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`);
  assert.deepEqual(found, []);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  assert(overflow <= 0, `${overflow} px too wide`);
}
