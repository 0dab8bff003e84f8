// The lobby and the table in Italian.

/** @type {typeof import("./play-en.js").en} */
export const it = {
  // Names.
  changeName: "Cambia nome",
  lockName: "Proteggi il nome",
  lockExplained:
    "Ricevi una chiave, e da quel momento nessuno potrà usare il tuo nome senza. Nemmeno tu!",
  keepKey: "Scrivila subito: non verrà più mostrata.",

  // The lobby.
  level: "Bot",
  tableName: "Nome tavolo",
  join: "Siediti",
  watch: "Guarda",
  present: (names) => `Presenti: ${names.join(", ")}`,
  yourGames: "Le tue partite",
  results: { win: "vinta", loss: "persa", draw: "pari" },
  chat: "Chat",
  chatEmpty: "Che silenzio. Saluta!",
  messages: "Messaggi",
  message: "Messaggio",
  say: "Invia",
  toTeam: "Alla squadra",
  toEveryone: "A tutti",
  chatOff: "Chat spenta",
  fromTeam: (name) => `${name}, alla squadra`,

  // Scores.
  leaderboard: "Classifica",
  noScores: "Qui non c'è ancora nessuno. Comincia tu!",
  when: "Quando",
  periods: { all: "Sempre", day: "Ultimo giorno" },
  wins: "Vinte",
  triesScore: "Punteggio",
  rating: "Punteggio",
  gain: "Variazione",
  fewerTries: "Più è basso, meglio è. Più giochi, più si avvicina alla tua media di tentativi.",
  yourResults: "I tuoi risultati",
  noResults: "Finisci una partita, e qui vedrai i tuoi risultati.",
  record: (games, wins, draws) =>
    `Giocate ${games} · vinte ${wins}${draws ? ` · pari ${draws}` : ""}`,
  variant: (length, digits, repeats) =>
    `${length} cifre su ${digits}${repeats ? ", con ripetizioni" : ""}`,
  bestAndMean: (best, mean) => `il tuo record è ${best}, la tua media ${mean}.`,
  optimum: (mean) => `Chi gioca alla perfezione ha una media di ${mean}.`,
  yourStreaks: "I tuoi record e la tua serie",
  streak: "vinte di fila",
  bestStreak: "serie più lunga",
  fewestTries: "record di tentativi",
  highScore: "miglior totale",
  gamesByTries: "Partite per numero di tentativi",

  // The ladder, and one's own bots.
  ladderExplained:
    "Shar-o contro i bot più vicini al tuo punteggio. Si sale solo col primo posto, e chi esce perde. Riesci a superarli tutti?",
  climbLadder: "La scalata",
  houseBots: { easy: "Bot facile", medium: "Bot medio", hard: "Bot difficile" },
  onLadder: (level) => `scalata, contro i bot ${level.toLowerCase()}`,
  climbed: (rating, gain) => `Nella scalata hai ${rating} punti (${gain}).`,
  passedBot: (bot) => `Hai superato il ${bot.toLowerCase()}!`,
  promoted: "Sali di livello!",
  nextRivals: (level) => `Da ora giochi contro i bot ${level.toLowerCase()}.`,
  yourBots: "I tuoi bot",
  awaitingGame: (name) =>
    `Aspettiamo la prossima partita di ${name}. Se è troppo veloce da seguire, la rivedi appena finisce.`,

  // At a table.
  waitingAt: (table, count) =>
    `Al tavolo ${table} ${count === 1 ? "manca 1 giocatore" : `mancano ${count} giocatori`}.`,
  seatKept: (game) => `Hai lasciato una partita di ${game}, e il tuo posto c'è ancora.`,
  backToGame: "Torna alla partita",
  restored: (names) =>
    `Il server è ripartito, e la partita è com'era. Il tempo resta fermo un po' per aspettare ${names}.`,
  lastCall: "Quasi tutti hanno finito questo turno. Si chiude tra:",
  emptySeat: "posto libero",
  startNow: "Inizia subito, con i bot se servono",
  leave: "Esci",
  leaveWarning: "Se sei ancora in gioco, perdi la partita.",
  rated: "vale per la classifica",
  unrated: "amichevole",
  watching: "stai guardando",
  timeLeft: "Tempo rimasto",
  youWin: "Hai vinto!",
  again: "Gioca ancora",
  toLobby: "Torna alla lobby",
};
