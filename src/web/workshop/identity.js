// Whose bot it is: the same pupil as on the playing page of this tab.

import { Connection } from "../connection.js";
import { fill, h } from "../dom.js";
import { forgetTab } from "../memory.js";
import { createEntrance } from "../parts/entrance.js";
import { button, confirmThen, showDialog } from "../parts/widgets.js";
import { Player } from "../player.js";
import { shop } from "./words.js";

/** @param {string} name */
export const ownerOf = (name) => name.split(".")[0];

export class Identity {
  element = h("div", { class: "row" });
  /** @type {(owner: string) => void} */
  onChange = () => {};
  /** Only for the name and key that it keeps: it is never connected. */
  #pupil = new Player(new Connection("player"), "play");

  constructor() {
    this.#draw();
  }

  get owner() {
    return ownerOf(this.#pupil.name);
  }

  /** Asks for a name if there is none, or it is refused. False if the pupil gives up.
   * @param {import("./pilot.js").Pilot} pilot @returns {Promise<boolean>} */
  async signIn(pilot) {
    const reply = this.owner ? await pilot.open(`${this.owner}.bot`, this.#pupil.key) : undefined;
    if (reply?.code === "offline") pilot.halt(reply.text);
    if (reply?.ok || reply?.code === "offline") return true;
    return new Promise((resolve) => {
      /** @type {Promise<Reply> | null} */
      let attempt = null;
      /** @param {string} name @param {string} key */
      const enter = async (name, key) => {
        const reply = await pilot.open(`${ownerOf(name)}.bot`, key);
        if (reply.ok) {
          this.note(pilot.name, key);
          dialog.close();
        } else {
          attempt = null;
        }
        return reply;
      };
      const entrance = createEntrance((name, key) => (attempt ??= enter(name, key)));
      const dialog = showDialog(shop.whoseBot, h("p", {}, shop.nameExplained), entrance.element);
      dialog.classList.add("naming");
      dialog.addEventListener("close", async () => resolve((await attempt)?.ok ?? false));
      dialog.querySelector("input")?.focus();
      entrance.suggest(this.owner, reply);
    });
  }

  /** @param {string} botName @param {string} key */
  note(botName, key = this.#pupil.key) {
    this.#pupil.noteName(ownerOf(botName), key);
    this.onChange(this.owner);
    this.#draw();
  }

  #draw() {
    const finish = () =>
      confirmThen(shop.finishWarning, shop.finish, () => {
        forgetTab();
        location.replace(location.pathname);
      });
    const name = h("b", {}, this.owner && `${this.owner}.bot`);
    fill(this.element, name, button(shop.finish, finish, { class: "small" }));
  }
}
