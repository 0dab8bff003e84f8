//! Players' names, and when two of them are the same.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::general_security_profile::IdentifierType;
use unicode_security::{GeneralSecurityProfile, skeleton};

use super::WORDING;
use crate::engine::Level;
use crate::wire::{ErrorCode, Refusal};

const LONGEST: usize = 16;
pub const LONGEST_WITH_SUFFIX: usize = 2 * LONGEST + 1;

/// With any digits or dashes around them, these would pass for the server or one of its own.
const RESERVED: &[&str] =
    &["guest", "house", "housebot", "server", "recess", "admin", "teacher", "ospite", "docente"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(Arc<Spelling>);

#[derive(Debug, PartialEq, Eq)]
struct Spelling {
    shown: String,
    /// Equal for names that differ only by case or look-alikes. Records are filed under it.
    player: String,
    is_chosen: bool,
}

impl Name {
    pub fn guest(number: u64) -> Name {
        Name::given(format!("guest{number}"))
    }

    pub fn house(number: usize) -> Name {
        Name::given(format!("house{number}"))
    }

    /// As a ladder lists the house bots. Nobody can choose it, since `house` is reserved.
    pub fn of_level(level: Level) -> Name {
        Name::given(format!("house.{}", level.word()))
    }

    /// A name that has no records, and is taken as it is.
    pub fn given(shown: String) -> Name {
        Name(Arc::new(Spelling { player: fold(&shown), shown, is_chosen: false }))
    }

    /// The name that is shown like this, whether it was chosen or given.
    pub fn as_shown(shown: String) -> Name {
        Name::choose(&shown).unwrap_or_else(|_| Name::given(shown))
    }

    /// Which guest this is, if it is one.
    pub fn guest_number(&self) -> Option<u64> {
        self.shown().strip_prefix("guest")?.parse().ok()
    }

    /// `ada`, or `ada.bot` for a program of ada's.
    pub fn choose(text: &str) -> Result<Name, Refusal> {
        // NFKC takes the Thai and Lao vowel AM apart, which misplaces a tone mark before it.
        let shown = String::from_iter(text.nfkc())
            .replace("\u{e4d}\u{e32}", "\u{e33}")
            .replace("\u{ecd}\u{eb2}", "\u{eb3}");
        if !shown.splitn(2, '.').all(is_well_formed) {
            return Err(
                ErrorCode::BadArgument.because(WORDING.msg("bad-name").with("most", LONGEST))
            );
        }
        if is_reserved(shown.split('.').next().unwrap_or_default()) {
            return Err(
                ErrorCode::NameTaken.because(WORDING.msg("reserved-name").with("name", shown))
            );
        }
        Ok(Name(Arc::new(Spelling { player: fold(&shown), shown, is_chosen: true })))
    }

    pub fn shown(&self) -> &String {
        &self.0.shown
    }

    pub fn player(&self) -> &str {
        &self.0.player
    }

    /// The player before the dot, whose key covers this name.
    pub fn owner(&self) -> &str {
        self.0.player.split('.').next().unwrap_or_default()
    }

    pub fn is_chosen(&self) -> bool {
        self.0.is_chosen
    }
}

/// The teacher's change of a name. A plain name takes its bots' names along.
#[derive(Clone, Debug)]
pub struct Renaming {
    pub old: Name,
    pub new: Name,
}

impl Renaming {
    /// What `name` becomes, if it changes.
    pub fn apply(&self, name: &Name) -> Option<Name> {
        if name.player() == self.old.player() {
            return Some(self.new.clone());
        }
        let is_theirs = name.owner() == self.old.player() && self.new.owner() == self.new.player();
        let (_, suffix) = name.shown().split_once('.').filter(|_| is_theirs)?;
        Name::choose(&format!("{}.{suffix}", self.new.shown())).ok()
    }
}

/// As the journal has it. No name that the server gives can be chosen, so the text is enough.
impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.shown().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Name, D::Error> {
        String::deserialize(deserializer).map(Name::as_shown)
    }
}

fn is_well_formed(part: &str) -> bool {
    let is_visible = |c: char| c.identifier_type() != Some(IdentifierType::Default_Ignorable);
    let is_allowed = |c: char| c.is_alphanumeric() || is_combining_mark(c) || c == '_' || c == '-';
    (1..=LONGEST).contains(&part.chars().count())
        && !part.starts_with(is_combining_mark)
        && part.chars().all(|c| is_allowed(c) && is_visible(c))
}

fn is_reserved(owner: &str) -> bool {
    static FOLDED: LazyLock<Vec<String>> =
        LazyLock::new(|| RESERVED.iter().map(|word| fold(word)).collect());
    let bare = owner.replace(['_', '-'], "");
    let folded = fold(&bare);
    // A digit may be filler, as in `guest12`, or stand for a letter, as in `h0use`.
    let lead = bare.chars().take_while(|c| c.is_numeric()).count();
    let tail = bare.chars().rev().take_while(|c| c.is_numeric() || "lIO".contains(*c)).count();
    // `MUTE all` needs this one, but not its look-alikes, of which Ali is one.
    owner.eq_ignore_ascii_case("all")
        || FOLDED.iter().any(|word| {
            let Some((before, after)) = folded.split_once(word.as_str()) else { return false };
            before.chars().count() <= lead && after.chars().count() <= tail
        })
}

/// Stored, so any change to it needs a migration.
pub fn fold(name: &str) -> String {
    // Worked out once, since a long class list folds millions of letters.
    static ASCII: LazyLock<Vec<String>> =
        LazyLock::new(|| ('\0'..='\x7f').map(latin_look).collect());
    let part = |part: &str| {
        let mut looks = String::with_capacity(part.len());
        for letter in part.chars() {
            match ASCII.get(letter as usize) {
                Some(known) => looks += known,
                None => looks += &latin_look(letter),
            }
        }
        // Capital I looks like l, and case does not count, so i and l are one letter.
        String::from_iter(skeleton(&looks)).to_lowercase().replace('i', "l").replace('.', "")
    };
    name.split('.').map(part).collect::<Vec<_>>().join(".")
}

/// A letter may pass for a Latin one in either case: Cyrillic а does, and so does В.
fn latin_look(letter: char) -> String {
    let small: String = letter.to_uppercase().flat_map(char::to_lowercase).collect();
    let looks = [&small, &small.to_uppercase()].map(|it| String::from_iter(skeleton(it)));
    looks.iter().find(|it| it.is_ascii()).unwrap_or(&looks[0]).to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn player(text: &str) -> String {
        Name::choose(text).unwrap().player().to_owned()
    }

    #[test]
    fn case_and_look_alikes_make_one_name() {
        for (a, b) in [
            ("ada", "ADA"),
            ("ada", "аdа"),
            ("ada", "ａｄａ"),
            ("bob", "ВОВ"),
            ("вов", "ВОВ"),
            ("bob", "b0b"),
            ("Ian", "lan"),
            ("amy", "arny"),
            ("Zoë", "ZOE\u{308}"),
        ] {
            assert_eq!(player(a), player(b), "{a} {b}");
        }
        // Records were filed under the forms that NFKC gives.
        for name in ["คำ", "ຄຳ"] {
            assert_eq!(player(name), fold(&String::from_iter(name.nfkc())));
        }
        for (a, b) in
            [("ada", "eda"), ("Zoe", "Zoë"), ("p1", "p2"), ("ada", "ada.bot"), ("a-b", "a_b")]
        {
            assert_ne!(player(a), player(b), "{a} {b}");
        }
    }

    #[test]
    fn letters_of_any_script_are_welcome() {
        for name in [
            "李明",
            "लक्ष्मी",
            "น้ำ",
            "Niccolò",
            "محمد",
            "x_1-2",
            "abcdefghijklmnop",
            "ada.bot2",
            "Ali",
            "guesty",
        ] {
            assert_eq!(Name::choose(name).unwrap().shown(), name);
        }
    }

    #[test]
    fn malformed_and_reserved_names_are_refused() {
        let code = |text| Name::choose(text).unwrap_err().code;
        for name in [
            "",
            "a b",
            "a,b",
            "a=b",
            ".bot",
            "ada.",
            "a.b.c",
            "abcdefghijklmnopq",
            "\u{3164}",
            "😀",
        ] {
            assert_eq!(code(name), ErrorCode::BadArgument, "{name}");
        }
        for name in
            ["guest7", "Guest-12", "guestl", "h0use_1", "SERVER", "sеrver", "teacher.bot", "1admin"]
        {
            assert_eq!(code(name), ErrorCode::NameTaken, "{name}");
        }
    }
}
