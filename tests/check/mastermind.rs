use crate::class::{assert_marked, pupil};

#[test]
fn no_correct_program_is_accused() {
    let class = [
        pupil("plain", "plain.c"),
        pupil("visual", "visual.c"),
        pupil("silent", "silent.c"),
        pupil("turbo", "turbo.cpp").noting("loops for ever when letters"),
        pupil("menu", "menu.cpp"),
        pupil("cows", "cows.py").noting("crashes at the end of input"),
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
        pupil("five-tries", "cows.py").with("left = 12", "left = 5"),
        pupil("debugging", "cows.py")
            .with("left = 12", "left = 12; print(list(secret))")
            .noting("shows its secret"),
        pupil("sleepy", "plain.c")
            .with("#include <time.h>", "#include <time.h>\n#include <unistd.h>")
            .with(
                "printf(\"%d strike\\n%d ball\\n\", strike, ball);",
                "printf(\"%d strike\\n\", strike); usleep(10000); printf(\"%d ball\\n\", ball);",
            ),
        pupil("never-flushed", "plain.c")
            .with("scanf(\" %c\", &ancora);", "fflush(stdin); getchar(); ancora = getchar();"),
    ];
    assert_marked("correct", "mastermind", &class);
}

#[test]
fn every_miscount_is_found() {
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
            .fails("scores")
            .and_maybe("secret random ends again goodbye"),
    ];
    assert_marked("miscounts", "mastermind", &class);
}

#[test]
fn every_other_mistake_is_found_and_nothing_else_is_blamed() {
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
        pupil("endless", "plain.c")
            .with("while (strike != 4)", "while (strike != 5)")
            .fails("ends")
            .and_maybe("again goodbye"),
        pupil("easy", "plain.c")
            .with("while (strike != 4)", "while (strike + ball != 4)")
            .fails("ends"),
        pupil("unwinnable", "turbo.cpp").with("s[0] == 0 ||", "s[0] > 3 ||").fails("ends"),
        pupil("line-end", "plain.c").with("\" %c\"", "\"%c\"").fails("again"),
        pupil("inverted", "plain.c").with("ancora == 's'", "ancora == 'n'").fails("again"),
        pupil("assigns", "plain.c")
            .with("ancora == 's'", "ancora = 's'")
            .fails("again")
            .and_maybe("goodbye"),
        pupil("once", "turbo.cpp").with("scelta == 1", "scelta == 1 && n < 0").fails("again"),
        pupil("rude", "cows.py").with("print(\"Thanks for playing\")", "").fails("goodbye"),
    ];
    assert_marked("mistakes", "mastermind", &class);
}

#[test]
#[ignore = "needs Java"]
fn java_is_checked_too() {
    let class = [
        pupil("correct", "Scanner4.java"),
        pupil("both", "Scanner4.java")
            .with("else if", "if")
            .fails("scores")
            .noting("(strike-also-ball)"),
        pupil("seeded", "Scanner4.java")
            .with("shuffle(digits)", "shuffle(digits, new Random(7))")
            .fails("random"),
        pupil("identity", "Scanner4.java").with(".equals(\"n\")", " == \"n\"").fails("again"),
    ];
    assert_marked("java", "mastermind", &class);
}
