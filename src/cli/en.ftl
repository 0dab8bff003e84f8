slip = To sign in, type:
puzzle-saved = The secret is saved in { $secret }, and the clues in { $clues }.
slips-written = Open { $file } in a browser and print it.
slips-new = New or changed since the server last had this list, so hand these out: { $names }
slip-own-key = You already have a key of your own. If it is lost, ask for a new one.
