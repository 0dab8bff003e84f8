//! From the bytes that a program prints to the text that a person would read.

use regex::regex;

use crate::text::{decode, visible};

/// The result has no control characters but line ends, so it is safe in any terminal or page.
pub fn legible(bytes: &[u8]) -> String {
    // Output may be cut in the middle of a character.
    let is_cut = str::from_utf8(bytes).is_err_and(|it| it.error_len().is_none());
    let (text, _) = decode(bytes, is_cut.then_some(encoding_rs::UTF_8));
    // Moving the cursor or clearing the screen begins a new line.
    let text = visible(&regex!(r"\r*\n|\x1b\[[0-9;]*[HfJ]|\x1bc").replace_all(&text, "\n"));
    // `system("pause")` and `system("cls")` are silent where they were written.
    let text = regex!(
        r"(/bin/)?sh: (line )?(\d+: )?[^\n:]*: (command )?not found\n|TERM environment variable not set\.\n|ERROR: ld\.so: .*\n"
    )
    .replace_all(&text, "");
    regex!(r"\n{3,}").replace_all(&text, "\n\n").replace('\t', "    ")
}

#[cfg(test)]
mod tests {
    use super::legible;

    #[test]
    fn colours_and_the_shells_complaints_are_not_part_of_the_text() {
        let printed =
            b"\x1b[2J\x1b[1;32m1\x1b[0m strike\r\nsh: 1: pause: not found\r\n\x07Pi\xf9: ";
        assert_eq!(legible(printed), "\n1 strike\nPi\u{f9}: ");
        assert_eq!(legible(&"più è".as_bytes()[..6]), "più \u{fffd}");
    }

    #[test]
    fn nothing_is_left_that_could_drive_a_terminal() {
        assert_eq!(legible("a\x1b]0;title\x07b\u{9b}\u{202e}c\x1b".as_bytes()), "abc");
    }
}
