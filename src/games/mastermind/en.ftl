title = Mastermind
blurb = crack a secret number, alone or in a race
rules =
    MASTERMIND
    I think of a secret of { $shape }. You guess it. Each guess gets an answer:
      strike   a right digit in the right place
      ball     a right digit in another place
    { $example } With { $length } strikes you win. The fewer tries, the better.
    .page =
        The secret is { $shape }. Each guess gets an answer:
          Strike: a right digit in the right place.
          Ball: a right digit in another place.
        { $example }
        With { $length } strikes you win. The fewer tries, the better.
example-usual = The secret may start with 0. If it is 4921, the guess 2946 gets 1 strike (the 9) and 2 ball (the 2 and the 4).
example = If the secret is { $secret }, the guess { $guess } gets 2 ball for its first two digits, and { $strikes } strike for the rest.
options =
    Options go after the game's name, as in: JOIN mastermind length=5
      length=3..6    digits in the secret (4)
      digits=2..10   how many digits to choose from (10)
      repeats=yes    a digit may appear more than once
      tries=1..100   guesses before you lose (100)
      size=2..64     a race: fewest tries wins
      seconds=N      time for each guess (none alone, 60 in a race)
      secret=4921    choose the secret, for practice
help-guess = GUESS 1234: in Mastermind, try a number. Just 1234 works too.
help-giveup = GIVEUP: in Mastermind, lose the game and see the secret.

shape = { $length } { $repeats ->
    [yes] digits from { $lowest } to { $highest }, repeats allowed
   *[no] different digits from { $lowest } to { $highest }
}
intro =
    The secret is { $shape }. After each guess you get:
      strike = a right digit in the right place
      ball   = a right digit in another place
intro-race = It is a race, and each player has their own secret. Fewest tries wins.
your-guess = Try { $try } of { $tries }{ $seconds ->
    [0] {""}
    [one] {" "}(1 second)
   *[other] {" "}({ $seconds } seconds)
}. { $try ->
    [1] Type your guess, like { $example }.
   *[other] Type your next guess, or GIVEUP.
}
score = { $guess }: { $strikes } strike { $balls } ball
tried-before = That was also try { $try }, so it told you nothing new.
racer-guesses = { $name } guesses:
earlier-guesses = (Type LOOK to see your earlier guesses too.)
progress = { $name }: { $tries } { $tries ->
    [one] try
   *[other] tries
}, { $state ->
    [solved] found it!
    [conceded] gave up.
    [exhausted] out of tries.
    [timeout] out of time.
    [left] left.
   *[playing] still guessing.
}
finished-early = { $state ->
    [solved] You found it!
    [timeout] Time is up.
    [exhausted] That was your last try.
   *[other] You gave up.
} Your secret was { $secret }. Wait for the others, or type LEAVE: your result stands.
    .page = You have finished. Your secret was { $secret }.
waiting-for-others = The game goes on. Keep watching, or type LEAVE.
ending = { $state ->
    [solved] You found { $secret } in { $tries } { $tries ->
        [one] try
       *[other] tries
    }!
    [timeout] Time ran out. The secret was { $secret }.
    [exhausted] That was your last try. The secret was { $secret }.
   *[other] The secret was { $secret }.
} Type WHY to see what each guess told you.
ending-seen = The secret of { $name } was { $secret }.

no-secrets = There is no secret of { $length } different digits with only { $digits } to choose from. Add repeats=yes, or raise digits.
    .page = There is no secret of { $length } different digits with only { $digits } to choose from. Allow repeats, or choose more digits.
bad-secret = That cannot be the secret: { $flaw }.
bad-guess = That cannot be the secret: { $flaw }. It cost no try, so guess again.
flaw-not-digit = "{ $other }" is not a digit. Use { $shape }
flaw-short = it is too short. Use { $shape }
flaw-long = it is too long. Use { $shape }
flaw-range = there is no { $digit } in this game. Use { $shape }
flaw-repeated = the digit { $digit } is repeated. Use { $shape }
no-guess = Put your guess after GUESS, as in GUESS 1234.
    .page = Type a number to guess.
already-finished = You have finished. Wait for the others, or type LEAVE.
    .page = You have finished. Wait for the others.

why-later = The coach helps after the game, or during practice (add seed=1 to JOIN). Keep guessing!
why-guess = Try { $try }, { $guess }: { $possible } possible before it, { $left } after. { $remark }{ $advised ->
    [yes] {" "}The solver would have played { $agreed ->
        [yes] the same
       *[no] { $solver }
    }.
   *[no] {""}
}
why-consistent = It could have been the secret.
why-contradicts = It could not be the secret, because of try { $earlier }: { $old } got { $strikes } strike { $balls } ball, but would get { $would-strikes } strike { $would-balls } ball if the secret were { $guess }.
why-next = Try { $try }: { $possible } still possible. The solver would play { $solver }.
