// The workshop in English. Other languages must have the same keys.

const SHARO = `// Return one of the moves, such as "E2".
// Whoever follows you must move around the cell that you take.
function move({ moves, board, sides }) {
  const isFree = (cell) => board[cell] === 0;
  const room = (cell) => sides[cell].filter(isFree).length;
  let best = moves[0];
  for (const cell of moves) {
    console.log(cell, "has free sides:", room(cell));
    // This leaves them the most room. Is that what you want?
    if (room(cell) > room(best)) best = cell;
  }
  return best;
}
`;

const MASTERMIND = `// Return one of the codes, such as "2946".
function move({ codes, history }) {
  for (const { guess, strikes, balls } of history) {
    // This uses only the strikes. What do the balls tell you?
    codes = codes.filter((c) => inPlace(c, guess) === strikes);
  }
  console.log("Codes that fit:", codes.length);
  return codes[0];
}

const inPlace = (code, guess) =>
  [...code].filter((digit, at) => digit === guess[at]).length;
`;

const VERBOSITY = `// Return a word, or null when you have no more.
function move({ task, secret, clues, hints, words }) {
  if (task === "secret") return words[0].secret;
  if (task === "clue") {
    const word = words.find((w) => w.secret === secret);
    return word?.clues[clues.length] ?? null;
  }
  // This uses only the first clue. What about the others?
  const fitting = words.filter((w) => w.clues[0] === clues[0]);
  console.log("The clues:", clues, "fit", fitting.length);
  return fitting[hints.length]?.secret ?? null;
}
`;

export const en = {
  // The editor.
  starters: { sharo: SHARO, mastermind: MASTERMIND, verbosity: VERBOSITY },
  title: "Workshop",
  theGameItself: (/** @type {string} */ game) => `${game} game`,
  language: "Language",
  handIn: "Hand in",
  notHandedIn: (/** @type {string} */ why) => `It was not handed in. ${why}`,
  downloadGame: "Download my program",
  replaceIn: (/** @type {string} */ what) =>
    `This takes the place of what you wrote for ${what}. Ctrl-Z in the editor brings that back.`,
  onlyCode:
    "The file has only your code, as the server did not answer. Download it again later, to get one that runs.",
  fieldsIn: (/** @type {string} */ none) =>
    `Write position.name for each of these, and ${none} for null.`,
  wholeBotGuide: "In this language a bot reads the game's lines itself. The guide lists them.",
  /** @type {Record<string, string>} */
  inStarters: {
    returnMove: 'Return one of the moves, such as "E2".',
    followerMoves: "Whoever follows you must move around the cell that you take.",
    hasFreeSides: "has free sides:",
    mostRoom: "This leaves them the most room. Is that what you want?",
    returnCode: 'Return one of the codes, such as "2946".',
    onlyStrikes: "This uses only the strikes. What do the balls tell you?",
    codesThatFit: "Codes that fit:",
    returnWord: "Return a word. When you have no more, return",
    onlyFirstClue: "This uses only the first clue. What about the others?",
    wordsThatFit: "Words that fit:",
    wholeBot: "It reads the game a line at a time, and prints one line for each TURN.",
    printOnErrors: "Print anything else like this.",
    wholeGame: "Write the game here. The handout is on the Work page.",
    yourGuess: "Your guess:",
    youTyped: "You typed",
  },

  // Keeping the code.
  signIn: "Sign in",
  signInExplained: "Your code is then saved on the server, and follows you to any computer.",
  saved: "Saved on the server. Your teacher can open it.",
  saving: "Saving…",
  unsent: "Not saved yet, as the server does not answer. Keep this tab open, and it will be sent.",
  notSavedYet: "Not saved yet. Choose a version above.",
  tooLong: "This file is too long to be saved on the server. Download it.",
  keyRefused: "Not saved, as your key no longer works. Download your code, and ask your teacher.",
  /** @param {string} name @param {string} time */
  changedElsewhere: (name, time) =>
    `${name} was also changed in another tab or on another computer (${time}). The one that you do not choose goes under Earlier versions.`,
  keepMine: "Keep this one",
  takeTheirs: "Use the other",
  versions: "Earlier versions",
  noVersions:
    "There are none yet. One is kept each time that you run your code, and every few minutes.",
  lineCount: (/** @type {number} */ count) => `${count} ${count === 1 ? "line" : "lines"}`,
  goBack: "Go back to this",

  // Mistakes in a program on the server.
  stoppedOnError: "The program stopped on an error here.",
  advice: {
    noMove: (/** @type {string} */ value) =>
      `Your function returned ${value}, which is not a move. Check each return.`,
    noFunction: (/** @type {string} */ name) =>
      `There is no function named ${name}. The starter shows how it begins.`,
    indent: () => "The spaces at the start of this line do not match the lines around it.",
    colon: () => "A colon is missing at the end of this line.",
    semicolon: () => "A semicolon is missing, here or at the end of the line before.",
    quote: () => "A text is opened with a quote and never closed.",
    bracket: () => "A bracket is missing or left over, here or above.",
    unknownName: (/** @type {string} */ name) =>
      `${name} is not known here. Check its spelling, and that it is defined before this line.`,
    noField: (/** @type {string} */ name) =>
      `That value has nothing called ${name}. Check the spelling.`,
    index: () => "This asks for a place beyond the end of a list or a text. The first place is 0.",
    key: (/** @type {string} */ key) => `${key} is not among that dictionary's keys.`,
    notNumber: () => "This text cannot be turned into a number.",
    types: () => "A value of the wrong type is used here, such as a text where a number is needed.",
    zero: () => "This divides by zero.",
    recursion: () => "A function calls itself without end.",
    noFile: () => "The file that this opens is not there. Check its name.",
    syntax: () =>
      "Python cannot read this. Look for a missing bracket, quote or comma, here or above.",
  },
  yourGame: "Your game",
  gameSteps: "Press Run, and play your own program in the terminal. When it works, press Hand in.",
  /** @type {Record<string, string | undefined>} */
  leaving: {
    ladder: "Your bot is on the ladder. If it leaves now, it loses the game that it is playing.",
    tournament: "Your bot is entered for the tournament, and plays only while this page is open.",
  },
  leaveGame: "Leave the game",
  stoppingLadder: "Your bot will stop once this game is over.",
  botDrew: "Your bot drew this game.",
  drawn: "Drawn games",
  drawsAreNoWins: (/** @type {number} */ count) =>
    `Drawn: ${count}. A draw does not count as a win.`,
  codeSent: (/** @type {string} */ games) =>
    `Your latest code for ${games} plays from the next game on.`,
  notSent: "Nothing was sent, since the new code does not load.",
  nothingToSend: "Nothing was sent, since your code has not changed.",

  // The editor's own parts.
  editor: "Editor",
  yourCode: "Your code",
  /** @type {Record<string, string>} */
  editorPhrases: {},
  download: "Download my bot",
  openFile: "Open a file",
  startAgain: "Back to the starter",
  replace: "Replace my code",
  replaceWarning: "This takes the place of what you wrote. Ctrl-Z in the editor brings that back.",
  /** @param {string} name @param {number} most */
  notCode: (name, most) =>
    `${name} cannot be opened. Choose a file of source code, not empty and of at most ${most} kB.`,
  keptHere: "Only this tab keeps your code. Download it before you close the tab.",
  reference: "What your bot is given",
  positions: {
    sharo: {
      moves: 'The cells that you may take: ["E2", "F2"].',
      board: 'board["E2"] is 0 if that cell is free, or else the seat that took it.',
      sides: 'sides["A1"] is the cells that share a side with it: ["B1", "A2"].',
      centre: "The cell that you move around. You are out when it has no free side.",
      you: "Your seat, from 1 to 4.",
      players: 'For each seat: { seat: 1, head: "C3", follows: 2, alive: true }.',
      contested: "The free cells that nobody may take in this round.",
      round: "The round, from 1.",
    },
    mastermind: {
      history: 'Your guesses so far: [{ guess: "2946", strikes: 1, balls: 2 }].',
      codes: 'Every code that the game allows: ["0123", "0124", …].',
    },
    verbosity: {
      task: '"guess", "clue" or "secret": what you are asked for.',
      clues: 'The clues so far: ["pet", "fur"].',
      hints: 'The wrong guesses, with their hints: [{ guess: "coat", letters: "cat" }].',
      secret: "The word to give clues for, or null when you are guessing.",
      words: 'The words that the house knows: [{ secret: "cat", clues: ["pet", "fur"] }].',
    },
  },
  returns: {
    sharo: "Return a cell.",
    mastermind: "Return a code as a string, or null to give up.",
    verbosity: "Return one word. null ends your clues, or gives up guessing.",
  },
  manners:
    "Variables outside move() last for one game. Ctrl-Enter runs your bot. Esc and then Tab leaves the editor.",
  otherLanguages: "On your own computer",

  // Names.
  whoseBot: "Whose bot is it?",
  nameExplained: "If you are ada, it plays as ada.bot.",
  /** @param {string} owner */
  writtenAs: (owner) =>
    `This tab also has code that was written ${owner ? `as ${owner}` : "before you gave your name"}.`,
  itIsMine: "It is mine: open it",
  deleteCode: "Delete it",
  deleteWarning: "That code cannot be brought back.",
  putAside:
    "This tab has put aside code that was written under another name. It comes back when that name signs in here.",
  /** @param {string} name */
  savedAsText: (name) =>
    `Saved as ${name}, since this browser holds back other files from here. Take .txt off its name to run it.`,

  // Running.
  tasks: { run: "Run", hundred: "Play 100", ladder: "Ladder", tournament: "Tournament" },
  stop: "Stop",
  opponents: "Level of the house bots",
  /** @type {Record<string, string>} */
  levelNames: { easy: "easy", medium: "medium", hard: "hard" },
  results: "Results",
  aims: {
    sharo:
      "Four players take cells, each around the head of the player that they follow. Whoever finds no free side there is out, and the last one in wins.",
    mastermind:
      "Find a secret of four different digits in few guesses. A strike is a right digit in the right place, and a ball is one in another place.",
    verbosity: "Find the secret word from your partner's clues, and give clues in your turn.",
  },
  firstSteps:
    "Press Run to watch your bot play. Then change it, and let Play 100 tell you whether it got better.",
  playing: "Your bot is playing…",
  /** @param {number} line */
  line: (line) => `Line ${line}`,
  /** @type {Record<Fault["kind"], (detail: string) => string>} */
  faults: {
    syntax: (detail) =>
      `JavaScript cannot read this. ${detail}. Look for a missing bracket or quote, here or above.`,
    threw: (detail) => detail,
    noFunction: () => "There is no function named move. Write: function move(position) { … }",
    noAnswer: (detail) => `move() returned ${detail}, which is not a move. Check each return.`,
    slow: (seconds) => `Stopped after ${seconds} s with no move. Is there an endless loop?`,
    slowStart: (seconds) =>
      `The code outside move() was stopped after ${seconds} s. Is there an endless loop?`,
    refused: (detail) => `The move was refused. ${detail}`,
    program: (detail) => detail,
    noLine: (line) =>
      `The program printed "${line}", which is not a move. Print anything else on standard error.`,
    noStart: () => "The browser could not start your bot. Try again, or reload the page.",
  },

  // A game.
  theGame: "The game",
  movesAndLogs: "Moves, with what the bot printed",
  botWon: "Your bot won this game!",
  botLost: "Your bot lost this game.",
  /** @param {number} tries */
  solvedIn: (tries) => `Solved in ${tries} ${tries === 1 ? "try" : "tries"}.`,
  unfinished: "Your bot could not go on.",
  /** @param {number} seed */
  deal: (seed) => `Deal ${seed}`,
  /** @param {number} id */
  gameNumber: (id) => `Game ${id}`,
  /** @param {number} count */
  tryNumber: (count) => `Try ${count}`,
  /** @type {Record<string, string>} */
  duties: { secret: "Secret", clue: "Clue", guess: "Guess" },
  noMove: "no more",
  passed: "had to pass",
  /** @param {number} round @param {string} centre @param {string} leader */
  wentOut: (round, centre, leader) =>
    `Out in round ${round}: it had to move around ${centre}, the head of ${leader}, which had no free side.`,
  tooManyLogs: "(The rest of this move's lines are left out.)",
  coachThinks: "The coach is going through the game…",
  nothingBetter: "The coach found no round in which another move was clearly better.",
  sameDeal: "Run this deal again",
  fullReplay: "Full replay",

  // Play 100.
  /** @param {number} count @param {number} all */
  played: (count, all) => `${count} of ${all} games played`,
  /** @param {string} level */
  against: (level) => `with ${level} house bots`,
  thisVersion: "This version",
  lastVersion: "Last version",
  /** @type {Record<string, (figure: string) => string>} */
  figures: {
    sharo: (share) => `${share} won`,
    mastermind: (mean) => `${mean} guesses a game`,
    verbosity: (mean) => `${mean} points a turn`,
  },
  /** @param {string} range */
  interval: (range) => `Luck aside, probably ${range} (95% interval)`,
  verdicts: {
    better: "This version is better.",
    worse: "The last version was better.",
    close: "Too close to call: it could be luck.",
    same: "No difference: they did the same in every game.",
  },
  /** @param {number} better @param {number} worse */
  betterAndWorse: (better, worse) =>
    `On the same deals, this one did better in ${better} and worse in ${worse}.`,
  evenChance: "Of four equal players, each wins about one game in four.",
  changeAndCompare: "Change your code and play 100 again, to see the two side by side.",
  /** @param {number} most */
  unsolvedCount: (most) => `A game that is unsolved, or longer, counts as ${most} guesses.`,
  lost: "Lost games",
  longest: "Longest games",
  lowest: "Games with the fewest points",

  // The ladder.
  /** @param {string} level */
  houseBot: (level) => `${level} house bot`,
  /** @param {number} wins @param {number} draws */
  climbed: (wins, draws) => `Won: ${wins}. Drawn: ${draws}.`,
  /** @param {number} gain */
  ratingChange: (gain) => `Change in rating: ${gain > 0 ? "+" : ""}${gain}.`,
  /** @param {string} level */
  above: (level) => `Your bot is above ${level}!`,
  /** @param {number} points @param {string} level */
  pointsTo: (points, level) => `Its rating must rise by ${points} to pass ${level}.`,
  /** @param {string} level */
  opponentsAre: (level) =>
    `It plays the level nearest to its rating, which was ${level} in the latest game. A win gains points, a draw counts as part of a win, and any other place loses some.`,
  settles: "Luck moves a young rating a long way. It settles as your bot plays more.",
  leftLadder: "Your bot could not finish a game, which counts as lost. Mend it, and climb on.",
  notRated: "The server could not save that game, so your rating stands. Tell your teacher.",

  // The tournament.
  /** @param {string} name */
  ready: (name) =>
    `${name} is ready, and waits for the teacher to start a tournament for bots. Keep this tab open.`,
  /** @param {string} name */
  inTournament: (name) => `${name} is in the tournament. Keep this tab open.`,
  drafted: "The teacher has started a tournament for bots, and your bot is in it.",
  sendLatest: "Send in my latest code",
  tournamentRunning:
    "A tournament for bots is under way, and until it ends they play nothing else. Press Tournament to enter it.",

  // The kit, and the input file of a game.
  inputFile: "words.txt, which your program reads",
  inputIsThere: "The file is there",
  botsIntro:
    "A bot is a program that reads lines and answers them. Start from one that already plays, and make it cleverer.",
  kit: "Your kit",
  kitFiles: {
    "starter_bot.py": "A working bot in Python, with this server's address filled in.",
    "starter_bot.cpp": "A working bot in C++, which talks through standard input and output.",
    "bridge.py": "Connects such a program, in any language, to this server.",
    "arena.py":
      "Plays many games, to tell you whether your bot has got better. Keep it beside bridge.py.",
    "PROTOCOL.md": "Every command and every reply.",
  },
  downloadFile: "Download",
  downloadHeld:
    "This browser may hold a download back as insecure. Choose Keep in its list of downloads, or use Copy.",
  copy: "Copy",
  botsGuide: "A first bot, step by step",
  howBotsTalk: "How a bot talks",
  /** @param {string} host @param {number} port */
  botsConnect: (host, port) =>
    `It connects to ${host}, port ${port}, and answers every TURN with a move.`,
  tryByHand: "Try it by hand",
};
