## Submissions

left-out = Non considerati come consegne: { $files }.
several-programs = Contiene più programmi: è stato eseguito { $main }, e non { $others }.
unknown-kind = Non contiene C, C++, Python, Java, JavaScript, Rust o un eseguibile, ma solo { $files }.
empty-submission = La consegna è vuota.
no-program = Non contiene un programma, ma solo { $files }.
too-big = Supera il limite di { $most } MiB, { $files } tra file e cartelle, o { $depth } cartelle una dentro l'altra.
unreadable = { $file } non si può leggere: { $why }.
sealed = { $files } è compresso in un modo che recess non sa aprire. Estrailo e ripeti la correzione.
not-opened = { $files } non è stato aperto, perché accanto ci sono dei sorgenti.
read-as = { $file } è stato letto come { $name }.
last-version = Di { $count } consegne è stata corretta l'ultima: { $last }.
only-a-link = { $file } è un collegamento o un dispositivo, e non viene seguito. Metti al suo posto il file vero.
several-assignments = Qui dentro ci sono più compiti: { $names }. Cancella gli altri e ripeti la correzione.
our-failure = recess si è inceppato su questa consegna, e non è colpa dello studente: { $why }. Correggila di nuovo, oppure a mano.
unsafe-paths = I collegamenti e i percorsi che portano fuori sono stati esclusi: { $files }.

## The class list

about = { $name }: { $what }
several-submissions = È una delle { $count } consegne di { $pupil }. Scegli quale vale.
nobodys = Non corrisponde a nessuno nell'elenco della classe.
doubtful = Abbinamento dubbio: potrebbe essere di { $pupils }. Metti nome e cognome nel nome del file.
inexact = Abbinamento dubbio: { $submission } è stato preso come suo, ma non è esattamente il suo nome, numero o login.
nothing-handed-in = Non ha consegnato nulla.
perhaps-handed-in = Nessuna consegna è sua con certezza, ma vedi { $submissions }.

## The pipeline

building = Compilo { $count ->
        [one] 1 consegna
       *[other] { $count } consegne
    }
not-compared = I programmi non sono stati confrontati in cerca di copie. { $why }

## Reports

stamp = Corretto il { $date }, con il seme { $seed }.
written = report.html, marks.xlsx, marks.csv e le pagine degli studenti sono in { $folder }
moved-aside = I risultati precedenti sono stati spostati in { $folder }
similar-to = Simile a
no-submission = Non è stata trovata una consegna con questo nome. Se l'hai fatta, dillo all'insegnante.
copies = Programmi simili
no-copies = Non ci sono due programmi che abbiano in comune metà del proprio codice.
some-copies = { $count ->
        [one] Due programmi sono molto simili.
       *[other] { $count } coppie di programmi sono molto simili.
    } Il resoconto li mostra affiancati.
copies-explained = Questi si somigliano a parte nomi, commenti, messaggi, ordine e codice dei bot di partenza. Ciò non cambia nessun voto, e non compare nelle pagine degli studenti. Non dice chi ha copiato, né se il codice l'hai dato tu a entrambi. Apri una coppia per vedere le righe in comune.
pair = { $one } e { $other }: { $percent }% del programma più corto
more-pairs = Coppie non mostrate: { $count }. La colonna similar_to le nomina tutte.
to-look-into = Da controllare
on-list = Elenco della classe, { $what }.
