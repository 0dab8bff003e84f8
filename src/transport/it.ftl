too-long = Questa riga supera i { $most } byte, quindi non è stata eseguita. Mandane una più corta.
unfinished = L'ultima riga non finiva con un a capo e forse era incompleta, quindi non è stata eseguita. Chiudi ogni riga con un a capo.
utf-16 = Questo sembra UTF-16. Salva il tuo script in UTF-8 e ricollegati.
use-web-port = Questa porta è per netcat e telnet. Nel browser usa http:// (non https://) e la porta { $port }.
use-netcat = Questa porta usa semplici righe di testo. Collegati con nc o telnet, o con PuTTY impostato su Raw.
server-full = Il server è pieno. Riprova tra un minuto.
log-no-export = impossibile esportare { $file }
log-class-list = cattedra: ora l'elenco della classe ha { $rows } alunni
log-word-list = cattedra: ora l'elenco di parole ha { $rows } segreti
log-class-deleted = cattedra: la classe è stata eliminata
visitors-are-no-class = Gli ospiti non sono una classe. Aggiungi una classe, o scegline una.
list-too-long = la cattedra accetta elenchi fino a { $most } righe; controlla che sia il file giusto, o dividilo
list-failed = il server non ha capito questo elenco; ricarica la pagina e riprova
log-no-accept = al momento non si riesce ad accettare connessioni

## Pupils' work

work-needs-slip = Entra con il nome e la chiave del tuo foglietto. Con curl, aggiungi -u NOME:CHIAVE
work-wrong-slip = Quel nome e quella chiave non sono di un foglietto. Controllali, o chiedine uno nuovo all'insegnante.
no-work-set = La tua classe non ha compiti assegnati.
work-not-set = Quello non è assegnato alla tua classe. Lo sono questi: { $names }.
work-line = { $name }: { $open ->
    [yes] { $due }
   *[no] È chiuso.
} Le tue consegne: { $attempts }.
work-addresses = Aggiungi un nome a questo indirizzo per avere la traccia, e il nome con una barra per il tuo riscontro.
work-needs-file-name = Termina l'indirizzo con una barra, così curl vi aggiunge il nome del tuo file.
work-not-whole = I file non sono arrivati interi, quindi la consegna non è stata accettata. Riprova.
work-not-kept = Il server non riesce a scrivere sul disco, quindi la consegna non è stata accettata. Avvisa l'insegnante e riprova.
work-received = Ricevuto: { $files }
place-in-queue = { $place ->
    [0] Correzione in corso...
   *[other] Il tuo posto in coda: { $place }
}
no-such-work-file = Non hai consegnato nessun file di nome "{ $name }".
task-not-set = Quel compito non è assegnato a questa classe, o quell'alunno non c'è più. Assegnalo in Compiti.
one-submission-each = Un alunno può avere una sola consegna. Escludi le altre.
running-is-off = L'insegnante non ha attivato l'esecuzione del codice sul server.
run-replaced = Questa esecuzione è stata fermata, perché ne è partita un'altra.
run-forgotten = Questa esecuzione è rimasta aperta troppo a lungo, ed è stata fermata.
no-ladder-work = Solo un bot di shar-o può fare la scalata.
hosted-nothing = Non è stato consegnato niente.
hosted-no-key = Questo alunno ha una chiave sua, che il server non conosce. Dagliene una nuova.
hosted-no-move = Il programma ha stampato "{ $line }", che non è una mossa.
hosted-failed = Il server non è riuscito a eseguirlo. Riprova.
