slip = Per entrare, scrivi:
slip-own-key = Hai gia' una tua chiave. Se l'hai persa, chiedine una nuova.
