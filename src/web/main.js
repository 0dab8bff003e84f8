// Shows the page whose module the server has named.

import "./base/fragment.js";
import { ignoreDoubleTaps } from "./parts/double-taps.js";
import { watchDepartures } from "./parts/navigation.js";
import { lang } from "./words/index.js";

if (!document.documentElement.classList.contains("too-old")) {
  document.documentElement.lang = lang;
  ignoreDoubleTaps();
  watchDepartures();
  const path = document.querySelector("meta[name=module]")?.getAttribute("content");
  /** @type {{show(): void}} */
  const page = await import(`./${path}`);
  page.show();
}
