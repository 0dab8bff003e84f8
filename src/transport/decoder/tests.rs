use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use unicode_normalization::is_nfc;

use super::Received::{Answer, Quit, TooLong, Unfinished};
use super::*;
use crate::text::as_typed;

fn line(text: &str) -> Received {
    Received::Line(text.to_owned())
}

/// Everything that the decoder yields for these packets and the end of input.
fn receive<'a>(packets: impl IntoIterator<Item = &'a [u8]>) -> Vec<Received> {
    let mut decoder = LineDecoder::default();
    let mut buffer = BytesMut::new();
    let mut items = Vec::new();
    for packet in packets {
        buffer.extend_from_slice(packet);
        items.extend(std::iter::from_fn(|| decoder.decode(&mut buffer).unwrap()));
        assert!(buffer.is_empty(), "bytes were left in the read buffer");
    }
    items.extend(std::iter::from_fn(|| decoder.decode_eof(&mut buffer).unwrap()));
    items
}

/// Checks the input a byte at a time, and in two packets split at every offset.
#[track_caller]
fn check(input: impl AsRef<[u8]>, expected: &[Received]) {
    let input = input.as_ref();
    let shown = input.escape_ascii();
    assert_eq!(receive(input.chunks(1)), expected, "{shown} byte by byte");
    for offset in 0..=input.len() {
        let (first, second) = input.split_at(offset);
        assert_eq!(receive([first, second]), expected, "{shown} split at {offset}");
    }
}

/// Checks that the input, followed by a line end, is this one line.
#[track_caller]
fn reads_as(input: impl AsRef<[u8]>, expected: &str) {
    check([input.as_ref(), b"\r\n"].concat(), &[line(expected)]);
}

#[track_caller]
fn is_foreign(input: impl AsRef<[u8]>, foreign: Foreign) {
    check([input.as_ref(), b"\r\nPING\r\nPI"].concat(), &[Received::Foreign(foreign)]);
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn every_kind_of_line_end_ends_one_line() {
    check(b"a\nb\r\nc\r\0d\re\n", &["a", "b", "c", "d", "e"].map(line));
    check(b"\n\r\n\r\0\r\r\n", &["", "", "", "", ""].map(line));
    check(b"a\r\xff\xf1\nb\n", &["a", "b"].map(line));
}

#[test]
fn a_line_is_yielded_at_its_carriage_return_and_the_rest_stays_unread() {
    let mut buffer = BytesMut::from("PING\rQUIT\r");
    assert_eq!(LineDecoder::default().decode(&mut buffer).unwrap(), Some(line("PING")));
    assert_eq!(buffer, "QUIT\r");
}

#[test]
fn putty_has_every_option_refused_and_its_first_command_works() {
    let offers = [0x1f, 0x20, 0x18, 0x27].map(|option| Answer([0xff, 0xfe, option]));
    let rest = [[0xff, 0xfc, 0x01], [0xff, 0xfe, 0x03], [0xff, 0xfc, 0x03]].map(Answer);
    check(
        b"\xff\xfb\x1f\xff\xfb\x20\xff\xfb\x18\xff\xfb\x27\xff\xfd\x01\xff\xfb\x03\xff\xfd\x03PING\r\n",
        &[&offers[..], &rest, &[line("PING")]].concat(),
    );
}

#[test]
fn refusals_and_other_telnet_commands_get_no_answer() {
    reads_as(b"\xff\xfe\x01\xff\xfc\x1fPING", "PING");
    reads_as(b"PI\xff\xf1\xff\xf6\xff\xf0NG", "PING");
}

#[test]
fn subnegotiations_are_skipped() {
    reads_as(b"\xff\xfa\x1f\x00\x0a\x00\x0d\xff\xf0PING", "PING");
    reads_as(b"\xff\xfa\x1f\x00\x50\x00\x30\xff\xf0PING", "PING");
    reads_as(b"PI\xff\xfa\x1f\x00\xff\xff\x00\xf0\xff\xf0NG", "PING");
    check(b"\xff\xfa\x18\x00vt\xff\xfd\x01PING\n", &[Answer([0xff, 0xfc, 0x01]), line("PING")]);
}

#[test]
fn an_endless_subnegotiation_is_given_up_without_running_half_a_line() {
    for length in [255, 256, 300] {
        let input = [b"\xff\xfa".as_slice(), &vec![b'x'; length], b"\r\nPING\n"].concat();
        check(input, &[TooLong, line("PING")]);
    }
}

#[test]
fn an_iac_that_starts_no_command_is_a_letter_and_never_swallows_the_line_end() {
    reads_as(b"SAY \xff\xff", "SAY ÿ");
    reads_as(b"SAY Ha\xff-les-Roses", "SAY Haÿ-les-Roses");
    reads_as(b"SAY \xff", "SAY ÿ");
    reads_as(b"SAY hi\xff\xfb", "SAY hi");
    check(b"PING\n\xff", &[line("PING")]);
}

#[test]
fn ctrl_c_in_telnet_clears_the_line_and_is_answered_every_time() {
    let timing_mark = Answer([0xff, 0xfc, 0x06]);
    check(
        b"oops\xff\xf4\xff\xfd\x06again\xff\xf4\xff\xfd\x06PING\r\n",
        &[timing_mark.clone(), timing_mark, line("PING")],
    );
}

#[test]
fn backspace_erases_one_whole_character() {
    reads_as(b"PINH\x08G", "PING");
    reads_as(b"PINH\x7fG", "PING");
    reads_as(b"PINH\xff\xf7G", "PING");
    reads_as(b"\x08\x7fa\x08\x08PING", "PING");
    for character in ["è", "€", "🎲", "e\u{301}", "x\u{200b}", "\t", "x\x1b[D"] {
        reads_as(format!("né{character}\x08!"), "né!");
    }
    reads_as(b"citt\xe0\xe8\x08", "città");
    reads_as(b"citt\x85\x8a\x08", "città");
    reads_as(b"n\xc3\xa9\x85\x08", "né");
}

#[test]
fn the_line_or_its_last_word_can_be_cleared() {
    reads_as(b"oops\x15PING", "PING");
    reads_as(b"oops\x03PING", "PING");
    reads_as(b"oops\xff\xf8PING", "PING");
    reads_as(b"GUESS 1111  \x172946", "GUESS 2946");
    reads_as(b"oops\x17\x17PING", "PING");
}

#[test]
fn ctrl_d_quits_only_on_an_empty_line() {
    check(b"\x04", &[Quit]);
    check(b"PING\r\na\x08\x04", &[line("PING"), Quit]);
    check(b"\xff\xec", &[Quit]);
    reads_as(b"PI\x04NG", "PING");
}

#[test]
fn escape_sequences_are_dropped() {
    let keys = ["\x1b[A", "\x1b[1;5C", "\x1b[3~", "\x1bOA", "\x1bOP", "\x1bO2P", "\x1b[[A"];
    let pastes = ["\x1b[200~", "\x1b(B\x1b[m", "\x1b]0;caffè\x07", "\x1b]8;;a\x1b\\", "\u{9b}31m"];
    for sequence in keys.into_iter().chain(pastes) {
        reads_as(format!("PI{sequence}NG"), "PING");
    }
}

#[test]
fn an_unfinished_escape_sequence_never_swallows_the_line_end() {
    for start in ["\x1b", "\x1b[", "\x1b[1;", "\x1bO", "\x1b(", "\x1b]0;title", "\x1b]0;\x1b"] {
        check(format!("a{start}\nb{start}\r\nc\n"), &["a", "b", "c"].map(line));
    }
}

#[test]
fn a_lone_escape_costs_no_letter() {
    for text in ["PING", "GUESS 1234", "2946", "OK", "è"] {
        reads_as(format!("\x1b\x1b{text}"), text);
    }
}

#[test]
fn any_spacing_is_one_space() {
    for space in ["\t", "   ", "\x0c", "\u{a0}", "\u{2003}", "\u{2028}", "\u{3000}", " \u{200b} "] {
        reads_as(format!("{space}GUESS{space}1234{space}"), "GUESS 1234");
        reads_as(space, "");
    }
    reads_as(b"GUESS\xa01234", "GUESS 1234");
}

#[test]
fn a_byte_order_mark_is_dropped_on_any_line() {
    check("\u{feff}PING\n\u{feff}PING\n", &["PING", "PING"].map(line));
}

#[test]
fn controls_and_invisible_characters_are_dropped() {
    for hidden in "\0\x07\x1a\u{80}\u{ad}\u{200d}\u{202e}\u{2066}\u{3164}\u{e0041}".chars() {
        reads_as(format!("PI{hidden}NG"), "PING");
    }
}

#[test]
fn full_width_forms_are_ordinary_letters_and_digits() {
    reads_as("ＪＯＩＮ　ｓｅｅｄ＝２９４６", "JOIN seed=2946");
}

#[test]
fn windows_code_pages_are_read_as_their_letters() {
    reads_as(b"\xe0\xe8\xe9\xec\xf2\xf9", "àèéìòù");
    reads_as(b"\x85\x8a\x82\x8d\x95\x97", "àèéìòù");
    reads_as(b"perch\xe9 cos\xec l\x92\x80\x9d", "perché così l’€");
}

#[test]
fn accents_are_composed() {
    reads_as("perche\u{301}", "perché");
    reads_as("perche\u{200b}\u{301}", "perché");
}

#[test]
fn the_limit_is_exact_and_counts_what_editing_left() {
    let longest = "x".repeat(MAX_LINE);
    reads_as(&longest, &longest);
    reads_as(format!("{longest}\x1b[A\x08x"), &longest);
    check(format!("{longest}x\r\nPING\n"), &[TooLong, line("PING")]);
    check([longest.as_bytes(), b"\xff\nPING\n"].concat(), &[TooLong, line("PING")]);
}

#[test]
fn nothing_in_the_rest_of_a_long_line_runs_but_telnet_is_still_answered() {
    check(
        [&[b'x'; 1100][..], b"\x15\x04QUIT\xff\xfd\x06\nPING\n"].concat(),
        &[TooLong, Answer([0xff, 0xfc, 0x06]), line("PING")],
    );
}

#[test]
fn a_line_that_never_ends_is_reported_once() {
    assert_eq!(receive(std::iter::repeat_n(&[b'x'; 4096][..], 256)), [TooLong]);
}

#[test]
fn a_last_line_with_no_line_end_is_not_run() {
    check("PING\nGUESS 1234", &[line("PING"), Unfinished]);
    check("PING\n \t\u{feff}\x1a", &[line("PING")]);
}

#[test]
fn utf16_is_recognised_in_either_order_with_or_without_a_mark() {
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        for text in ["\u{feff}PING", "\u{feff}2946", "PING"] {
            is_foreign(utf16(text, to_bytes), Foreign::Utf16);
        }
        let after_blank_line = receive([&utf16("\r\nPING\r\n", to_bytes)[..]]);
        assert_eq!(after_blank_line.last(), Some(&Received::Foreign(Foreign::Utf16)));
        check(
            [b"PING\r\n".to_vec(), utf16("\u{feff}PING\r\n", to_bytes)].concat(),
            &[line("PING"), Received::Foreign(Foreign::Utf16)],
        );
    }
}

#[test]
fn other_protocols_are_recognised_and_nothing_after_them_runs() {
    for request in ["GET / HTTP/1.1", "POST /x HTTP/1.0", "CONNECT a:1 HTTP/1.1", "GET /"] {
        is_foreign(request, Foreign::Http);
    }
    is_foreign(format!("POST /{} HTTP/1.1", "x".repeat(MAX_LINE)), Foreign::Http);
    is_foreign(b"\x16\x03\x01\x02\x00\x01\x00\x01\xfc\x03\x03", Foreign::Tls);
    is_foreign("SSH-2.0-OpenSSH_9.6", Foreign::Ssh);
}

#[test]
fn a_player_is_not_taken_for_another_protocol() {
    reads_as("SAY GET / HTTP/1.1", "SAY GET / HTTP/1.1");
    reads_as("GET help", "GET help");
    check("PING\nGET /\n\x16\x03\x01a\0b\0\n", &["PING", "GET /", "ab"].map(line));
}

#[test]
fn an_idle_decoder_is_small() {
    assert!(size_of::<LineDecoder>() <= 48);
}

/// Random bytes, rich in those that change the decoder's state.
fn noise() -> impl Strategy<Value = Vec<u8>> {
    let special = b"\0\x03\x04\x08\n\r\x15\x16\x17\x1b[]O \xf0\xf4\xfa\xfb\xfd\xfe\xff\xff";
    let piece = prop_oneof![
        20 => any::<u8>().prop_map(|byte| vec![byte]),
        40 => prop::sample::select(&special[..]).prop_map(|byte| vec![byte]),
        20 => any::<char>().prop_map(|character| character.to_string().into_bytes()),
        1 => (200..1100_usize).prop_map(|length| vec![b'x'; length]),
    ];
    prop::collection::vec(piece, 0..200).prop_map(|pieces| pieces.concat())
}

fn is_clean(text: &str) -> bool {
    let is_unsafe = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{feff}');
    let respaced = text.split_whitespace().collect::<Vec<_>>().join(" ");
    is_nfc(text) && !text.contains(is_unsafe) && text == respaced && text == as_typed(text)
}

proptest! {
    #![proptest_config(Config {
        cases: 1000,
        rng_seed: RngSeed::Fixed(7777),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn packet_boundaries_change_nothing(input in noise(), size in 1..40_usize) {
        prop_assert_eq!(receive(input.chunks(size)), receive([&input[..]]));
    }

    #[test]
    fn lines_are_clean_and_bounded(input in noise()) {
        for item in receive([&input[..]]) {
            if let Received::Line(text) = item {
                prop_assert!(is_clean(&text) && text.chars().count() <= MAX_LINE, "{text:?}");
            }
        }
    }

    #[test]
    fn any_characters_give_clean_lines(characters in prop::collection::vec(any::<char>(), 0..60)) {
        for item in receive([format!("{}\n", String::from_iter(characters)).as_bytes()]) {
            prop_assert!(!matches!(&item, Received::Line(text) if !is_clean(text)), "{item:?}");
        }
    }

    #[test]
    fn memory_is_flat_and_freed_between_lines(input in noise()) {
        let mut decoder = LineDecoder::default();
        for packet in input.chunks(1) {
            let item = decoder.decode(&mut BytesMut::from(packet)).unwrap();
            let allowed = match item {
                Some(Received::Line(_) | TooLong | Received::Foreign(_)) => 0,
                _ => 2 * MAX_LINE,
            };
            prop_assert!(decoder.editor.heap_size() <= allowed);
        }
    }
}
