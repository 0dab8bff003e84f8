## What this system cannot enforce

gap-all = Warning: this system cannot confine the pupils' programs. They can read and change your files, use the network and take any amount of memory, and a busy computer counts against their time. Press Ctrl-C now unless you trust them, and mark on Linux.
gap-files = Warning: this Linux has no Landlock, so the pupils' programs can read and change your files. Press Ctrl-C now unless you trust them.
gap-network = Warning: this Linux has no seccomp, so the pupils' programs can use the network and leave processes behind. Press Ctrl-C now unless you trust them.
gap-signals = Note: before Linux 6.12, a pupil's program that sets out to can stop your other programs with a signal.

## How a program ended. These follow "the program".

ending-exit = ended with exit code { $code }
ending-segfault = crashed with a segmentation fault
ending-abort = aborted
ending-division = crashed on a division by zero
ending-signal = was ended by signal { $signal }
ending-memory = was stopped for using over { $most } MiB of memory
ending-tasks = was stopped for having over { $most } processes and threads
ending-files = was stopped for writing over { $most } MiB or { $files } files
ending-unstarted = could not be started: { $why }

## Entries

left-out = Not taken as entries: { $files }.
several-programs = It holds several programs: { $main } was run, and not { $others }.
unknown-kind = It has no C, C++, Python, Java, JavaScript, Rust or executable, only { $files }.
empty-entry = It is empty.
no-program = It has no program, only { $files }.
too-big = It is over the limit of { $most } MiB or { $files } files.
unreadable = { $file } cannot be read: { $why }.
unsafe-paths = Links, and paths that lead outside it, were left out: { $files }.

## The class list

about = { $name }: { $what }
several-entries = This is one of { $count } entries by { $pupil }. Choose which counts.
nobodys = It matches nobody in the class list.
doubtful = Doubtful match: it may be by { $pupils }. Put the pupil's full name in its name.
nothing-handed-in = Nothing was handed in.
perhaps-handed-in = No entry is certainly theirs, but see { $entries }.

## Builds

tool-missing = { $tool } is not installed, so the entries in { $language } are not marked. Install it and run this again.
tool-broken = { $tool } cannot build even an empty program here, so the entries in { $language } are not marked. Install your system's own package of it, and run this again.
not-marked = Not marked, through no fault of the pupil's: this computer cannot run { $language }.
foreign-executable = It is an executable for another system. Ask for its source.
does-not-compile = It does not compile.
build-stopped = The compiler { $how }.
build-too-slow = Its build took over { $seconds } seconds.

## Reports

to-look-into = To look into
on-list = Class list, { $what }.
