//! The codes that the server hands out: seat tokens, name keys and the teacher's key.

use rand::RngExt;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::names::Name;

/// No 0, 1, i, l or o, which a child copying from paper would mix up.
const ALPHABET: &[u8; 31] = b"23456789abcdefghjkmnpqrstuvwxyz";
/// About 59 bits.
const LENGTH: usize = 12;
/// How many of a name's keys can be worked out again. Any later ones are random.
const MOST_DERIVED: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Key([u8; LENGTH]);

impl Key {
    pub fn random() -> Key {
        let mut rng = rand::rng();
        Key(std::array::from_fn(|_| ALPHABET[rng.random_range(0..ALPHABET.len())]))
    }

    /// Case, hyphens and spaces do not count.
    pub fn parse(text: &str) -> Option<Key> {
        let letters = text.bytes().filter(|&byte| byte != b'-' && !byte.is_ascii_whitespace());
        let key: [u8; LENGTH] =
            letters.map(|it| it.to_ascii_lowercase()).collect::<Vec<u8>>().try_into().ok()?;
        key.iter().all(|letter| ALPHABET.contains(letter)).then_some(Key(key))
    }

    /// What is stored in a key's place. Keys are random, so they need no salt or slow hash.
    pub fn digest(self) -> [u8; 32] {
        Sha256::digest(self.0).into()
    }

    /// Hashes are compared, so that the time taken says nothing about the key.
    pub fn is_written_as(self, text: &str) -> bool {
        Key::parse(text).is_some_and(|given| given.digest() == self.digest())
    }

    /// The key on a pupil's first slip. It follows from the teacher's, so it need not be stored.
    pub fn first_for(self, name: &Name) -> Key {
        self.derive(name.player())
    }

    /// The key that a name is locked with, or will be. None if it is not from this teacher's key.
    pub fn recover(self, name: &Name, lock: Option<[u8; 32]>) -> Option<Key> {
        self.all_for(name).find(|key| lock.is_none_or(|lock| key.digest() == lock))
    }

    /// A key that the name has never had, and that a new slip can carry.
    pub fn replacement_for(self, name: &Name, lock: [u8; 32]) -> Key {
        let used = self.all_for(name).position(|key| key.digest() == lock);
        self.all_for(name).nth(used.unwrap_or(0) + 1).unwrap_or_else(Key::random)
    }

    fn all_for(self, name: &Name) -> impl Iterator<Item = Key> {
        let later = move |number| self.derive(&format!("{} {number}", name.player()));
        std::iter::once(self.first_for(name)).chain((1..MOST_DERIVED).map(later))
    }

    /// A key that can be worked out again from this one, but does not give it away.
    fn derive(self, label: &str) -> Key {
        let digest = Sha256::new().chain_update(self.0).chain_update(label).finalize();
        let letter = |place: usize| {
            usize::from(u16::from_le_bytes([digest[2 * place], digest[2 * place + 1]]))
        };
        Key(std::array::from_fn(|place| ALPHABET[letter(place) % ALPHABET.len()]))
    }
}

/// A name that a key locks.
#[derive(Clone, Debug)]
pub struct Claim {
    pub player: String,
    pub name: String,
    pub key_hash: [u8; 32],
}

impl Claim {
    pub fn new(name: &Name, key: Key) -> Claim {
        Claim {
            player: name.player().to_owned(),
            name: name.shown().clone(),
            key_hash: key.digest(),
        }
    }
}

impl From<Key> for String {
    fn from(key: Key) -> String {
        key.to_string()
    }
}

impl TryFrom<String> for Key {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Key, Self::Error> {
        Key::parse(&text).ok_or("not a key")
    }
}

impl std::fmt::Display for Key {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [a, b, c] = [0, 4, 8].map(|start| String::from_utf8_lossy(&self.0[start..start + 4]));
        write!(out, "{a}-{b}-{c}")
    }
}

#[cfg(test)]
mod tests {
    use super::{Key, Name};

    #[test]
    fn a_replaced_key_never_comes_back_and_the_new_one_can_be_printed() {
        let (teacher, ada) = (Key::random(), Name::choose("ada").unwrap());
        let own = Key::random();
        assert_eq!(teacher.recover(&ada, Some(own.digest())), None);
        let mut keys = vec![teacher.recover(&ada, None).unwrap(), own];
        for _ in 0..5 {
            let new = teacher.replacement_for(&ada, keys.last().unwrap().digest());
            assert!(!keys.contains(&new));
            assert_eq!(teacher.recover(&ada, Some(new.digest())), Some(new));
            keys.push(new);
        }
    }

    #[test]
    fn a_key_is_read_however_it_was_copied() {
        for text in ["k7f3-9xq2-m4tw", "K7F39XQ2M4TW", "k7f3 9xq2 m4tw\r\n"] {
            assert_eq!(Key::parse(text).unwrap().to_string(), "k7f3-9xq2-m4tw");
        }
        for text in ["", "k7f3-9xq2", "k7f3-9xq2-m4tww", "k7f3-9xq2-m4t0", "k7f3-9xq2-m4é"] {
            assert_eq!(Key::parse(text), None);
        }
    }
}
