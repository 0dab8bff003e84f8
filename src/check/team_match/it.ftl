left-out = { $name } resta fuori. { $why }
opening = Una sfida di { $turns } turni tra le squadre A e B, con { $programs ->
    [one] un programma
   *[other] { $programs } programmi
}. In ogni squadra c'è chi indovina e chi dà gli indizi.
turn = Turno { $turn } di { $turns }
look-away = Chi indovina per la squadra { $team } guardi altrove. Premete Invio quando non vede più lo schermo.
ask-secret = Squadra { $team }, scrivete il segreto:
one-word = Scrivete una sola parola, al massimo di { $most } lettere.
ask-clues = Chi dà gli indizi per la squadra { $team } li scriva, e alla fine una riga vuota.{ $seconds ->
    [0] {""}
   *[other] {" "}Avete { $seconds } secondi.
}
unfair-clue = "{ $clue }" svela il segreto, quindi resta fuori.
hurry = [ancora { $seconds } secondi]
come-back = Chi indovina per la squadra { $team } può tornare.{ $seconds ->
    [0] {""}
   *[other] {" "}Avete { $seconds } secondi.
} Con GIVEUP vi arrendete. Premete Invio per cominciare.
playing-on = Questo è il programma di { $name }. Avete { $points } punti.
does-not-start = Il programma di { $name } non parte con queste parole.
gave-out = Sbagliato, e il programma si è fermato. Il turno continua.
no-program = Non ci sono altri programmi, quindi continuate qui. Avete { $points } punti.
clues = Gli indizi: { $clues }
wrong = Sbagliato. Avete { $points } punti.
result = { $outcome ->
    [solved] Trovato!
    [timeout] Tempo scaduto.
    [conceded] Vi siete arresi.
   *[exhausted] I punti sono finiti.
} Il segreto era { $secret }. La squadra { $team } segna { $points }.
totals = Totali: squadra A { $a }, squadra B { $b }.
winner = Vince la squadra { $team }.
draw = La sfida finisce in parità.
