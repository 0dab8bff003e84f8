quoted-row = riga { $line }: { $kept ->
        [yes] da controllare
       *[no] esclusa
    } "{ $text }": { $why }
unquoted-row = riga { $line }: { $kept ->
        [yes] da controllare
       *[no] esclusa
    }: { $why }
at-line = riga { $line }: { $why }
both = { $first }; { $second }
more-rows = altre righe escluse o da controllare: { $lines }

folder = questa e' una cartella; indica un file al suo interno
no-file = il file non esiste; controlla la cartella, il nome e l'estensione (.csv, .xlsx, .txt)
unreadable = impossibile leggere il file: { $error }; controlla i permessi e chiudi i programmi che lo tengono aperto
too-big = il file supera il limite di 4 MiB; controlla che sia quello giusto, o accorcialo
sheet-too-big = la tabella supera il limite di 4 milioni di celle, 4 MiB di testo o 32 MiB una volta estratta; copia l'elenco in un nuovo file
not-a-sheet = questo e' un documento, un archivio o un foglio danneggiato; copia l'elenco in un foglio di calcolo e salvalo come .xlsx, .ods o CSV UTF-8
old-office = questo e' un vecchio file di Excel o Word (.xls, .doc), o ha una password; salvalo come .xlsx o CSV UTF-8, senza password
rich-text = questo e' testo formattato (RTF); salvalo come testo semplice (in TextEdit: Formato, Converti in formato Solo testo)
pdf = questo e' un PDF; copia il testo in un foglio di calcolo o in un editor, e salva quello
web-page = questa e' una pagina web; aprila con un foglio di calcolo e salvala come .xlsx o CSV UTF-8
picture = questa e' un'immagine; ricopia il testo in un foglio di calcolo o in un editor
not-text = questo non e' un file di testo; usa Salva con nome o Esporta, e scegli .xlsx, CSV UTF-8 o testo semplice
nothing-read = nessuna riga di questo file si lascia leggere
encoding-guessed = riga { $line }: il file non e' in UTF-8, e la codifica sembra { $encoding }; se qualche lettera risulta sbagliata, salvalo come .xlsx o CSV UTF-8
other-sheets = viene letto solo il foglio "{ $sheet }", e non { $others }; per usarne un altro, spostalo al primo posto

above-header = sta sopra l'intestazione; se fa parte dell'elenco, spostala sotto
comment = inizia con #, come un commento; se fa parte dell'elenco, togli il #
lost-letter = una lettera sembra andata persa nel salvataggio; riscrivila

no-pupils = in questo file non ci sono alunni; scrivine uno per riga, ad esempio: Rossi, Marco
unclear-columns = riga { $line }: non si capisce dove sia il nome; aggiungi una prima riga con i titoli delle colonne, ad esempio: Cognome, Nome, Note
unclear-order = riga { $line }: niente distingue il nome dal cognome, qui e sotto; se sono scambiati, aggiungi un'intestazione come: Nome, Cognome
other-names = riga { $line }: anche un'altra colonna sembra contenere nomi, e non viene letta; metti tutti gli alunni sotto una sola intestazione, come: Cognome, Nome
caption = sembra un titolo, un totale o un utente di prova; se e' un alunno, scrivila come le altre righe, sotto un'intestazione
perhaps-caption = viene letta come un alunno, ma potrebbe essere un titolo o un'intestazione; in tal caso toglila
odd-row = viene letta come un alunno, ma non somiglia alle altre righe; se non lo e', toglila
staff = ha il ruolo di un docente; se gioca anche questa persona, svuota quella cella
other-table = sta in un'altra tabella, con altre colonne; se e' un alunno, spostala nella prima
no-name = non ha un nome dove lo hanno le altre righe; se e' un alunno, aggiungilo
no-first-name = manca il nome; se e' un alunno, mettilo in una cella a parte, come nelle altre righe
sign-in-name = il nome contiene un simbolo o un a capo; lascia solo il nome, e usa lo stesso separatore in ogni riga
too-many-cells = ha piu' celle dell'intestazione; se un nome contiene una virgola, mettilo tra virgolette
name-or-note = l'ultima parola potrebbe essere un nome o una nota; scrivi un nome con le minuscole, e una nota tra parentesi
turned-round = nome e cognome potrebbero essere scambiati; scrivili come nelle altre righe
repeated = ripete l'alunno della riga { $line }
namesake = la riga { $line } ha lo stesso nome; se si tratta dello stesso alunno, togline una
bad-nickname = il soprannome non va bene: un nome di gioco ha da 1 a { $most } lettere, cifre, _ o - e non e' riservato
nickname-taken = il soprannome non va bene, dato che si confonde con quello di un altro alunno
no-playing-name = da questo nome non si ricava un nome di gioco; dai all'alunno un soprannome, in una colonna Soprannome

no-words = in questo file non ci sono parole; scrivi un segreto, seguito dagli eventuali indizi
title = sembra un titolo o un'intestazione; se e' un segreto, scrivila come le altre righe
perhaps-title = viene letta come un segreto, ma potrebbe essere un titolo; in tal caso toglila
title-or-secret = potrebbe essere un titolo o il segreto; togli il titolo, o metti il segreto da solo su una riga
line-of-secrets = riga { $line }: ogni parola viene letta come un segreto; se sono un segreto e i suoi indizi, separali con spazi e senza virgole
perhaps-secrets = viene letta come un segreto e i suoi indizi; se sono tutti segreti, mettine uno per riga
perhaps-phrase = la prima parola viene letta come segreto e il resto come indizi; unisci le parole di un solo segreto, o metti i due punti prima degli indizi
joined = un segreto e' una sola parola, quindi le parole vengono unite; se il segreto e' solo la prima, falla seguire dai due punti
one-word = il segreto ha piu' di una parola; unisci le parole, o metti i due punti dopo la prima
no-secret = non ha un segreto dove lo hanno le altre righe; aggiungilo
no-clues = il segreto non ha indizi; scrivili dopo, sulla stessa riga o uno per riga
long-secret = il segreto supera i { $letters } caratteri; accorcialo
bad-clues = non tutti gli indizi si possono usare: un segreto ne ha al massimo { $clues }, fino a { $letters } caratteri e senza lettere perse
