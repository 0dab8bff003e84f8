// Keeping one's name and seat, and finding the page at all.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, assertAccessible, enter, launchBrowser, openClassroom } from "./harness.js";
import { press, region, see, textOf, type } from "./harness.js";

const browser = await launchBrowser();
after(() => browser.close());

test("a reload before the first move, or while waiting, asks for the game again", async (t) => {
  const room = await openClassroom(t, browser);
  const page = await room.pupil("ada");
  await press(region(page, "Shar-o"), "Play with the class");
  await see(page, "waiting for 3 more");
  await assertAccessible(page);
  await page.reload();
  await see(page, "waiting for 3 more");
  await press(page, "Leave");

  await press(region(page, "Mastermind"), "Play alone");
  await see(page, "Make your first guess");
  await page.reload();
  await type(page, "Your guess", "1234");
  await see(page, /1234: \d strike|You win/);
});

test("a lost connection comes back to its seat, and a second tab takes the seat over", async (t) => {
  const room = await openClassroom(t, browser);
  const page = await room.tab();
  const sockets = [];
  await page.routeWebSocket("**/ws", (socket) => {
    socket.connectToServer();
    // As when a phone sleeps: the page loses its socket, and the server does not know.
    socket.onClose(() => {});
    sockets.push(socket);
  });
  await page.goto("/");
  await enter(page, "ada");
  await press(region(page, "Verbosity"), "Play alone");
  await type(page, "Your guess", "qqq");
  await see(page, "worth 49");

  const oldBox = await page.getByLabel("Your guess").elementHandle();
  await sockets[0].close();
  await oldBox.waitForElementState("hidden");
  await type(page, "Your guess", "zzz");
  await see(page, "worth 48");
  assert.equal(sockets.length, 2);

  const opened = page.context().waitForEvent("page");
  await page.evaluate(() => void open("/"));
  await see(await opened, "worth 48");
  await see(page, "in another tab");
});

test("a locked name needs its key, and the page speaks Italian", async (t) => {
  const room = await openClassroom(t, browser);
  const page = await room.pupil("ada");
  await press(page, "Lock my name");
  await press(page.getByRole("dialog"), "Lock my name");
  const key = await page
    .getByRole("dialog", { name: "Your key" })
    .getByText(/^\w{4}-/)
    .textContent();

  const phone = await room.open("/", PHONE);
  await press(phone, "Italiano");
  await type(phone, "Il tuo nome", "ada");
  await see(phone.getByRole("alert"), "ada");
  await assertAccessible(phone);
  await phone.getByLabel("Chiave").fill(key);
  await press(phone, "Entra");
  await see(phone, "Ciao, ada!");
  await assertAccessible(phone);

  await type(phone, "Messaggio", "perche' no");
  await see(phone.getByRole("log"), "perche' no");
  await phone.getByRole("button", { name: "Regole" }).last().click();
  await see(phone.getByRole("dialog"), "c'è chi dà gli indizi");
  await see(phone.getByRole("dialog"), "non può essere il segreto, né contenerlo");

  const laptop = await room.open("/");
  await type(laptop, "Your name", `NAME ada ${key}`);
  await see(laptop, "Hello, ada!");
});

test("the game port leads a browser to the page, where the bot kit and a terminal are", async (t) => {
  const room = await openClassroom(t, browser);
  let page;
  // On a busy machine the request can come after the greeting, and then it takes another try.
  for (let tries = 1; !page; tries++) {
    assert(tries <= 20, "never redirected");
    const tab = await room.tab(PHONE);
    page = await tab.goto(`http://127.0.0.1:${room.port}/`).then(
      () => tab,
      () => tab.close(),
    );
  }
  assert.equal(page.url(), `${room.url}/`);

  await page.getByRole("link", { name: "Bots" }).click();
  const saved = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download starter_bot.py" }).click();
  assert.match(await textOf(await saved), new RegExp(`^PORT = ${room.port}$`, "m"));
  await assertAccessible(page);

  await page.getByRole("link", { name: "Try it by hand" }).click();
  await see(page, "RECESS 1");
  await type(page, "Command", "JOIN mastermind secret=4921");
  await type(page, "Command", "2946");
  await see(page, "2946: 1 strike 2 ball");
  await assertAccessible(page);
});
