// The words of every page, with the desk's own, which only its page loads.

import { en } from "../words/desk-en.js";
import { it } from "../words/desk-it.js";
import { lang, words as common } from "../words/index.js";
import { en as marksEn } from "../words/marks-en.js";
import { it as marksIt } from "../words/marks-it.js";

export const words = { ...common, ...{ en, it }[lang], ...{ en: marksEn, it: marksIt }[lang] };
