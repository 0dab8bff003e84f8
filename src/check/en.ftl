playing = Playing, with --seed { $seed }
sheet-heading = Name | Status | Yes | Out of | Note | To look at

not-checked = { $status ->
    [missing] No program was handed in.
   *[no-build] The program could not be built or read.
}

how-to-read = Each name leads to that pupil's page. A "no" is shown there with the exchanges that prove it. A "?" is not a fail: it says what to look at by hand.
pupil = pupil
status = status
total-heading = total
notes = Notes on each pupil
the-checks = The checks
unseen = The programs were played, not read. The assignment's rules on functions, names, comments and style are for you to judge.

try-again = To check your program yourself: recess check { $assignment } FILE --seed { $seed }
left-out-here = some exchanges are left out here
new-run = the program is started again
state = { $state ->
    [ended] the program ends
    [crashed] the program crashes
    [looping] the program goes on without end, and is stopped
   *[stalled] the program waits for something else or meets a limit, and is stopped
}

gap-waiting = This system does not show when a program waits for input, so recess goes by its silences. What would be a "no" is shown as "?". Linux gives firm verdicts.
by-silence = This system cannot make that certain, so confirm it by hand.
crashes-at-start = It crashes before it asks for anything.
never-asks = It does not get as far as asking for anything. Try it by hand.
endless = The program was stopped, since it went on computing or printing without end. Is there an endless loop?
ended-badly = The program { $how }.
not-judged = recess cannot judge this, so it is left to the teacher.
