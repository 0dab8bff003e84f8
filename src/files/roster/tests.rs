use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::Pupil;
use crate::files::{assert_refused, read_roster, read_sample};

/// Folds letter case and one look-alike, and reserves `admin` and all that starts with `guest`.
fn identity(name: &str) -> Option<String> {
    let key = name.to_lowercase().replace('0', "o");
    (!key.is_empty() && key != "admin" && !key.starts_with("guest")).then_some(key)
}

fn read(contents: &str) -> Result<Vec<Pupil>, String> {
    read_sample(contents, |path| read_roster(path, &identity))
}

#[track_caller]
fn names(contents: &str) -> String {
    read(contents).unwrap().into_iter().map(|pupil| pupil.name).collect::<Vec<_>>().join(" ")
}

#[test]
fn one_class_is_read_alike_in_every_layout() {
    let layouts = [
        "Cognome,Nome\nRossi,Marco\nBianchi,Marco\nDe Luca,Anna Maria",
        "Cognome;Nome\nRossi;Marco\nBianchi;Marco\nDe Luca;Anna Maria\n;\nDocente;Prof.ssa Verdi",
        "First name\tLast Name\tE-mail\nMarco\tRossi\tm@x.it\nMarco\tBianchi\t\nAnna Maria\tDe Luca\t",
        "sep=;\nLiceo Volta;;\n;;\nN.;COGNOME;NOME\n1;ROSSI;MARCO\n2;BIANCHI;MARCO\n3;DE LUCA;ANNA MARIA\n4;;\nTotale;3;",
        "Nome:,3B\n\nCognome alunno,Nome alunno\nRossi,Marco\nCognome alunno,Nome alunno\nBianchi,Marco\nDe Luca,Anna Maria",
        "#,Surname,Name\n#1,Rossi,Marco\n# Verdi,Ugo\n#REF!,Bianchi,Marco\n###,De Luca,Anna Maria",
        "| Surname | Name |\n|---|---|\n| Rossi | Marco |\n| Bianchi | Marco |\n| De Luca | Anna Maria |",
        "Cognome e nome;Classe\nRossi Marco;3B\nBianchi Marco;3B\nDe Luca Anna Maria;3B",
        "Alunno\nMarco Rossi\nMarco Bianchi (nuovo)\nAnna Maria De Luca",
        "Student,Class\n\"Rossi, Marco\",3B\n\"Bianchi, Marco\",3B\n\"De Luca, Anna Maria\",3B",
        "Name\nRossi, Marco\nBianchi, Marco\nDe Luca, Anna Maria",
        "Rossi,Marco\nBianchi,Marco\nDe Luca,Anna Maria",
        "Our lot,\n,\nMarco,Rossi\nMarco,Bianchi\nAnna Maria,De Luca",
        "1;Rossi;Marco;M;1/2/2011;Student\n2;Bianchi;Marco;M;3/4/2011;Student\n3;De Luca;Anna Maria;F;5/6/2011;Student",
        "No,Kid,Email\n1,Marco Rossi,a@x.it\n2,Marco Bianchi,b@x.it\n3,Anna Maria De Luca,c@x.it",
        "Elenco della classe\n1. ROSSI Marco\n2) BIANCHI Marco\n3.DE LUCA Anna Maria",
        "Legal Surname,Legal Forename,Preferred Forename,Reg\nRossi,Marco,,7A\nBianchi,Marco,,7A\nDe Luca,Anna Maria,,7A",
        "Rossi,Marco\nBianchi,Marco\nDe Luca,Anna Maria\nPrinted on 25/12/2026,Page 1 of 1",
        "Latino 3B\nRossi Marco - BES\nBianchi Marco DSA PDP\nDe Luca Anna Maria",
        "Terza B\n\nRossi Marco\nBianchi Marco\nDe Luca Anna Maria",
        "Computer Science\nRossi;Marco PEI\nBianchi;Marco\nDe Luca;Anna Maria DSA/BES",
        "3B\nMarco\u{a0}Rossi\n\nMarco  Bianchi\n\nAnna Maria De Luca",
    ];
    let expected =
        ["Marco Rossi: MarcoR", "Marco Bianchi: MarcoB", "Anna Maria De Luca: AnnaMaria"];
    for layout in layouts {
        let pupils = read(layout).unwrap_or_else(|fault| panic!("{fault}\n{layout}"));
        let shown: Vec<_> = pupils.iter().map(|p| format!("{}: {}", p.full_name, p.name)).collect();
        assert_eq!(shown, expected, "{layout}");
    }
}

#[test]
fn a_pupil_keeps_the_line_that_an_editor_shows() {
    let pupils = read("Classe 3B\r\n\r\nCognome;Nome\r\n\r\nD’ANGELO;NICCOLÒ\r\n").unwrap();
    let (full_name, name) = ("Niccolò D'Angelo".to_owned(), "Niccolò".to_owned());
    assert_eq!(pupils, [Pupil { line: 5, full_name, name, details: Vec::new() }]);
}

#[test]
fn unfamiliar_names_follow_the_heading_or_else_have_the_surname_first() {
    assert_eq!(names("Tanaka,Aiko\nOkafor,Chidi"), "Aiko Chidi");
    assert_eq!(names("Tanaka Aiko\nOkafor Chidi"), "Aiko Chidi");
    assert_eq!(names("Aiko TANAKA\nChidi OKAFOR"), "Aiko Chidi");
    assert_eq!(names("Student name\nAiko Tanaka"), "Aiko");
    assert_eq!(names("Nome e cognome\nAiko Marco"), "Aiko");
    assert_eq!(names("Cognome,Nome\nИванов,Иван\n王,伟"), "Иван 伟");
}

#[test]
fn a_plain_list_of_names_is_taken_as_it_is() {
    assert_eq!(names("ada\nbob\nAnna Maria\nJean-Luc"), "ada bob AnnaMaria Jean-Luc");
    assert_eq!(names("Ada 3B\nUgo 3A"), "Ada Ugo");
    assert_eq!(names("Marco B\nAda Sen"), "Marco Ada");
    assert_eq!(names("Nick\nAda"), "Nick Ada");
    assert_eq!(names("PC01\nPC02"), "PC01 PC02");
    assert_eq!(names("Student 1\nStudent 2"), "Student1 Student2");
    assert_eq!(names("Surname\nRossi\nDe Luca"), "Rossi DeLuca");
}

#[test]
fn names_take_as_much_surname_as_tells_them_apart_in_any_row_order() {
    let mut rows = ["Rossi,Marco", "Rossini,Marco", "Russo,Marco", "Bianchi,Marco", "Verdi,Ada"];
    let mut expected = ["MarcoRossi", "MarcoRossin", "MarcoRu", "MarcoB", "Ada"];
    for _ in 0..rows.len() {
        assert_eq!(names(&rows.join("\n")), expected.join(" "));
        rows.rotate_left(1);
        expected.rotate_left(1);
    }
}

#[test]
fn namesakes_are_numbered() {
    assert_eq!(names("Rossi,Marco\nRossi,Marco"), "Marco1 Marco2");
    assert_eq!(names("Rossi,Marco\nBianchi,Marco\nRossi,Marco"), "MarcoR1 MarcoB MarcoR2");
    assert_eq!(names("Ada\nAda\nAda1"), "Ada2 Ada3 Ada1");
}

#[test]
fn long_and_reserved_names_are_made_to_fit() {
    assert_eq!(names("Rossi,Maria Vittoria Elisabetta"), "Maria");
    assert_eq!(
        names("Rossi,Massimiliano\nRossetti,Massimiliano"),
        "MassimilianRossi MassimilianRosse"
    );
    assert_eq!(names("Cognome,Nome\nRossi,Admin"), "AdminR");
    assert_refused(read("Ada\nGuest"), "line 2: no playing name can be made from \"Guest\"");
}

#[test]
fn nicknames_come_first() {
    let file = "Cognome,Nome,Nickname\nRossi,Marco,\nVerdi,Ugo,marco\nNeri,Ada,ada.neri";
    assert_eq!(names(file), "MarcoR marco ada_neri");
    assert_eq!(read("Username\nZED").unwrap()[0].full_name, "ZED");
    assert_refused(
        read("Nickname\nbob\nB0B"),
        "line 3: \"B0B\" counts as the same name as the one on line 2",
    );
    assert_refused(read("Nickname\nadmin"), "line 2: \"admin\" cannot be a playing name");
    assert_refused(read("Nickname\nbob!"), "line 2: \"bob!\" cannot be a playing name");
}

#[test]
fn doubtful_files_are_refused_at_the_line() {
    for (file, fault) in [
        ("", "there are no pupils"),
        ("Cognome,Nome\n,\n", "there are no pupils"),
        ("Rossi,Marco,Milano\nNeri,Ada,Roma", "line 1: it is not clear where the name is"),
        ("Ugo Re,Milano\nAda Neri,Roma\nEva Po,Bari", "line 1: it is not clear where the name is"),
        ("a@x.it\nb@x.it", "line 1: it is not clear where the name is"),
        ("Bianchi,Ada\nCognome,Nome\nRossi,Ugo", "line 1: \"Bianchi, Ada\" is above the header"),
        ("Blue Tigers\n\nAda Neri\nUgo Re", "line 1: \"Blue Tigers\" could be a title"),
        ("Cognome,Nome\nNeri,Ada\nRossi Marco", "line 3: \"Rossi Marco\" has no first name"),
        ("Cognome,Nome\nNeri,Ada\nRossi;Marco", "line 3: the name \"Rossi;Marco\" has the sign ;"),
        ("Cognome,Nome\nRossi,Niccol?", "line 2: the name \"Niccol?\" has the sign ?"),
        ("Alunno,Classe\nRossi, Marco,3B", "line 2: \"Rossi, Marco, 3B\" has more cells"),
        ("Name,Email\nAda,a@x.it\n,b@x.it", "line 3: \"b@x.it\" has no name"),
    ] {
        assert_refused(read(file), fault);
    }
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(7777),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_file_gives_valid_distinct_names_or_an_error(
        file in "((Nome|Nickname|Marco|Massimiliano|De|ROSSI|ßİ|admin|1|[ ,.#'\"(-]|\\PC){0,5}\n){0,8}"
    ) {
        let mut keys = std::collections::HashSet::new();
        for Pupil { name, .. } in read(&file).unwrap_or_default() {
            prop_assert!(name.chars().count() <= 16, "{name}");
            prop_assert!(name.chars().all(|c| c.is_alphanumeric() || "_-".contains(c)), "{name}");
            prop_assert!(identity(&name).is_some_and(|key| keys.insert(key)), "{name}");
        }
    }
}
