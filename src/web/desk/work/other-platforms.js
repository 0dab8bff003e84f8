// Work that was collected elsewhere, and marks that go back there.

import { fill, h } from "../../base/dom.js";
import { button, problemLine, quiet, select, showDialog } from "../../parts/widgets.js";
import { listOf } from "../../words/index.js";
import { Refused, attempt, download, request } from "../requests.js";
import { sheet } from "../result-tables.js";
import { words } from "../words.js";

const MOST_BUNDLE_BYTES = 256 << 20;
const MOST_WORKSHEET_BYTES = 4 << 20;
const NOBODY = "nobody";

/** A copy, since each step sends it again and the file on the disk may change.
 * @param {File} file @param {number} most */
async function contentsOf(file, most) {
  if (file.size > most) throw new Refused(words.fileTooBig(most >> 20));
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) throw new Refused(words.zipTheFolder);
  return new Blob([bytes]);
}

/** Nothing is stored until every entry has a pupil, or is left out.
 * @param {OpenAssignment} open @param {File} file @param {(news: string) => void} tell */
export async function takeBundle({ get, path, refresh }, file, tell) {
  const [body, query] = [await contentsOf(file, MOST_BUNDLE_BYTES), { name: file.name }];
  /** @type {{rows: BundleRow[], remarks: string[]}} */
  const { rows, remarks } = await request(`${path}/zip`, { method: "POST", body }, query);
  const pupils = get().rows.map((row) => row.pupil);
  const choosers = rows.map((row) => chooserFor(row, pupils));
  const [problem, absent, table] = [
    problemLine(),
    quiet(""),
    h("div", { class: "scrolls", tabindex: 0 }),
  ];

  function showState() {
    const chosen = choosers.map((chooser) => chooser.value);
    choosers.forEach((chooser) => {
      const isTwice =
        chooser.value !== NOBODY && chosen.filter((it) => it === chooser.value).length > 1;
      chooser.closest("tr")?.classList.toggle("doubtful", !chooser.value || isTwice);
    });
    const others = pupils.filter((it) => !chosen.includes(`#${it.id}`)).map((it) => it.full_name);
    fill(absent, others.length > 0 && words.notInZip(listOf(others)));
  }

  async function store() {
    const open = choosers.find((chooser) => !chooser.value);
    open?.focus();
    if (open) throw new Refused(words.settleMatches);
    const owners = choosers.map((chooser) => chooser.value.replace(/\D/g, "")).join(",");
    const added = await request(`${path}/zip`, { method: "PUT", body }, { ...query, owners });
    dialog.close();
    tell(words.attemptsAdded(added));
    await refresh();
  }

  // The doubtful ones come first.
  const order = rows
    .map((_, at) => at)
    .sort((one, other) => +rows[one].is_certain - +rows[other].is_certain);
  const cells = order.map((at) => [
    rows[at].origin,
    choosers[at],
    [
      rows[at].flaw ?? listOf(rows[at].files.slice(0, 8)),
      rows[at].has_own && quiet(words.hasOwnAttempt),
    ],
  ]);
  table.append(sheet(words.bundleColumns, cells));
  table.classList.add("review", "bundle");
  table.onchange = showState;
  const dialog = showDialog(
    words.whoseWork,
    remarks.map((remark) => h("p", { class: "banner calm" }, remark)),
    rows.length > 0 ? table : quiet(words.noEntries),
    absent,
    problem,
    rows.length > 0 &&
      button(words.addAttempts, () => attempt(problem, store), { class: "primary" }),
  );
  dialog.classList.add("wide");
  showState();
}

/** The likely pupils come first. Ids have `#` before them, so that an object keeps their order.
 * @param {BundleRow} row @param {PupilSummary[]} pupils */
function chooserFor({ origin, perhaps, is_certain, flaw }, pupils) {
  const isLikely = (/** @type {PupilSummary} */ it) => perhaps.includes(it.id);
  const label = (/** @type {PupilSummary} */ it) =>
    `${it.full_name} (${it.name})${isLikely(it) && !is_certain ? " ?" : ""}`;
  const sorted = [...pupils.filter(isLikely), ...pupils.filter((it) => !isLikely(it))];
  const choices = {
    "": words.choosePupil,
    [NOBODY]: words.leaveOut,
    ...Object.fromEntries(sorted.map((it) => [`#${it.id}`, label(it)])),
  };
  const chooser = select(choices, is_certain ? `#${perhaps[0]}` : flaw ? NOBODY : "");
  chooser.setAttribute("aria-label", origin);
  return chooser;
}

/** @param {OpenAssignment} open @param {File} file */
export async function fillWorksheet({ get, path }, file) {
  const sent = { method: "POST", body: await contentsOf(file, MOST_WORKSHEET_BYTES) };
  /** @type {{graded: number, remarks: string[]}} */
  const { graded, remarks } = await request(`${path}/moodle`, sent, { want: "remarks" });
  const problem = problemLine();
  /** @param {string} want @param {string} name */
  const save = (want, name) => () =>
    attempt(problem, () => download(`/desk/${path}/moodle`, name, { want }, sent));
  showDialog(
    words.backToMoodle,
    h("p", {}, words.gradesFilled(graded)),
    remarks.length > 0 &&
      h(
        "ul",
        { class: "items scrolls", tabindex: 0 },
        remarks.map((it) => h("li", { class: "item" }, it)),
      ),
    h(
      "div",
      { class: "row" },
      button(words.filledWorksheet, save("worksheet", `${get().name}-grades.csv`), {
        class: "primary",
      }),
      button(words.feedbackPages, save("pages", `${get().name}-feedback.zip`)),
    ),
    quiet(words.moodleSteps),
    problem,
  );
}
