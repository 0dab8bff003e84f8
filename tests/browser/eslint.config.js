// Run from the top of the repository, so that it reaches the page as well as these tests.

import js from "@eslint/js";
import globals from "globals";

const message = "Build elements with h(), so that text stays text.";
const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
      "no-restricted-properties": ["error", ...markup.map((property) => ({ property, message }))],
    },
  },
  { files: ["tests/browser/**"], languageOptions: { globals: globals.node } },
];
