// The workshop in Italian. The text is model-written.

const SHARO = `// Restituisci una delle mosse, per esempio "E2".
// Chi ti segue muove attorno alla casella che prendi.
function move({ moves, board, sides }) {
  const libera = (c) => board[c] === 0;
  const spazio = (c) => sides[c].filter(libera).length;
  let scelta = moves[0];
  for (const casella of moves) {
    console.log(casella, "ha lati liberi:", spazio(casella));
    // Così gli lasci più spazio. È quello che vuoi?
    if (spazio(casella) > spazio(scelta)) scelta = casella;
  }
  return scelta;
}
`;

const MASTERMIND = `// Restituisci uno dei codici, per esempio "2946".
function move({ codes, history }) {
  for (const { guess, strikes, balls } of history) {
    // Usa solo gli strike. Che cosa ti dicono i ball?
    codes = codes.filter((c) => aPosto(c, guess) === strikes);
  }
  console.log("Codici possibili:", codes.length);
  return codes[0];
}

const aPosto = (codice, guess) =>
  [...codice].filter((cifra, i) => cifra === guess[i]).length;
`;

const VERBOSITY = `// Restituisci una parola, oppure null se non ne hai altre.
function move({ task, secret, clues, hints, words }) {
  if (task === "secret") return words[0].secret;
  if (task === "clue") {
    const parola = words.find((p) => p.secret === secret);
    return parola?.clues[clues.length] ?? null;
  }
  // Bada solo al primo indizio. E gli altri?
  const adatte = words.filter((p) => p.clues[0] === clues[0]);
  console.log("Gli indizi:", clues, "adatte:", adatte.length);
  return adatte[hints.length]?.secret ?? null;
}
`;

/** @type {typeof import("./workshop-en.js").en} */
export const it = {
  // The editor.
  starters: { sharo: SHARO, mastermind: MASTERMIND, verbosity: VERBOSITY },
  title: "Laboratorio",
  theGameItself: (game) => `Gioco ${game}`,
  language: "Linguaggio",
  handIn: "Consegna",
  notHandedIn: (why) => `La consegna non è avvenuta. ${why}`,
  downloadGame: "Scarica il mio programma",
  replaceIn: (what) =>
    `Prende il posto di quello che hai scritto per ${what}. Ctrl-Z nell'editor lo fa tornare.`,
  onlyCode:
    "Il file ha solo il tuo codice, perché il server non ha risposto. Scaricalo di nuovo più tardi per averne uno che funziona.",
  fieldsIn: (none) => `Per ognuno scrivi position.nome, e ${none} al posto di null.`,
  wholeBotGuide:
    "In questo linguaggio il bot legge da sé le righe della partita. La guida le elenca.",
  inStarters: {
    returnMove: 'Restituisci una delle mosse, per esempio "E2".',
    followerMoves: "Chi ti segue muove attorno alla casella che prendi.",
    hasFreeSides: "ha lati liberi:",
    mostRoom: "Così gli lasci più spazio. È quello che vuoi?",
    returnCode: 'Restituisci uno dei codici, per esempio "2946".',
    onlyStrikes: "Usa solo gli strike. Che cosa ti dicono i ball?",
    codesThatFit: "Codici possibili:",
    returnWord: "Restituisci una parola. Se non ne hai altre, restituisci",
    onlyFirstClue: "Bada solo al primo indizio. E gli altri?",
    wordsThatFit: "Parole adatte:",
    wholeBot: "Legge la partita una riga alla volta, e stampa una riga per ogni TURN.",
    printOnErrors: "Stampa così tutto il resto.",
    wholeGame: "Scrivi qui il gioco. La traccia è nella pagina Compiti.",
    yourGuess: "Il tuo tentativo:",
    youTyped: "Hai scritto",
  },

  // Keeping the code.
  signIn: "Entra",
  signInExplained: "Così il tuo codice viene salvato sul server, e ti segue su ogni computer.",
  saved: "Salvato sul server. L'insegnante può aprirlo.",
  saving: "Salvataggio…",
  unsent:
    "Non ancora salvato, perché il server non risponde. Tieni aperta questa scheda, e verrà inviato.",
  notSavedYet: "Non ancora salvato. Scegli una versione qui sopra.",
  tooLong: "Questo file è troppo lungo per essere salvato sul server. Scaricalo.",
  keyRefused:
    "Non salvato, perché la tua chiave non vale più. Scarica il codice e chiedi all'insegnante.",
  changedElsewhere: (name, time) =>
    `${name} è stato modificato anche in un'altra scheda o su un altro computer (${time}). Quello che non scegli va tra le versioni precedenti.`,
  keepMine: "Tieni questo",
  takeTheirs: "Usa l'altro",
  versions: "Versioni precedenti",
  noVersions:
    "Non ce ne sono ancora. Ne resta una ogni volta che esegui il codice, e ogni pochi minuti.",
  lineCount: (count) => `${count} ${count === 1 ? "riga" : "righe"}`,
  goBack: "Torna a questa",

  // Mistakes in a program on the server.
  stoppedOnError: "Il programma si è fermato qui per un errore.",
  advice: {
    noMove: (value) =>
      `La tua funzione ha restituito ${value}, che non è una mossa. Controlla ogni return.`,
    noFunction: (name) =>
      `Manca una funzione di nome ${name}. Il codice iniziale mostra come comincia.`,
    indent: () =>
      "Gli spazi all'inizio di questa riga non corrispondono a quelli delle righe vicine.",
    colon: () => "Mancano i due punti alla fine di questa riga.",
    semicolon: () => "Manca un punto e virgola, qui o alla fine della riga prima.",
    quote: () => "Un testo si apre con le virgolette e non si chiude.",
    bracket: () => "C'è una parentesi in meno o in più, qui o più su.",
    unknownName: (name) =>
      `Qui ${name} è sconosciuto. Controlla come è scritto, e che sia definito prima di questa riga.`,
    noField: (name) => `Quel valore non ha niente che si chiami ${name}. Controlla come è scritto.`,
    index: () =>
      "Qui si chiede un posto oltre la fine di una lista o di un testo. Il primo posto è 0.",
    key: (key) => `${key} non è tra le chiavi di quel dizionario.`,
    notNumber: () => "Questo testo non si può trasformare in un numero.",
    types: () => "Qui c'è un valore del tipo sbagliato, per esempio un testo dove serve un numero.",
    zero: () => "Qui si divide per zero.",
    recursion: () => "Una funzione richiama sé stessa senza fine.",
    noFile: () => "Il file che apri qui non c'è. Controlla il nome.",
    syntax: () =>
      "Qui Python non riesce a leggere. Cerca una parentesi, una virgoletta o una virgola mancante, qui o più su.",
  },
  yourGame: "Il tuo gioco",
  gameSteps:
    "Premi Esegui, e gioca con il tuo programma nel terminale. Quando funziona, premi Consegna.",
  leaving: {
    ladder: "Il tuo bot sta facendo la scalata. Se esce adesso, perde la partita in corso.",
    tournament: "Il tuo bot è iscritto al torneo, e gioca solo finché questa pagina è aperta.",
  },
  leaveGame: "Lascia la partita",
  stoppingLadder: "Il tuo bot si fermerà alla fine di questa partita.",
  botDrew: "Il tuo bot ha pareggiato questa partita.",
  drawn: "Partite pareggiate",
  drawsAreNoWins: (count) => `Pareggiate: ${count}. Un pareggio non conta come vittoria.`,
  codeSent: (games) => `Il tuo ultimo codice per ${games} gioca dalla prossima partita.`,
  notSent: "Non è stato mandato niente, perché il nuovo codice non parte.",
  nothingToSend: "Non è stato mandato niente, perché il tuo codice non è cambiato.",

  // The editor's own parts.
  editor: "Editor",
  yourCode: "Il tuo codice",
  editorPhrases: { Completions: "Suggerimenti", "Selection deleted": "Selezione eliminata" },
  download: "Scarica il mio bot",
  openFile: "Apri un file",
  startAgain: "Torna al codice iniziale",
  replace: "Sostituisci il mio codice",
  replaceWarning: "Prende il posto di quello che hai scritto. Ctrl-Z nell'editor lo fa tornare.",
  notCode: (name, most) =>
    `${name} non si può aprire. Scegli un file sorgente, non vuoto e di ${most} kB al massimo.`,
  keptHere: "Il codice resta solo in questa scheda. Scaricalo prima di chiuderla.",
  reference: "Che cosa riceve il tuo bot",
  positions: {
    sharo: {
      moves: 'Le caselle che puoi prendere: ["E2", "F2"].',
      board: 'board["E2"] è 0 se la casella è libera, altrimenti il numero di chi l\'ha presa.',
      sides: 'sides["A1"] sono le caselle che hanno un lato in comune con A1: ["B1", "A2"].',
      centre: "La casella attorno a cui muovi. Sei fuori quando non ha più lati liberi.",
      you: "Il tuo numero, da 1 a 4.",
      players: 'Per ogni giocatore: { seat: 1, head: "C3", follows: 2, alive: true }.',
      contested: "Le caselle libere che nessuno può prendere in questo turno.",
      round: "Il turno, da 1.",
    },
    mastermind: {
      history: 'I tuoi tentativi finora: [{ guess: "2946", strikes: 1, balls: 2 }].',
      codes: 'Tutti i codici ammessi dal gioco: ["0123", "0124", …].',
    },
    verbosity: {
      task: 'Che cosa ti viene chiesto: "guess" (tentativo), "clue" (indizio) o "secret" (segreto).',
      clues: 'Gli indizi finora: ["baffi", "fusa"].',
      hints: 'I tentativi sbagliati, con le lettere giuste: [{ guess: "gallo", letters: "gao" }].',
      secret: "La parola per cui dare indizi, oppure null quando indovini tu.",
      words:
        'Le parole che i bot di casa conoscono: [{ secret: "gatto", clues: ["baffi", "fusa"] }].',
    },
  },
  returns: {
    sharo: "Restituisci una casella.",
    mastermind: "Restituisci un codice come stringa, oppure null per arrenderti.",
    verbosity: "Restituisci una parola. Con null finisci gli indizi, oppure ti arrendi.",
  },
  manners:
    "Le variabili fuori da move() durano una partita. Ctrl-Invio esegue il bot. Esc e poi Tab esce dall'editor.",
  otherLanguages: "Sul tuo computer",

  // Names.
  whoseBot: "Di chi è il bot?",
  nameExplained: "Se ti chiami ada, gioca come ada.bot.",
  writtenAs: (owner) =>
    `In questa scheda c'è anche del codice scritto ${owner ? `come ${owner}` : "prima che tu dessi il tuo nome"}.`,
  itIsMine: "È mio: aprilo",
  deleteCode: "Cancellalo",
  deleteWarning: "Quel codice non si potrà più recuperare.",
  putAside:
    "Questa scheda ha messo da parte del codice scritto con un altro nome. Torna quando qui si entra con quel nome.",
  savedAsText: (name) =>
    `Salvato come ${name}, perché da qui questo browser blocca gli altri file. Per eseguirlo togli .txt dal nome.`,

  // Running.
  tasks: { run: "Esegui", hundred: "Gioca 100", ladder: "Scalata", tournament: "Torneo" },
  stop: "Ferma",
  opponents: "Livello dei bot di casa",
  levelNames: { easy: "facile", medium: "medio", hard: "difficile" },
  results: "Risultati",
  aims: {
    sharo:
      "Quattro giocatori prendono caselle, ognuno attorno alla testa di chi segue. Chi lì non trova lati liberi è fuori, e vince l'ultimo rimasto.",
    mastermind:
      "Trova in pochi tentativi un segreto di quattro cifre diverse. Uno strike è una cifra giusta al posto giusto, un ball è una cifra giusta in un altro posto.",
    verbosity: "Trova la parola segreta dagli indizi del compagno, e dai indizi quando tocca a te.",
  },
  firstSteps:
    "Premi Esegui per guardare il tuo bot giocare. Poi cambialo, e Gioca 100 ti dirà se è migliorato.",
  playing: "Il tuo bot sta giocando…",
  line: (line) => `Riga ${line}`,
  faults: {
    syntax: (detail) =>
      `Qui JavaScript non riesce a leggere. ${detail}. Cerca una parentesi o una virgoletta mancante, qui o più su.`,
    threw: (detail) => detail,
    noFunction: () => "Manca una funzione di nome move. Scrivi: function move(position) { … }",
    noAnswer: (detail) =>
      `move() ha restituito ${detail}, che non è una mossa. Controlla ogni return.`,
    slow: (seconds) => `Fermato dopo ${seconds} s senza una mossa. C'è un ciclo infinito?`,
    slowStart: (seconds) =>
      `Il codice fuori da move() è stato fermato dopo ${seconds} s. C'è un ciclo infinito?`,
    refused: (detail) => `La mossa è stata rifiutata. ${detail}`,
    program: (detail) => detail,
    noLine: (line) =>
      `Il programma ha stampato «${line}», che non è una mossa. Stampa il resto sullo standard error.`,
    noStart: () => "Il browser non è riuscito ad avviare il bot. Riprova, o ricarica la pagina.",
  },

  // A game.
  theGame: "La partita",
  movesAndLogs: "Le mosse, con quello che il bot ha scritto",
  botWon: "Il tuo bot ha vinto questa partita!",
  botLost: "Il tuo bot ha perso questa partita.",
  solvedIn: (tries) => `Risolto in ${tries} ${tries === 1 ? "tentativo" : "tentativi"}.`,
  unfinished: "Il tuo bot non ha potuto continuare.",
  deal: (seed) => `Sorteggio ${seed}`,
  gameNumber: (id) => `Partita ${id}`,
  tryNumber: (count) => `Tentativo ${count}`,
  duties: { secret: "Segreto", clue: "Indizio", guess: "Tentativo" },
  noMove: "basta",
  passed: "ha dovuto passare",
  wentOut: (round, centre, leader) =>
    `Fuori al turno ${round}: doveva muovere attorno a ${centre}, la testa di ${leader}, che non aveva lati liberi.`,
  tooManyLogs: "(Le altre righe di questa mossa non sono mostrate.)",
  coachThinks: "L'allenatore sta riguardando la partita…",
  nothingBetter:
    "L'allenatore non ha trovato turni in cui un'altra mossa fosse chiaramente migliore.",
  sameDeal: "Rigioca questo sorteggio",
  fullReplay: "Replay completo",

  // Play 100.
  played: (count, all) => `Partite giocate: ${count} su ${all}`,
  against: (level) => `con bot di livello ${level}`,
  thisVersion: "Questa versione",
  lastVersion: "La precedente",
  figures: {
    sharo: (share) => `${share} vinte`,
    mastermind: (mean) => `${mean} tentativi a partita`,
    verbosity: (mean) => `${mean} punti a turno`,
  },
  interval: (range) => `Tolta la fortuna, probabilmente ${range} (intervallo al 95%)`,
  verdicts: {
    better: "Questa versione è migliore.",
    worse: "La versione precedente era migliore.",
    close: "Troppo vicine per dirlo: può essere fortuna.",
    same: "Nessuna differenza: hanno fatto lo stesso in ogni partita.",
  },
  betterAndWorse: (better, worse) =>
    `Con gli stessi sorteggi, questa ha fatto meglio in ${better} e peggio in ${worse}.`,
  evenChance: "Tra quattro giocatori alla pari, ognuno vince circa una partita su quattro.",
  changeAndCompare:
    "Cambia il codice e gioca di nuovo 100 partite, per confrontare le due versioni.",
  unsolvedCount: (most) => `Una partita non risolta, o più lunga, conta ${most} tentativi.`,
  lost: "Partite perse",
  longest: "Partite più lunghe",
  lowest: "Partite con meno punti",

  // The ladder.
  houseBot: (level) => `bot di casa, ${level}`,
  climbed: (wins, draws) => `Vinte: ${wins}. Pareggiate: ${draws}.`,
  ratingChange: (gain) => `Variazione del punteggio: ${gain > 0 ? "+" : ""}${gain}.`,
  above: (level) => `Il tuo bot ha superato il livello ${level}!`,
  pointsTo: (points, level) =>
    `Il punteggio deve salire di ${points} per superare il livello ${level}.`,
  opponentsAre: (level) =>
    `Gioca con il livello più vicino al suo punteggio, che nell'ultima partita era ${level}. Una vittoria fa salire, un pareggio vale parte di una vittoria, e ogni altro posto fa scendere.`,
  settles: "All'inizio la fortuna sposta molto il punteggio. Si assesta giocando ancora.",
  leftLadder: "Il tuo bot non ha finito una partita, che conta come persa. Correggilo e riprova.",
  notRated:
    "Il server non ha potuto salvare la partita, e il punteggio non cambia. Dillo all'insegnante.",

  // The tournament.
  ready: (name) =>
    `${name} è pronto, e aspetta che l'insegnante avvii un torneo per bot. Tieni aperta questa scheda.`,
  inTournament: (name) => `${name} è nel torneo. Tieni aperta questa scheda.`,
  drafted: "L'insegnante ha avviato un torneo per bot, e il tuo bot partecipa.",
  sendLatest: "Manda il mio ultimo codice",
  tournamentRunning:
    "È in corso un torneo per bot, e finché dura non giocano altro. Premi Torneo per partecipare.",

  // The kit, and the input file of a game.
  inputFile: "parole.txt, che il tuo programma legge",
  inputIsThere: "Il file c'è",
  botsIntro:
    "Un bot è un programma che legge righe e risponde. Parti da uno che gioca già, e rendilo più furbo.",
  kit: "Il tuo kit",
  kitFiles: {
    "starter_bot.py":
      "Un bot funzionante in Python, con l'indirizzo di questo server già inserito.",
    "starter_bot.cpp": "Un bot funzionante in C++, che usa standard input e output.",
    "bridge.py": "Collega a questo server un programma così, in qualsiasi linguaggio.",
    "arena.py":
      "Gioca molte partite, per dirti se il tuo bot è migliorato. Tienilo accanto a bridge.py.",
    "PROTOCOL.md": "Tutti i comandi e tutte le risposte, in inglese.",
  },
  downloadFile: "Scarica",
  downloadHeld:
    "Questo browser può bloccare un download perché non è sicuro. Scegli Conserva nel suo elenco dei download, oppure usa Copia.",
  copy: "Copia",
  botsGuide: "Il primo bot, passo per passo (in inglese)",
  howBotsTalk: "Come parla un bot",
  botsConnect: (host, port) =>
    `Si collega a ${host}, porta ${port}, e risponde a ogni TURN con una mossa.`,
  tryByHand: "Prova a mano",
};
