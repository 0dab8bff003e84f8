slip = Per entrare, scrivi:
puzzle-saved = La parola segreta e' salvata in { $secret }, gli indizi in { $clues }.
slips-written = Apri { $file } in un browser e stampalo.
slips-new = Nuovi o cambiati dall'ultima volta che il server ha letto l'elenco, quindi da distribuire: { $names }
slip-own-key = Hai gia' una tua chiave. Se l'hai persa, chiedine una nuova.
