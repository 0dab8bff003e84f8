title = Exam
blurb = check your own program against the rules
rules =
    EXAM
    The server asks, your program answers, and each wrong answer is explained.
      topic=score    a secret and a guess: ANSWER strikes balls
      topic=hint     a secret and a guess: ANSWER the hint's letters
      topic=moves    a shar-o board: ANSWER the legal cells of one seat
      topic=solver   GUESS your way through all 5,040 Mastermind secrets
options =
    Options go after the name, as in: JOIN exam topic=hint
      questions=N    how many questions (40)
      repeats=no     with topic=score, no repeated digits
      hint=loose     with topic=hint, the handout's looser rule
help-answer = ANSWER ...: in an exam, answer the question. Answer - for "none".
help-guess = GUESS 1234: in the solver exam, try a number.
help-giveup = GIVEUP: in an exam, stop and see your marks so far.

intro = Type GIVEUP to stop early.
so-far = { $right } right of { $done } so far.
ask-score = Question { $question } of { $of }: secret { $secret }, guess { $guess }. Type ANSWER, the strikes and the balls.
ask-hint = Question { $question } of { $of }: secret { $secret }, guess { $guess }. Type ANSWER and the hint, or ANSWER - if it is empty.
ask-moves = Question { $question } of { $of }: the numbers are heads, and # is taken. Type ANSWER and every cell that player { $seat } may take, or ANSWER - for none.
ask-guess = Secret { $question } of { $of }, try { $try }. Type your guess.
form = { $topic ->
    [score] Answer with the strikes and the balls, as in ANSWER 1 2.
    [hint] Answer with the hint's letters, as in ANSWER lo, or ANSWER - for none.
    [moves] Answer with the cells, as in ANSWER C4,D5, or ANSWER - for none.
   *[solver] This exam is played with guesses, as in GUESS 1234.
}
bad-guess = That cannot be the secret: { $flaw }. Guess again.
over = The exam is over. Type AGAIN to sit it again.
report = You got { $right } of { $of } right.
solver-report = You found { $right } of { $of } secrets in { $total } guesses: mean { $mean }, worst { $worst }. A secret that takes over { $most } tries ends the exam. For all of them, always guessing the smallest possible secret takes { $simple }, and the best possible is { $best }.

right = Right.
wrong = Wrong: the answer is "{ $expected }". { $reason }{ $classic }
none = none
reason-score = Secret { $secret }, guess { $guess }. Digits that are strikes: { $strikes }. Digits that are balls: { $balls }.
reason-hint = Secret { $secret }, guess { $guess }: { $steps }.
reason-letter = { $letter } { $found ->
    [yes] is
   *[no] is not
} in "{ $rest }"
no-classic = {""}
strike-also-ball = {" "}It looks as if you count a strike as a ball too.
counted-twice = {" "}It looks as if you count a digit twice. Each digit of the secret answers for at most one digit of the guess, strikes first.
swapped = {" "}It looks as if you swap them. Strikes come first.
loose-hint = {" "}That is the handout's loose hint. Look after the place where the last letter was found, or join with hint=loose.
strict-hint = {" "}That is the strict hint. With hint=loose, after n letters found you skip only the first n letters of the secret.
order-ignored = {" "}It looks as if you search the whole secret for each letter. The letters must come in order.
letter-reused = {" "}It looks as if you use one letter of the secret twice. Go on from the place after it.
contests-ignored = {" "}It looks as if you keep contested cells. Nobody may take a cell that two players could.
every-diagonal = {" "}It looks as if you allow every free diagonal. It needs a free direct side next to it.
contested-dropped-first = {" "}It looks as if you drop contested cells before you look at diagonals. A contested side is still free, so it opens its diagonals.
shut-diagonal-contests = {" "}It looks as if you let a diagonal that a player cannot reach contest a cell. Only possible moves contest.
own-head = {" "}It looks as if you move around your own head. Move around the head of the player you follow.
