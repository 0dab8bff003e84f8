// The words of every page, with those of the lobby and the table.

import { lang, words as common } from "../words/index.js";
import { en } from "../words/play-en.js";
import { it } from "../words/play-it.js";

export const words = { ...common, ...{ en, it }[lang] };
