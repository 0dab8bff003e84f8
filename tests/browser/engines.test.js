// The main paths in Firefox and WebKit: each game to its end in Italian, with a reload and a pause.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, firefox, webkit } from "./engines.js";
import { openClassroom } from "./harness.js";

/** Runs in the page: the middle of the first control of that name, once nothing covers it. */
function locate(name, within) {
  const controls = document.querySelectorAll(`${within} :is(button, input, textarea)`);
  const nameOf = (it) => it.getAttribute("aria-label") ?? (it.labels[0] ?? it).textContent;
  const control = [...controls].find((it) => it.offsetParent && nameOf(it).startsWith(name));
  control?.scrollIntoView({ block: "center" });
  const { x, y, width, height } = control?.getBoundingClientRect() ?? {};
  const middle = [x + width / 2, y + height / 2];
  return control?.contains(document.elementFromPoint(...middle)) && middle;
}

/** What a pupil does, in any engine. */
function hands(tab) {
  const text = () => tab.run(() => document.body.innerText);
  const press = async (name, within = "") =>
    tab.click(...(await eventually(name, () => tab.run(locate, name, within))));
  return {
    text,
    press,
    see: (words) => eventually(words, async () => (await text()).match(words)),
    gone: (words) => eventually(`the end of ${words}`, async () => !(await text()).match(words)),
    type: (label, line) => press(label).then(() => tab.typeLine(line)),
    async fits() {
      const overflow = await tab.run(() => document.documentElement.scrollWidth - innerWidth);
      assert(overflow <= 0, `${overflow} px too wide`);
    },
  };
}

for (const engine of [firefox, webkit]) {
  test(engine.name, async (t) => {
    const tab = await engine({ width: 390, height: 664 });
    t.after(() => tab.close());
    const room = await openClassroom(t, null);
    const teacher = await room.desk();
    const { text, press, see, gone, type, fits } = hands(tab);

    async function reloadInAPause(stillThere) {
      await teacher.ask("PAUSE");
      await see("in pausa");
      await tab.reload();
      await see(stillThere);
      await see("in pausa");
      await fits();
      await teacher.ask("CONTINUE");
      await gone("in pausa");
    }

    await tab.goto(room.url);
    await press("Italiano");
    await type("Il tuo nome", "alessandro");
    await see("Ciao, alessandro!");
    await fits();

    await t.test("Mastermind", async () => {
      await room.bot("bea", "JOIN mastermind red size=2 seconds=0 secret=4921");
      await press("Siediti");
      await see("primo tentativo");
      for (const key of [..."2946", "Prova"]) await press(key);
      await see("2946: 1 strike 2 ball");
      await reloadInAPause("2946: 1 strike 2 ball");
      await type("Il tuo tentativo", "4921");
      await see("Trovato in 2 tentativi");
      await teacher.ask("KICK bea");
      await see("Hai vinto!");
      await press("Chiedi all'allenatore");
      await see("Tentativo 1, 2946");
      await press("Chiudi", "dialog");
      await press("Torna alla lobby");
    });

    await t.test("shar-o", async () => {
      const other = await room.bot("cy", "JOIN sharo blue bots=2 seed=4 seconds=0");
      await press("Siediti");
      await press("", ".moves");
      await see("Hai scelto");
      await reloadInAPause(/Hai scelto \w+\. Aspettiamo cy/);
      const [width, height] = await tab.run(() => {
        const board = document.querySelector(".cells");
        return [board.offsetWidth, board.offsetHeight];
      });
      assert(width > 300 && Math.abs(width - height) <= 1, `the board is ${width} x ${height}`);
      await other.ask("LEAVE");
      await gone("Hai scelto");
      for (let round; (round = (await see(/(Turno \d+\.) Prendi|Torna alla/))[1]);) {
        await press("", ".moves");
        await gone(`${round} Prendi`);
      }
      await press("Torna alla lobby");
    });

    await t.test("Verbosity", async () => {
      await press("In solitaria", ".verbosity");
      await type("Il tuo tentativo", "qqq");
      await see("vale 49");
      await reloadInAPause("qqq");
      for (let turn = 1; turn <= 4; turn++) {
        await see(`Turno ${turn} di 4`);
        await press("Mi arrendo");
        await press("Mi arrendo", "dialog");
      }
      await see("Partita finita");
    });

    await t.test("the terminal, the desk and the projector", async () => {
      await tab.goto(`${room.url}/terminal`);
      await type("Comando", "join mastermind");
      // Until the page has connected the line stays in the box, where a second click selects it.
      await see("> join mastermind");
      await type("Comando", "1234");
      await see("1234: \\d strike");
      await tab.reload();
      await see(/1234: \d strike|nella lobby/);

      await tab.goto(`${room.url}/desk`);
      await type("Chiave dell'insegnante", room.teacherKey);
      await see("Partite in pausa");
      await tab.reload();
      await see("Partite in pausa");

      await room.bot("dan", "JOIN sharo bots=3 seconds=0");
      await tab.goto(`${room.url}/screen`);
      await see("In diretta");
      assert.match(await text(), /nc classroom/);
    });
  });
}
