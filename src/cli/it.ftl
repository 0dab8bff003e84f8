slip = Per entrare, scrivi:
slips-written = Apri { $file } in un browser e stampalo.
slips-new = Nuovi o cambiati dall'ultima volta che il server ha letto l'elenco, quindi da distribuire: { $names }
other-class = Questo archivio sembra di un'altra classe, e chi ha lo stesso nome avrebbe chiave e risultati in comune. Usa una cartella per ogni classe, come in --data 3B, qui e quando avvii il server.
slip-own-key = Hai gia' una tua chiave. Se l'hai persa, chiedine una nuova.
without-clues = (senza indizi)
see-reading = `recess { $command }` con questo file mostra come viene letto
name-encoding = puoi anche indicare la codifica, come in --encoding windows-1250 (Europa centrale) o --encoding macintosh
