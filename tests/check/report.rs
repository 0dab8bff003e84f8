//! What the teacher and the pupil get.

use std::fs;

use crate::class::{folder, marks, printed, pupil, recess};

#[test]
fn everybody_gets_a_row_and_a_page() {
    needs!(Confinement, Python);
    let folder = folder("class");
    let class = folder.join("class");
    pupil("Ada Rossi", "cows.py")
        .with("Welcome to", "Welcome <script>alert(1)</script> \\x1b]0;x\\x07 to")
        .hand_in("mastermind", &class);
    fs::write(class.join("Bea Verdi.c"), "int main() { return x; }").unwrap();
    fs::write(class.join("Dan Neri.py"), "while True:\n    print('=1+1')\n").unwrap();
    fs::write(
        class.join("Eva Gialli.py"),
        "while True:\n    print(int(input()) % 7, 'is what is left')\n",
    )
    .unwrap();
    let roster =
        "name,number\nAda Rossi,11\nBea Verdi,12\nCarlo Bianchi,13\nDan Neri,14\nEva Gialli,15\n";
    fs::write(folder.join("3B.csv"), roster).unwrap();
    let said = printed(&folder, "check mastermind class --roster 3B.csv --jobs 1");

    let sheet = fs::read_to_string(folder.join("check/marks.csv")).unwrap();
    assert!(
        sheet.starts_with(
            "name,status,passed,of,scores,secret,random,welcome,ends,again,goodbye,note,number,unsure,similar_to\r\n"
        ),
        "{sheet}"
    );
    let rows: Vec<String> = marks(&folder)
        .values()
        .map(|row| {
            ["status", "passed", "of", "scores", "number", "unsure"].map(|it| &*row[it]).join(" ")
        })
        .collect();
    assert_eq!(
        rows,
        [
            "ok 7 7 yes 11 0",
            "no-build 0 7 ? 12 0",
            "missing 0 7 ? 13 0",
            "unclear 0 7 ? 14 7",
            "unclear 0 7 ? 15 7"
        ]
    );
    let page =
        |name: &str| fs::read_to_string(folder.join(format!("check/pupils/{name}.html"))).unwrap();
    assert!(
        page("Ada-Rossi").contains("&lt;script&gt;")
            && !page("Ada-Rossi").contains(['\x1b', '\x07'])
    );
    assert!(page("Bea-Verdi").contains("undeclared"));
    let report = fs::read_to_string(folder.join("check/report.html")).unwrap();
    for total in ["7 yes, 0 no, 0 to", "0 yes, 0 no, 7 to"] {
        assert!(report.contains(total) && said.contains(total), "{total}");
    }
    assert!(
        page("Ada-Rossi").contains("7 yes") && page("Dan-Neri").contains("could not be played")
    );
    assert!(page("Dan-Neri").len() < 20_000);
}

#[test]
fn remarks_on_the_class_list_are_reported_and_advise_no_missing_flag() {
    needs!(Confinement);
    let folder = folder("remarks");
    fs::write(folder.join("rossi.py"), "").unwrap();
    fs::write(folder.join("3B.csv"), b"Cognome;Nome\nRossi;Niccol\xf2\nTotale;1\n").unwrap();
    let output = recess(&folder, "check mastermind rossi.py --roster 3B.csv").output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    for text in [said, fs::read_to_string(folder.join("check/report.html")).unwrap()] {
        assert!(text.contains("Class list, line 2: the file is not in UTF-8"), "{text}");
        assert!(text.contains("Class list, line 3: left out"), "{text}");
        assert!(!text.contains("--encoding"), "{text}");
    }
}

#[test]
fn a_pupil_reads_the_evidence_in_the_terminal() {
    needs!(Confinement);
    let folder = folder("pupil");
    pupil("ada", "plain.c").with("else ball++;", "ball++;").hand_in("mastermind", &folder);
    let said = printed(&folder, "check mastermind ada.c");
    for expected in
        ["6 yes, 1 no, 0 to look at", "no  scores", "It answered", "> Inserisci un numero: "]
    {
        assert!(said.contains(expected), "{expected}\n{said}");
    }
    assert!(
        printed(&folder, "check mastermind ada.c --lang it").contains("6 sì, 1 no, 0 da vedere")
    );
}

#[test]
fn a_leniency_is_in_the_note_and_on_the_page_and_a_common_remark_only_on_the_page() {
    needs!(Confinement, Python);
    let folder = folder("notes");
    pupil("ada", "plain.c").with("int main(void)", "main(void)").hand_in("mastermind", &folder);
    pupil("bea", "cows.py").hand_in("mastermind", &folder);
    let said = printed(&folder, "check mastermind ada.c bea.py --seed 4711");
    let page =
        |name: &str| fs::read_to_string(folder.join(format!("check/pupils/{name}.html"))).unwrap();
    let marks = marks(&folder);
    let lenient = &marks["ada"]["note"];
    assert!(
        lenient.contains("main") && page("ada").contains(&lenient.replace('"', "&quot;")),
        "{lenient}"
    );
    assert!(page("bea").contains("end of input") && marks["bea"]["note"].is_empty());
    assert!(said.contains("seed 4711") && page("bea").contains("seed 4711"), "{said}");
}

#[test]
fn a_wrong_command_is_told_what_to_do() {
    let folder = folder("usage");
    for (args, expected) in [
        ("check sharo class", "choose mastermind or verbosity"),
        ("check mastermind class --input a.txt", "leave out --input"),
        ("check verbosity class --input ../a.txt", "such as words.txt"),
        ("play mastermind --programs class", "only for verbosity"),
        ("play verbosity --programs class turns=3", "must be even"),
        ("play verbosity --programs class solo=yes", "leave out \"solo=yes\""),
    ] {
        let output = recess(&folder, args).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && said.contains(expected), "{args}: {said}");
    }
}
