use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::files::{self, in_short, word_list};

fn shown(entry: &WordEntry) -> String {
    format!("{}({})", entry.secret, entry.clues.join(" "))
}

fn listed(contents: &str) -> String {
    let entries = word_list(contents.as_bytes(), None).unwrap().into_readings();
    entries.iter().map(shown).collect::<Vec<_>>().join(" ")
}

fn puzzle(contents: &str) -> String {
    let read = files::puzzle(contents.as_bytes(), None);
    read.map_or_else(|fault| fault.in_lang(crate::wire::Lang::En), |it| shown(&it))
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
    let longest = "è".repeat(MAX_WORD);
    let file = format!("{longest}{}\nre{}\n{longest}x a", clues(100), clues(101));
    let list = word_list(file.as_bytes(), None);
    assert_eq!(in_short(list, |it| it.clues.len().to_string()), "100 100 ?2 -3");
}

#[test]
fn a_bad_or_doubtful_line_is_named_and_the_rest_are_read() {
    for (file, reading) in [
        ("re,trono\nice cream,cold\n,miele\n#ape", "re(trono) icecream(cold) ?2 -3 -4"),
        ("re\nape\nice cream\nsole", "re() ape() icecream() sole() ?3"),
        ("ice cream\nre\nsun hot star", "ice(cream) re() sun(hot star) ?1"),
        ("Autumn term\n\nre trono\nUnit 2\nape miele", "re(trono) ape(miele) -1 -4"),
        ("English,Italiano\ndog,cane\ncat,gatto", "dog(cane) cat(gatto) -1"),
        ("Word,Meaning\nking,ruler", "king(ruler) -1"),
        ("Animals\ncat\nbee\ncitt\u{fffd}", "Animals() cat() bee() ?1 -4"),
        ("a,b,c,d,e,f,g,h,i,j k", "a() b() c() d() e() f() g() h() i() jk() ?1 !"),
        ("cat, dog, bee", "cat(dog bee) ?1"),
    ] {
        assert_eq!(in_short(word_list(file.as_bytes(), None), shown), reading, "{file}");
    }
    let typed = [("Words", "a, b"), ("ice cream", ""), ("", "c")];
    let list = typed_words(&typed.map(|(secret, clues)| (secret.into(), clues.into())));
    assert_eq!(in_short(Ok(list), shown), "Words(a b) icecream() ?2 -3");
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
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(7777),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_file_gives_clean_words_or_an_error(
        file in "((Secret|Clues|re|1|[ ,;:.#\"\t\x1b-]|(?s:.)){0,6}\n){0,8}"
    ) {
        let list = word_list(file.as_bytes(), None).map(List::into_readings).unwrap_or_default();
        for entry in list.into_iter().chain(files::puzzle(file.as_bytes(), None)) {
            for word in entry.clues.iter().chain([&entry.secret]) {
                prop_assert!((1..=MAX_WORD).contains(&word.chars().count()));
                prop_assert!(!word.contains(|c: char| c.is_control() || c.is_whitespace()));
            }
        }
    }
}
