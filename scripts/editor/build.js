// Bundles the editor, headed by the licences of all that is in it. `--check` only compares.

import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const BUNDLE = "../../src/web/vendor/editor.js";

const { outputFiles, metafile } = await build({
  entryPoints: ["editor.js"],
  bundle: true,
  minify: true,
  format: "esm",
  target: ["safari15.4", "chrome104", "firefox98"],
  metafile: true,
  write: false,
});

const folders = Object.keys(metafile.inputs).flatMap(
  (path) => path.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
);
const packagesByLicence = new Map();
for (const folder of [...new Set(folders)].sort()) {
  const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const licence = readFileSync(`${folder}/LICENSE`, "utf8").trim();
  packagesByLicence.set(licence, [...(packagesByLicence.get(licence) ?? []), `${name} ${version}`]);
}
const credits = [...packagesByLicence].map(([text, names]) => `${names.join("\n")}\n\n${text}`);
const heading = "CodeMirror and Acorn, bundled by scripts/editor/build.js. Do not edit.";
const bundle = `/*! ${[heading, ...credits].join("\n\n----\n\n")}\n*/\n${outputFiles[0].text}`;

if (!process.argv.includes("--check")) {
  writeFileSync(BUNDLE, bundle);
} else if (readFileSync(BUNDLE, "utf8") !== bundle) {
  console.error("src/web/vendor/editor.js is out of date. In scripts/editor, run: npm run build");
  process.exitCode = 1;
}
