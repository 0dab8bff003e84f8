// The words of every page, with the games' own.

import { en } from "../words/games-en.js";
import { it } from "../words/games-it.js";
import { lang, words as common } from "../words/index.js";

export const words = { ...common, ...{ en, it }[lang] };
