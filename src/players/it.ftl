slow-down = { $what ->
    [chat] Quanti messaggi!
    [rename] Quanti cambi di nome!
    [queue] Continui a lasciare i tavoli senza giocare.
   *[keys] Troppi codici sbagliati.
} Riprova tra { $seconds } s.
bad-name = Un nome ha da 1 a { $most } caratteri tra lettere, cifre, _ e -, come in NAME ada. Per un tuo bot puoi aggiungere un punto e un suffisso: NAME ada.bot
    .page = Un nome ha da 1 a { $most } lettere, cifre, _ o -, senza spazi.
reserved-name = { $name } somiglia a un nome riservato al server. Scegline un altro.
