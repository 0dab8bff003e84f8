## The terminal

playing = Playing { $games } { $games ->
        [one] game
       *[other] games
    } each, with --seed { $seed }
terminal-heading = rank | name | status | games | faults | score | low | high
sheet-heading = Name | Status | Games | Faults | Score | Low | High | Rank | Note
measuring = Playing the starter and the house bots
yardsticks = A name in brackets is a yardstick: the untouched starter, or a house bot, in a submission's seat on the same deals.
no-yardstick = The yardstick { $name } could not be played on this computer.
tilde = ~ is too close to call against the next submission: their 95% intervals overlap.

## What was played

league-title = { $game } { $versus ->
        [yes] championship
       *[no] league
    }
method = { $company ->
        [versus] The submissions played each other, { $games } games each, with { $level } house bots in any empty seats.
        [alone] Every submission had the same { $games } games.
       *[house] Every submission had the same { $games } games with { $level } house bots, taking each seat in turn.
    }
measure = { $measure ->
        [guesses] The score is the mean number of guesses, so lower is better. A fault, or a secret not found in { $worst }, counts as { $worst }.
        [points] The score is the mean points of the submission's team in a turn. A game with a fault counts as { $worst }.
       *[wins] The score is the share of games won outright. A draw or a fault counts as { $worst }.
    }
time-allowed = An answer could take { $seconds } s, and the first of a game { $start } s more.

## Faults

crashed = The program { $how }.
ended-early = The program ended before the game did. It must read lines until its input ends.
printed-too-much = The program was stopped for printing over { $most } MiB in one game.
too-slow = The program gave no answer in { $seconds } s.
reads-on = The program waited for more input without answering the last TURN.
came-out-late = "{ $line }" came out only after its input was closed. Unless it was still thinking, it lacks a flush or a newline.
line-too-long = The program printed a line of over { $most } bytes: "{ $start }".
not-an-answer = The program printed "{ $line }", which is not an answer in this game. Prompts and debugging belong on standard error.
refused = "{ $line }" was refused: { $why }
fault-count = { $kind ->
        [crash] It crashed
        [timeout] It ran out of time
       *[illegal] It gave an illegal answer
    } in { $count ->
        [one] game { $first }.
       *[other] { $count } games, first in game { $first }.
    }
some-unplayed = Its score is of { $games } games only. { $why }
hopeless = It ran out of time or over a limit in all of its first { $played } games, so the rest were counted as lost without being played.
too-costly = It ran out of time or over a limit so often that it was stopped after { $played } games, and its score is of those.

## The report

report-heading = Rank | Name | Score | 95% interval | Status | Games | Faults
how-to-read = A dot is a score, and its bar the 95% interval: where the score would probably settle after very many games. A heavy line parts neighbours whose bars do not overlap. Each name leads to the page to hand back.
too-close = Too close to call
some-too-close = These neighbours' intervals overlap, so their order may be luck. The two ends of a long run can still be clearly apart. Four times as many games would halve the intervals.
none-too-close = No two neighbours' intervals overlap.
notes = Notes
no-notes = Every submission was built, and played without a fault.
same-again = To get the same marks again

## A pupil's page

standing = is your score, with a 95% interval of { $low } to { $high }.{ $of ->
        [1] {""}
       *[other] {" "}It ranks { $rank } of { $of }.
    } Games with a fault: { $faults } of { $games }.
spoke-early = The program printed lines that no TURN had asked for, and each was taken as its answer to the next. Print exactly one line for each TURN.
fault-heading = { $kind ->
        [crash] Crashed
        [timeout] Ran out of time
       *[illegal] Gave an illegal answer
    } in { $count ->
        [one] 1 game
       *[other] { $count } games
    }
worst-games = { $measure ->
        [guesses] Your longest games
        [points] Your lowest games
       *[wins] Some games that you did not win
    }
game-heading = Game { $number }, in seat { $seat }{ $measure ->
        [guesses] : counted as { $value } guesses
        [points] : { $value } points a turn
       *[wins] {""}
    }
at-home = { $versus ->
        [yes] A game of the championship needs the other submissions too, so ask your teacher to play it again.
       *[no] At home, put your own file or folder after the game's name in these commands.
    } A game repeats only if its programs do, so give any random numbers a fixed seed.
standard-error = The end of its standard error:
