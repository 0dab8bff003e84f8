left-out = { $name } is left out. { $why }
opening = A match of { $turns } turns between teams A and B, on { $programs ->
    [one] one program
   *[other] { $programs } programs
}. Each team has guessers and clue-givers.
turn = Turn { $turn } of { $turns }
look-away = Guessers of team { $team }, look away. Press Enter when they cannot see the screen.
ask-secret = Team { $team }, type the secret:
one-word = Type one word, of at most { $most } letters.
ask-clues = Clue-givers of team { $team }, type your clues, and an empty line when you are done.{ $seconds ->
    [0] {""}
   *[other] {" "}You have { $seconds } seconds.
}
unfair-clue = "{ $clue }" gives the secret away, so it is left out.
hurry = [{ $seconds } seconds left]
come-back = Guessers of team { $team }, come back.{ $seconds ->
    [0] {""}
   *[other] {" "}You have { $seconds } seconds.
} GIVEUP concedes. Press Enter to begin.
playing-on = This is the program of { $name }. You have { $points } points.
does-not-start = The program of { $name } does not start with these words.
gave-out = That was wrong, and the program has stopped. The turn goes on.
no-program = No other program is left, so go on guessing here. You have { $points } points.
clues = The clues: { $clues }
wrong = Wrong. You have { $points } points.
result = { $outcome ->
    [solved] Found!
    [timeout] Time is up.
    [conceded] You gave up.
   *[exhausted] No points are left.
} The secret was { $secret }. Team { $team } scores { $points }.
totals = Totals: team A { $a }, team B { $b }.
winner = Team { $team } wins.
draw = The match is a draw.
