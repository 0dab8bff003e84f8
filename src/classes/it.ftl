no-such-class = Non c'è nessuna classe chiamata { $name }. Scegli tra: { $classes }
bad-class-name = Dai alla classe un nome da 1 a { $most } caratteri, come 3A.
class-name-taken = C'è già una classe chiamata { $name }. Scegli un altro nome.
too-many-classes = Questo server ha già { $most } classi, che è il massimo. Prima eliminane una vecchia.

## Rows of a class list

name-missing = scrivi il nome dell'alunno, oppure togli la spunta
name-too-long = il nome completo supera i { $most } caratteri; accorcialo
pupil-twice = questo alunno è anche in un'altra riga, o nel frattempo è stato eliminato; togli la spunta a questa
name-of-former = il nome di gioco { $name } resta a { $pupil }, che non è più in elenco, quindi questo alunno ne riceve un altro
    .page = { $name } resta a { $pupil }, che non è più in elenco; scrivi un altro nome di gioco nell'ultima casella
has-a-namesake = un'altra riga ha lo stesso nome completo; se sono due alunni, attenzione a chi riceve il foglietto di { $name }
namesake-numbered = un'altra riga ha lo stesso nome completo, quindi vale l'ordine; controlla che questo numero o indirizzo sia di { $name }
namesake-stays = il file non dice quale { $pupil } ha lasciato la classe, quindi restano tutti; togli quello giusto dall'elenco, in cattedra
may-be-another = potrebbe essere { $pupil }, che ha giocato come { $name }; se è così, uniscili dalla pagina dell'alunno, in cattedra
    .page = potrebbe essere { $pupil }, che ha giocato come { $name }; se è così, fai clic qui sotto, per conservare foglietto e risultati
