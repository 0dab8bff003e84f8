use std::fs;

use crate::class::{assert_marked, folder, marks, printed, pupil};

#[test]
fn no_correct_program_is_accused() {
    needs!(Confinement, Cpp, Python);
    let class = [
        pupil("plain", "plain.c"),
        pupil("windows", "windows.cpp"),
        pupil("asks", "asks.py"),
        pupil("beside", "beside.py"),
        pupil("argument", "plain.c")
            .with("main(void)", "main(int argc, char **argv)")
            .with("fopen(\"gioco.txt\", \"r\")", "argc > 1 ? fopen(argv[1], \"r\") : NULL"),
    ];
    assert_marked("correct", "verbosity", &class);
}

#[test]
fn every_mistake_is_found_and_nothing_else_is_blamed() {
    needs!(Confinement, Cpp, Python);
    let class = [
        pupil("three-clues", "beside.py")
            .with("\", \".join(words[1:])", "\", \".join(words[1:4])")
            .fails("clues"),
        pupil("no-clues", "plain.c").with("printf(\"- %s\\n\", parola);", "").fails("clues"),
        pupil("tells", "beside.py")
            .with("\", \".join(words[1:])", "\", \".join(words)")
            .fails("hides"),
        pupil("costly", "plain.c").with("punti--;", "punti -= 2;").fails("points"),
        pupil("late", "windows.cpp").with("--score", "score--").fails("points"),
        pupil("hundred", "asks.py").with("points = 50", "points = 100").fails("points"),
        pupil("reuses", "plain.c")
            .with("trovata + 1", "trovata")
            .fails("hints")
            .noting("(letter-reused)"),
        pupil("unordered", "windows.cpp")
            .with("find(letter, found)", "find(letter)")
            .fails("hints")
            .noting("(order-ignored)"),
        pupil("stale", "plain.c").with("aiuto[n] = 0;", "").fails("hints"),
        pupil("no-hint", "plain.c")
            .with("suggerisci(segreto, parola);", "puts(\"No!\");")
            .fails("hints"),
        pupil("skips", "asks.py").with("start) + 1", "start) + 2").fails("hints"),
        pupil("prefix", "plain.c")
            .with("strcmp(parola, segreto)", "strncmp(parola, segreto, strlen(parola))")
            .fails("ends"),
        pupil("line-end", "plain.c")
            .with("fscanf(in, \"%63s\", segreto) != 1", "!fgets(segreto, 64, in)")
            .fails("ends")
            .and_maybe("files"),
        pupil("goes-on", "beside.py").with("break", "continue").fails("ends"),
        pupil("one-file", "asks.py").with("\"i.txt\", \"w\"", "\"s.txt\", \"a\"").fails("files"),
        pupil("unsaved", "plain.c").with("fprintf(fs, \"%s\\n\", segreto);", "").fails("files"),
        pupil("null", "plain.c")
            .with("if (!in)", "if (0)")
            .fails("errors")
            .noting("is missing, the program crashes"),
        pupil("mute", "plain.c")
            .with("{ printf(\"Il file e' vuoto\\n\"); return 1; }", "{}")
            .fails("errors")
            .noting("is empty, the program gives no message"),
        pupil("keyboard", "beside.py")
            .with("source.read_text().split() if source.exists() else []", "[input('Secret word: ')] + [input('Clue: ') for _ in range(int(input('How many clues? ')))]")
            .fails("errors")
            .noting("at the keyboard"),
        pupil("keyboard-until-stop", "beside.py")
            .with("source.read_text().split() if source.exists() else []", "[input('Parola segreta: '), *iter(lambda: input('Indizio (\"fine\" per finire): '), 'fine')]")
            .fails("errors"),
        pupil("traceback", "asks.py").with("(OSError, ValueError)", "OSError").fails("errors"),
    ];
    assert_marked("mistakes", "verbosity", &class);
}

#[test]
fn java_is_checked_too() {
    needs!(Confinement, Java);
    let class = [
        pupil("correct", "Verbo.java"),
        pupil("reuses", "Verbo.java").with("at + 1", "at").fails("hints").noting("(letter-reused)"),
        pupil("identity", "Verbo.java")
            .with("!guess.equals(secret)", "guess != secret")
            .fails("ends"),
        pupil("unclosed", "Verbo.java")
            .with(
                "try (PrintWriter out = new PrintWriter(\"indizi.txt\")) { out.println(words); }",
                "new PrintWriter(\"indizi.txt\").println(words);",
            )
            .fails("files"),
    ];
    assert_marked("java", "verbosity", &class);
}

#[test]
fn a_name_that_cannot_be_found_is_asked_for_and_then_used() {
    needs!(Confinement);
    let folder = folder("input");
    let hidden = pupil("ada", "plain.c")
        .with("fopen(\"gioco.txt\",", "fopen(\"gio\" \"co\",")
        .with("manca gioco.txt", "niente");
    hidden.hand_in("verbosity", &folder);
    assert!(printed(&folder, "check verbosity ada.c").contains("--input NAME"));
    assert_eq!(marks(&folder)["ada"]["status"], "unclear");
    printed(&folder, "check verbosity ada.c --input gioco");
    assert_eq!(marks(&folder)["ada"]["passed"], "7");
    assert_eq!(
        fs::read_dir(&folder).unwrap().count(),
        3,
        "the program wrote outside its own folder"
    );
}
