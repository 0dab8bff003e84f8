too-long = Questa riga supera i { $most } byte, quindi non e' stata eseguita. Mandane una piu' corta.
unfinished = L'ultima riga non finiva con un a capo e forse era incompleta, quindi non e' stata eseguita. Chiudi ogni riga con un a capo.
utf-16 = Questo sembra UTF-16. Salva il tuo script in UTF-8 e ricollegati.
use-web-port = Questa porta e' per netcat e telnet. Nel browser usa http:// (non https://) e la porta { $port }.
use-netcat = Questa porta usa semplici righe di testo. Collegati con nc o telnet, o con PuTTY impostato su Raw.
server-full = Il server e' pieno. Riprova tra un minuto.
