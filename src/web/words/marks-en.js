// The desk's assignments in English.

export const en = {
  // Setting.
  workNeedsClass: "Work is set for a class. Drop a class list on the row above to add one.",
  notSet: "not set",
  /** @param {number} count @param {number} all */
  handedInCount: (count, all) => `${count} of ${all} handed in`,
  aboutGameWork:
    "Pupils write the game itself. Each attempt is played and checked as it arrives, and its pupil gets feedback.",
  aboutBotWork:
    "Pupils write a program that plays the game. Each attempt gets practice games for feedback, and then the same final games as the rest of the class.",
  setFor: (/** @type {string} */ name) => `Set it for ${name}`,
  serverRuns: (/** @type {string} */ languages) => `This server runs ${languages}.`,
  serverLacks: (/** @type {string} */ languages) =>
    `To add ${languages}, install what is in brackets and restart the server.`,
  keptAnyway: "Hand-ins are still kept, and you can read and mark them by hand.",
  handout: "Handout",
  editTerms: "Deadline and rubric",
  takesAttempts: "Takes attempts",
  dueDay: "Due on",
  dueTime: "At",
  topMark: "Top mark",
  weights: "Weights",
  weight: "Weight",
  /** @param {string} sum @param {string} top */
  weightsAddUp: (sum, top) => `The weights add up to ${sum}. Earning them all gives ${top}.`,
  addCriterion: "Add a criterion to mark by hand",
  criterionName: "Criterion",
  criterionExample: "Functions and style",
  removeCriterion: "Remove",
  yardsticks: "Yardsticks",
  yardstickNames: ["Lower yardstick", "Upper yardstick"],
  ownScore: "another score",
  botScore: "Score",
  earnsPercent: "Earns, in %",
  yardsticksExplained:
    "A score earns in proportion between the two. Below the lower one it falls to 0 at the worst possible score.",
  handoutNote: "Your addition to the handout",
  saveTerms: "Save",
  termsUnsaved: "Your changes are not saved.",
  discardTerms: "Discard them",
  notANumber: (/** @type {string} */ text) => `"${text}" is not a number. Write one such as 7.5.`,
  notADeadline: "Fill in the whole day and time, or leave them empty.",

  // The grid.
  needsYourEye: "Needs your eye",
  nothingNeedsYou: "Nothing needs your eye.",
  mostGotWrong: "What most got wrong",
  nothingWrong: "Nothing so far.",
  /** @param {number} count @param {number} all */
  failedBy: (count, all) => `${count} of ${all} failed`,
  theClassWork: "The class's work",
  pupilColumn: "Pupil",
  handedInColumn: "Handed in",
  proposed: "Proposed",
  markOutOf: (/** @type {string} */ top) => `Mark / ${top}`,
  whoLeft: (/** @type {string} */ name) => `${name} (left)`,
  /** @type {Record<WorkStatus, string>} */
  statuses: {
    ok: "Checked",
    unclear: "Could not be played",
    crash: "Crashes",
    timeout: "Runs out of time",
    illegal: "Gives illegal answers",
    "no-build": "Does not build",
    missing: "Nothing",
  },
  /** @type {Record<string, string | undefined>} */
  unjudged: {
    unclear: "It could not be played. Read it, and give your verdicts or a mark.",
    "no-build": "It does not build. Read it, and give your verdicts or a mark.",
    missing: "There is no program in it. Give a mark, or wait for another attempt.",
  },
  /** @type {Record<CheckVerdict, string>} */
  verdicts: { yes: "yes", no: "no", unsure: "?" },
  /** The columns of marks.csv, where a language has its own words for them. @type {Record<string, string | undefined>} */
  checkNames: {},
  deadlinePassed: "That has passed, so new attempts show as late.",
  playIt: "Play it",
  startProgramAgain: "Start it again",
  inputName: "Its input file's name, or none for a missing file",
  inputText: "What is in that file",
  codeInWorkshop: "Code in the workshop",
  runCode: "Run pupils' code on the server",
  handedInBots: "Handed-in bots",
  buildingBots: "Building the bots…",
  noBotCanPlay: "No handed-in bot can play. The tournament's card says why.",
  serverRunsBots: (/** @type {number} */ count) =>
    `Handed-in bots that the server is running: ${count}.`,
  hostedBotColumns: ["Pupil", "Their bot"],
  didNotPlay: (/** @type {string} */ why) => `Left out. ${why}`,
  hadFault: (/** @type {string} */ why) => `Had a fault. ${why}`,
  allUpLadder: "Send the bots up the ladder",
  inQueue: "In the queue",
  notRun: "Not run",
  late: "late",
  practiceScore: "practice; final games to come",
  returned: "handed back",
  notReturned: "not handed back",
  changedSince: "changed since",
  starIsYours: "* is your own verdict.",
  settle: (/** @type {string} */ checks) => `Settle the ? for ${checks}.`,
  markByHand: (/** @type {string} */ criteria) => `Mark by hand: ${criteria}.`,
  newerAttempt: "A newer attempt has come since you marked this. Does your marking still hold?",
  changedSinceReturn: "This has changed since it was handed back. Hand it back again.",
  /** @param {string} name @param {number} percent */
  similarTo: (name, percent) => `${percent}% like the work of ${name}`,
  copiesExplained:
    "The marked lines are alike apart from names, comments and messages. That changes no mark, and does not tell who copied.",
  markAgain: "Mark again",
  handBack: "Hand back the marks",
  /** @param {number} ready @param {number} all */
  handBackQuestion: (ready, all) =>
    `${ready} of ${all} pupils have a mark. They will see it, with your comments. Where you have set none, the proposed mark becomes yours.`,
  /** @param {number} count @param {string} left */
  handedBack: (count, left) => `Handed back: ${count}.${left && ` Still without a mark: ${left}.`}`,
  gradebook: "Gradebook",
  everyMark: "every mark",
  nothingSet: "No work is set yet.",
  bracketsAreProposed:
    "A mark in brackets is only proposed. It becomes yours when you hand it back.",
  workColumns: ["Assignment", "Handed in", "Proposed", "Mark"],

  // One pupil.
  previousPupil: "← Previous",
  nextPupil: "Next →",
  nextToLookAt: "Next that needs you",
  markingKeys: "Keys: ← → pupil · N next that needs you · M mark · C comment · Ctrl+Enter next",
  attemptChoice: "Attempt",
  yourMark: "Your own mark",
  /** @param {string} what @param {string} most */
  outOf: (what, most) => `${what}, out of ${most}`,
  markerSaid: (/** @type {string} */ verdict) => `The marker said: ${verdict}`,
  luckOfTheDeals: (/** @type {string[]} */ [low, high]) =>
    `On other deals it could be from ${low} to ${high}.`,
  comment: "Comment",
  commentOnLine: "Comment on a line, or click one",
  fileName: "File",
  lineNumber: "Line",
  lineComment: "Comment on this line",
  keepMarking: "It still holds",
  markAfresh: "Keep only my comments",
  hasNewer: "a newer attempt",
  removeAttempt: "Not theirs: remove it",
  removeWarning:
    "This attempt came in your zip. It is removed from this pupil, with your marking of it.",
  hasOwnAttempt:
    "This pupil has handed in here too. This would replace that as their last attempt.",
  handBackOne: "Hand this back",
  pupilHas: (/** @type {string} */ mark) => `Handed back with ${mark}.`,
  extension: "A later deadline for this pupil",

  // Other platforms.
  otherPlatforms: "Moodle and other platforms",
  dropZipOrWorksheet:
    "Drop the zip of work that you collected elsewhere. Or drop Moodle's grading worksheet, to get it back filled in.",
  oneFileOnly: "Drop one file. Put several pupils' work in a zip.",
  fileTooBig: (/** @type {number} */ most) => `That file is over ${most} MB. Drop it in parts.`,
  downloadHandIns: "Download all hand-ins",
  whoseWork: "Whose work is this?",
  bundleColumns: ["In the zip", "Pupil", "Files"],
  choosePupil: "Choose…",
  leaveOut: "Leave it out",
  noEntries: "No pupil's work was found in that file.",
  notInZip: (/** @type {string} */ names) => `Nothing changes for ${names}.`,
  settleMatches: "Choose a pupil for each yellow row, or leave it out.",
  addAttempts: "Add these as attempts",
  attemptsAdded: (/** @type {number} */ count) =>
    `New attempts: ${count}. Work that was here already is not added again.`,
  backToMoodle: "Back to Moodle",
  gradesFilled: (/** @type {number} */ count) => `Grades filled in: ${count}.`,
  filledWorksheet: "Download the worksheet",
  feedbackPages: "Download the feedback pages",
  moodleSteps:
    'In Moodle, choose "Upload grading worksheet" for the first, and "Upload multiple feedback files in a zip" for the second.',
};
