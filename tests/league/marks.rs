//! What the marks say, and that they repeat.

use crate::harness::{Desk, FIRST_IN_C, GREEDY_IN_C, STARTER, assert_has, python};

/// Takes the cell with the fewest free sides, or with `LUCK` any cell.
#[test]
fn the_usual_number_of_games_tells_greedy_from_random() {
    needs!(Confinement);
    let random = format!("#define LUCK\n{GREEDY_IN_C}");
    let marks =
        Desk::with(&[("greedy.c", GREEDY_IN_C), ("random.c", &random)]).run("sharo class --seed 1");
    assert!(
        marks.text.starts_with(
            "name,status,games,faults,score,low,high,rank,note,similar_to\r\ngreedy,ok,"
        )
    );
    assert!(marks.number("greedy", "low") > marks.number("random", "high"), "{}", marks.text);
    assert!((0.2..0.3).contains(&marks.number("random", "score")), "{}", marks.text);
}

#[test]
fn a_mark_depends_on_nothing_but_the_program_and_the_seed() {
    needs!(Confinement);
    let spaced = GREEDY_IN_C.replace('\n', "\r\n\r\n");
    let desk = Desk::with(&[("ada.c", GREEDY_IN_C), ("bea.c", &spaced), ("cy.c", FIRST_IN_C)]);
    let marks = desk.run("sharo class --games 40 --seed 5 --jobs 1");
    assert_eq!(marks.of("ada", "score low high rank"), marks.of("bea", "score low high rank"));
    assert_eq!(marks.of("ada", "similar_to"), "bea");
    assert_eq!(desk.run("sharo class --games 40 --seed 5 --jobs 7").text, marks.text);
    assert_ne!(desk.run("sharo class --games 40 --seed 6").text, marks.text);
    assert_eq!(
        desk.run("sharo class/cy.c --games 40 --seed 5").of("cy", "score"),
        marks.of("cy", "score")
    );
    assert!(!desk.path("league/pupils/ada.html").exists());
}

#[test]
fn mastermind_counts_guesses_and_giving_up_never_pays() {
    needs!(Confinement, Python);
    let quitter = "for line in open(0):\n if line[:4] == 'TURN': print('giveup', flush=True)";
    let desk = Desk::with(&[("starter.py", STARTER), ("quitter.py", quitter)]);
    for versus in ["", " --versus"] {
        let marks = desk.run(&format!("mastermind class secret=0124 --games 3{versus}"));
        assert_eq!(marks.of("starter", "status score rank"), "ok 2.000 1");
        assert_eq!(marks.of("quitter", "status score rank"), "ok 20.000 2");
    }
}

#[test]
fn verbosity_counts_the_points_of_a_turn() {
    needs!(Confinement, Python);
    let desk = Desk::with(&[("ada.py", STARTER), ("bea.py", STARTER), ("cy.py", STARTER)]);
    // The starter knows one of these eight words at once, for 50, and gives up on the rest, for -10.
    assert_eq!(
        desk.run("verbosity class solo=yes --games 2 --seed 1").of("ada", "status score"),
        "ok -2.50"
    );
    let marks = desk.run("verbosity class/ada.py --games 4 --seed 1 --lang it");
    assert!((0.0..20.0).contains(&marks.number("ada", "score")), "{}", marks.text);
    assert_has(&desk.page("ada"), "è il tuo punteggio");
    let versus = desk.run("verbosity class size=3 secrets=team --versus --games 6 --seed 1");
    assert_eq!(versus.statuses(), "ada:ok bea:ok cy:ok");
}

#[test]
fn a_championship_gives_everyone_their_games_and_a_fault_costs_the_others_nothing() {
    needs!(Confinement);
    let names = ["a.c", "b.c", "c.c", "d.c"];
    let desk = Desk::with(&names.map(|name| (name, FIRST_IN_C)));
    desk.write("class/e.c", "int main(void) { return 1; }");
    let marks = desk.run("sharo class --versus --games 22 --seed 1 --jobs 1");
    assert_eq!(marks.of("e", "status games faults score"), "crash 22 22 0.000");
    for name in ["a", "b", "c", "d"] {
        assert_eq!(marks.of(name, "status games faults"), "ok 22 0");
    }
    assert_eq!(desk.run("sharo class --versus --games 22 --seed 1 --jobs 5").text, marks.text);
}

#[test]
fn the_command_on_a_page_repeats_its_game() {
    needs!(Confinement, Python);
    let bot = python("", "print('thinking of', move, file=sys.stderr)");
    let desk = Desk::with(&[("ada/bot.py", &bot), ("ada/notes.txt", ""), ("bea.c", FIRST_IN_C)]);
    for versus in ["", " --versus"] {
        desk.run(&format!("sharo class level=medium --games 6 --seed 3{versus}"));
        let page = desk.page("ada").replace("&lt;", "<").replace("&gt;", ">");
        let command = page.split("<pre>recess league ").nth(1).unwrap().split('<').next().unwrap();
        let replay = Desk::output(desk.command(command), true);
        let lines: Vec<_> = replay.lines().filter(|line| line.starts_with(['<', '>'])).collect();
        assert!(
            lines[0].starts_with("< START game=sharo")
                && lines.last().unwrap().starts_with("< END")
        );
        lines.iter().for_each(|line| assert_has(&page, line));
        assert_has(&replay, "thinking of");
        if versus.is_empty() {
            assert_eq!(
                Desk::output(desk.command(&command.replace("class", "class/ada")), true),
                replay
            );
        }
    }
}

#[test]
fn a_wrong_command_says_what_to_do() {
    needs!(Confinement);
    let desk = Desk::with(&[("ada.c", FIRST_IN_C)]);
    desk.write("empty/.DS_Store", "");
    desk.write("mine/marks.csv", "my own");
    for (arguments, advice) in [
        ("chess class", "mastermind"),
        ("exam class", "choose a game"),
        ("sharo nowhere", "cannot read nowhere"),
        ("sharo empty", "no submissions"),
        ("sharo level=hard", "give the folder"),
        ("sharo class level=top", "easy"),
        ("sharo class seed=1", "--seed"),
        ("sharo class bots=1", "leave out bots="),
        ("sharo class --games 0", "--games"),
        ("verbosity class solo=yes --versus", "two or more"),
        ("sharo class --out mine", "another --out"),
    ] {
        assert_has(&Desk::output(desk.command(arguments), false), advice);
    }
    assert_eq!(desk.read("mine/marks.csv"), "my own");
}
