// The lobby and the table in English. Other languages must have the same keys.

export const en = {
  // Names.
  changeName: "Change name",
  lockName: "Lock my name",
  lockExplained:
    "You get a key, and from then on nobody can use your name without it. Not even you!",
  keepKey: "Write it down now. It is never shown again.",

  // The lobby.
  level: "Bots",
  tableName: "Table name",
  join: "Join",
  watch: "Watch",
  /** @param {string[]} names */
  present: (names) => `Here now: ${names.join(", ")}`,
  yourGames: "Your games",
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
  when: "When",
  periods: { all: "All time", day: "Last day" },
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
  yourStreaks: "Your best and your streak",
  streak: "win streak",
  bestStreak: "longest streak",
  fewestTries: "fewest tries",
  highScore: "best score",
  gamesByTries: "Games by tries",

  // The ladder, and one's own bots.
  ladderExplained:
    "Shar-o against the house bots nearest your rating. Only first place takes you up, and leaving is a loss. Can you pass them all?",
  climbLadder: "The ladder",
  houseBots: { easy: "Easy bot", medium: "Medium bot", hard: "Hard bot" },
  /** @param {string} level */
  onLadder: (level) => `ladder, against ${level.toLowerCase()} bots`,
  /** @param {number} rating @param {string} gain */
  climbed: (rating, gain) => `Your ladder rating is ${rating} (${gain}).`,
  /** @param {string} bot */
  passedBot: (bot) => `You have passed the ${bot.toLowerCase()}!`,
  promoted: "Promoted!",
  /** @param {string} level */
  nextRivals: (level) => `From now on you play the ${level.toLowerCase()} bots.`,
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
  youWin: "You win!",
  again: "Play again",
  toLobby: "Back to the lobby",
};
