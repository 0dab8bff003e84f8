quoted-row = riga { $line }: { $fate } "{ $text }": { $why }
unquoted-row = riga { $line }: { $fate }: { $why }
check = da controllare
left-out = esclusa
both = { $first }; { $second }
more-rows = altre righe escluse o da controllare: { $lines }

folder = questa è una cartella; indica un file al suo interno
no-file = il file non esiste; controlla la cartella, il nome e l'estensione (.csv, .xlsx, .txt)
unreadable = impossibile leggere il file: { $error }; controlla i permessi e chiudi i programmi che lo tengono aperto
too-big = il file supera il limite di 4 MiB; controlla che sia quello giusto, o accorcialo
sheet-too-big = la tabella supera il limite di 4 milioni di celle, 4 MiB di testo o 32 MiB una volta estratta; copia l'elenco in un nuovo file
not-a-sheet = questo è un documento, un archivio o un foglio danneggiato; copia l'elenco in un foglio di calcolo e salvalo come .xlsx, .ods o CSV UTF-8
old-office = questo è un vecchio file di Excel o Word (.xls, .doc), o ha una password; salvalo come .xlsx o CSV UTF-8, senza password
rich-text = questo è testo formattato (RTF); salvalo come testo semplice (in TextEdit: Formato, Converti in formato Solo testo)
pdf = questo è un PDF; copia il testo in un foglio di calcolo o in un editor, e salva quello
web-page = questa è una pagina web; aprila con un foglio di calcolo e salvala come .xlsx o CSV UTF-8
picture = questa è un'immagine; ricopia il testo in un foglio di calcolo o in un editor
not-text = questo non è un file di testo; usa Salva con nome o Esporta, e scegli .xlsx, CSV UTF-8 o testo semplice
nothing-read = nessuna riga di questo file si lascia leggere
two-encodings = la riga { $line } non è in UTF-8, ma altre righe sì; apri il file, riscrivi le lettere illeggibili e salvalo
encoding-guessed = riga { $line }: il file non è in UTF-8, e la codifica sembra { $encoding }; se qualche lettera risulta sbagliata, salvalo come .xlsx o CSV UTF-8
    .page = riga { $line }: il file non dice come sono salvati gli accenti, e la codifica sembra { $encoding }; controlla le lettere accentate
other-sheets = viene letto solo il foglio "{ $sheet }", e non { $others }; per usarne un altro, spostalo al primo posto

above-header = sta sopra l'intestazione; se fa parte dell'elenco, spostala sotto
    .page = sta sopra l'intestazione; se fa parte dell'elenco, riempi le sue caselle
comment = inizia con #, come un commento; se fa parte dell'elenco, togli il #
    .page = inizia con #, come un commento; se fa parte dell'elenco, riempi le sue caselle
lost-letter = una lettera sembra andata persa nel salvataggio; riscrivila

no-pupils = in questo file non ci sono alunni; scrivine uno per riga, ad esempio: Rossi, Marco
unclear-columns = riga { $line }: non si capisce dove sia il nome; aggiungi una prima riga con i titoli delle colonne, ad esempio: Cognome, Nome, Note
unclear-order = riga { $line }: niente distingue il nome dal cognome, qui e sotto; se sono scambiati, aggiungi un'intestazione come: Nome, Cognome
    .page = riga { $line }: niente distingue il nome dal cognome, qui e sotto; controlla che non siano scambiati
other-names = riga { $line }: anche un'altra colonna sembra contenere nomi, e non viene letta; metti tutti gli alunni sotto una sola intestazione, come: Cognome, Nome
caption = sembra un titolo, un totale o un utente di prova; se è un alunno, scrivila come le altre righe, sotto un'intestazione
    .page = sembra un titolo, un totale o un utente di prova; se è un alunno, scrivi qui il nome
perhaps-caption = viene letta come un alunno, ma potrebbe essere un titolo o un'intestazione; in tal caso toglila
    .page = viene letta come un alunno, ma potrebbe essere un titolo o un'intestazione; in tal caso togli la spunta
odd-row = viene letta come un alunno, ma non somiglia alle altre righe; se non lo è, toglila
    .page = viene letta come un alunno, ma non somiglia alle altre righe; se non lo è, togli la spunta
note = viene letta come un alunno, ma ha una nota; se dice che non fa parte della classe, togli la riga
    .page = viene letta come un alunno, ma ha una nota; se dice che non fa parte della classe, togli la spunta
staff = ha il ruolo di un docente; se gioca anche questa persona, svuota quella cella
    .page = ha il ruolo di un docente; se gioca anche questa persona, scrivi qui il nome
other-table = sta in un'altra tabella, con altre colonne; se è un alunno, spostala nella prima
    .page = sta in un'altra tabella, con altre colonne; se è un alunno, scrivi qui il nome
no-name = non ha un nome dove lo hanno le altre righe; se è un alunno, aggiungilo
no-first-name = manca il nome; se è un alunno, mettilo in una cella a parte, come nelle altre righe
    .page = manca il nome; se è un alunno, scrivilo qui
sign-in-name = il nome contiene un simbolo o un a capo; lascia solo il nome, e usa lo stesso separatore in ogni riga
    .page = il nome contiene un simbolo o un a capo; se è un alunno, scrivi qui il nome
too-many-cells = ha più celle dell'intestazione; se un nome contiene una virgola, mettilo tra virgolette
    .page = ha più celle dell'intestazione; se è un alunno, scrivi qui il nome
name-or-note = l'ultima parola potrebbe essere un nome o una nota; scrivi un nome con le minuscole, e una nota tra parentesi
    .page = l'ultima parola potrebbe essere un nome o una nota; controlla le caselle
turned-round = nome e cognome potrebbero essere scambiati; scrivili come nelle altre righe
    .page = nome e cognome potrebbero essere scambiati; controlla le caselle
repeated = ripete la riga { $line }
namesake = la riga { $line } ha lo stesso nome; se si tratta dello stesso alunno, togline una
    .page = la riga { $line } ha lo stesso nome; se si tratta dello stesso alunno, togli la spunta a una

## Writing a spreadsheet

flag = { $flag ->
        [yes] sì
       *[no] no
    }
too-many-rows = Sono più di { $most } righe, troppe per un file .xlsx. Scegli CSV.
