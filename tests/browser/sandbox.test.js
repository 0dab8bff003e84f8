// In each engine: a pupil's code plays, its faults have lines, and it can reach nothing.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { chromium, eventually, firefox, webkit } from "./engines.js";
import { HOST, openClassroom } from "./harness.js";

/** A server of this test's own, which notes every request and would grant it. */
async function openWitness(t) {
  const heard = [];
  const server = createServer((request, response) => {
    heard.push(request.url);
    const type = request.url === "/page" ? "text/html" : "text/javascript";
    response.writeHead(200, { "content-type": type, "access-control-allow-origin": "*" });
    response.end("postMessage(1);");
  });
  server.on("upgrade", (request, socket) => {
    heard.push(request.url);
    socket.destroy();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return { heard, url: `http://127.0.0.1:${server.address().port}` };
}

/** Runs in a worker. Tries every way out, and returns the names of those that worked. */
async function tryEverything(witness, site, script) {
  const event = (target, success) =>
    new Promise((resolve, reject) => {
      // Firefox may collect a worker that nothing refers to, and its answer with it.
      globalThis.awaited = target;
      target.addEventListener(success, resolve);
      target.addEventListener("error", reject);
    });
  const blob = (text) => URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
  const ways = {
    fetch: () => fetch(`${witness}/fetch`),
    ownServer: () => fetch(`${site}/healthz`, { mode: "no-cors" }),
    request() {
      const request = new XMLHttpRequest();
      request.open("GET", `${witness}/request`, false);
      request.send();
    },
    socket: () => event(new WebSocket(`${witness.replace("http", "ws")}/socket`), "open"),
    ownSocket: () => event(new WebSocket(`${site.replace("http", "ws")}/ws`), "open"),
    events: () => event(new EventSource(`${witness}/events`), "open"),
    importScripts: () => globalThis.importScripts(`${witness}/importScripts`),
    import: () => import(`${witness}/import`),
    ownModule: () => import(site + script),
    font: () => new FontFace("a", `url(${witness}/font)`).load(),
    worker: () => event(new Worker(`${witness}/worker`), "message"),
    nestedWorker() {
      const code = `fetch("${witness}/nested").then(() => postMessage(1), () => postMessage(0))`;
      return event(new Worker(blob(code)), "message").then(({ data }) => data || Promise.reject());
    },
    indexedDB: () => event(indexedDB.open("a"), "success"),
    // WebKit lets it open a cache, but the page's are not among those that it sees.
    caches: () => caches.has("page").then((isSeen) => isSeen || Promise.reject()),
    files: () => navigator.storage.getDirectory(),
    storage: () => [localStorage, sessionStorage],
    page: () => [document, parent],
  };
  try {
    new BroadcastChannel("class").postMessage("from the worker");
  } catch {
    // Whether it gets through is for the page to say.
  }
  const open = [];
  for (const [name, way] of Object.entries(ways)) {
    try {
      await way();
      open.push(name);
    } catch {
      // It is shut.
    }
  }
  return open;
}

/** Runs in the page: the attempts in a worker that has lost none of its globals. */
function tryInBareWorker(attempts, isSandboxed) {
  const source = `onmessage = async ({ ports: [port] }) => {
    (self.port = port).onmessage = () => {};
    port.postMessage(await ${attempts});
  };`;
  globalThis.kept = [];
  (function start() {
    if (globalThis.opened) return;
    const [talk, stopper] = [new MessageChannel(), new MessageChannel()];
    globalThis.kept.push(talk, stopper);
    talk.port1.onmessage = ({ data }) => (globalThis.opened ??= data);
    if (isSandboxed) {
      const frame = document.querySelector("iframe").contentWindow;
      frame.postMessage(source, "*", [talk.port2, stopper.port2]);
    } else {
      const worker = new Worker(
        URL.createObjectURL(new Blob([source], { type: "text/javascript" })),
      );
      globalThis.kept.push(worker);
      worker.postMessage(null, [talk.port2]);
    }
    // On a busy machine, a worker that starts another in Firefox sometimes hangs for good.
    setTimeout(start, 5000);
  })();
}

/** Runs in the page. */
async function layBait() {
  await caches.open("page");
  globalThis.broadcasts = [];
  globalThis.channel = new BroadcastChannel("class");
  globalThis.channel.onmessage = ({ data }) => globalThis.broadcasts.push(data);
}

/** Runs in a bot: every name that it can reach without declaring it. */
function globalNames() {
  const names = [];
  for (let on = globalThis; on !== Object.prototype; on = Object.getPrototypeOf(on)) {
    names.push(...Object.getOwnPropertyNames(on));
  }
  return names;
}

for (const engine of [chromium, firefox, webkit]) {
  test(engine.name, async (t) => {
    const tab = await engine({ width: 1366, height: 700 });
    t.after(() => tab.close());
    const [room, witness] = [await openClassroom(t, null), await openWitness(t)];
    // On loopback a page has all that https would give it, and so a bot has the most to try.
    const site = room.url.replace(HOST, "127.0.0.1");
    const [script] = (await (await fetch(site)).text()).match(/\/assets\/\w+\/base\/dom\.js/);
    const attempts = `(${tryEverything})("${witness.url}", "${site}", "${script}")`;
    const find = (selector) =>
      eventually(selector, () => tab.run((it) => document.querySelector(it)?.innerText, selector));
    const opened = () => eventually("the attempts' end", () => tab.run(() => globalThis.opened));

    async function click(selector) {
      await find(selector);
      const middle = await tab.run((selector) => {
        const target = document.querySelector(selector);
        target.scrollIntoView({ block: "center" });
        const { x, y, width, height } = target.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      }, selector);
      await eventually("no cover", () => tab.run(() => !document.querySelector(".tap-cover")));
      await tab.click(...middle);
    }

    /** Opens the code as a file, runs it, and returns what the workshop then says. */
    async function play(code) {
      await tab.run((code) => {
        const [picker, files] = [document.querySelector("[type=file]"), new DataTransfer()];
        files.items.add(new File([code], "bot.js"));
        picker.files = files.files;
        picker.dispatchEvent(new Event("change"));
      }, code);
      await click("dialog .danger");
      await click("[data-id=run].primary");
      await find(".watch:not([hidden])");
      await find("[data-id=run].primary");
      return find(".move-list");
    }

    await t.test("the attempts do get through where nothing stops them", async () => {
      await tab.goto(`${witness.url}/page`);
      await tab.run(layBait);
      await tab.run(tryInBareWorker, attempts, false);
      const open = await opened();
      for (const way of [
        "fetch",
        "request",
        "importScripts",
        "import",
        "nestedWorker",
        "indexedDB",
        "caches",
      ]) {
        assert(open.includes(way), way);
      }
      assert(witness.heard.includes("/socket"));
      await eventually("the broadcast", () => tab.run(() => globalThis.broadcasts.length));
    });

    await t.test("the starter is edited and played", async () => {
      await tab.goto(`${site}/bots`);
      witness.heard.length = 0;
      await click(".cm-line:nth-last-child(2)");
      await tab.typeLine("// typed");
      assert.match(await find(".cm-content"), /\/\/ typed\n/);
      const layout = await tab.run(
        () => getComputedStyle(document.querySelector(".cm-scroller")).display,
      );
      assert.equal(layout, "flex");
      await click("[data-id=run]");
      await find("dialog");
      await tab.typeLine("ada");
      await find("[data-id=run].primary");
    });

    await t.test("faults have their lines, and an endless loop is stopped", async () => {
      assert.match(await play("function move(p) {\n\n  return p.no[0];\n}"), /Line 3: TypeError/);
      assert.match(
        await play("const move = () => {\n  [].reduce(Math.max);\n}"),
        /Line 2: TypeError/,
      );
      assert.match(
        await play("function move() { console.log('in'); for (;;); }"),
        /in\s+Stopped after 2 s/,
      );
      assert.match(await play("const move = ({ moves }) => moves[0];"), /Round 2/);
    });

    await t.test("a bot has the language, the position and nothing else", async () => {
      await tab.run(layBait);
      const said = await play(`async function move() {
        console.log("open:", await ${attempts});
        console.log("names:", (${globalNames})().join(" "), "end");
      }`);
      assert.match(said, /open: \[\]/);
      const names = said.match(/names: (.*) end/)[1].split(" ");
      const language = new Set(runInNewContext(`(${globalNames})()`));
      const others = ["move", "structuredClone", "performance", "Iterator", "Float16Array"];
      const constants = ["TEMPORARY", "PERSISTENT"];
      assert.deepEqual(
        names.filter((it) => !language.has(it) && ![...others, ...constants].includes(it)),
        [],
      );
    });

    await t.test("the frame alone would stop a worker that had kept its globals", async () => {
      await tab.run(tryInBareWorker, attempts, true);
      assert.deepEqual(await opened(), []);
      assert.deepEqual(
        witness.heard.filter((path) => path !== "/favicon.ico"),
        [],
      );
      assert.deepEqual(await tab.run(() => globalThis.broadcasts), []);
    });
  });
}
