// The editor with what belongs to it: the latest fault, the file's buttons, and the reference.

import { fill, h } from "../base/dom.js";
import { arrivingAs, holdsDownloads, save } from "../parts/download.js";
import { button, confirmThen, problemLine, quiet } from "../parts/widgets.js";
import { codeOwner, pupil } from "../tab/pupil.js";
import { createEditor } from "../vendor/editor.js";
import { words } from "../words/index.js";
import { LANGUAGES, WITH_RUNNER, gameOf, isBot, loadGiven, projectTitle } from "./projects.js";
import { starterOf } from "./projects.js";
import { fromFile, toFile } from "./standalone-file.js";
import { explain, workshopWords } from "./words.js";

const LARGEST_FILE_KB = 500;

/** @param {Program} program */
function reference({ project, language }) {
  if (!WITH_RUNNER.includes(language))
    return h(
      "p",
      {},
      h("a", { href: "/docs/pupil/bridge.md", target: "_blank" }, workshopWords.wholeBotGuide),
    );
  const game = gameOf(project);
  const entries = Object.entries(workshopWords.positions[game]).map(([name, meaning]) => [
    h("dt", {}, h("code", {}, name)),
    h("dd", {}, meaning),
  ]);
  const inOwnTerms =
    language !== "js" && quiet(workshopWords.fieldsIn(language === "py" ? "None" : '""'));
  return [
    h("dl", {}, entries),
    quiet(workshopWords.returns[game]),
    inOwnTerms,
    quiet(workshopWords.manners),
  ];
}

/** @param {import("./own-code.js").OwnCode} ownCode @param {import("./autosave.js").Autosave} autosave
 * @param {{run(): void, choose(project: Project, language: Language): void}} workshop */
export function createEditorPanel(ownCode, autosave, workshop) {
  const [parent, problem, guide] = [h("div", { class: "editor" }), problemLine(), h("div")];
  const [aside, help] = [
    quiet(""),
    h("details", {}, h("summary", {}, workshopWords.reference), guide),
  ];
  /** It may lag behind the stored one for a moment. @type {Program & {owner: string}} */
  let onShow = { ...ownCode.program(), code: "", owner: "?" };
  const editor = createEditor({
    parent,
    sheet: [...document.styleSheets].filter(({ href }) => href?.endsWith("/workshop.css"))[0],
    label: workshopWords.yourCode,
    phrases: workshopWords.editorPhrases,
    onChange(code) {
      ownCode.write(onShow.project, onShow.language, (onShow.code = code));
      // What is being typed stays on show, whatever the server says was worked on last.
      ownCode.choose({ project: onShow.project });
      ownCode.chooseLanguage(onShow.language);
      autosave.noteEdit();
    },
    onRun: workshop.run,
  });
  const nameOnShow = () => `${onShow.project}.${onShow.language}`;

  async function download() {
    const program = ownCode.program();
    const file = await toFile(program);
    const name = arrivingAs(nameOnShow());
    save(new Blob([file?.text ?? program.code]), name);
    ownCode.noteDownload(program);
    if (!file) tell(workshopWords.onlyCode);
    fill(aside, holdsDownloads && workshopWords.savedAsText(name));
  }

  async function upload() {
    const file = picker.files?.[0];
    if (!file) return;
    const isSmall = file.size <= LARGEST_FILE_KB * 1000;
    const text = isSmall ? await file.text().catch(() => "") : "";
    picker.value = "";
    if (!text || text.includes("\0"))
      return tell(workshopWords.notCode(file.name, LARGEST_FILE_KB));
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
      await autosave.keepVersion(name);
      if (name !== nameOnShow()) return;
      tell("");
      editor.replace(code);
    };
    if (own === starterOf(project, language) || own === code) return act();
    return confirmThen(
      workshopWords.replaceIn(`${projectTitle(project)}, ${LANGUAGES[language]}`),
      workshopWords.replace,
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
  const saver = button(workshopWords.download, download, small);
  const versions = button(
    workshopWords.versions,
    () => autosave.showVersions(nameOnShow(), replace),
    small,
  );
  const files = [
    saver,
    button(workshopWords.openFile, () => picker.click(), small),
    button(
      workshopWords.startAgain,
      () => replace(starterOf(onShow.project, onShow.language)),
      small,
    ),
    versions,
  ];
  return {
    parts: [
      autosave.status,
      autosave.conflicts,
      problem,
      parent,
      h("div", { class: "row" }, files, picker),
      aside,
      help,
    ],
    tell,
    /** Shows the chosen program. True if that is another than before. */
    show() {
      const [before, program] = [onShow, ownCode.program()];
      onShow = { ...program, owner: codeOwner() };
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
      fill(saver, isBot(program.project) ? workshopWords.download : workshopWords.downloadGame);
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
