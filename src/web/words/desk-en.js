// The teacher's desk in English. Other languages must have the same keys.

export const en = {
  // The lesson.
  desk: "Teacher's desk",
  teacherKey: "Teacher's key",
  whereIsKey:
    "On the server's computer you need no key: press Enter in the server's window. “recess key” shows it for any other.",
  ticketRefused: "This link no longer opens the desk. Press Enter in the server's window again.",
  openDesk: "Open the desk",
  lockDesk: "Lock the desk",
  tabs: { lesson: "The lesson", register: "The class", work: "Assignments", results: "Results" },
  whoIsHere: "Who is here",
  needsSlip: "not signed in with a slip",
  letVisitorsIn: "Let visitors in",
  backup: "Backup of every class",
  pauseGames: "Pause all games",
  muteChat: "Mute the chat",
  closeDoor: "Close the door",
  listedSecrets: "Listed secrets only",
  shareWords: "Share my words with bots",
  /** @param {string} here @param {number} troubled @param {number} absent */
  classCount: (here, troubled, absent) =>
    `Here: ${here}. May need you: ${troubled}.${absent ? ` Absent: ${absent}.` : ""}`,
  nobodyYet: "Nobody has come in yet.",
  troubles: {
    errors: "several errors in a row",
    idle: "silent for a while",
    stuck: "not playing for a while",
    dropped: "cut off",
    absent: "absent",
  },
  muted: "muted",
  mute: "Mute",
  unmute: "Unmute",
  kick: "Disconnect",
  rename: "Rename",
  newKey: "New key",
  /** @param {string} name */
  newKeyWarning: (name) =>
    `Give ${name} a new key? The old one, and any slip with it, will stop working.`,
  /** @param {string} name */
  keyOf: (name) => `The new key of ${name}`,
  announcement: "Message to everyone",
  announce: "Announce",
  rounds: "Rounds",
  gamesARound: "Games a round",
  leftOut: "Left out of the tournament",
  leftOutReasons: {
    "sitting-out": "chose to sit it out",
    second: "another connection of theirs is playing",
    "not-ready": "no name yet",
    "not-signed-in": "not signed in with a key",
    door: "came after the door was closed",
    "not-answering": "not answering, so not waited for",
    gone: "not connected",
  },
  /** @param {string} topics */
  examsPassed: (topics) => `exams passed: ${topics}`,
  /** @param {number} games */
  lessonRestored: (games) =>
    `The server was restarted, and the lesson and your settings are back. Games restored: ${games}.`,
  /** @param {number} games */
  gamesCalledOff: (games) => `Games called off, which could not be restored: ${games}.`,
  tournamentResumed: "The tournament was taken up where it stood.",
  /** @param {number} count */
  unsaved: (count) =>
    `Results not yet saved: ${count}. The disk is full or failing. Make room on it, and leave the server running: it keeps trying.`,
  folderFull:
    "The records are full, or have had too many new names today, so some results are not stored. The server's window says which.",
  secondsFor: {
    mastermind: "Seconds for a guess",
    sharo: "Seconds for a move",
    verbosity: "Seconds for a phase",
  },
  pauseAfterRound: "Pause after a round (s)",
  mostTries: "Most tries",
  largestTeam: "Largest team",
  botsInEmptySeats: "Bots in empty seats",
  secretsFrom: "Secrets",
  secretSources: { random: "From the list", team: "Set by the teams" },
  hintRule: "Hint",
  hintRules: { strict: "Strict", loose: "Loose" },
  wordsIn: "Words in",
  startTournament: "Start the tournament",
  stopTournament: "Stop the tournament",
  /** @param {string} game */
  stopWarning: (game) =>
    `Stop the ${game} tournament? The standings stay as they were after the last whole round.`,
  closeTable: "Close table",
  /** @param {string} table @param {string} game @param {string} players */
  closeWarning: (table, game, players) =>
    `Close table ${table} (${game}: ${players})? Its game ends now, and does not count.`,
  latestGames: "Latest games",
  eraseGame: "Erase",
  /** @param {number} id @param {string} game @param {string} players */
  eraseWarning: (id, game, players) =>
    `Erase game #${id} (${game}: ${players})? It is removed from the records, totals and ratings for good. If it was part of a tournament, the standings still count it.`,
  downloads: "Downloads",
  format: "Format",
  formats: {
    xlsx: "Spreadsheet (.xlsx)",
    comma: "CSV, if you write 11.5",
    semicolon: "CSV, if you write 11,5",
  },
  workbookHeld:
    "At this address the browser holds back an .xlsx. To get one, choose Keep in its list of downloads.",
  sheets: {
    results: "Results sheet",
    standings: "Standings sheet",
    exams: "Exams sheet",
    marks: "Marks sheet",
    class: "Class list sheet",
  },
  everyMove: "Every move, as JSON",
  tooManyKeys: "Too many wrong keys have come from this address. Wait a few seconds.",
  requestFailed: "The server could not do that. Try again; its window may say why.",
  backupHasKey: "A backup holds your key, so keep it where no pupil can read it.",
  archive: "Results so far",
  earlierTournaments: "Earlier tournaments",
  noTournaments: "No tournament has played a whole round yet.",
  examResults: "Exam results",
  noExams: "Nobody has finished an exam yet.",
  examsExplained: "Each name's best result. A tick is a pass, with every answer right.",
  notTried: "not tried",
  /** @param {number} count */
  attempts: (count) => `${count} ${count === 1 ? "attempt" : "attempts"}`,
  restInDownload: "There are more than can be shown here. The sheet under Downloads has them all.",

  // Classes and pupils.
  classes: "Classes",
  noClasses: "There is no class yet, so anyone may play, under any name.",
  dropNewClass: "To add a class, drop its list here.",
  aboutClasses:
    "With a class list each pupil gets a slip, and keeps their results whatever they are called. Add one at the top of the desk.",
  visitors: "Visitors",
  aboutVisitors:
    "Whoever has no slip is a visitor. They are kept out until you let them in, under “The lesson”. Then they play apart, and see nothing of any class.",
  archivedClasses: "Archived",
  isArchived: "This class is archived, so its slips do not work.",
  thisClass: "This class",
  className: "Name of the class",
  archiveClass: "Archive",
  /** @param {string} name */
  archiveWarning: (name) =>
    `Archive ${name}? Its slips stop working. You keep all its results, and can bring it back.`,
  bringClassBack: "Bring it back",
  deleteClass: "Delete the class",
  /** @param {string} name */
  deleteClassWarning: (name) =>
    `Delete ${name}, with all its pupils, games and results? This cannot be undone. Only an earlier backup will still have them.`,
  notWiped:
    "It is deleted, but traces may be left in the data folder until its disk has room. The server's window says more.",
  pupils: "Pupils",
  clickAPupil: "Click a pupil for their page.",
  formerPupils: "No longer in the class",
  hasLeft: "No longer in the class, so their slip does not work.",
  newName: "New playing name",
  renameKeepsAll:
    "They keep their slip and their results. To correct the full name, edit the class list.",
  merge: "Add them up",
  deletePupil: "Delete",
  /** @param {string} name */
  deletePupilWarning: (name) =>
    `Delete ${name} and all that is theirs? This cannot be undone. Others' games with them stay, with a blank in their seat.`,
  totalsColumns: ["Game", "As", "Played", "Won", "Rating", "Ladder"],
  examColumns: ["Topic", "Best"],
  tournaments: "Tournaments",
  tournamentColumns: ["Game", "When", "As", "Rank", "Score"],
  /** @param {number} rank @param {number} entries */
  rankOf: (rank, entries) => `${rank} of ${entries}`,
  outcomes: { win: "won", draw: "drawn", loss: "lost" },
  noResultsYet: "No results yet.",

  // Lists and slips.
  lists: {
    pupils: {
      title: "Class list",
      none: "It has no list yet.",
      /** @param {number} count */
      inUse: (count) => `${count} ${count === 1 ? "pupil" : "pupils"}, each with a slip.`,
      dropHere: "Drop a newer list of this class here.",
      /** @param {number} count */
      count: (count) => `Pupils: ${count}.`,
      columns: ["First name", "Surname", "Plays as"],
      add: "Add a pupil",
      pasteHere: "One pupil a line, or cells copied from a spreadsheet",
      /** @param {number} count @param {string} name */
      useWarning: (count, name) => `Use this list of ${count} for ${name}?`,
      whoIsPlaying:
        "Anyone who is playing without a slip may finish their game, and is then asked for one.",
    },
    words: {
      title: "Word list",
      none: "None, so Verbosity uses its own words.",
      /** @param {number} count */
      inUse: (count) =>
        `Verbosity draws from your ${count === 1 ? "word" : `${count} words`} first.`,
      dropHere: "Drop a spreadsheet or a text file here.",
      /** @param {number} count */
      count: (count) => `Secrets: ${count}.`,
      columns: ["Secret", "Clues"],
      add: "Add a word",
      pasteHere: "One secret a line, followed by any clues: volcano mountain lava",
      /** @param {number} count */
      useWarning: (count) => `Use this word list of ${count}?`,
      whoIsPlaying: "Games under way keep the words that they have.",
    },
  },
  wordsFromFlag: "They come from --words, which counts each time that it is given.",
  removeWords: "Remove the list",
  /** @param {number} count */
  removeWordsWarning: (count) =>
    `Remove your word list of ${count}? The server keeps no copy of it.`,
  nameTheClass: "Give the class a name first, such as 3A.",
  looksLikeAnotherClass:
    "Most of the class would be taken off. If this is another class, close this and add it at the top of the desk.",
  news: { new: "new", back: "back in the class", changed: "changed" },
  /** @param {string} changes */
  changed: (changes) => `Changed, with the same key and results: ${changes}.`,
  /** @param {string} names */
  keyless: (names) =>
    `No key can be printed for ${names}, since it was not made from your present key. Open their page, and click “New key”.`,
  pasteOrType: "Paste or type",
  readIt: "Read it",
  edit: "Edit",
  unreadableFile: "That cannot be opened. Give one file, and not a folder.",
  /** @param {number} most */
  tooLong: (most) => `The desk takes lists of up to ${most} rows. Split this one.`,
  mendHere:
    "Only the ticked rows are used. To mend one, type in its boxes: your file need not change.",
  closeLosesMending: "Close without using this list? The changes that you made here will be lost.",
  readingLosesMending: "Read the file again? The changes that you made here will be lost.",
  closeLosesText: "Close without reading it? What you put in the box will be lost.",
  discard: "Discard the changes",
  use: "Use",
  line: "Line",
  remarks: "Remarks",
  /** @param {number} row */
  useRow: (row) => `Use row ${row}`,
  /** @param {number} out @param {number} marked */
  rowCounts: (out, marked) => `Left out: ${out}. Marked for you to check: ${marked}.`,
  onlyMarked: "Only the marked rows",
  swapNames: "Swap first names and surnames",
  notInFile: "On the list now, but not in the new one. Tick it to keep it.",
  /** @param {string} names */
  notInNewList: (names) => `On the list now, but not in this one: ${names}.`,
  /** @param {string} name */
  thisIs: (name) => `This is ${name}`,
  keepThem: "Keep them too",
  slipsStop: "Their slips stop working until they are on the list again.",
  wrongLetters: "Wrong letters?",
  readAs: "Read the file again as",
  encodings: {
    "": "whatever seems likeliest",
    "utf-8": "Unicode (UTF-8)",
    "windows-1252": "Western European (Windows)",
    macintosh: "Western European (Mac)",
    "windows-1250": "Central European (Windows)",
    "windows-1251": "Cyrillic (Windows)",
    "windows-1253": "Greek (Windows)",
    "windows-1254": "Turkish (Windows)",
    "windows-1256": "Arabic (Windows)",
  },
  useList: "Use this list",
  mendFirst: "Mend the red rows first, or take their ticks off.",
  noRows: "No row is ticked.",
  /** @param {string} names */
  added: (names) => `Added: ${names}.`,
  /** @param {string} names */
  stillMarked: (names) => `In the list, but still marked for you to check: ${names}.`,
  /** @param {string} names */
  removed: (names) => `Taken off: ${names}.`,
  /** @param {string} rows */
  skipped: (rows) => `Rows that are left out: ${rows}.`,
  /** @param {number} count */
  others: (count) => `${count} more`,
  slips: "Slips",
  printSlips: "Print the slips",
  slipsFor: "For",
  wholeClass: "the whole class",
  slipsAreSecret: "Whoever sees a slip can play as that pupil, so keep this off the projector.",
  /** @param {string} page */
  noNetwork: (page) =>
    `Only this computer can reach ${page}. Connect it to the class's network, and start the server again before you print.`,
  scanOrOpen: "Scan the code. Or fill in these boxes at",
  openOnly: "Fill in these boxes at",
  ownKey: "your own key",
  andThen: "and then",
};
