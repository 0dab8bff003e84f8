// Run from the top of the repository, so that it reaches the page as well as these tests.

import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import globals from "globals";

const message = "Build elements with h(), so that text stays text.";
const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];
const REQUESTS = ["fetch", "XMLHttpRequest", "WebSocket"];

/** As docs/operator/web.md and supported.js state them. */
const OLDEST = ["safari 15.4", "ios_saf 15.4", "chrome 104", "firefox 98"];

/** The folders of src/web. Each imports only from itself and from the rows above it. */
const LAYERS = [
  ["base", "vendor"],
  ["words"],
  ["tab"],
  ["server"],
  ["parts"],
  ["games"],
  ["projector"],
  ["play", "desk", "workshop"],
  ["pages"],
];
const zones = LAYERS.flatMap((row, depth) =>
  row.map((folder) => ({
    target: `src/web/${folder}`,
    from: "src/web",
    except: [folder, ...LAYERS.slice(0, depth).flat()],
    message: "See LAYERS in eslint.config.js.",
  })),
);

export default [
  { ignores: ["src/web/vendor/"] },
  { files: ["**/*.js"], ...js.configs.recommended },
  {
    files: ["**/*.js"],
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
      "no-restricted-properties": ["error", ...markup.map((property) => ({ property, message }))],
    },
  },
  {
    files: ["tests/browser/**/*.js", "scripts/editor/build.js"],
    languageOptions: { globals: globals.node },
  },
  {
    files: ["src/web/**/*.js"],
    ...compat.configs["flat/recommended"],
    settings: { browsers: OLDEST, lintAllEsApis: true },
  },
  {
    files: ["src/web/**/*.js", "tests/browser/*.js"],
    plugins: { "import-x": importX },
    settings: {
      "import-x/resolver-next": [createNodeResolver()],
      "import-x/ignore": ["vendor/", "node_modules/"],
    },
    rules: {
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
      "import-x/no-restricted-paths": ["error", { zones }],
    },
  },
  {
    files: ["src/web/**/*.js"],
    ignores: ["src/web/server/http.js"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...REQUESTS.map((name) => ({ name, message: "Use server/http.js." })),
      ],
    },
  },
  {
    files: ["src/web/supported.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
  {
    files: ["src/web/**/*.css"],
    plugins: { css },
    language: "css/css",
    rules: {
      // What every browser had by the end of 2021, and what OLDEST have besides or can do without.
      "css/use-baseline": [
        "error",
        {
          available: 2021,
          allowProperties: [
            ...["translate", "rotate", "scale", "outline", "accent-color"],
            ...["resize", "user-select", "forced-color-adjust"],
          ],
          allowPropertyValues: { "overflow-wrap": ["anywhere"] },
          allowSelectors: ["focus-visible", "backdrop", "fullscreen"],
          allowMediaConditions: ["forced-colors"],
        },
      ],
    },
  },
];
