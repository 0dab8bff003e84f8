//! Encodings, spreadsheets, and files of other kinds.

use std::io::{Cursor, Write};

use encoding_rs::{MACINTOSH, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

use super::Reading;

fn words(contents: impl AsRef<[u8]>) -> Reading {
    Reading::of("words", contents, &[])
}

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// One cell, with the word `owl`, that fills so many rows and columns.
fn ods_repeating(rows: usize, columns: usize) -> Vec<u8> {
    let content = format!(
        r#"<table:table table:name="a"><table:table-row table:number-rows-repeated="{rows}"><table:table-cell table:number-columns-repeated="{columns}" office:value-type="string"><text:p>owl</text:p></table:table-cell></table:table-row></table:table>"#
    );
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest/>"),
        ("content.xml", &content),
    ])
}

#[test]
fn unicode_is_read_with_no_remark() {
    let text = "città\nperché\n";
    for text in [text.to_owned(), text.nfd().collect()] {
        let marked = format!("\u{feff}{text}");
        let wide =
            |order: fn(u16) -> [u8; 2]| Vec::from_iter(marked.encode_utf16().flat_map(order));
        for file in [wide(u16::to_le_bytes), wide(u16::to_be_bytes), marked.into(), text.into()] {
            assert_eq!(words(&file).in_short(), "città() perché()", "{}", file.escape_ascii());
        }
    }
}

#[test]
fn utf_16_without_its_mark_is_read_rightly_or_refused() {
    let wide = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(words(wide("città\nperché\n")).items(), ["città()", "perché()"]);
    let polish = words(wide("Łukasz\nAnna\n"));
    assert!(polish.items().is_empty() && polish.remarks.contains("Save As"), "{}", polish.remarks);
    let named = Reading::of("words", wide("Łukasz\nAnna\n"), &["--encoding", "utf-16le"]);
    assert_eq!(named.in_short(), "Łukasz() Anna()");
}

#[test]
fn a_file_in_two_encodings_is_refused_by_its_line() {
    for start in ["\u{feff}casa\n", "perché\n", "perché\r\n", "perché\r"] {
        let mixed = words([start.as_bytes(), b"citt\xe0\n"].concat());
        assert!(mixed.items().is_empty(), "{:?}", mixed.items());
        assert!(mixed.remarks.contains("line 2 is not in UTF-8"), "{}", mixed.remarks);
    }
}

#[test]
fn an_old_encoding_is_guessed_aloud_or_named() {
    for (encoding, names) in [
        (WINDOWS_1252, "Niccolò Søren Inês"),
        (WINDOWS_1250, "Michał Małgorzata Błażej"),
        (WINDOWS_1251, "Дмитрий Ольга Алексей"),
    ] {
        let file = format!("First name\n{}", names.replace(' ', "\n"));
        let reading = Reading::of("roster", encoding.encode(&file).0, &[]);
        assert_eq!(reading.items().join(" "), names);
        for part in ["line 2: ", encoding.name(), "--encoding"] {
            assert!(reading.remarks.contains(part), "{}", reading.remarks);
        }
    }
    for file in [MACINTOSH.encode("città\rperché").0, "città\rperché".as_bytes().into()] {
        let named = Reading::of("words", file, &["--encoding", "macintosh"]);
        assert_eq!(named.in_short(), "città() perché()");
    }
}

#[test]
fn pasted_text_is_made_plain_and_every_line_is_counted() {
    let pasted = "aa\r\nbb\rcc\u{a0}\x1b[1;31md\x1b[0m\0\u{202e}\x07’Ｅ\x1a";
    assert_eq!(words(pasted).items(), ["aa()", "bb()", "cc(d'E)"]);
    assert_eq!(words("```\n\naa,\"b\nc\"\n,\n  \n\n--,--\n,e\n```").in_short(), "aa(b c) -9");
}

/// LibreOffice 7.4 saved these. They have a title, dates, numbers and a second sheet.
#[test]
fn spreadsheets_are_read_with_their_own_row_numbers() {
    let xlsx = &include_bytes!("../../fixtures/class.xlsx")[..];
    for file in [xlsx, include_bytes!("../../fixtures/class.ods")] {
        let reading = Reading::of("roster", file, &[]);
        assert_eq!(reading.in_short(), "Niccolò AnnaMaria Ugo -2 -8 !");
        assert!(
            reading.remarks.contains("sheet \"3B\" is read, and not 3C"),
            "{}",
            reading.remarks
        );
        assert!(reading.remarks.contains("\"4, 2012-03-09\""), "{}", reading.remarks);
        assert!(words(&file[..file.len() / 2]).refusal().contains("damaged"));
    }
}

#[test]
fn a_small_spreadsheet_cannot_unpack_without_bound() {
    assert_eq!(words(ods_repeating(1, 1)).in_short(), "owl()");
    let padding = zipped(&[("padding", &" ".repeat(33 << 20))]);
    for file in [ods_repeating(1_000_000, 90), ods_repeating(9000, 9000), padding] {
        assert!(words(file).refusal().contains("over the limit"));
    }
}

#[test]
fn other_formats_are_named_with_the_way_out() {
    for (file, way_out) in [
        (zipped(&[("word/document.xml", "<a/>")]), "a document"),
        (b"\xd0\xcf\x11\xe0".into(), "save it as .xlsx"),
        ("{\\rtf1\\ansi albero}".into(), "Make Plain Text"),
        ("\u{feff}\n<HTML>".into(), "a web page"),
        (Vec::from_iter(0..=255), "not a text file"),
        (vec![b'a'; (4 << 20) + 1], "4 MiB"),
    ] {
        assert!(words(file).refusal().contains(way_out), "{way_out}");
    }
}
