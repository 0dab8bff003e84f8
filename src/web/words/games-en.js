// The games' views in English. Other languages must have the same keys.

export const en = {
  // Every game.
  you: "you",
  secret: "Secret",
  giveUp: "Give up",
  giveUpWarning: "You will see the secret, but it counts as not found.",
  giveUpCost: "You will see the word, and lose 10 points.",
  aboutCoach: {
    mastermind:
      "The coach is a program that lists every secret that still fits the answers, and picks a guess to shorten that list fast.",
    sharo:
      "The coach is a program that plays the rest of the game many times over. It has to guess how the others play, so its figures are estimates.",
    verbosity: "A hint is found by reading your word and the secret from left to right.",
  },
  strayTyping:
    "The game moved on while you were typing, so that was not sent. Press Enter or tap the box to start afresh.",
  /** @param {string} names @param {number} count */
  won: (names, count) => `${names} ${count === 1 ? "wins" : "win"}!`,
  /** @param {string} names */
  drawn: (names) => `A draw between ${names}.`,
  gameOver: "Game over.",
  calledOff: "The game was called off.",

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
  racing: (count) => `A race of ${count}`,
  /** @param {number} tries */
  cracked: (tries) => `You cracked it in ${tries} ${tries === 1 ? "try" : "tries"}!`,
  /** @param {string} secret */
  gaveUp: (secret) => `You gave up. The secret was ${secret}.`,
  othersRacing: "The others are still guessing.",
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
  /** @param {number} round */
  youPassed: (round) => `You had to pass in round ${round}: all your cells were contested.`,
  /** @param {string} name @param {number} round */
  passed: (name, round) => `${name} had to pass in round ${round}: all their cells were contested.`,
  pass: "pass",
  /** @type {((leader: string, follower: string) => [headline: string, more: string])[]} */
  lesson: [
    (leader) => [
      "Move around the player you follow.",
      `You follow ${leader}, so take a white cell here.`,
    ],
    (leader) => [
      `Keep following ${leader}.`,
      "Your cells are always around their head, not your own.",
    ],
    (_, follower) => [
      `${follower} follows you.`,
      "Take a cell with few free sides. With none, they are out!",
    ],
  ],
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
  hint: "Hint",
  noLetters: "Hint: no letters",
  hintMeans: {
    strict: "A wrong guess earns a hint: its letters that are in the secret, in the same order.",
    loose: "A wrong guess earns a hint: letters of it that are also in the secret.",
  },
  cluesAreIn: "Your clues are in. Waiting for the other clue-givers.",
  /** @param {string} names @param {number} count @param {number} misses */
  watchGuesses: (names, count, misses) =>
    misses
      ? `Not yet! ${names} ${count === 1 ? "is" : "are"} trying again.`
      : `${names} ${count === 1 ? "is" : "are"} reading the clues. Each guess shows up here.`,
  moments: {
    solved: "Found it!",
    timeout: "Time is up!",
    conceded: "Given up.",
    exhausted: "No points left.",
  },
  /** @param {string} secret */
  wordWas: (secret) => `The word was “${secret}”.`,
  /** @param {string} team */
  forTeam: (team) => `for ${team}`,
  /** @param {string} names @param {number} count */
  cutShort: (names, count) =>
    `The match ended early, because ${names} ${count === 1 ? "has" : "have"} left. A team needs two players.`,
  /** @param {string} guess @param {string} letters */
  hintOf: (guess, letters) => `“${guess}” gets the hint “${letters}”.`,
  /** @param {string} guess */
  noHintOf: (guess) => `No letter of “${guess}” is in the secret.`,
  letterByLetter: "Letter by letter",
  tryAnyWord: "Try any word",
  showHint: "Show its hint",
  /** @param {number} points */
  worth: (points) => `worth ${points}`,
  explainHint: "Explain the last hint",
  nextSecret: "Next time I want to",
  wishes: { guess: "guess", clue: "give clues" },

  // The coach beside a replay.
  theCoach: "The coach",
  whoseMoves: "Whose moves",
  thinking: "Thinking…",
  /** @param {string} name */
  noMoveOf: (name) => `${name} made no move in this round.`,
  worstFirst: "These rounds had a clearly better move, biggest miss first.",
  noBetterMove: "Well played: the coach found no clearly better move in this game.",
};
