// The page in English. Other languages must have the same keys.

export const en = {
  // Everywhere.
  pages: {
    "/": "Play",
    "/bots": "Bots",
    "/terminal": "Terminal",
    "/screen": "Projector",
    "/desk": "Teacher",
  },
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
  gameIsGone: "The server no longer has the game that you were playing.",
  paused: "The teacher has paused all games. The clocks have stopped.",
  youAreMuted: "The teacher has switched your chat off.",
  comeBack: "Connect again",

  // Names.
  welcome: "Come and play.",
  tagline: "Crack a code, box your friends in, or find the secret word.",
  yourName: "Your name",
  haveKey: "I have a key",
  key: "Key",
  enter: "Let me in",
  /** @param {string} name */
  hello: (name) => `Hello, ${name}!`,
  changeName: "Change name",
  lockName: "Lock my name",
  lockExplained:
    "You get a key, and from then on nobody can use your name without it. Not even you!",
  yourKey: "Your key",
  keepKey: "Write it down now. It is never shown again.",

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
  level: "Bots",
  levels: { easy: "Easy", medium: "Medium", hard: "Hard" },
  tableName: "Table name",
  tables: "Tables",
  noTables: "Nobody is at a table just now.",
  /** @param {number} count */
  needs: (count) => `needs ${count} more`,
  underWay: "under way",
  join: "Join",
  watch: "Watch",
  /** @param {string[]} names */
  present: (names) => `Here now: ${names.join(", ")}`,
  yourGames: "Your games",
  noGames: "No game has finished yet.",
  results: { win: "won", loss: "lost", draw: "drawn" },
  chat: "Chat",
  chatEmpty: "All quiet. Say hello!",
  messages: "Messages",
  message: "Message",
  say: "Say",
  toTeam: "To my team",
  toEveryone: "To everyone",
  chatOff: "Chat is off",
  /** @param {string} name */
  fromTeam: (name) => `${name}, to the team`,

  // Scores.
  leaderboard: "Leaderboard",
  noScores: "Nobody is on this board yet. Be the first!",
  game: "Game",
  who: "Who",
  when: "When",
  kinds: { people: "People", bots: "Bots" },
  periods: { all: "All time", day: "Last day" },
  name: "Name",
  games: "Games",
  wins: "Wins",
  triesScore: "Score",
  rating: "Rating",
  gain: "Gain",
  fewerTries: "Lower is better. It comes nearer to your mean number of tries the more you play.",
  yourResults: "Your results",
  noResults: "Finish a game, and your results appear here.",
  /** @param {number} games @param {number} wins @param {number} draws */
  record: (games, wins, draws) =>
    `Played ${games} · won ${wins}${draws ? ` · drawn ${draws}` : ""}`,
  /** @param {number} length @param {number} digits @param {boolean} repeats */
  variant: (length, digits, repeats) =>
    `${length} digits out of ${digits}${repeats ? ", with repeats" : ""}`,
  /** @param {number} best @param {string} mean */
  bestAndMean: (best, mean) => `your best is ${best}, and your mean ${mean}.`,
  /** @param {string} mean */
  optimum: (mean) => `Perfect play has a mean of ${mean}.`,
  gamesByTries: "Games by tries",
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

  // The ladder, and one's own bots.
  ladder: "Ladder",
  ladderToday: "Shar-o · today's ladder",
  ladderExplained:
    "Shar-o against the house bots nearest your rating. Only first place takes you up, and leaving is a loss. Can you pass them all?",
  climbLadder: "The ladder",
  houseBots: { easy: "Easy bot", medium: "Medium bot", hard: "Hard bot" },
  /** @param {string} level */
  onLadder: (level) => `ladder, against ${level.toLowerCase()} bots`,
  /** @param {number} rating @param {string} gain */
  climbed: (rating, gain) => `Your ladder rating is ${rating} (${gain}).`,
  yourBots: "Your bots",
  /** @param {string} name */
  awaitingGame: (name) =>
    `Waiting for the next game of ${name}. One that is too quick to watch is played back as soon as it ends.`,

  // At a table.
  /** @param {string} table @param {number} count */
  waitingAt: (table, count) => `Table ${table} is waiting for ${count} more.`,
  /** @param {string} game */
  seatKept: (game) => `You left a game of ${game}, and your seat is still there.`,
  backToGame: "Back to the game",
  /** @param {string} names */
  restored: (names) =>
    `The server was restarted, and the game is as it was. Its clock waits a little for ${names}.`,
  lastCall: "Nearly everyone has finished this round. It closes in:",
  emptySeat: "empty seat",
  startNow: "Start now, with bots if needed",
  leave: "Leave",
  leaveWarning: "If you are still in the game, you lose it.",
  rated: "rated",
  unrated: "friendly",
  watching: "watching",
  timeLeft: "Time left",
  you: "you",
  secret: "Secret",
  giveUp: "Give up",
  giveUpWarning: "You will see the secret, but it counts as not found.",
  coach: "Ask the coach",
  youWin: "You win!",
  /** @param {string} names @param {number} count */
  won: (names, count) => `${names} ${count === 1 ? "wins" : "win"}!`,
  /** @param {string} names */
  drawn: (names) => `A draw between ${names}.`,
  gameOver: "Game over.",
  calledOff: "The game was called off.",
  /** @param {string} game */
  endedMeanwhile: (game) => `${game} ended while you were away`,
  again: "Play again",
  toLobby: "Back to the lobby",

  // Mastermind.
  yourGuess: "Your guess",
  guess: "Guess",
  erase: "Rub out",
  /** @param {number} length */
  firstGuess: (length) => `Find the secret ${length} digits. Make your first guess.`,
  /** @param {number} strikes @param {number} balls */
  score: (strikes, balls) => `${strikes} strike ${balls} ball`,
  /** @param {number} attempt */
  triedBefore: (attempt) => `That was also try ${attempt}.`,
  /** @param {number} seconds */
  guessInTime: (seconds) => `Make each guess within ${seconds} s, or you lose the game.`,
  strikeMeans: "Strike: right digit, right place",
  ballMeans: "Ball: right digit, wrong place",
  /** @param {string} name */
  guessesOf: (name) => `Guesses of ${name}`,
  /** @param {number} attempt @param {number} most */
  tryOf: (attempt, most) => `Try ${attempt} of ${most}`,
  /** @param {number} count */
  tries: (count) => `${count} ${count === 1 ? "try" : "tries"}`,
  /** @param {number} count */
  racing: (count) => `A race of ${count}`,
  othersRacing: "You are done. The others are still guessing.",
  outOfTime: "Time ran out.",
  outOfTries: "That was your last try.",
  racerStates: {
    solved: "solved",
    conceded: "gave up",
    exhausted: "out of tries",
    timeout: "out of time",
    left: "left",
  },

  // Shar-o.
  board: "Board",
  /** @param {number} round */
  round: (round) => `Round ${round}`,
  /** @param {string} centre @param {string} leader */
  moveAround: (centre, leader) => `Take a cell around ${centre}, the head of ${leader}.`,
  /** @param {string} cell */
  youChose: (cell) => `You chose ${cell}.`,
  /** @param {string} names */
  waitingFor: (names) => `Waiting for ${names}.`,
  /** @param {number} round @param {string} centre */
  wentOut: (round, centre) =>
    `You went out in round ${round}: your centre, ${centre}, had no free side.`,
  /** @param {number} round */
  seeRound: (round) => `Show round ${round}`,
  seeLastBoard: "Show the last round",
  /** @param {string} cell */
  playedForYou: (cell) => `You did not move in time, so the server played ${cell} for you.`,
  youPass: "You pass: every cell you could take is contested.",
  youAreOut: "You are out. Stay and watch!",
  yourMoves: "Your moves",
  /** @param {string} name */
  follows: (name) => `follows ${name}`,
  out: "out",
  /** @param {number} place */
  place: (place) => `${["1st", "2nd", "3rd", "4th"][place - 1]} place`,
  /** @param {string} name */
  headOf: (name) => `head of ${name}`,
  /** @param {string} name */
  takenBy: (name) => `taken by ${name}`,
  cellNotes: {
    centre: "your centre",
    legal: "you may take it",
    chosen: "chosen",
    contested: "contested",
  },
  studyNotes: {
    centre: "centre",
    legal: "legal move",
    chosen: "played",
    better: "better move",
    contested: "contested",
    trap: "no free side",
    "by-server": "played by the server",
  },
  /** @param {string} name @param {string} centre @param {string} leader */
  isOut: (name, centre, leader) =>
    `${name} is out: their centre, ${centre}, the head of ${leader}, has no free side.`,
  /** @param {number} round @param {string} centre */
  outIn: (round, centre) => `out in round ${round}: ${centre} had no free side`,
  /** @param {number} round */
  leftIn: (round) => `left in round ${round}`,
  /** @param {string} name @param {string} cell */
  playedFor: (name, cell) => `${name} did not move, so the server played ${cell} for them.`,
  boardTip:
    "Click a cell, or use the arrow keys and Enter. Any other cell tells you why it is not yours to take.",

  // Verbosity.
  /** @param {string} team */
  team: (team) => `Team ${team.toUpperCase()}`,
  points: "Points",
  /** @param {number} turn @param {number} turns */
  turnOf: (turn, turns) => `Turn ${turn} of ${turns}`,
  phases: { secret: "Secret", clues: "Clues", guess: "Guess" },
  roles: { setters: "holds the secret", cluers: "gives clues", guessers: "guesses" },
  tasks: {
    secret: {
      prompt: "Choose a secret word for the other team.",
      label: "Secret word",
      send: "Set it",
    },
    clue: { prompt: "Give clues, then press Done.", label: "Clue words", send: "Give" },
    guess: { prompt: "What is the secret word?", label: "Your guess", send: "Guess" },
  },
  /** @param {string} names */
  choosing: (names) => `The secret is up to ${names}.`,
  /** @param {string} names */
  cluing: (names) => `Clues are coming from ${names}.`,
  /** @param {string} names */
  guessing: (names) => `Over to ${names} to guess.`,
  drawingSecret: "The secret is about to show. Let the guessers look away.",
  wordSources: {
    en: "The words are in English.",
    it: "The words are in Italian.",
    class: "The words come from your teacher's list.",
  },
  lookAway: "You will guess, so keep your eyes off your neighbours' screens!",
  ready: "Done",
  clues: "Clues",
  wrongGuesses: "Wrong guesses",
  noLetters: "no letters",
  /** @param {number} points */
  worth: (points) => `worth ${points}`,
  outcomes: {
    solved: "found",
    timeout: "out of time",
    conceded: "given up",
    exhausted: "out of points",
  },
  explainHint: "Explain the last hint",
  nextSecret: "Next time I want to",
  wishes: { guess: "guess", clue: "give clues" },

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
  theCoach: "The coach",
  whoseMoves: "Whose moves",
  thinking: "Thinking…",
  /** @param {string} name */
  noMoveOf: (name) => `${name} made no move in this round.`,
  worstFirst: "Rounds with a clearly better move, worst first.",
  onlyEstimates: "The coach has to guess how the others play, so its figures are estimates.",
  noBetterMove: "The coach's search found no clearly better move in this game.",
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

  // Bots.
  writeBot: "Write a bot",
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
  download: "Download",
  howBotsTalk: "How a bot talks",
  /** @param {string} host @param {number} port */
  botsConnect: (host, port) =>
    `It connects to ${host}, port ${port}, and answers every TURN with a move.`,
  tryByHand: "Try it by hand",
  /** @param {string} command */
  terminalIntro: (command) =>
    `The same as typing ${command}. Try HELP, or MODE bot to see what a bot sees.`,
  command: "Command",
  send: "Send",

  // The teacher's desk.
  desk: "Teacher's desk",
  teacherKey: "Teacher's key",
  whereIsKey:
    "On the server's computer you need no key: press Enter in the server's window. “recess key” shows it for any other.",
  ticketRefused: "This link no longer opens the desk. Press Enter in the server's window again.",
  openDesk: "Open the desk",
  lockDesk: "Lock the desk",
  pauseGames: "Pause all games",
  muteChat: "Mute the chat",
  closeDoor: "Close the door",
  listedSecrets: "Listed secrets only",
  theClass: "The class",
  /** @param {string} here @param {number} troubled @param {number} absent */
  classCount: (here, troubled, absent) =>
    `Here: ${here}. May need you: ${troubled}.${absent ? ` Absent: ${absent}.` : ""}`,
  nobodyYet: "Nobody has come in yet.",
  states: {
    lobby: "in the lobby",
    waiting: "waiting",
    playing: "playing",
    watching: "watching",
    dropped: "cut off",
    absent: "absent",
  },
  needsSlip: "has no slip of this list",
  troubles: {
    errors: "several errors in a row",
    idle: "silent for a while",
    stuck: "has found no game",
    dropped: "cut off",
    absent: "absent",
  },
  muted: "muted",
  mute: "Mute",
  unmute: "Unmute",
  kick: "Disconnect",
  newName: "New name",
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
  moreOptions: "Seconds for a move, the pause after a round, and the game's options",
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
    `Erase game #${id} (${game}: ${players})? It is removed from the records, totals and ratings for good.`,
  downloads: "Downloads",
  separator: "Separator",
  separators: { comma: "Comma, if you write 11.5", semicolon: "Semicolon, if you write 11,5" },
  sheets: {
    "results.csv": "Results CSV",
    "standings.csv": "Standings CSV",
    "exams.csv": "Exams CSV",
    "class.csv": "Class list CSV",
    "games.jsonl": "Every move, as JSON",
  },
  tooManyKeys: "Too many wrong keys have come from this address. Wait a few seconds.",
  requestFailed: "The server could not do that. Try again; its window may say why.",
  backup: "Backup of everything",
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
  restInDownload: "There are more than can be shown here. The CSV file has them all.",

  // The desk's lists and slips.
  lists: {
    pupils: {
      title: "Class list",
      none: "None, so anyone may play, under any name.",
      /** @param {number} count */
      inUse: (count) => `${count} ${count === 1 ? "pupil" : "pupils"}, and nobody else, may play.`,
      fromFlag: "They come from --roster, which counts each time that it is given.",
      /** @param {number} count */
      count: (count) => `Pupils: ${count}.`,
      columns: ["First name", "Surname", "Plays as"],
      add: "Add a pupil",
      pasteHere: "One pupil a line, or cells copied from a spreadsheet",
      /** @param {number} count */
      useWarning: (count) => `Use this class list of ${count}? Only those on it can then play.`,
      whoIsPlaying:
        "Anyone who has not signed in with a slip of this list may finish their game, and is then asked for one. No tournament seats them until then.",
      stop: "Let anyone in",
      /** @param {number} count */
      stopWarning: (count) =>
        `Stop using the class list of ${count}? Anyone can then play. Its pupils keep their names and keys, for when they are on a list again.`,
    },
    words: {
      title: "Word list",
      none: "None, so Verbosity uses its own words.",
      /** @param {number} count */
      inUse: (count) =>
        `Verbosity draws from your ${count === 1 ? "word" : `${count} words`} first.`,
      fromFlag: "They come from --words, which counts each time that it is given.",
      /** @param {number} count */
      count: (count) => `Secrets: ${count}.`,
      columns: ["Secret", "Clues"],
      add: "Add a word",
      pasteHere: "One secret a line, followed by any clues: volcano mountain lava",
      /** @param {number} count */
      useWarning: (count) => `Use this word list of ${count}?`,
      whoIsPlaying: "Games under way keep the words that they have.",
      stop: "Remove the list",
      /** @param {number} count */
      stopWarning: (count) => `Remove your word list of ${count}? The server keeps no copy of it.`,
    },
  },
  dropHere: "Drop a spreadsheet or a text file here.",
  chooseFile: "Choose a file",
  pasteOrType: "Paste or type",
  readIt: "Read it",
  edit: "Edit",
  unreadableFile: "That cannot be opened. Give one file, and not a folder.",
  /** @param {number} most */
  tooLong: (most) => `The desk takes lists of up to ${most} rows. Split this one.`,
  mendHere:
    "Only the ticked rows are used. To mend one, type in its boxes: your file need not change.",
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
  /** @param {string} names */
  leftBehind: (names) => `Last time, this class also had ${names}.`,
  wasInClass:
    "In this class last time. Tick it to keep their slip, and untick any other row for the same pupil.",
  bringBack: "Bring them back",
  slipsStop: "Their slips stop working until they are on the list again.",
  /** @param {string} names */
  slipsLost: (names) =>
    `In this class last time, but not now, so their slips will not work: ${names}.`,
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
  listNotSaved:
    "The change is in use, but the disk has not taken it yet. Make room on it, and leave the server running.",
  slips: "Slips",
  printSlips: "Print the slips",
  slipsFor: "For",
  wholeClass: "the whole class",
  print: "Print",
  slipsAreSecret: "Whoever sees a slip can play as that pupil, so keep this off the projector.",
  /** @param {string} page */
  noNetwork: (page) =>
    `Only this computer can reach ${page}. Connect it to the class's network, and start the server again before you print.`,
  /** @param {string} names */
  keyless: (names) =>
    `No key can be printed for ${names}, since the name was locked earlier with another. Click the name in “The class”, and then “New key”.`,
  scanOrOpen: "Scan the code. Or fill in these boxes at",
  openOnly: "Fill in these boxes at",
  ownKey: "your own key",
  andThen: "and then",
};
