//! Word lists, and the file game's puzzle.

use proptest::prelude::*;

use super::{Reading, assert_readings, few_cases};
use crate::harness::recess;

fn listed(contents: &str) -> String {
    Reading::of("words", contents, &[]).items().join(" ")
}

/// What the file game saves of a puzzle, or its error.
fn puzzle(contents: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("p"), contents).unwrap();
    let output = recess().args(["play", "verbosity", "p"]).current_dir(&folder).output().unwrap();
    let saved = |name| std::fs::read_to_string(folder.path().join(name)).ok();
    match saved("secret.txt").zip(saved("clues.txt")) {
        Some((secret, clues)) => format!("{}({})", secret.trim(), clues.trim().replace('\n', " ")),
        None => String::from_utf8(output.stderr).unwrap().replace("recess: p: ", ""),
    }
}

#[test]
fn one_list_is_read_alike_in_every_layout() {
    for layout in [
        "albero foglie tronco\ncittà case\nre",
        "# Mine, \"all of it\nalbero  foglie\u{a0}tronco # easy\n\n#2\ncittà case\n\nre\n",
        "albero,foglie,tronco\r\ncittà,case,\r\nre,,\r\n,,\r\n",
        "albero;\"foglie, tronco\"\ncittà\tcase\nre",
        "\"albero\" \"foglie\" \"tronco\"\n“città” case\nre",
        "1. albero: foglie, tronco.\n2. città - case\n3. re",
        "1,albero,foglie,tronco\n2,città,case\n3,re",
        "Autumn term,,\n,,\nalbero,foglie,tronco\ncittà,case,\nre,,",
        "Parole della 3B\nalbero foglie tronco\ncittà case\nre",
        "Autumn\nN.;Parola;Indizi;Note\n7;albero;foglie tronco;easy\n8;città;case;\n9;re;;",
        "secret,clues,\nalbero,foglie,tronco\ncittà,case,\nre,,",
        "Clue 2,Clue 1,Secret word\ntronco,foglie,albero\n,case,città\n,,re",
        "secret clues\nalbero foglie tronco\ncittà case\nre",
        "Unit 4 vocabulary\n\n1. albero: foglie, tronco\n2. città: case\n3. re",
        "#html:true\n#deck column:1\nIt\talbero\tfoglie<br>tronco\nIt\t<b>città</b>\tcase&nbsp;\nIt\tre",
        "Parole\nalbero foglie tronco\ncittà case\nre",
    ] {
        assert_eq!(listed(layout), "albero(foglie tronco) città(case) re()", "{layout}");
    }
}

#[test]
fn secrets_that_resemble_something_else_are_kept() {
    assert_eq!(listed("segreto indizio mistero\nre"), "segreto(indizio mistero) re()");
    assert_eq!(listed("Libro pagine parole\nre"), "Libro(pagine parole) re()");
    assert_eq!(listed("Roma Italia\nre\nape"), "Roma(Italia) re() ape()");
    assert_eq!(listed("re: trono\n\nape: miele, fiori"), "re(trono) ape(miele fiori)");
    assert_eq!(listed("re trono\nparola indizio\nape"), "re(trono) parola(indizio) ape()");
    assert_eq!(listed("classe banchi\n1984 Orwell"), "classe(banchi) 1984(Orwell)");
    assert_eq!(listed("C# .NET U.S.A. 12:30 perche’"), "C#(.NET U.S.A. 12:30 perche')");
}

#[test]
fn the_limits_are_exact() {
    let clues = |count| (0..count).map(|n| format!(" c{n}")).collect::<String>();
    let longest = "è".repeat(32);
    let file = format!("{longest}{}\nre{}\n{longest}x a", clues(100), clues(101));
    let kept = clues(100).trim().to_owned();
    assert_readings("words", &[(&file, &format!("{longest}({kept}) re({kept}) ?2 -3"))]);
}

#[test]
fn a_bad_or_doubtful_line_is_named_and_the_rest_are_read() {
    assert_readings(
        "words",
        &[
            ("re,trono\nice cream,cold\n,miele\n#ape", "re(trono) icecream(cold) ?2 -3 -4"),
            ("re\nape\nice cream\nsole", "re() ape() icecream() sole() ?3"),
            ("ice cream\nre\nsun hot star", "ice(cream) re() sun(hot star) ?1"),
            ("Autumn term\n\nre trono\nUnit 2\nape miele", "re(trono) ape(miele) -1 -4"),
            ("English,Italiano\ndog,cane\ncat,gatto", "dog(cane) cat(gatto) -1"),
            ("Word,Meaning\nking,ruler", "king(ruler) -1"),
            ("Animals\ncat\nbee\ncitt\u{fffd}", "Animals() cat() bee() ?1 -4"),
            ("a,b,c,d,e,f,g,h,i,j k", "a() b() c() d() e() f() g() h() i() jk() ?1 !"),
            ("re trono\ncitt? case\n??? ask", "re(trono) citt?(case) ???(ask) ?2 ?3"),
            ("cat, dog, bee", "cat(dog bee) ?1"),
            ("cat, dog, bee,\nowl, fox", "cat(dog bee) owl(fox) ?1"),
            ("HOT\nsun\nfire\nCOLD\nice", "HOT() sun() fire() COLD() ice() ?1 ?4"),
            (
                "No.,English,Italian\n1,dog,cane\n2,cat,gatto\n3,bee,ape",
                "dog(cane) cat(gatto) bee(ape) -1",
            ),
            ("re trono\nape\nRE Trono corona", "re(trono corona) ape() ?1 -3"),
            ("papa: Roma\npapà: babbo", "papa(Roma) -2"),
            ("tree leaf bark\nsnow white snowman cold", "tree(leaf bark) snow(white cold) ?2"),
        ],
    );
}

#[test]
fn one_puzzle_is_read_alike_in_every_layout() {
    for layout in [
        "albero\nfoglie\ntronco\nrami",
        "albero foglie tronco rami\n",
        "albero\r\n\r\nfoglie, tronco\r\n# more\r\nrami",
        "albero foglie\ntronco;rami",
        "Parola segreta: albero\n\nIndizi:\n- foglie\n- tronco\n- rami",
        "Secret:\nalbero\nClue 1: foglie\nClue 2: tronco, rami",
        "My puzzle\n\nalbero\n1. foglie\n2. tronco\n3. rami",
        "Secret,Clues\nalbero,foglie\n,tronco\n,rami",
    ] {
        assert_eq!(puzzle(layout), "albero(foglie tronco rami)", "{layout}");
    }
    assert_eq!(puzzle("segreto\nindizio"), "segreto(indizio)");
}

#[test]
fn a_puzzle_needs_a_secret_and_a_clue() {
    assert!(puzzle(" \n").starts_with("there are no words"));
    assert!(puzzle("\nalbero\n").starts_with("line 2: the secret has no clues"));
    assert!(puzzle("By Ada\n\nre\ntrono").contains("could be a title"));
    assert!(puzzle("Compito di Ada\nre\ntrono").contains("could be a title"));
}

proptest! {
    #![proptest_config(few_cases())]

    #[test]
    fn any_file_gives_clean_words_or_an_error(
        file in "((Secret|Clues|re|1|[ ,;:.#\"\t\x1b-]|(?s:.)){0,6}\n){0,8}"
    ) {
        let shown = Reading::of("words", &file, &[]).out;
        prop_assert!(shown.split([' ', '\n']).all(|word| word.chars().count() <= 33));
        prop_assert!(!shown.contains(|c: char| c.is_control() && c != '\n'));
    }
}
