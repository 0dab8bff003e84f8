// The editor with what belongs to it: the latest fault, the file's buttons, and the reference.

import { fill, h } from "../dom.js";
import { arrivingAs, holdsDownloads, save } from "../parts/download.js";
import { button, confirmThen, problemLine, quiet } from "../parts/widgets.js";
import { pupil, writer } from "../pupil.js";
import { createEditor } from "../vendor/editor.js";
import { words } from "../words.js";
import {
  LANGUAGES,
  WITH_RUNNER,
  gameOf,
  isBot,
  loadGiven,
  projectTitle,
  starterOf,
} from "./projects.js";
import { fromFile, toFile } from "./whole-file.js";
import { explain, shop } from "./words.js";

const LARGEST_FILE_KB = 500;

/** @param {Program} program */
function reference({ project, language }) {
  if (!WITH_RUNNER.includes(language))
    return h(
      "p",
      {},
      h("a", { href: "/docs/pupil/bridge.md", target: "_blank" }, shop.wholeBotGuide),
    );
  const game = gameOf(project);
  const entries = Object.entries(shop.positions[game]).map(([name, meaning]) => [
    h("dt", {}, h("code", {}, name)),
    h("dd", {}, meaning),
  ]);
  const inOwnTerms = language !== "js" && quiet(shop.fieldsIn(language === "py" ? "None" : '""'));
  return [h("dl", {}, entries), quiet(shop.returns[game]), inOwnTerms, quiet(shop.manners)];
}

/** @param {import("./drawer.js").Drawer} drawer @param {import("./safe.js").Safe} safe
 * @param {{run(): void, choose(project: Project, language: Language): void}} workshop */
export function createBench(drawer, safe, workshop) {
  const [parent, problem, guide] = [h("div", { class: "editor" }), problemLine(), h("div")];
  const [aside, help] = [quiet(""), h("details", {}, h("summary", {}, shop.reference), guide)];
  /** It may lag behind the drawer's for a moment. @type {Program & {owner: string}} */
  let onShow = { ...drawer.program(), code: "", owner: "?" };
  const editor = createEditor({
    parent,
    sheet: [...document.styleSheets].filter(({ href }) => href?.endsWith("/workshop.css"))[0],
    label: shop.yourCode,
    phrases: shop.editorPhrases,
    onChange(code) {
      drawer.write(onShow.project, onShow.language, (onShow.code = code));
      // What is being typed stays on show, whatever the server says was worked on last.
      drawer.choose({ project: onShow.project });
      drawer.chooseLanguage(onShow.language);
      safe.noteEdit();
    },
    onRun: workshop.run,
  });
  const nameOnShow = () => `${onShow.project}.${onShow.language}`;

  async function download() {
    const program = drawer.program();
    const file = await toFile(program);
    const name = arrivingAs(nameOnShow());
    save(new Blob([file?.text ?? program.code]), name);
    drawer.noteDownload(program);
    if (!file) tell(shop.onlyCode);
    fill(aside, holdsDownloads && shop.savedAsText(name));
  }

  async function upload() {
    const file = picker.files?.[0];
    if (!file) return;
    const isSmall = file.size <= LARGEST_FILE_KB * 1000;
    const text = isSmall ? await file.text().catch(() => "") : "";
    picker.value = "";
    if (!text || text.includes("\0")) return tell(shop.notCode(file.name, LARGEST_FILE_KB));
    const { code, language = onShow.language, project: stated } = fromFile(file.name, text);
    const project =
      stated ?? (language === "js" ? `${gameOf(onShow.project)}-bot` : onShow.project);
    if (language !== "js" && !(await loadGiven())) return tell(words.offline);
    workshop.choose(/** @type {Project} */ (project), language);
    replace(code);
  }

  /** @param {string} code */
  function replace(code) {
    const [name, { project, language, code: own }] = [nameOnShow(), onShow];
    const act = async () => {
      await safe.keepVersion(name);
      if (name !== nameOnShow()) return;
      tell("");
      editor.replace(code);
    };
    if (own === starterOf(project, language) || own === code) return act();
    return confirmThen(
      shop.replaceIn(`${projectTitle(project)}, ${LANGUAGES[language]}`),
      shop.replace,
      act,
    );
  }

  /** @param {Child} text */
  function tell(text) {
    const before = problem.textContent;
    fill(problem, text);
    editor.blame(0);
    if (problem.textContent && problem.textContent !== before)
      problem.scrollIntoView({ block: "nearest" });
  }

  const picker = h("input", {
    type: "file",
    accept: ".js,.py,.c,.cpp,.java,.txt",
    hidden: true,
    onchange: upload,
  });
  const small = { class: "small" };
  const saver = button(shop.download, download, small);
  const versions = button(shop.versions, () => safe.showVersions(nameOnShow(), replace), small);
  const files = [
    saver,
    button(shop.openFile, () => picker.click(), small),
    button(shop.startAgain, () => replace(starterOf(onShow.project, onShow.language)), small),
    versions,
  ];
  return {
    parts: [
      safe.status,
      safe.conflicts,
      problem,
      parent,
      h("div", { class: "row" }, files, picker),
      aside,
      help,
    ],
    tell,
    /** Shows the drawer's program. True if that is another than before. */
    show() {
      const [before, program] = [onShow, drawer.program()];
      onShow = { ...program, owner: writer() };
      versions.hidden = !pupil.get().key;
      const isOther = before.project !== program.project || before.language !== program.language;
      const isSame = !isOther && before.code === program.code;
      // Nobody may undo their way into another pupil's code.
      if (before.owner !== onShow.owner) editor.forget();
      else if (isSame) return false;
      editor.open(nameOnShow(), program.language, program.code);
      if (isSame) return false;
      fill(problem);
      fill(aside);
      fill(saver, isBot(program.project) ? shop.download : shop.downloadGame);
      help.hidden = !isBot(program.project);
      fill(guide, !help.hidden && reference(program));
      return true;
    },
    /** @param {Fault} fault @param {Program} program that had it, which may since have changed
     * @param {Child} [logs] those that belong to no move */
    blame(fault, { project, code }, logs) {
      const whose = project !== onShow.project && `${projectTitle(project)}: `;
      tell([whose, explain(fault), logs, fault.output && h("pre", { tabindex: 0 }, fault.output)]);
      if (code === onShow.code) editor.blame(fault.line);
    },
  };
}
