slip = To sign in, type:
slips-written = Open { $file } in a browser and print it.
slips-new = New or changed since the server last had this list, so hand these out: { $names }
other-class = These records seem to be another class's, and pupils of the same name would share a key and results. Give each class its own folder, as in --data 3B, here and when you start the server.
slip-own-key = You already have a key of your own. If it is lost, ask for a new one.
without-clues = (no clues)
see-reading = `recess { $command }` with this file shows how it is read
name-encoding = you can also name its encoding, as in --encoding windows-1250 (Central Europe) or --encoding macintosh
