## What this system cannot enforce

gap-all = Attenzione: questo sistema non puo' isolare i programmi degli studenti. Possono leggere e modificare i tuoi file, usare la rete e occupare tutta la memoria, e un computer carico consuma il loro tempo. Se non ti fidi premi subito Ctrl-C, e correggi su Linux.
gap-files = Attenzione: questo Linux non ha Landlock, quindi i programmi degli studenti possono leggere e modificare i tuoi file. Se non ti fidi premi subito Ctrl-C.
gap-network = Attenzione: questo Linux non ha seccomp, quindi i programmi degli studenti possono usare la rete e lasciare processi attivi. Se non ti fidi premi subito Ctrl-C.
gap-signals = Nota: prima di Linux 6.12, un programma scritto apposta puo' fermare con un segnale gli altri tuoi programmi.

## How a program ended. These follow "il programma".

ending-exit = e' terminato con codice di uscita { $code }
ending-segfault = si e' interrotto per un errore di segmentazione
ending-abort = si e' interrotto con abort
ending-division = si e' interrotto per una divisione per zero
ending-signal = e' stato terminato dal segnale { $signal }
ending-memory = e' stato fermato perche' usava oltre { $most } MiB di memoria
ending-tasks = e' stato fermato perche' aveva oltre { $most } processi e thread
ending-files = e' stato fermato perche' ha scritto oltre { $most } MiB o { $files } file
ending-unstarted = non si e' avviato: { $why }

## Entries

left-out = Non considerati come consegne: { $files }.
several-programs = Contiene piu' programmi: e' stato eseguito { $main }, e non { $others }.
unknown-kind = Non contiene C, C++, Python, Java, JavaScript, Rust o un eseguibile, ma solo { $files }.
empty-entry = La consegna e' vuota.
no-program = Non contiene un programma, ma solo { $files }.
too-big = Supera il limite di { $most } MiB o { $files } file.
unreadable = { $file } non si puo' leggere: { $why }.
unsafe-paths = I collegamenti e i percorsi che portano fuori sono stati esclusi: { $files }.

## The class list

about = { $name }: { $what }
several-entries = E' una delle { $count } consegne di { $pupil }. Scegli quale vale.
nobodys = Non corrisponde a nessuno nell'elenco della classe.
doubtful = Abbinamento dubbio: potrebbe essere di { $pupils }. Metti nome e cognome nel nome del file.
nothing-handed-in = Non ha consegnato nulla.
perhaps-handed-in = Nessuna consegna e' sua con certezza, ma vedi { $entries }.

## Builds

tool-missing = { $tool } non e' installato, quindi le consegne in { $language } restano senza voto. Installalo e ripeti il comando.
tool-broken = Qui { $tool } non compila nemmeno un programma vuoto, quindi le consegne in { $language } restano senza voto. Installa il pacchetto del tuo sistema e ripeti il comando.
not-marked = Senza voto, e non per colpa dello studente: questo computer non puo' eseguire { $language }.
foreign-executable = E' un eseguibile per un altro sistema. Chiedi il sorgente.
does-not-compile = Non compila.
build-stopped = Il compilatore { $how }.
build-too-slow = La compilazione e' durata oltre { $seconds } secondi.

## Reports

to-look-into = Da controllare
on-list = Elenco della classe, { $what }.
