// The games' views in Italian.

/** @type {typeof import("./games-en.js").en} */
export const it = {
  // Every game.
  you: "tu",
  secret: "Segreto",
  giveUp: "Mi arrendo",
  giveUpWarning: "Vedrai il segreto, ma conterà come non trovato.",
  giveUpCost: "Vedrai la parola e perderai 10 punti.",
  aboutCoach: {
    mastermind:
      "L'allenatore è un programma che elenca tutti i segreti ancora compatibili con le risposte, e sceglie un tentativo che accorci in fretta l'elenco.",
    sharo:
      "L'allenatore è un programma che gioca il resto della partita tante volte. Deve immaginare come giocano gli altri, quindi i suoi numeri sono stime.",
    verbosity: "Il suggerimento si trova leggendo la tua parola e il segreto da sinistra a destra.",
  },
  strayTyping:
    "La partita è andata avanti mentre scrivevi, e quel testo non è partito. Premi Invio o tocca la casella per ricominciare.",
  won: (names, count) => `${count === 1 ? "Vince" : "Vincono"} ${names}!`,
  drawn: (names) => `Pareggio tra ${names}.`,
  gameOver: "Partita finita.",
  calledOff: "La partita è stata annullata.",

  // Mastermind.
  yourGuess: "Il tuo tentativo",
  guess: "Prova",
  erase: "Cancella",
  firstGuess: (length) => `Trova le ${length} cifre segrete. Fai il primo tentativo.`,
  score: (strikes, balls) => `${strikes} strike ${balls} ball`,
  triedBefore: (attempt) => `Era già il tentativo ${attempt}.`,
  guessInTime: (seconds) => `Fai ogni tentativo entro ${seconds} s, o perdi la partita.`,
  strikeMeans: "Strike: cifra giusta al posto giusto",
  ballMeans: "Ball: cifra giusta al posto sbagliato",
  guessesOf: (name) => `Tentativi di ${name}`,
  tryOf: (attempt, most) => `Tentativo ${attempt} di ${most}`,
  racing: (count) => `Gara a ${count}`,
  cracked: (tries) => `Trovato in ${tries} ${tries === 1 ? "tentativo" : "tentativi"}!`,
  gaveUp: (secret) => `Hai rinunciato. Il segreto era ${secret}.`,
  othersRacing: "Gli altri stanno ancora provando.",
  outOfTime: "Il tempo è scaduto.",
  outOfTries: "Era il tuo ultimo tentativo.",
  racerStates: {
    solved: "risolto",
    conceded: "resa",
    exhausted: "tentativi finiti",
    timeout: "tempo scaduto",
    left: "ha lasciato",
  },

  // Shar-o.
  board: "Scacchiera",
  moveAround: (centre, leader) => `Prendi una casella attorno a ${centre}, la testa di ${leader}.`,
  youChose: (cell) => `Hai scelto ${cell}.`,
  waitingFor: (names) => `Aspettiamo ${names}.`,
  wentOut: (round, centre) =>
    `Sei fuori dal turno ${round}: il tuo centro, ${centre}, non aveva più lati liberi.`,
  seeRound: (round) => `Mostra il turno ${round}`,
  seeLastBoard: "Mostra l'ultimo turno",
  playedForYou: (cell) =>
    `Non hai mosso in tempo, quindi il server ha giocato ${cell} al posto tuo.`,
  youPass: "Passi: tutte le caselle che potresti prendere sono contese.",
  youPassed: (round) => `Al turno ${round} hai dovuto passare: le tue caselle erano tutte contese.`,
  passed: (name, round) =>
    `Al turno ${round} ${name} ha dovuto passare: le sue caselle erano tutte contese.`,
  pass: "passa",
  lesson: [
    (leader) => [
      "Muovi attorno al giocatore che segui.",
      `Tu segui ${leader}: prendi una casella bianca qui.`,
    ],
    (leader) => [
      `Continua a seguire ${leader}.`,
      "Le tue caselle sono sempre attorno alla sua testa, non alla tua.",
    ],
    (_, follower) => [
      `${follower} segue te.`,
      "Prendi una casella con pochi lati liberi. Se non ne ha, è fuori!",
    ],
  ],
  youAreOut: "Sei fuori. Resta a guardare!",
  yourMoves: "Le tue mosse",
  follows: (name) => `segue ${name}`,
  out: "fuori",
  place: (place) => `${place}º posto`,
  headOf: (name) => `testa di ${name}`,
  takenBy: (name) => `presa da ${name}`,
  cellNotes: {
    centre: "il tuo centro",
    legal: "puoi prenderla",
    chosen: "scelta",
    contested: "contesa",
  },
  studyNotes: {
    centre: "centro",
    legal: "mossa possibile",
    chosen: "giocata",
    better: "mossa migliore",
    contested: "contesa",
    trap: "senza lati liberi",
    "by-server": "giocata dal server",
  },
  isOut: (name, centre, leader) =>
    `${name} è fuori: il suo centro, ${centre}, la testa di ${leader}, non ha più lati liberi.`,
  outIn: (round, centre) => `fuori al turno ${round}: ${centre} non aveva lati liberi`,
  leftIn: (round) => `ha lasciato al turno ${round}`,
  playedFor: (name, cell) =>
    `${name} non ha mosso, quindi il server ha giocato ${cell} al suo posto.`,
  boardTip:
    "Tocca una casella, o usa le frecce e Invio. Le altre caselle ti dicono perché non puoi prenderle.",

  // Verbosity.
  points: "Punti",
  turnOf: (turn, turns) => `Turno ${turn} di ${turns}`,
  phases: { secret: "Segreto", clues: "Indizi", guess: "Tentativi" },
  roles: { setters: "ha il segreto", cluers: "dà indizi", guessers: "indovina" },
  tasks: {
    secret: {
      prompt: "Scegli una parola segreta per l'altra squadra.",
      label: "Parola segreta",
      send: "Scegli",
    },
    clue: { prompt: "Dai gli indizi, poi premi «Ho finito».", label: "Indizi", send: "Invia" },
    guess: { prompt: "Qual è la parola segreta?", label: "Il tuo tentativo", send: "Prova" },
  },
  choosing: (names) => `Il segreto tocca a ${names}.`,
  cluing: (names) => `Arrivano gli indizi di ${names}.`,
  guessing: (names) => `Tocca a ${names} indovinare.`,
  drawingSecret: "Sta per comparire il segreto. Chi indovina guardi altrove.",
  wordSources: {
    en: "Le parole sono in inglese.",
    it: "Le parole sono in italiano.",
    class: "Le parole vengono dalla lista dell'insegnante.",
  },
  lookAway: "Toccherà a te indovinare: non guardare gli schermi dei vicini!",
  ready: "Ho finito",
  clues: "Indizi",
  wrongGuesses: "Tentativi sbagliati",
  hint: "Suggerimento",
  noLetters: "Suggerimento: nessuna lettera",
  hintMeans: {
    strict:
      "Ogni errore dà un suggerimento: le sue lettere che sono nel segreto, nello stesso ordine.",
    loose: "Ogni errore dà un suggerimento: alcune sue lettere che sono anche nel segreto.",
  },
  cluesAreIn: "I tuoi indizi ci sono. Aspettiamo quelli degli altri.",
  watchGuesses: (names, count, misses) =>
    misses
      ? `Non ancora! ${names} ci ${count === 1 ? "riprova" : "riprovano"}.`
      : `${names} ${count === 1 ? "legge" : "leggono"} gli indizi. Ogni tentativo compare qui.`,
  moments: {
    solved: "Trovata!",
    timeout: "Tempo scaduto!",
    conceded: "Resa.",
    exhausted: "Punti finiti.",
  },
  wordWas: (secret) => `La parola era «${secret}».`,
  forTeam: (team) => `alla ${team}`,
  cutShort: (names, count) =>
    `La partita è finita prima, perché ${names} ${count === 1 ? "l'ha" : "l'hanno"} lasciata. A una squadra servono due giocatori.`,
  hintOf: (guess, letters) => `«${guess}» riceve il suggerimento «${letters}».`,
  noHintOf: (guess) => `Nessuna lettera di «${guess}» è nel segreto.`,
  letterByLetter: "Lettera per lettera",
  tryAnyWord: "Prova una parola qualsiasi",
  showHint: "Mostra il suggerimento",
  worth: (points) => `vale ${points}`,
  explainHint: "Spiega l'ultimo suggerimento",
  nextSecret: "La prossima volta voglio",
  wishes: { guess: "indovinare", clue: "dare indizi" },

  // The coach beside a replay.
  theCoach: "L'allenatore",
  whoseMoves: "Le mosse di",
  thinking: "Ci penso…",
  noMoveOf: (name) => `In questo turno ${name} non ha fatto mosse.`,
  worstFirst: "I turni con una mossa chiaramente migliore, dall'occasione più grande.",
  noBetterMove: "Ben giocato: l'allenatore non ha trovato mosse chiaramente migliori.",
};
