//! Results that can be handed on.

use std::fs;
use std::process::Command;

use calamine::{Data, Reader, Xlsx, open_workbook};

use crate::harness::{Desk, GREEDY_IN_C, STARTER, assert_has, python};

#[test]
fn earlier_results_are_moved_aside_and_are_no_entries() {
    needs!(Confinement, Python);
    let desk = Desk::with(&[("ada.py", &python("", ""))]);
    let mut said = String::new();
    for games in 1..=3 {
        said =
            Desk::output(desk.command(&format!("sharo class --games {games} --out class")), true);
    }
    assert_has(&said, "The earlier results were moved to class/earlier/");
    assert_eq!(desk.read("class/marks.csv").lines().count(), 2);
    let mut earlier = Vec::new();
    for shelf in fs::read_dir(desk.path("class/earlier")).unwrap().map(|it| it.unwrap().path()) {
        assert!(
            ["marks.xlsx", "report.html", "pupils/ada.html"]
                .iter()
                .all(|it| shelf.join(it).exists())
        );
        earlier.push(fs::read_to_string(shelf.join("marks.csv")).unwrap());
    }
    earlier.sort();
    assert!(earlier[0].contains("ada,ok,1,") && earlier[1].contains("ada,ok,2,"), "{earlier:?}");
}

#[test]
fn results_that_do_not_fit_on_the_disk_leave_the_earlier_ones_whole() {
    needs!(Confinement);
    let desk = Desk::with(&[("ada.pdf", "")]);
    let earlier = desk.run("sharo class --games 1").text;
    desk.write("class/bea.pdf", "");
    let mut command = Command::new("sh");
    let script = r#"trap "" XFSZ; ulimit -f 4; exec "$0" league sharo class --games 1"#;
    command.args(["-c", script, env!("CARGO_BIN_EXE_recess")]).current_dir(desk.path(""));
    let said = Desk::output(command, false);
    assert_has(&said, "earlier results are unchanged");
    assert_has(&said, "bea");
    assert_eq!(desk.marks().text, earlier);
    assert_eq!(fs::read_dir(desk.path("league")).unwrap().count(), 5);
}

#[test]
fn the_workbook_has_numbers_and_headings_in_the_language_and_is_in_order_of_surname() {
    needs!(Confinement, Python);
    let desk = Desk::with(&[("Ada Zito.py", &python("", "")), ("stranger.py", &python("", ""))]);
    desk.write("3B.csv", "Cognome;Nome;Matricola\nZito;Ada;007\nÈboli;Ugo;008\nBruni;Zoe;009\n");
    let marks = desk.run("sharo class --games 7 --seed 1 --roster 3B.csv --lang it");
    assert_has(&marks.text, "rank,note,Matricola,similar_to\r\n");
    let mut workbook: Xlsx<_> = open_workbook(desk.path("league/marks.xlsx")).unwrap();
    let cells = workbook.worksheet_range_at(0).unwrap().unwrap();
    let names: Vec<String> = cells.rows().map(|row| row[0].to_string()).collect();
    assert_eq!(names, ["Nome", "Zoe Bruni", "Ugo Èboli", "Ada Zito", "stranger"]);
    assert_eq!(cells[0][6].to_string(), "Massimo");
    assert_eq!(cells[3][6], Data::Float(marks.number("Ada Zito", "high")));
    assert_eq!(cells[3][9], Data::String("007".into()));
}

#[test]
fn a_page_has_the_date_the_seed_and_the_source_and_a_copy_is_only_for_the_teacher() {
    needs!(Confinement, Python);
    let copy = format!("// </pre><b>mine</b>\n{}", GREEDY_IN_C.replace("line", "riga"));
    let desk = Desk::with(&[
        ("Quirino/bot.c", GREEDY_IN_C),
        ("Zenobia/mio.c", &copy),
        ("Zenobia/essay.pdf", ""),
        ("cy.py", STARTER),
        ("dee.py", STARTER),
    ]);
    let year = || jiff::Zoned::now().strftime("Marked on %Y-").to_string();
    let (before, marks) = (year(), desk.run("sharo class --games 2 --seed 4711"));
    let similar = ["Quirino", "Zenobia", "cy", "dee"].map(|name| marks.of(name, "similar_to"));
    assert_eq!(similar, ["Zenobia", "Quirino", "", ""]);
    assert_eq!(marks.of("Quirino", "score note"), marks.of("Zenobia", "score note"));
    let (report, page) = (desk.read("league/report.html"), desk.page("Zenobia"));
    assert_has(&report, "Quirino and Zenobia: 100%");
    assert_has(&report, "<mark>char riga[2000], board[101];");
    for wanted in ["seed 4711", "Its files: mio.c.", "Passed over: essay.pdf.", "&lt;b&gt;mine"] {
        assert_has(&page, wanted);
    }
    assert!(page.contains(&before) || page.contains(&year()));
    assert!(!page.contains("Quirino") && !page.contains("imilar"), "{page}");
}

#[test]
fn the_starter_and_the_house_bots_are_yardsticks_and_get_no_marks() {
    needs!(Confinement, Python);
    let desk = Desk::with(&[("ada.py", STARTER)]);
    for game in ["sharo", "mastermind", "verbosity"] {
        let said = Desk::output(desk.command(&format!("{game} class --games 4 --seed 1")), true);
        let figures = |name: &str| {
            let line =
                said.lines().find(|line| line.contains(name)).unwrap_or_else(|| panic!("{said}"));
            line.split_whitespace().rev().take(3).collect::<Vec<_>>()
        };
        assert_eq!(figures("(starter)"), figures(" ada "), "{said}");
        for name in ["(starter)", "(house.easy)", "(house.medium)", "(house.hard)"] {
            assert_has(&desk.read("league/report.html"), name);
        }
        assert_eq!(desk.marks().statuses(), "ada:ok");
    }
}
