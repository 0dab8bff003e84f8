//! C and C++ that builds at home builds here, and its note says what that took. To try another
//! compiler, put it first in PATH.

use crate::harness::{Desk, FIRST_IN_C, assert_has};

/// The bot's loop as a function called `play`.
fn with_play(rest: &str) -> String {
    format!("{}\n{rest}", FIRST_IN_C.replace("int main(void)", "void play(void)"))
}

/// Each entry's name, and what its note says. With no words, it says nothing.
fn assert_notes(files: &[(&str, &str)], notes: &[(&str, &[&str])]) {
    let desk = Desk::with(files);
    let marks = desk.run("sharo class --games 1 --seed 1");
    for (name, words) in notes {
        assert_eq!(marks.of(name, "status"), "ok", "{}", desk.page(name));
        let note = marks.of(name, "note");
        words.iter().for_each(|words| assert_has(&note, words));
        assert_eq!(note.is_empty(), words.is_empty(), "{name}: {note}");
    }
}

#[test]
fn old_c_is_built() {
    needs!(Confinement);
    let later = "main() { start('a'); go(twice(1)); }\nint twice(int n) { return 2 * n; }\n\
        void start(char c) {}\nvoid go(int n) { play(); }";
    let pointers =
        "int f(int *p) { return; }\nint main() { char c, *p = 0; int n = p; f(&c); play(); }";
    let counts = "#include \"shared.h\"\nint main() { count(); if (counted) play(); }";
    assert_notes(
        &[
            ("later.c", &with_play(later)),
            ("pointers.c", &with_play(pointers)),
            ("global/main.c", &with_play(counts)),
            ("global/shared.h", "int counted;\nvoid count(void);"),
            ("global/count.c", "#include \"shared.h\"\nvoid count(void) { counted++; }"),
            ("clean.c", FIRST_IN_C),
        ],
        &[
            ("later", &["before they are declared (go, start, twice)", "main() for int main()"]),
            ("pointers", &["uses a pointer as a number"]),
            ("global", &["taken as one variable"]),
            ("clean", &[]),
        ],
    );
}

#[test]
fn the_habits_of_windows_are_allowed_together() {
    needs!(Confinement, Cpp);
    let studio = r#"#include <Windows.h>
#include <conio.h>
#include <String>
#include "Inc\Board.h"
#include "inc/board.h"
using namespace std;
const int size = 4;
int index;
char narrow[] = {200};
void main() { Sleep(0); if (size == Board().size) play(); }"#;
    let scaled = "#include <stdlib.h>\nint main() { for (int i = 0; i < 99; i++) {\n\
        int digit = rand() * 10 / (RAND_MAX + 1); if (digit < 0 || digit > 9 || rand() > 32767) abort(); }\n\
        play(); }";
    let portable = "#ifdef _WIN32\n#include <windows.h>\n#endif\nint main() { play(); }";
    assert_notes(
        &[
            ("studio/main.cpp", &with_play(studio)),
            ("studio/inc/board.h", "#pragma once\nstruct Board { int size = 4; };"),
            ("upward/src/main.c", &with_play("#include \"../Board.H\"\nint main() { GO(); }")),
            ("upward/board.h", "#define GO play"),
            (
                "names.cpp",
                &with_play("#include <cmath>\nint index[2], y1;\nint main() { play(); }"),
            ),
            ("scaled.c", &with_play(scaled)),
            ("portable.cpp", &with_play(portable)),
        ],
        &[
            (
                "studio",
                &["C++14", "(Inc\\Board.h, String)", "(Windows.h, conio.h, Sleep, void main)"],
            ),
            ("upward", &["wrong case", "../Board.H"]),
            ("names", &["taken on Linux (index, y1)"]),
            ("scaled", &["RAND_MAX being 32767"]),
            ("portable", &[]),
        ],
    );
}

#[test]
fn lax_cpp_is_built() {
    needs!(Confinement, Cpp);
    let no_return = "int greet() { fputs(\"hi\", stderr); }\nmain() { greet(); play(); }";
    assert_notes(
        &[
            ("returns.cpp", &with_play(no_return)),
            ("forgets.cpp", &with_play("int main() { srand(time(0)); play(); }")),
            ("narrows.cpp", &with_play("int main() { char c[] = {200}; play(); }")),
            ("newer.cpp", &with_play("consteval int one() { return 1; }\nint main() { play(); }")),
            ("draft/main.cpp", &with_play("int main() { play(); }")),
            ("draft/try.cpp", "void play() {}"),
        ],
        &[
            ("returns", &["lacks the return"]),
            ("forgets", &["lacks the #include"]),
            ("narrows", &["breaks a rule of C++"]),
            ("newer", &[]),
            ("draft", &["without try.cpp"]),
        ],
    );
}

#[test]
fn a_failed_build_shows_the_pupils_own_mistake_and_no_warning() {
    needs!(Confinement, Python);
    let desk = Desk::with(&[
        ("ada.c", "#include <conio.h>\nmain() { greet(); getch();\nreturn mistake; }"),
        ("bea.py", "print(1 is 1)\nraise SystemExit('its own words')"),
    ]);
    assert_eq!(desk.run("sharo class --games 1").statuses(), "ada:no-build bea:illegal");
    assert_has(&desk.page("ada"), "ada.c:3:8: error");
    for unwanted in ["warning:", "No such file", "not found", "SyntaxWarning"] {
        assert!(!(desk.page("ada") + &desk.page("bea")).contains(unwanted), "{unwanted}");
    }
}
