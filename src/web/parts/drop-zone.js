// A place to drop files, with a button for those who would rather choose them.

import { h } from "../base/dom.js";
import { words } from "../words/index.js";
import { button, quiet } from "./widgets.js";

// A browser would open a file that misses its place, and so leave the page.
for (const event of ["dragover", "drop"]) {
  addEventListener(event, (drag) => {
    if (drag instanceof DragEvent && drag.dataTransfer?.types.includes("Files"))
      drag.preventDefault();
  });
}

/**
 * @param {object} options
 * @param {HTMLElement} options.area all of it takes a drop
 * @param {string} options.invitation
 * @param {(files: File[], text: string) => unknown} options.take also gets text that is dropped
 * @param {Child} [options.more]
 * @param {boolean} [options.takesMany]
 */
export function dropZone({ area, invitation, take, more, takesMany = false }) {
  const chooser = h("input", { type: "file", hidden: true, multiple: takesMany });
  chooser.onchange = () => {
    const files = [...(chooser.files ?? [])];
    chooser.value = "";
    if (files.length > 0) take(files, "");
  };
  const choose = button(words.chooseFile, () => chooser.click(), { class: "small" });
  const zone = h(
    "div",
    { class: "drop-zone" },
    quiet(invitation),
    h("div", { class: "row" }, choose, more),
    chooser,
  );
  area.ondragover = (drag) => {
    drag.preventDefault();
    zone.classList.add("aimed");
  };
  area.ondragleave = () => zone.classList.remove("aimed");
  area.ondrop = (drag) => {
    drag.preventDefault();
    zone.classList.remove("aimed");
    take([...(drag.dataTransfer?.files ?? [])], drag.dataTransfer?.getData("text/plain") ?? "");
  };
  return zone;
}
