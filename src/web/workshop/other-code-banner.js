// A banner about the code that this tab keeps under other names than the pupil's own.

import { fill, h } from "../base/dom.js";
import { isSameName } from "../base/names.js";
import { button, confirmThen } from "../parts/widgets.js";
import { codeOwner } from "../tab/pupil.js";
import { allStoredCode, isOnOffer, move, storedCodeOf, wouldReplace } from "../tab/stored-code.js";
import { workshopWords } from "./words.js";

/** @param {() => void} onMove when the pupil's own code has changed */
export function otherCodeBanner(onMove) {
  const element = h("div", { class: "stack", role: "status" });

  /** @param {string} owner */
  function offer(owner) {
    const take = () => {
      move(owner, codeOwner());
      draw();
      onMove();
    };
    const discard = () => {
      storedCodeOf(owner).clear();
      draw();
    };
    const claim = () =>
      wouldReplace(owner, codeOwner())
        ? confirmThen(workshopWords.replaceWarning, workshopWords.replace, take)
        : take();
    const drop = () => confirmThen(workshopWords.deleteWarning, workshopWords.deleteCode, discard);
    const small = { class: "small" };
    const choices = [
      button(workshopWords.itIsMine, claim, small),
      button(workshopWords.deleteCode, drop, small),
    ];
    return h(
      "div",
      { class: "banner calm row" },
      h("p", {}, workshopWords.writtenAs(owner)),
      choices,
    );
  }

  function draw() {
    const others = allStoredCode().filter(({ owner }) => !isSameName(owner, codeOwner()));
    const isAnyLocked = !others.every(isOnOffer);
    fill(
      element,
      others.filter(isOnOffer).map(({ owner }) => offer(owner)),
      isAnyLocked && h("p", { class: "banner calm" }, workshopWords.putAside),
    );
    element.hidden = others.length === 0;
  }

  addEventListener("pupilchange", draw);
  draw();
  return element;
}
