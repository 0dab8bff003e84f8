//! Class lists.

use proptest::prelude::*;

use super::{Reading, assert_readings, few_cases};

fn read(contents: &str) -> Reading {
    Reading::of("roster", contents, &[])
}

fn names(contents: &str) -> String {
    read(contents).items().join(" ")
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
    for layout in layouts {
        let reading = read(layout);
        assert_eq!(reading.items(), ["MarcoR", "MarcoB", "AnnaMaria"], "{layout}");
        let full_names: Vec<_> = reading.out.lines().step_by(3).collect();
        assert_eq!(full_names, ["Marco Rossi", "Marco Bianchi", "Anna Maria De Luca"], "{layout}");
    }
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
}

#[test]
fn nicknames_come_first() {
    let file = "Cognome,Nome,Nickname\nRossi,Marco,\nVerdi,Ugo,marco\nNeri,Ada,ada.neri";
    assert_eq!(names(file), "MarcoR marco ada_neri");
    assert!(read("Username\nZED").out.starts_with("ZED\n"));
}

#[test]
fn names_keep_their_marks() {
    assert_eq!(names("Surname,Name\nIyer,कृष्ण\nChai,ก้อง\nKAYA,ALİ\nSuk,น้ำ"), "कृष्ण ก้อง Ali น้ำ");
}

#[test]
fn rows_that_are_no_pupils_are_left_out_by_line() {
    assert_readings(
        "roster",
        &[
            ("Classe 3B\r\n\r\nCognome;Nome\r\n\r\nD’ANGELO;NICCOLÒ\r\n2;", "Niccolò -1"),
            (
                "Student,ID,Lab\n,,Muted\nPunkte,,5\n\"Po, Eva\",4,\n\"Re, Ugo\",6,3\n\"Wu, Li\",7,3",
                "Eva Ugo Li -2 -3",
            ),
            ("Student,Lab\nPoints possible,5\nEva Po,4\nUgo Re,3\nTest Student,", "Eva Ugo -2 -5"),
            ("Surname,Name,Lab\nDue,,3 May\nPo,Eva,4\nRe,Ugo,3", "Eva Ugo -2"),
            (
                "Name\tRole\nTom Fox\tOrganizer\nEva Po\tGuest\n\n3. Log\nName\tRole\nEva Po\tGuest",
                "Eva -2 -5 -7",
            ),
            ("Name,Email\nEva Po,e@x.it\nUgo Re,u@x.it\nEva Po,e@x.it", "Eva Ugo -4"),
            ("Surname,Name\nPo,Eva\n\nSubject,Student\nArt,Tom Fox", "Eva -4 -5"),
            (
                "Name,Role\nTom Fox,Teacher\nEva Po,\n\nName,At,Role\nTom Fox,9,Teacher",
                "Eva -2 -5 -6",
            ),
            ("Kid,Born\nEva Po,2011\nUgo Re,2012", "Eva Ugo -1"),
            ("Liceo Volta\nPo Eva\nRe Ada\nDocente Verdi", "Eva Ada -1 -4"),
            ("Blue Tigers\n\nAda Neri\nUgo Re", "Ada Ugo -1"),
            ("Bianchi,Ada\nCognome,Nome\nRossi,Ugo\n# a note\n#Po,Eva", "Ugo -1 -5"),
            ("Cognome,Nome\nNeri,Ada\nRossi Marco\nRe;Ugo\nPo,Niccol?", "Ada -3 -4 -5"),
            ("Alunno,Email\nRe, Ugo,c@x.it\nPo Ada,a@x.it\n,b@x.it\nGuest,g@x.it", "Ada -2 -4 -5"),
        ],
    );
}

#[test]
fn rows_that_may_be_pupils_are_kept_with_a_doubt() {
    assert_readings(
        "roster",
        &[
            ("Sara Liceo\nEva Po\nUgo Re", "Sara Eva Ugo ?1"),
            ("Class,Ada\nPo,Eva\nRe,Ugo", "Ada Eva Ugo ?1"),
            ("Cognome,Nome\nPo,Eva\nRe,Ada\nTotale,Aiko", "Eva Ada Aiko ?4"),
            ("PO EVA\nRE ADA DSA\nLI NAI", "Eva Ada Nai ?3"),
            ("Imię,Nazwisko\nEva,Po\nAda,Re", "Imię Eva Ada ?1"),
            ("Po Eva\nRe Ada\nWu Mia\nMarco Rossi", "Eva Ada Mia Rossi ?4"),
            ("Name,ID\nEva Po,1\nAda Re,2\nTom Fox,", "Eva Ada Tom ?4"),
            ("Eva Po\nAda Re\nBlue table\nUgo Wu", "Eva Ada Blue Ugo ?3"),
            ("eva po\nada de luca\nmia wu", "eva ada mia"),
            ("Po,Eva\nPo,Eva", "Eva1 Eva2 ?2"),
            ("Name,Joined\nEva Po,9:01\nUgo Re,9:02\nEva Po,9:20", "Eva1 Ugo Eva2 ?4"),
            ("Eva Po\nAda Re\nUgo Wu\nTotal: 3\n\nLaura Ferri", "Eva Ada Ugo Laura -4 ?6"),
            ("Name,Nickname\nEva,bob\nAda,B0B\nUgo,admin\nTom,t!", "bob Ada Ugo Tom ?3 ?4 ?5"),
            ("Cognome,Nome,Cognome,Nome\nPo,Eva,Re,Ugo", "Eva !"),
            ("Student\nAiko Tanaka", "Aiko !"),
            ("Surname,Name,Note\nPo,Eva,\"late\nRe,Ugo,late\nWu,Mia,\"a\nb\"", "Eva Ugo Mia"),
        ],
    );
}

#[test]
fn a_note_that_may_put_a_pupil_out_of_the_class_is_shown() {
    assert_readings(
        "roster",
        &[
            ("Surname,Name\nPo,Eva (moved to 7C)\nRe,Ugo", "Eva Ugo ?2"),
            ("Alunno\nPo Eva\nRe Ada [uditrice]", "Eva Ada ?3"),
            ("Name\nTom Fox (Host)\nEva Po", "Tom Eva ?2"),
            ("Surname,Name,Status\nPo,Eva,Active\nRe,Ugo,Withdrawn", "Eva Ugo ?3"),
            ("Cognome;Nome;Note\nPo;Eva;RITIRATA il 3/10\nRe;Ugo;", "Eva Ugo ?2"),
            ("Name\nEva Po (7A)\nUgo Re (left)", "Eva Ugo ?3"),
            ("Name\nEva Po (7A)\nUgo Re (7B)", "Eva Ugo"),
            ("Name\nEva Po (DSA/BES)\nAda Re <a@x.it>\nTom Fox", "Eva Ada Tom"),
        ],
    );
}

#[test]
fn a_list_with_no_clear_names_is_refused() {
    for (file, fault) in [
        ("Cognome,Nome\n,\n", "there are no pupils"),
        ("Rossi,Marco,Milano\nNeri,Ada,Roma", "line 1: it is not clear where the name is"),
        ("Ugo Re,Milano\nAda Neri,Roma\nEva Po,Bari", "line 1: it is not clear where the name is"),
        ("a@x.it\nb@x.it", "line 1: it is not clear where the name is"),
    ] {
        assert!(read(file).refusal().contains(fault), "{file}");
    }
}

proptest! {
    #![proptest_config(few_cases())]

    #[test]
    fn any_file_gives_valid_distinct_names_or_an_error(
        file in "((Nome|Nickname|Marco|Massimiliano|De|ROSSI|ßİ|admin|1|[ ,.#'\"(-]|\\PC){0,5}\n){0,8}"
    ) {
        let reading = read(&file);
        let names = reading.items();
        let different: std::collections::HashSet<_> = names.iter().map(|it| it.to_lowercase()).collect();
        prop_assert_eq!(different.len(), names.len());
        prop_assert!(names.iter().all(|name| (1..=16).contains(&name.chars().count())));
    }
}
