use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::files::{assert_refused, read_puzzle, read_sample, read_words};

fn shown(entry: &WordEntry) -> String {
    format!("{}({})", entry.secret, entry.clues.join(" "))
}

#[track_caller]
fn listed(contents: &str) -> String {
    let entries = read_sample(contents, read_words).unwrap();
    entries.iter().map(shown).collect::<Vec<_>>().join(" ")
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
fn a_repeated_secret_pools_its_clues() {
    assert_eq!(listed("re trono\nape\nRE Trono corona"), "re(trono corona) ape()");
    assert_refused(read_sample("papa Roma\npapà babbo", read_words), "\"papa\" on line 1");
}

#[test]
fn the_limits_are_exact() {
    let clues = |count| (0..count).map(|n| format!(" c{n}")).collect::<String>();
    let longest = "è".repeat(MAX_WORD);
    let entries = read_sample(format!("\n{longest}{}", clues(100)), read_words).unwrap();
    assert_eq!((entries[0].line, &entries[0].secret, entries[0].clues.len()), (2, &longest, 100));
    assert_refused(read_sample(format!("re{}", clues(101)), read_words), "more than 100 clues");
    assert_refused(read_sample(format!("re\n{longest}x"), read_puzzle), "longer than 32");
}

#[test]
fn doubtful_lists_are_refused_at_the_line() {
    for (file, fault) in [
        ("# nothing yet\n", "there are no words"),
        ("re,trono\nice cream,cold", "line 2: the secret \"ice cream\" is more than one word"),
        ("re: trono\nice cream: cold", "line 2: the secret \"ice cream\" is more than one word"),
        ("re,trono\n,miele", "line 2: there is no secret before \"miele\""),
        ("Secret,Clues\n,miele", "line 2: there is no secret before \"miele\""),
        ("<b>re</b> trono", "line 1: \"<b>re</b>\" has a web page's markup"),
        ("Autumn term\n\nre trono\nape miele", "line 1: \"Autumn term\" could be a title"),
        ("Science words\natom tiny\ncell", "line 1: \"Science words\" could be a heading"),
        (
            "English,Italiano\ndog,cane\ncat,gatto",
            "line 1: \"English, Italiano\" could be a heading",
        ),
        ("word\nking\nbee", "line 1: \"word\" could be a header"),
        ("Word,Meaning\nking,ruler", "line 1: \"Word, Meaning\" could be a header"),
    ] {
        assert_refused(read_sample(file, read_words), fault);
    }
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
        let puzzle = read_sample(layout, read_puzzle).unwrap();
        assert_eq!(shown(&puzzle), "albero(foglie tronco rami)", "{layout}");
    }
    assert_eq!(shown(&read_sample("segreto\nindizio", read_puzzle).unwrap()), "segreto(indizio)");
}

#[test]
fn a_puzzle_needs_a_secret_and_a_clue() {
    assert_refused(read_sample(" \n", read_puzzle), "there are no words");
    assert_refused(read_sample("\nalbero\n", read_puzzle), "line 2: the secret has no clues");
    assert_refused(read_sample("By Ada\n\nre\ntrono", read_puzzle), "could be a title");
    assert_refused(read_sample("Compito di Ada\nre\ntrono", read_puzzle), "could be a heading");
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(7777),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_file_gives_clean_words_or_an_error(
        file in "((Secret|Clues|re|1|[ ,;:.#\"\t\x1b-]|(?s:.)){0,6}\n){0,8}"
    ) {
        let list = read_sample(&file, read_words).unwrap_or_default();
        for entry in list.into_iter().chain(read_sample(&file, read_puzzle)) {
            for word in entry.clues.iter().chain([&entry.secret]) {
                prop_assert!((1..=MAX_WORD).contains(&word.chars().count()));
                prop_assert!(!word.contains(|c: char| c.is_control() || c.is_whitespace()));
            }
        }
    }
}
