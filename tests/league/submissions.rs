//! Classes as they are downloaded, and whose submissions they hold.

use std::io::Cursor;

use zip::write::SimpleFileOptions;

use crate::harness::{Desk, FIRST_IN_C, assert_has, python, zip};
use crate::linux;

#[test]
fn a_class_is_read_alike_as_a_folder_and_as_a_zip() {
    needs!(Confinement, Python);
    let bot = python("import helper; open('words.txt').read(); open('words.txt', 'a')", "");
    let plain = python("", "");
    let with_header = format!("#include \"my.h\"\n{FIRST_IN_C}");
    let utf_16: Vec<u8> =
        format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let inner = zip(&[("bot/bot.py", plain.as_bytes()), ("__MACOSX/bot/._bot.py", b"\0")]);
    let files: &[(&str, &[u8])] = &[
        ("Ada Byron_11_assignsubmission_file_/main.py", bot.as_bytes()),
        ("Ada Byron_11_assignsubmission_file_/helper.py", b"# citt\xe0"),
        ("Ada Byron_11_assignsubmission_file_/words.txt", b"a b"),
        ("Ada Byron_11_assignsubmission_file_/bridge.py", b"1 / 0"),
        ("Ada Byron_11_assignsubmission_onlinetext_/onlinetext.html", b"Hello"),
        ("Bea Neri_12_assignsubmission_file_bot.c", with_header.as_bytes()),
        ("Bea Neri_12_assignsubmission_file_my.h", b""),
        ("Cy Young - bot.c", with_header.as_bytes()),
        ("Cy Young - my.h", b""),
        ("sharo-dee/.git/HEAD", b"ref"),
        ("sharo-dee/README.md", b"Mine"),
        ("sharo-dee/src/bot.c", FIRST_IN_C.as_bytes()),
        ("sharo-dee/src/old.c", b"int main(void) { getchar(); }"),
        ("eve.zip", &inner),
        ("fay.py", &utf_16),
        ("fay.pdf", b"%PDF"),
        ("gus.pdf", b"%PDF"),
        ("hal.go", b"package main"),
        ("ivy.py", plain.as_bytes()),
        ("ivy.c", FIRST_IN_C.as_bytes()),
        ("jo.zip", b"PK broken"),
        ("kim", b"#!/bin/sh\nexit 3"),
        ("lou/Bot.class", b""),
        ("instructions.pdf", b"%PDF"),
        (".DS_Store", b""),
        ("__MACOSX/._fay.py", b""),
    ];
    let desk = Desk::with(&[]);
    files.iter().for_each(|(name, contents)| desk.write(&format!("class/{name}"), contents));
    let marks = desk.run("sharo class --games 1 --seed 1");
    assert_eq!(
        marks.statuses(),
        "Ada Byron:ok Bea Neri:ok Cy Young:ok eve:ok fay:ok gus:no-build hal:no-build ivy.c:ok \
         ivy.py:ok jo:no-build kim:crash lou:no-build sharo-dee:ok"
    );
    assert_has(&marks.of("sharo-dee", "note"), "src/bot.c was run, and not src/old.c");
    assert_has(&marks.of("lou", "note"), "only Bot.class");
    assert_has(&desk.read("league/report.html"), "Not taken as submissions: instructions.pdf");

    for wrapper in ["", "3B/"] {
        let names: Vec<String> = files.iter().map(|(name, _)| format!("{wrapper}{name}")).collect();
        let files: Vec<_> =
            names.iter().zip(files).map(|(name, file)| (name.as_str(), file.1)).collect();
        desk.write("class.zip", zip(&files));
        assert_eq!(desk.run("sharo class.zip --games 1 --seed 1").text, marks.text);
    }
}

#[test]
fn the_class_list_gives_names_and_numbers_and_no_match_is_guessed() {
    needs!(Confinement, Python);
    let bot = python("", "");
    let desk = Desk::with(&[
        ("rossi.py", &bot),
        ("00042.py", &bot),
        ("marco.py", &bot),
        ("=1+1 <i>.py", &bot),
    ]);
    desk.write(
        "3B.csv",
        "Cognome;Nome;Matricola\nRossi;Marco;00041\nD'Angelo;Niccolò;00042\nNeri;Marco;00043\n",
    );
    let marks = desk.run("sharo class --games 1 --roster 3B.csv");
    assert_eq!(marks.of("Marco Rossi", "status Matricola"), "ok 00041");
    assert_has(&marks.of("Marco Rossi", "note"), "Doubtful match: rossi was taken as theirs");
    assert_eq!(marks.of("Niccolò D'Angelo", "status Matricola"), "ok 00042");
    assert_eq!(marks.of("Marco Neri", "status Matricola"), "missing 00043");
    assert_has(&marks.of("Marco Neri", "note"), "see marco");
    assert_has(&marks.of("marco", "Matricola note"), " Doubtful match");
    assert_has(&marks.of("'=1+1 <i>", "note"), "nobody in the class list");
    assert!(
        !desk.read("league/report.html").contains("<i>") && !desk.page("marco").contains("Rossi")
    );
}

#[test]
fn remarks_on_the_class_list_are_reported_and_advise_no_missing_flag() {
    needs!(Confinement, Python);
    let desk = Desk::with(&[("rossi.py", &python("", ""))]);
    desk.write("3B.csv", b"Cognome;Nome\nRossi;Niccol\xf2\nTotale;1\n");
    let said = Desk::output(desk.command("sharo class --games 1 --roster 3B.csv"), true);
    for text in [said, desk.read("league/report.html")] {
        assert_has(&text, "Class list, line 2: the file is not in UTF-8");
        assert_has(&text, "Class list, line 3: left out");
        assert!(!text.contains("--encoding"), "{text}");
    }
}

#[test]
fn a_hostile_zip_or_link_harms_only_its_own_entry() {
    needs!(Confinement, Python);
    let (bot, zeros) = (python("", ""), vec![0; 65 << 20]);
    let desk = Desk::with(&[("linked/notes.txt", "")]);
    desk.write("secret.py", &bot);
    linux::link(&desk.path("secret.py"), &desk.path("class/linked/bot.py"));
    let outside = desk.path("escaped").display().to_string();
    let slips = [("bot.py", bot.as_bytes()), ("../../../../escaped", b""), (&outside, b"")];
    desk.write("class/slips.zip", zip(&slips));
    desk.write("class/bomb.zip", zip(&[("bot.py", bot.as_bytes()), ("data", &zeros)]));
    let marks = desk.run("sharo class --games 1");
    assert_eq!(marks.statuses(), "bomb:no-build linked:no-build slips:ok");
    assert_has(&marks.of("bomb", "note"), "64 MiB");
    assert!(!desk.path("escaped").exists());

    desk.write("class.zip", zip(&[("big.py", &zeros), ("ada.py", bot.as_bytes())]));
    assert_eq!(desk.run("sharo class.zip --games 1").statuses(), "ada:ok big:no-build");
}

#[test]
fn no_entry_costs_the_class_its_marks() {
    needs!(Confinement, Python);
    let bot = python("", "");
    let (long, deep) = ("я".repeat(137), format!("deep/{}bot.py", "a/".repeat(9000)));
    let (long_file, long_folder) = (format!("{long}.py"), format!("inside/{long}/{long}.py"));
    let mut class = zip::ZipWriter::new_append(Cursor::new(zip(&[
        ("ada.py", bot.as_bytes()),
        (&long_file, bot.as_bytes()),
        (&long_folder, bot.as_bytes()),
        (&deep, bot.as_bytes()),
        ("both/bot.py", bot.as_bytes()),
        ("both/bot.py/notes.txt", b""),
        ("folders/bot.py", bot.as_bytes()),
        ("spoilt.py", bot.as_bytes()),
    ])))
    .unwrap();
    for nth in 0..2000 {
        class.add_directory(format!("folders/{nth}"), SimpleFileOptions::default()).unwrap();
    }
    let mut class = class.finish().unwrap().into_inner();
    let header = class.windows(9).position(|it| it == b"spoilt.py").unwrap() - 30;
    class[header] = 0;
    let desk = Desk::with(&[]);
    desk.write("class.zip", class);
    let marks = desk.run("sharo class.zip --games 1");
    let shown = format!("{}...", "я".repeat(97));
    assert_eq!(
        marks.statuses(),
        format!(
            "ada:ok both:ok deep:no-build folders:no-build inside:ok spoilt:no-build {shown}:ok"
        )
    );
    assert_has(&marks.of("folders", "note"), "2000 files and folders");
}

#[test]
fn a_link_in_the_class_is_a_row_and_is_not_followed() {
    needs!(Confinement, Python);
    let desk = Desk::with(&[("ada.py", &python("", ""))]);
    desk.write("private/bot.py", python("# The teacher's own", ""));
    linux::link(&desk.path("private"), &desk.path("class/bea"));
    linux::link(&desk.path("private/bot.py"), &desk.path("class/cy.py"));
    let marks = desk.run("sharo class --games 1");
    assert_eq!(marks.statuses(), "ada:ok bea:no-build cy:no-build");
    assert_has(&marks.of("cy", "note"), "is a link");
    assert_eq!(desk.run("sharo class/cy.py --games 1").statuses(), "cy:ok");
}

#[test]
fn every_language_plays_the_same_game() {
    needs!(Confinement, Cpp, Python, Java, Node, Program("rustc"));
    let cpp = format!(
        "#include <vector>\nextern std::vector<int> part;\n{FIRST_IN_C}\nauto *used = &part;"
    );
    let java = r#"package school; public class Bot { public static void main(String[] all) {
        for (var in = new java.util.Scanner(System.in); in.hasNextLine();) Part.answer(in.nextLine()); } }"#;
    let java_part = r#"package school; class Part { static void answer(String line) {
        if (line.startsWith("TURN")) System.out.println("MOVE " + line.split("moves=")[1].split("[, ]")[0]); } }"#;
    let rust = r#"mod part; fn main() { for line in std::io::stdin().lines().flatten() {
        if let Some((_, moves)) = line.split_once(" moves=") { part::play(moves) } } }"#;
    let rust_part = r#"pub fn play(moves: &str) { println!("MOVE {}", moves.split([',', ' ']).next().unwrap()) }"#;
    let script = r#"require("readline").createInterface({ input: process.stdin }).on("line", require("./part"));"#;
    let script_part = r#"module.exports = (line) => /^TURN/.test(line) && console.log("MOVE", /moves=(\w+)/.exec(line)[1]);"#;
    let desk = Desk::with(&[
        ("c.c", FIRST_IN_C),
        ("cpp/a.cpp", &cpp),
        ("cpp/b.cpp", "#include <vector>\nstd::vector<int> part;"),
        ("java/rossi.java", java),
        ("java/Part.java", java_part),
        ("js/play.js", script),
        ("js/part.js", script_part),
        ("python.py", &python("", "")),
        ("rust/src/main.rs", rust),
        ("rust/src/part.rs", rust_part),
    ]);
    let marks = desk.run("sharo class --games 4 --seed 1");
    for name in ["c", "cpp", "java", "js", "python", "rust"] {
        assert_eq!(marks.of(name, "status rank note"), "ok 1 ", "{}", desk.page(name));
    }
}
