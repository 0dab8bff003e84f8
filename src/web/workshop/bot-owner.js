// Whose bot it is: the pupil who is at this tab.

import { fill, h } from "../base/dom.js";
import { isSameName, ownerOf } from "../base/names.js";
import { site } from "../base/site.js";
import { forgetAllButCode } from "../base/storage.js";
import { createSignInForm } from "../parts/sign-in-form.js";
import { button, showDialog } from "../parts/widgets.js";
import { signInWithSlip } from "../server/pupil-requests.js";
import { become, pupil } from "../tab/pupil.js";
import { workshopWords } from "./words.js";

export class BotOwner {
  element = h("div", { class: "row" });

  constructor() {
    addEventListener("pupilchange", () => this.#draw());
    this.#draw();
  }

  get owner() {
    return ownerOf(pupil.get().name);
  }

  /** Asks for a name if there is none, or it is refused. False if the pupil gives up.
   * @param {import("./bot-session.js").BotSession} session @returns {Promise<boolean>} */
  async signIn(session) {
    const reply = this.owner ? await session.open(`${this.owner}.bot`, pupil.get().key) : undefined;
    if (reply?.ok) this.note(session.name);
    if (reply?.code === "offline") session.halt(reply.text);
    if (reply?.ok || reply?.code === "offline") return true;
    return new Promise((resolve) => {
      /** @type {Promise<Reply> | null} */
      let attempt = null;
      /** @param {string} name @param {string} key */
      const enter = async (name, key) => {
        if (!isSameName(ownerOf(name), this.owner)) this.#forgetAllButCodeOnScreen();
        const reply = await session.open(`${ownerOf(name)}.bot`, key);
        if (reply.ok) {
          this.note(session.name, key);
          dialog.close();
        } else {
          attempt = null;
        }
        return reply;
      };
      const form = createSignInForm((name, key) => (attempt ??= enter(name, key)));
      const dialog = showDialog(
        workshopWords.whoseBot,
        h("p", {}, workshopWords.nameExplained),
        form.element,
      );
      dialog.classList.add("naming");
      dialog.addEventListener("close", async () => resolve((await attempt)?.ok ?? false));
      dialog.querySelector("input")?.focus();
      form.suggest(this.owner, reply);
    });
  }

  /** The code on the screen goes with the pupil. @param {string} botName @param {string} key */
  note(botName, key = pupil.get().key) {
    become(ownerOf(botName), key, "same");
    this.#draw();
  }

  /** The code is put aside too, if it was written under a locked name. */
  #forgetAllButCodeOnScreen() {
    become("", "", pupil.get().key ? "other" : "same");
    forgetAllButCode();
    this.#draw();
  }

  #draw() {
    const offer =
      site.roster &&
      !pupil.get().key &&
      button(workshopWords.signIn, () => this.#askForSlip(), { class: "small" });
    fill(this.element, h("b", {}, this.owner && `${this.owner}.bot`), offer);
  }

  /** For a pupil who has come for their code, and has nothing to run yet. */
  #askForSlip() {
    const form = createSignInForm(async (name, key) => {
      const reply = await signInWithSlip(name, key);
      if (reply.ok) dialog.close();
      return reply;
    });
    const dialog = showDialog(
      workshopWords.signIn,
      h("p", {}, workshopWords.signInExplained),
      form.element,
    );
    dialog.classList.add("naming");
    dialog.querySelector("input")?.focus();
  }
}
