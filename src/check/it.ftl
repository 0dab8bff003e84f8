playing = Gioco, con --seed { $seed }
sheet-heading = Nome | Stato | Sì | Su | Nota | Da vedere

not-checked = { $status ->
    [missing] Nessun programma consegnato.
   *[no-build] Il programma non si compila o non si legge.
}

how-to-read = Ogni nome porta alla pagina dello studente. Lì ogni "no" ha gli scambi che lo dimostrano. Un "?" non è un errore: dice che cosa guardare a mano.
pupil = studente
status = stato
total-heading = totale
notes = Note su ogni studente
the-checks = I controlli
unseen = I programmi sono stati giocati, non letti. Le regole della consegna su funzioni, nomi, commenti e stile le giudichi tu.

try-again = Per controllare da solo il tuo programma: recess check { $assignment } FILE --seed { $seed } --lang it
left-out-here = qui mancano alcuni scambi
new-run = il programma viene riavviato
state = { $state ->
    [ended] il programma termina
    [crashed] il programma va in errore
    [looping] il programma non si ferma più, e viene interrotto
   *[stalled] il programma aspetta altro o supera un limite, e viene interrotto
}

gap-waiting = Questo sistema non mostra quando un programma aspetta un input, quindi recess si regola sui suoi silenzi. Quello che sarebbe un "no" compare come "?". Linux dà verdetti certi.
by-silence = Questo sistema non può darne la certezza, quindi confermalo a mano.
crashes-at-start = Va in errore prima di chiedere qualcosa.
never-asks = Non arriva a chiedere niente. Provalo a mano.
endless = Il programma è stato fermato, perché continuava a calcolare o a stampare senza fine. C'è un ciclo infinito?
ended-badly = Il programma { $how }.
not-judged = recess non sa giudicarlo, quindi decide l'insegnante.
