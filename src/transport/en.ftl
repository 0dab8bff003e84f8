too-long = That line is over { $most } bytes, so it was not run. Send a shorter one.
unfinished = Your last line had no line end and may have been cut short, so it was not run. End every line with a newline.
utf-16 = That looks like UTF-16. Save your script as UTF-8, and connect again.
use-web-port = This port is for netcat and telnet. In a browser, use http:// (not https://) and port { $port } instead.
use-netcat = This port speaks plain lines of text. Connect with nc or telnet, or with PuTTY set to Raw.
server-full = The server is full. Try again in a minute.
log-no-export = cannot export { $file }
log-class-list = desk: the class list now has { $rows } pupils
log-word-list = desk: the word list now has { $rows } secrets
log-class-deleted = desk: the class was deleted
visitors-are-no-class = The visitors are not a class. Add a class, or choose one.
list-too-long = the desk takes lists of up to { $most } rows; check that this is the right file, or split it
list-failed = the server could not make out this list; reload the page, and try again
log-no-accept = cannot accept a connection just now

## Pupils' work

work-needs-slip = Sign in with the name and key on your slip. With curl, add -u NAME:KEY
work-wrong-slip = That name and key are not those of a slip. Check them, or ask your teacher for a new one.
no-work-set = No work is set for your class.
work-not-set = That is not set for your class. These are: { $names }.
work-line = { $name }: { $open ->
    [yes] { $due }
   *[no] It is closed.
} Your attempts: { $attempts }.
work-addresses = Add a name to this address for its handout, and the name and a slash for your feedback.
work-needs-file-name = End the address with a slash, so that curl adds your file's name to it.
work-not-whole = The files did not arrive whole, so nothing was taken. Try again.
work-not-kept = The server cannot write to its disk, so nothing was taken. Tell your teacher, and try again.
work-received = Received: { $files }
place-in-queue = { $place ->
    [0] Marking it now...
   *[other] Your place in the queue: { $place }
}
no-such-work-file = You have handed in no file called "{ $name }".
task-not-set = That assignment is not set for this class, or that pupil has gone. Set it under Assignments.
one-submission-each = A pupil can have only one submission. Leave the others out.
running-is-off = Your teacher has not switched on running code on the server.
run-replaced = This run was stopped, since another was started.
run-forgotten = This run was left for too long, so it was stopped.
no-ladder-work = Only a shar-o bot climbs the ladder.
hosted-nothing = Nothing was handed in.
hosted-no-key = This pupil has a key of their own, which the server does not know. Give them a new one.
hosted-no-move = The program printed "{ $line }", which is not a move.
hosted-failed = The server could not run it. Try again.
