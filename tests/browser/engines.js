// A tab in each of Debian's browsers, which can go somewhere, run a script, click and type.
//
// Playwright drives Chromium and Firefox. It can drive only its own patched WebKit, and Debian's
// speaks only classic WebDriver, so Selenium drives that one. Selenium cannot serve for all three,
// since Debian has no geckodriver. Both are pinned: Playwright 1.65 sends a command that Firefox
// ESR 153 lacks (emulation.setMediaFeaturesOverride), and Selenium 4.47 needs Node.js 22.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import playwright from "playwright-core";
import { Key, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { HOST, PATIENCE_MS, findProgram, launchBrowser } from "./harness.js";

const POLL_MS = 50;
const SOCKS_NO_PASSWORD = Uint8Array.of(5, 0);
const SOCKS_CONNECTED = Uint8Array.of(5, 0, 0, 1, 0, 0, 0, 0, 0, 0);

/** Polls until the result is truthy, since classic WebDriver has no events.
 * @param {string} what names it, if it never is */
export async function eventually(what, attempt) {
  let fault = "";
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await pause(POLL_MS)) {
    // A page that is loading refuses scripts.
    const result = await attempt().catch((error) => void (fault = error));
    if (result) return result;
  }
  assert.fail(`never found ${what} ${fault}`);
}

async function playwrightTab(browser, viewport) {
  const page = await browser.newPage({ viewport }).catch(async (error) => {
    await browser.close();
    throw error;
  });
  page.setDefaultTimeout(PATIENCE_MS);
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (script, ...args) => page.evaluate(`(${script})(...${JSON.stringify(args)})`),
    click: (x, y) => page.mouse.click(x, y),
    typeLine: (text) => page.keyboard.type(`${text}\n`),
    close: () => browser.close(),
  };
}

export async function chromium(size) {
  return playwrightTab(await launchBrowser(), size);
}

export async function firefox(size) {
  const browser = await playwright.firefox.launch({
    // This channel is an unpatched Firefox, over WebDriver BiDi.
    channel: "moz-firefox",
    executablePath: findProgram("FIREFOX", "firefox-esr", "firefox"),
    firefoxUserPrefs: { "network.dns.localDomains": HOST },
  });
  return playwrightTab(browser, size);
}

/** A SOCKS5 proxy for which every name is this computer. WebKit has no setting for names. */
async function loopbackProxy() {
  const proxy = createServer((browser) => {
    browser.on("error", () => browser.destroy());
    browser.once("data", () => {
      browser.write(SOCKS_NO_PASSWORD);
      browser.once("data", (request) => {
        const server = connect(request.readUInt16BE(request.length - 2), "127.0.0.1");
        server.on("error", () => browser.destroy());
        browser.on("close", () => server.destroy());
        browser.write(SOCKS_CONNECTED);
        browser.pipe(server).pipe(browser);
      });
    });
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return proxy;
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
export async function webkit(size) {
  const stdio = ["ignore", "pipe", "ignore"];
  const screen = ["-displayfd", 1, "-screen", 0, "1400x1000x24", "-nolisten", "tcp"];
  const program = findProgram("WEBKIT_DRIVER", "WebKitWebDriver");
  const display = spawn(findProgram("XVFB", "Xvfb"), screen, { stdio });
  const [number] = await once(display.stdout, "data");
  const [proxy, port] = [await loopbackProxy(), await findFreePort("127.0.0.1")];
  const env = {
    ...process.env,
    DISPLAY: `:${String(number).trim()}`,
    // With no graphics card it would composite through Mesa's software renderer, which can crash.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    http_proxy: `socks5://127.0.0.1:${proxy.address().port}`,
    no_proxy: "127.0.0.1",
  };
  const options = { hostname: "127.0.0.1", port, args: [`--port=${port}`], env };
  const service = new DriverService(program, options);
  const executor = new Executor(service.start(PATIENCE_MS).then((url) => new HttpClient(url)));
  // Selenium also calls this if the session does not start.
  async function stop() {
    await service.kill();
    display.kill();
    proxy.close();
  }
  const driver = await WebDriver.createSession(executor, {}, stop);
  await driver.manage().window().setRect(size);
  return {
    goto: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
    run: (script, ...args) => driver.executeScript(script, ...args),
    click(x, y) {
      const place = { x: Math.round(x), y: Math.round(y), duration: 0 };
      return driver.actions({ async: true }).move(place).press().release().perform();
    },
    typeLine: (text) => driver.actions({ async: true }).sendKeys(text, Key.ENTER).perform(),
    close: () => driver.quit(),
  };
}
