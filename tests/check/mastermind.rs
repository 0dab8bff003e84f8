use std::fs;

use crate::class::{assert_marked, folder, marks, printed, pupil};

#[test]
fn no_correct_program_is_accused() {
    needs!(Confinement, Cpp, Python);
    let class = [
        pupil("plain", "plain.c"),
        pupil("visual", "visual.c"),
        pupil("silent", "silent.c"),
        pupil("turbo", "turbo.cpp"),
        pupil("menu", "menu.cpp"),
        pupil("cows", "cows.py"),
        pupil("foreign", "foreign.py"),
        pupil("any-length", "foreign.py")
            .with("random.sample(range(10), 4)", "random.sample(range(10), pituus)")
            .with(
                "arvaus[i] == salaisuus[i] for i in range(4)",
                "a == b for a, b in zip(arvaus, salaisuus)",
            )
            .with("print(\"Tervetuloa\")", "pituus = int(input('Tervetuloa\\nPituus? '))"),
        pupil("reminder", "plain.c").with("Inserisci un numero: ", "Servono 4 strike. Numero: "),
        pupil("teasing", "cows.py").with(
            "left -= 1",
            "left -= 1; print(random.choice(['You lose a try', 'No', 'Error!']))",
        ),
        pupil("zero-refused", "plain.c")
            .with("segreto[i] = rand() % 10;", "segreto[i] = rand() % 9 + 1;")
            .with(
                "strike = 0; ball = 0;",
                "strike = 0; ball = 0; if (*prova == '0') puts(\"Nein\"); else",
            ),
        // Its limit shows only in play, since it refuses most of the first guesses.
        pupil("six-digits", "cows.py")
            .with("\"0123456789\"", "\"123456\"")
            .with("not guess.isdigit()", "set(guess) - set('123456')")
            .with("left = 12", "left = 10")
            .with("You got it!", "")
            .with("\"It was\", secret", ""),
        pupil("five-tries", "cows.py").with("left = 12", "left = 5"),
        pupil("debugging", "cows.py")
            .with("left = 12", "left = 12; print(list(secret))")
            .noting("shows its secret"),
        pupil("sleepy", "plain.c")
            .with("#include <time.h>", "#include <time.h>\n#include <unistd.h>")
            .with(
                "printf(\"%d strike\\n%d ball\\n\", strike, ball);",
                "printf(\"%d strike\\n\", strike); sleep(20); printf(\"%d ball\\n\", ball);",
            ),
        pupil("banner", "silent.c").with("while (strikes < 4) {", "printf(\"%d %d %d %d START GAME!\\nMove: \", s[0], s[1], s[2], s[3]); while (strikes < 4) {"),
        pupil("low-digits", "silent.c").with("rand() % 9", "rand() % 4").noting("only ever have the digits 1, 2, 3, 4"),
    ];
    let folder = assert_marked("correct", "mastermind", &class);
    let read = |file: &str| fs::read_to_string(folder.join("check").join(file)).unwrap();
    assert!(read("pupils/cows.html").contains("crashes at the end of input"));
    assert!(!read("marks.csv").contains("end of input"));
}

#[test]
fn every_miscount_is_found() {
    needs!(Confinement, Cpp, Python);
    let class = [
        pupil("both", "plain.c")
            .with("else ball++;", "ball++;")
            .fails("scores")
            .noting("(strike-also-ball)"),
        pupil("piling", "plain.c")
            .with("strike = 0; ball = 0;", "strike = 0;")
            .fails("scores")
            .noting("(not-reset)"),
        pupil("swapped", "plain.c")
            .with("strike, ball);", "ball, strike);")
            .fails("scores")
            .noting("(swapped)"),
        pupil("short-loop", "silent.c")
            .with("else if (used", "else if (i < 3 && used")
            .fails("scores")
            .noting("(digit-skipped)"),
        pupil("one-in-five", "plain.c")
            .with("else ball++;", "else if (!(i == 0 && j == 3 && segreto[1] < 2)) ball++;")
            .fails("scores"),
        pupil("hides-balls", "silent.c").with("if (balls > 0)", "if (balls > 1)").fails("scores"),
        // With this seed only a secret that repeats a digit fits a game, and "OUT" answers it.
        pupil("out-is-no-win", "silent.c")
            .with("if (balls > 0)", "if (balls > 1)")
            .with("time(NULL)", "152")
            .fails("scores random"),
        pupil("lost-zero", "cows.py")
            .with(
                "cows = sum(guess[i] == secret[i] for i in range(4))",
                "guess = str(int(guess)); cows = sum(a == b for a, b in zip(guess, secret))",
            )
            .fails("scores")
            .noting("(leading-zero)"),
        pupil("zero-crash", "cows.py")
            .with("cows = sum(", "guess = str(int(guess)); cows = sum(")
            .fails("scores")
            .noting("(leading-zero)"),
        pupil("misses", "menu.cpp")
            .with("else if (secret.find(guess[i]) != string::npos)", "else")
            .fails("scores")
            .noting("(every-miss-a-ball)"),
        pupil("foreign", "foreign.py")
            .with("range(1, 9)", "range(1, 99)")
            .with("set(arvaus) &", "set(arvaus[:3]) &")
            .with("- oikein", "- sum(arvaus[i] == salaisuus[i] for i in range(3))")
            .fails("scores"),
        pupil("redrawn", "plain.c")
            .with("strike = 0; ball = 0;", "strike = 0; ball = 0; estrai(segreto);")
            .fails("scores"),
    ];
    assert_marked("miscounts", "mastermind", &class);
}

#[test]
fn every_other_mistake_is_found_and_nothing_else_is_blamed() {
    needs!(Confinement, Cpp, Python);
    let class = [
        pupil("repeats", "plain.c").with("{ i--; break; }", "break;").fails("secret"),
        pupil("rarely-repeats", "plain.c")
            .with("for (int j = 0; j < i; j++)", "for (int j = 1; j < i; j++)")
            .fails("secret"),
        pupil("refuses-own", "cows.py")
            .with("random.sample(\"0123456789\", 4)", "random.choices(\"0123456789\", k=4)")
            .fails("secret ends"),
        pupil("repeats-nested", "plain.c")
            .with("{ i--; break; }", "break;")
            .with("else ball++;", "else if (prova[i] - '0' != segreto[i]) ball++;")
            .fails("secret"),
        pupil("chosen-by-a-friend", "cows.py")
            .with("\"\".join(random.sample(\"0123456789\", 4))", "input('Player 1: ')")
            .with("len(guess) != 4 or len(set(guess)) != 4 or ", "")
            .with(
                "sum(guess[i] == secret[i] for i in range(4))",
                "sum(map(str.__eq__, guess, secret))",
            )
            .fails("random")
            .and_maybe("secret"),
        pupil("written-in", "cows.py")
            .with("\"\".join(random.sample(\"0123456789\", 4))", "\"1234\"")
            .fails("random"),
        pupil("found-by-a-probe", "cows.py")
            .with("\"\".join(random.sample(\"0123456789\", 4))", "\"7890\"")
            .fails("random"),
        pupil("found-at-once", "cows.py")
            .with("\"\".join(random.sample(\"0123456789\", 4))", "\"2514\"")
            .fails("random"),
        pupil("unseeded", "plain.c").with("srand(time(NULL));", "").fails("random"),
        pupil("drawn-once", "plain.c")
            .with("estrai(segreto);", "")
            .with("srand(time(NULL));", "srand(time(NULL)); estrai(segreto);")
            .fails("random"),
        pupil("curt", "plain.c")
            .with("printf(\"Benvenuto a Mastermind!\\n\");", "")
            .fails("welcome"),
        pupil("named-prompt", "plain.c")
            .with("printf(\"Benvenuto a Mastermind!\\n\");", "")
            .with("Inserisci un numero: ", "Enter your Mastermind guess: ")
            .fails("welcome"),
        pupil("endless", "plain.c")
            .with("while (strike != 4)", "while (strike != 5)")
            .fails("ends again goodbye"),
        pupil("plays-to-the-limit", "visual.c").with("n <= 10 && !vinto", "n <= 10").fails("ends"),
        pupil("last-try-lost", "cows.py")
            .with("if guess == secret:", "if guess == secret and left > 1:")
            .with("left = 12", "left = 6")
            .with("It was", "You lose. It was")
            .fails("ends"),
        pupil("one-guess", "plain.c")
            .with("while (strike != 4)", "for (int n = 0; n < 1; n++)")
            .with("ancora == 's'", "0")
            .with("printf(\"Hai vinto! Vuoi giocare ancora? (s/n) \");", "return 0;")
            .fails("ends again goodbye"),
        pupil("three-digits", "cows.py")
            .with("\", 4))", "\", 3))")
            .with("!= 4 or len(set(guess)) != 4", "!= 3")
            .with("range(4)", "range(3)")
            .fails("secret"),
        pupil("up-to-ten", "silent.c").with("rand() % 9", "rand() % 10").fails("secret"),
        pupil("easy", "plain.c")
            .with("while (strike != 4)", "while (strike + ball != 4)")
            .fails("ends"),
        pupil("unwinnable", "turbo.cpp").with("s[0] == 0 ||", "s[0] > 3 ||").fails("ends"),
        pupil("line-end", "plain.c").with("\" %c\"", "\"%c\"").fails("again"),
        pupil("inverted", "plain.c").with("ancora == 's'", "ancora == 'n'").fails("again"),
        pupil("assigns", "plain.c").with("ancora == 's'", "ancora = 's'").fails("again goodbye"),
        pupil("once", "turbo.cpp").with("scelta == 1", "scelta == 1 && n < 0").fails("again"),
        pupil("rude", "cows.py").with("print(\"Thanks for playing\")", "").fails("goodbye"),
    ];
    assert_marked("mistakes", "mastermind", &class);
}

#[test]
fn java_and_node_are_checked_too() {
    needs!(Confinement, Java, Node);
    let class = [
        pupil("correct", "Scanner4.java").with(
            "List<String> digits",
            "try { Thread.sleep(20000); } catch (Exception e) {} List<String> digits",
        ),
        pupil("secure", "Scanner4.java")
            .with("shuffle(digits)", "shuffle(digits, new java.security.SecureRandom())"),
        pupil("node", "timers.js"),
        pupil("both", "Scanner4.java")
            .with("else if", "if")
            .fails("scores")
            .noting("(strike-also-ball)"),
        pupil("seeded", "Scanner4.java")
            .with("shuffle(digits)", "shuffle(digits, new Random(7))")
            .fails("random"),
        pupil("identity", "Scanner4.java").with(".equals(\"n\")", " == \"n\"").fails("again"),
    ];
    let marks = marks(&assert_marked("java", "mastermind", &class));
    assert_eq!(["correct", "secure", "node"].map(|name| &*marks[name]["note"]), [""; 3]);
}

#[test]
fn every_usual_source_of_chance_repeats_and_the_rest_are_still_checked() {
    needs!(Confinement, Cpp, Python);
    let cpp = |name, seed| pupil(name, "menu.cpp").with("random_device()()", seed);
    let python = |name, source| pupil(name, "cows.py").with("random.sample", source);
    let class = [
        pupil("time", "plain.c"),
        pupil("pid", "plain.c").with("time(NULL)", "getpid()").with("<time.h>", "<unistd.h>"),
        pupil("clock", "plain.c").with("time(NULL)", "clock()"),
        pupil("device", "menu.cpp"),
        cpp("chrono", "chrono::steady_clock::now().time_since_epoch().count()")
            .with("<string>", "<chrono>"),
        pupil("python", "cows.py"),
        python("system", "__import__('secrets').SystemRandom().sample"),
        python("urandom", "random.Random(open('/dev/urandom', 'rb').read(8)).sample"),
        // The processor's own time is the one thing here that no seed reaches.
        python("unseedable", "random.Random(str(__import__('resource').getrusage(0))).sample")
            .noting("does not play the same game twice"),
    ];
    let marks = marks(&assert_marked("chance", "mastermind", &class));
    assert_eq!(marks.values().filter(|row| !row["note"].is_empty()).count(), 1, "{marks:?}");
}

#[test]
fn a_program_that_flushes_its_input_is_built_both_ways_and_keeps_the_better() {
    needs!(Confinement);
    let reading = |name, code| pupil(name, "plain.c").with("scanf(\" %c\", &ancora);", code);
    let (needs_flush, needs_none) =
        ("fflush(stdin); ancora = getchar();", "fflush(stdin); getchar(); ancora = getchar();");
    let class = [
        reading("discarded", needs_flush),
        reading("kept", needs_none),
        reading("kept-and-rude", needs_none).with("Arrivederci!", "").fails("goodbye"),
        reading("deaf", "fflush(stdin); scanf(\" %c\", &ancora); ancora = 'n';").fails("again"),
    ];
    let marks = marks(&assert_marked("flush", "mastermind", &class));
    // The note is about the build that was marked. In a tie that is the first.
    let is_noted = |name: &str| marks[name]["note"].contains("It flushes stdin");
    assert_eq!(
        ["discarded", "kept", "kept-and-rude", "deaf"].map(is_noted),
        [true, false, false, true]
    );
}

#[test]
fn no_seed_is_luckier_than_another_where_the_counts_lead_nowhere() {
    needs!(Confinement);
    let folder = folder("luck");
    let six_tries = |name| {
        pupil(name, "plain.c")
            .with("int strike = 0, ball = 0;", "int strike = 0, ball = 0, tries = 0;")
            .with("(strike != 4)", "(strike != 4 && tries++ < 6)")
            .with(
                "printf(\"Hai vinto! ",
                "printf(strike == 4 ? \"Hai vinto!\\n\" : \"Hai perso\\n\"); printf(\"",
            )
    };
    for pupil in [
        // It tells only of the first two places, so the others must be searched for.
        six_tries("half")
            .with("strike = 0; ball = 0;", "strike = 0; ball = 0; int told = 0;")
            .with("strike++; else ball++;", "strike++, told += i < 2; else ball += i + j == 1;")
            .with("strike, ball);", "told, ball);"),
        // Only luck finds this one's secret.
        six_tries("zeros").with("strike, ball);", "0, 0);"),
    ] {
        pupil.hand_in("mastermind", &folder.join("class"));
    }
    let [first, second] = [1, 2].map(|seed| {
        printed(&folder, &format!("check mastermind class --seed {seed}"));
        marks(&folder)
    });
    assert_eq!(
        ["scores", "ends", "again"].map(|check| &*first["half"][check]),
        ["no", "yes", "yes"]
    );
    assert_eq!(["scores", "secret"].map(|check| &*first["zeros"][check]), ["no", "?"]);
    assert_eq!(first, second);
}

#[test]
fn a_seed_gives_the_same_marks_with_any_number_of_jobs() {
    needs!(Confinement);
    let folder = folder("seed");
    for pupil in [
        pupil("both", "plain.c").with("else ball++;", "ball++;"),
        pupil("repeats", "plain.c").with("{ i--; break; }", "break;"),
    ] {
        pupil.hand_in("mastermind", &folder.join("class"));
    }
    let [first, second, other] = ["5 --jobs 1", "5 --jobs 3", "6"].map(|flags| {
        printed(&folder, &format!("check mastermind class --seed {flags}"));
        fs::read_to_string(folder.join("check/marks.csv")).unwrap()
    });
    assert_eq!(first, second);
    assert_ne!(first, other, "the notes quote the secrets");
}
