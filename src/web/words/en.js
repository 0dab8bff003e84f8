// What several pages share, and the small pages, in English. Other languages must have the same keys.

export const en = {
  // Everywhere.
  pages: {
    "/": "Play",
    "/work": "Work",
    "/bots": "Workshop",
    "/terminal": "Terminal",
    "/screen": "Projector",
    "/desk": "Teacher",
    "/docs/": "Guides",
  },
  print: "Print",
  leaveAnyway: "Leave anyway",
  close: "Close",
  offline: "The server cannot be reached just now. Try again in a moment.",
  notices: "Notices",
  partings: {
    lost: "The connection is lost. Trying again…",
    shutdown: "The server has stopped. This page goes on by itself when it is back…",
    replaced: "You are now playing in another tab or on another device.",
    kicked: "The teacher has disconnected you.",
    quit: "The connection is closed.",
  },
  connectedAgain: "Connected again.",
  seatIsBack: "You have your seat back.",
  isGone: {
    game: "The server no longer has the game that you were playing.",
    table: "The table that you were at is gone, or has started without you.",
  },
  signOut: "Sign out",
  signOutForgets: "This tab forgets your name, your chat and any game in hand.",
  signOutNeedsKey: "You will need your key to sign in again.",
  signOutWipesCode: "Your workshop code is wiped too, so first download what you want to keep.",
  paused: "The teacher has paused all games. The clocks have stopped.",
  youAreMuted: "The teacher has switched your chat off.",
  comeBack: "Connect again",
  chooseFile: "Choose a file",

  // Assignments.
  workOf: (/** @type {string} */ name) => `Work for ${name}`,
  noWork: "No work is set for your class.",
  wrongSlip: "That name and key are not those of a slip. Check them, or ask your teacher.",
  readHandout: "Read the handout",
  dueOn: (/** @type {string} */ time) => `Due on ${time}.`,
  noDeadline: "There is no deadline.",
  countsAsLate: "You can still hand in, but it will show as late.",
  workClosed: "It takes no more attempts.",
  dropWork: "Drop your files here, all at once, or a zip. Your last attempt counts.",
  zipTheFolder: "That could not be read. If it is a folder, zip it first.",
  sending: "Sending…",
  feedback: "Feedback",
  placeInQueue: (/** @type {number} */ place) =>
    place ? `Your place in the queue: ${place}` : "Marking it now…",
  attemptsMade: (/** @type {number} */ count) =>
    count ? `${count} ${count === 1 ? "attempt" : "attempts"}` : "nothing handed in",
  show: "Show",
  attemptNumber: (/** @type {number} */ number) => `Attempt ${number}`,
  lastAttempt: (/** @type {number} */ number) => `Attempt ${number}, which counts`,
  toWorkshop: "Write it in the workshop",
  sendUpLadder: "Climb the ladder",
  serverPlaysIt: {
    tournament: "The server is running your bot for the tournament.",
    ladder: "The server is playing your bot on the ladder. You can close this page.",
  },
  /** @param {number} games @param {number} rating */
  climbedTo: (games, rating) => `Games: ${games}. Rating: ${rating}.`,

  // A pupil's program in a terminal.
  programOutput: "What the program prints",
  typeForProgram: "Type here, then Enter",
  sendLine: "Enter",
  endInput: "End of input",
  programFiles: "Files that it has written",
  building: "Building…",
  programRuns: "The program is running.",
  programEnded: "The program has ended.",
  programStopped: "The program was stopped.",
  /** Either handout's. */
  inputNames: ["words.txt", "parole.txt"],
  sampleInput: "planet\norbit\nround\nspace\n",

  // Names.
  waitForDoor: "Leave this page open. It lets you in as soon as the door opens.",
  onlyForClass: "This is only for its class. Type the key on your slip, or the teacher's.",
  showIt: "Show it",
  welcome: "Come and play.",
  tagline: "Crack a code, box your friends in, or find the secret word.",
  yourName: "Your name",
  haveKey: "I have a key",
  key: "Key",
  enter: "Let me in",
  /** @param {string} name */
  hello: (name) => `Hello, ${name}!`,
  yourKey: "Your key",

  // The lobby.
  blurbs: {
    mastermind: "Crack a secret number from its strikes and balls.",
    sharo: "Four players move at once. Box the others in.",
    verbosity: "Find the secret word from your team's clues.",
  },
  sampleWord: "W?RD",
  playAlone: "Play alone",
  playClass: "Play with the class",
  playBots: "With bots",
  raceClassmate: "Race a friend",
  raceBot: "Race a bot",
  rules: "Rules",
  options: "Options",
  length: "Length",
  digits: "Digits",
  repeats: "Repeats",
  yesOrNo: { no: "No", yes: "Yes" },
  seconds: "Seconds",
  noLimit: "No limit",
  turns: "Turns",
  teamSize: "Team size",
  yourTeam: "Your team",
  either: "Either",
  levels: { easy: "Easy", medium: "Medium", hard: "Hard" },
  tables: "Tables",
  noTables: "Nobody is at a table just now.",
  /** @param {number} count */
  needs: (count) => `needs ${count} more`,
  underWay: "under way",
  noGames: "No game has finished yet.",
  states: {
    lobby: "in the lobby",
    waiting: "waiting",
    playing: "playing",
    watching: "watching",
    dropped: "cut off",
    absent: "absent",
  },

  // Scores.
  game: "Game",
  who: "Who",
  kinds: { people: "People", bots: "Bots" },
  name: "Name",
  games: "Games",
  tournament: "Tournament",
  /** @param {number} round @param {number} rounds */
  roundOf: (round, rounds) => `round ${round} of ${rounds}`,
  finalStandings: "final standings",
  /** @param {number} round @param {number} rounds */
  stoppedAfter: (round, rounds) => `stopped after round ${round} of ${rounds}`,
  measures: { wins: "Won", points: "Points" },
  /** @param {string} low @param {string} high */
  range: (low, high) => `${low} to ${high}`,
  rangeMeans:
    "Luck aside, each score would lie in the range under it, 95 times in 100. Few or uneven games widen the range. A missed game counts as the lowest result.",
  tooClose: "too close to call against the next",
  /** @param {number} count */
  missed: (count) => `${count} missed`,
  stayForRound: "A tournament is under way. Just wait: you will be seated for its next round.",

  // The ladder.
  ladder: "Ladder",
  ladderToday: "Shar-o · today's ladder",

  // Games.
  coach: "Ask the coach",
  /** @param {string} game */
  endedMeanwhile: (game) => `${game} ended while you were away`,
  /** @param {number} count */
  tries: (count) => `${count} ${count === 1 ? "try" : "tries"}`,
  /** @param {number} round */
  round: (round) => `Round ${round}`,
  /** @param {string} team */
  team: (team) => `Team ${team.toUpperCase()}`,
  outcomes: {
    solved: "found",
    timeout: "out of time",
    conceded: "given up",
    exhausted: "out of points",
  },

  // Replays and the projector.
  replay: "Replay",
  /** @param {string} id */
  replayNumber: (id) => `replay ${id}`,
  noReplay: "Nothing to play back",
  notAReplay: "This address does not end in the number of a game.",
  /** @param {string} id */
  replayIsGone: (id) =>
    `There is no replay of game ${id}. It may not be over yet, or it may have been erased or cleared away.`,
  toYourGames: "Go to your games",
  position: "Position in the game",
  play: "Play",
  pause: "Pause",
  back: "Back",
  forward: "Next",
  live: "Live",
  inBrowser: "In a browser",
  inTerminal: "In a terminal",
  /** @param {string} page */
  qrCode: (page) => `QR code for ${page}`,
  /** @param {string} count */
  connected: (count) => `${count} connected`,
  fullScreen: "Full screen",

  // Copying a file.
  copyAll: "Copy it all",
  copied: "Copied.",
  copyByHand: "It is selected. Press Ctrl+C to copy it.",
  /** @param {string} name */
  pasteInto: (name) => `Paste this into your editor, and save it as ${name}.`,

  // The terminal.
  /** @param {string} command */
  terminalIntro: (command) =>
    `The same as typing ${command}. Try HELP, or MODE bot to see what a bot sees.`,
  command: "Command",
  send: "Send",
};
