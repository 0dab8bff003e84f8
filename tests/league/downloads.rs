//! The right file of the right pupil, from each platform's download and from what pupils hand in.

use std::io::Write;

use crate::harness::{Desk, FIRST_IN_C, Marks, STARTER, assert_has, python, zip};

const LIST: &str = "Surname,First name\nFerri,Ada\nGalli,Bruno\nLongo,Carla\n";
const ALL_OK: &str = "Ada Ferri:ok Bruno Galli:ok Carla Longo:ok";
const BROKEN: &str = "for line in open(0): print('hello', flush=True)";

/// `BOT` stands for a right bot, and `NEEDY` for one that imports `tactics`.
fn marks_of(list: &str, files: &[(&str, &str)]) -> Marks {
    let (bot, needy) = (python("", ""), python("import tactics", ""));
    let contents = |text| match text {
        "BOT" => bot.as_bytes(),
        "NEEDY" => needy.as_bytes(),
        other => str::as_bytes(other),
    };
    let files: Vec<_> = files.iter().map(|&(name, text)| (name, contents(text))).collect();
    let desk = Desk::with(&[]);
    desk.write("class.zip", zip(&files));
    desk.write("list.csv", list);
    let roster = if list.is_empty() { "" } else { " --roster list.csv" };
    desk.run(&format!("sharo class.zip --games 1{roster}"))
}

#[test]
fn in_teams_the_last_version_counts() {
    needs!(Confinement, Python);
    let marks = marks_of(
        LIST,
        &[
            ("Student Work/Submitted files/Ada Ferri/Bot/Version 9/bot.py", BROKEN),
            ("Student Work/Submitted files/Ada Ferri/Bot/Version 10/mine.py", "BOT"),
            ("Student Work/Submitted files/Bruno Galli/Bot/Version 1/bot.py", "BOT"),
            ("Student Work/Working files/Carla Longo/Bot/bot.py", "BOT"),
        ],
    );
    assert_eq!(marks.statuses(), "Ada Ferri:ok Bruno Galli:ok Carla Longo:missing");
    assert_eq!(
        marks.of("Ada Ferri", "note"),
        "Of 2 hand-ins, the last was marked: Bot/Version 10."
    );
}

#[test]
fn canvas_files_are_joined_and_get_their_names_back() {
    needs!(Confinement, Python);
    let marks = marks_of(
        LIST,
        &[
            ("ferriada_40311_7700121_bot-2.py", "NEEDY"),
            ("ferriada_40311_7700122_tactics-2.py", ""),
            ("gallibruno_LATE_40312_7700190_bot.py", "BOT"),
            ("longocarla_40313_text.html", "<p>Sorry</p>"),
        ],
    );
    assert_eq!(marks.statuses(), "Ada Ferri:ok Bruno Galli:ok Carla Longo:no-build");
    assert_eq!(marks.of("Bruno Galli", "note"), "");
    let dated = [("bot_2031_0924_ferri.py", "BOT"), ("bot_2031_0924_galli.py", "BOT")];
    assert_eq!(
        marks_of(LIST, &dated).statuses(),
        "Ada Ferri:ok Bruno Galli:ok Carla Longo:missing"
    );
}

#[test]
fn in_blackboard_the_last_attempt_counts_and_its_receipt_names_the_pupil() {
    needs!(Confinement, Python);
    let marks = marks_of(
        "Surname,First name,Login\nFerri,Ada,\nGalli,Bruno,b_galli\nLongo,Carla,s77\n",
        &[
            ("My bot_x12_attempt_2031-09-24-08-15-00_bot.py", BROKEN),
            ("My bot_x12_attempt_2031-09-25-07-00-00.txt", "Name: Ada Ferri (x12)\r\n"),
            ("My bot_x12_attempt_2031-09-25-07-00-00_main.py", "NEEDY"),
            ("My bot_x12_attempt_2031-09-25-07-00-00_tactics.py", ""),
            ("My bot_b_galli_attempt_2031-09-24-09-00-00_bot.py", "BOT"),
            ("My bot_s77_attempt_2031-09-24-09-00-00_my_bot.py", "BOT"),
        ],
    );
    assert_eq!(marks.statuses(), ALL_OK);
    assert!(!marks.text.contains("Doubtful"), "{}", marks.text);
}

#[test]
fn google_forms_files_are_joined_by_pupil_and_never_by_title() {
    needs!(Confinement, Python);
    let files = [
        ("Bots (File responses)/Upload (File responses)/sharo - Ada Ferri.rar", "Rar!"),
        ("Bots (File responses)/Upload (File responses)/sharo - Bruno Galli.py", "BOT"),
        ("Bots (File responses)/Upload (File responses)/bot - Carla Longo.py", "NEEDY"),
        ("Bots (File responses)/Upload (File responses)/tactics - Carla Longo.py", ""),
    ];
    for list in [LIST, ""] {
        let marks = marks_of(list, &files);
        assert_eq!(marks.statuses(), "Ada Ferri:no-build Bruno Galli:ok Carla Longo:ok");
        assert_has(&marks.of("Ada Ferri", "note"), "sharo.rar is packed in a way");
    }
    let titled = [("Wall Hugger - ada.pdf", ""), ("Wall Hugger - bruno.py", "BOT")];
    let apart = "Wall Hugger - ada:no-build Wall Hugger - bruno:ok";
    assert_eq!(marks_of("", &titled).statuses(), apart);
}

#[test]
fn moodles_number_settles_namesakes_and_blind_marking() {
    needs!(Confinement, Python);
    let worksheet = "Identifier,Full name,Status\nParticipant 7,Ada Ferri,Submitted\n\
        Participant 8,Ada Ferri,Submitted\nParticipant 9,Carla Longo,No submission\n";
    for name in ["Ada Ferri", "Participant"] {
        let [first, second] = [7, 8].map(|it| format!("{name}_{it}_assignsubmission_file/bot.py"));
        let marks = marks_of(worksheet, &[(&first, BROKEN), (&second, "BOT")]);
        assert_eq!(marks.statuses(), "Ada Ferri:illegal Ada Ferri:ok Carla Longo:missing");
        let right = marks.text.lines().find(|row| row.starts_with("Ada Ferri,ok,")).unwrap();
        assert_has(right, ",,Participant 8,");
        let unlisted = marks_of("", &[(&first, BROKEN), (&second, "BOT")]).statuses();
        assert_eq!(unlisted, format!("{name} 7:illegal {name} 8:ok"));
    }
}

#[test]
fn a_blind_worksheet_shows_which_participant_handed_in_nothing() {
    needs!(Confinement, Python);
    let worksheet = "Identifier,Status,Grade\nParticipant 7,Submitted,\nParticipant 8,Submitted,\n\
        Participant 9,No submission,\n";
    let [first, second] = [7, 8].map(|it| format!("Participant_{it}_assignsubmission_file/bot.py"));
    let marks = marks_of(worksheet, &[(&first, BROKEN), (&second, "BOT")]);
    assert_eq!(marks.statuses(), "Participant 7:illegal Participant 8:ok Participant 9:missing");
    assert_eq!(marks.of("Participant 8", "note"), "");
}

#[test]
fn githubs_roster_names_the_pupil_in_identifier_and_a_login_must_be_exact() {
    needs!(Confinement, Python);
    let roster = "identifier,github_username,github_id,name\nAda Ferri,redfox,9101,Ada\n\
        Bruno Galli,owl,9102,\nCarla Longo,owl-7,9103,Captain Moon\n";
    let files = [
        ("tanks-red-fox/bot.py", "BOT"),
        ("tanks-owl/bot.py", "BOT"),
        ("tanks-owl-7/bot.py", BROKEN),
    ];
    let marks = marks_of(roster, &files);
    let statuses = "Ada Ferri:missing Bruno Galli:ok Carla Longo:illegal tanks-red-fox:ok";
    assert_eq!(marks.statuses(), statuses);
    assert_has(&marks.of("Ada Ferri", "note"), "see tanks-red-fox");
    assert_eq!(marks.of("Bruno Galli", "note"), "");
    let by_address =
        "identifier,github_username,github_id,name\nbg@school.example,owl,9102,Bruno Galli\n";
    assert_eq!(marks_of(by_address, &files[1..2]).statuses(), "Bruno Galli:ok");
}

#[test]
fn a_program_is_read_under_any_name_and_the_rest_is_said_for_what_it_is() {
    needs!(Confinement, Python);
    let bot = python("", "");
    let mut tar = tar::Builder::new(Vec::new());
    let mut header = tar::Header::new_gnu();
    header.set_size(bot.len() as u64);
    tar.append_data(&mut header, "./project/bot.py", bot.as_bytes()).unwrap();
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(&tar.into_inner().unwrap()).unwrap();
    let desk = Desk::with(&[
        ("ada.c.txt", FIRST_IN_C),
        ("bea v1.2", &bot),
        ("compito cy.txt", &bot),
        ("eve/essay.docx", ""),
        ("fay/bot.py.bak", &bot),
        ("gus/.DS_Store", ""),
        ("hal.txt", "I could not finish it, sorry.\nI tried for a while.\n"),
    ]);
    desk.write("class/dee.tar.gz", packed.finish().unwrap());
    let marks = desk.run("sharo class --games 1");
    assert_eq!(
        marks.statuses(),
        "ada:ok bea v1.2:ok compito cy:ok dee:ok eve:no-build fay:no-build gus:missing hal:no-build"
    );
    assert_eq!(marks.of("ada", "note"), "ada.c.txt was read as ada.c.");
    assert_eq!(marks.of("eve", "note"), "It has no program, only essay.docx.");
    assert_eq!(desk.run("sharo class/dee.tar.gz --games 1").statuses(), "bot:ok");
}

#[test]
fn what_the_pupil_did_not_write_is_passed_over_and_two_programs_are_flagged() {
    needs!(Confinement, Python);
    let sample = "def print_hi(name):\n    print(f'Hi, {name}')\n\nprint_hi('PyCharm')\n";
    let packages: Vec<String> = (0..2100).map(|it| format!("ada/any/Lib/part{it}.py")).collect();
    let mut files = vec![
        ("ada/any/pyvenv.cfg", ""),
        ("ada/any/mine.py", "BOT"),
        ("bea/main.py", sample),
        ("bea/starter_bot.py", STARTER),
        ("bea/mine.py", "BOT"),
        ("bea/test_mine.py", "import unittest\nimport mine\n"),
        ("cy/game.py", BROKEN),
        ("cy/game_fixed.py", "BOT"),
        ("dee/main.py", sample),
    ];
    files.extend(packages.iter().map(|name| (name.as_str(), "")));
    let marks = marks_of("", &files);
    assert_eq!(marks.statuses(), "ada:ok bea:ok cy:ok dee:illegal");
    assert_eq!(marks.of("ada", "note") + &marks.of("bea", "note"), "");
    assert_has(&marks.of("cy", "note"), "game_fixed.py was run, and not game.py");
}

#[test]
fn a_name_that_only_looks_like_canvas_joins_no_two_pupils() {
    needs!(Confinement, Python);
    for title in ["sharo", "tris"] {
        let names = ["1001_ferri", "1002_galli"].map(|it| format!("{title}_2031_{it}.py"));
        let marks = marks_of(LIST, &[(&names[0], "BOT"), (&names[1], "BOT")]);
        assert_eq!(marks.statuses().matches(":ok").count(), 2, "{}", marks.text);
    }
}

#[test]
fn an_unpacked_archive_leaves_the_rest_of_a_canvas_download_as_it_was() {
    needs!(Confinement, Python);
    let files = [
        ("ferriada_40311_7700121_bot.rar", "Rar!"),
        ("ferriada_40311_7700121_bot/bot.py", "BOT"),
        ("gallibruno_40312_7700190_bot.py", "NEEDY"),
        ("gallibruno_40312_7700191_tactics.py", ""),
    ];
    assert_eq!(
        marks_of(LIST, &files).statuses(),
        "Ada Ferri:ok Bruno Galli:ok Carla Longo:missing"
    );
}

#[test]
fn nobody_gets_anothers_work_for_a_document_or_for_a_word_in_the_list() {
    needs!(Confinement, Python);
    let list = "Surname,First name,Notes\nFerri,Ada,\nGalli,Bruno,new\n";
    let files = [
        ("Ada Ferri_1_assignsubmission_file_report.pdf", "%PDF"),
        ("Maria Ada Ferri_2_assignsubmission_file_bot.py", "BOT"),
        ("bot_new.py", "BOT"),
    ];
    assert_eq!(
        marks_of(list, &files).statuses(),
        "Ada Ferri:no-build Bruno Galli:missing Maria Ada Ferri:ok bot_new:ok"
    );
}

#[test]
fn the_bot_is_found_beside_a_script_that_imports_it_and_beside_earlier_results() {
    needs!(Confinement, Python);
    let guarded = format!("if __name__ == '__main__': pass\n{}", python("", ""));
    let files = [
        ("Ada Ferri/bot.py", guarded.as_str()),
        ("Ada Ferri/tune.py", "print('tuning', flush=True)\nimport bot"),
        ("Bruno Galli/bot.py", "BOT"),
        ("Bruno Galli/.recess-report", ""),
        ("Bruno Galli/report.html", ""),
    ];
    let marks = marks_of(LIST, &files);
    assert_eq!(marks.statuses(), "Ada Ferri:ok Bruno Galli:ok Carla Longo:missing");
    assert_has(&marks.of("Ada Ferri", "note"), "tune.py");
}

#[test]
fn a_replay_under_an_unknown_name_plays_nobody_elses_program() {
    needs!(Confinement, Python);
    let desk = Desk::with(&[("ferri.py", &python("", "")), ("galli.py", &python("", ""))]);
    desk.write("list.csv", LIST);
    let replay = |name: &str, succeeds| {
        let mut command = desk.command("sharo class --roster list.csv --seed 1 --replay");
        command.arg(format!("{name}:1"));
        Desk::output(command, succeeds)
    };
    assert_has(&replay("Bruno Galli", true), "MOVE");
    assert_has(&replay("Bruno Gali", false), "there is no submission called Bruno Gali");
}
