## Submissions

left-out = Not taken as submissions: { $files }.
several-programs = It holds several programs: { $main } was run, and not { $others }.
unknown-kind = It has no C, C++, Python, Java, JavaScript, Rust or executable, only { $files }.
empty-submission = It is empty.
no-program = It has no program, only { $files }.
too-big = It is over the limit of { $most } MiB, { $files } files and folders, or { $depth } folders in one another.
unreadable = { $file } cannot be read: { $why }.
sealed = { $files } is packed in a way that recess cannot open. Unpack it, and mark again.
not-opened = { $files } was not opened, since there is source beside it.
read-as = { $file } was read as { $name }.
last-version = Of { $count } hand-ins, the last was marked: { $last }.
only-a-link = { $file } is a link or a device, which is not followed. Put the file itself in its place.
several-assignments = This download has several assignments: { $names }. Delete the others from it, and mark again.
our-failure = recess failed on this submission, which is not the pupil's fault: { $why }. Mark it again, or by hand.
unsafe-paths = Links, and paths that lead outside it, were left out: { $files }.

## The class list

about = { $name }: { $what }
several-submissions = This is one of { $count } submissions by { $pupil }. Choose which counts.
nobodys = It matches nobody in the class list.
doubtful = Doubtful match: it may be by { $pupils }. Put the pupil's full name in its name.
inexact = Doubtful match: { $submission } was taken as theirs, but it is not exactly their name, number or login.
nothing-handed-in = Nothing was handed in.
perhaps-handed-in = No submission is certainly theirs, but see { $submissions }.

## The pipeline

building = Building { $count ->
        [one] 1 submission
       *[other] { $count } submissions
    }
not-compared = The programs were not compared for copies. { $why }

## Reports

stamp = Marked on { $date }, with seed { $seed }.
written = report.html, marks.xlsx, marks.csv and the pupils' pages are in { $folder }
moved-aside = The earlier results were moved to { $folder }
similar-to = Similar to
no-submission = No submission was found under this name. If you handed one in, tell your teacher.
copies = Similar programs
no-copies = No two programs share half of their own code.
some-copies = { $count ->
        [one] Two programs are very similar.
       *[other] { $count } pairs of programs are very similar.
    } The report shows them side by side.
copies-explained = These are alike apart from names, comments, messages, order and the starters' own code. That changes no mark, and is on no pupil's page. It does not tell who copied, or whether both had the code from you. Open a pair to see the shared lines.
pair = { $one } and { $other }: { $percent }% of the shorter program
more-pairs = Pairs that are not shown: { $count }. The column similar_to names them all.
to-look-into = To look into
on-list = Class list, { $what }.
