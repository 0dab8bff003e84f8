//! Which of a class's pupils each row of a newer list is.

use std::collections::HashMap;

use unicode_normalization::char::is_combining_mark;

use super::{Class, Listing, Pupil};
use crate::files::Person;
use crate::players::naming::identity;
use crate::text::folded;

/// What a row and a pupil may have in common. An empty one matches nothing.
type Clue = fn(&Listing) -> String;

/// The surest first.
const CLUES: [Clue; 4] = [
    |it| it.number.clone(),
    |it| it.email.clone(),
    |it| identity(&it.nickname).map(|name| name + &likeness(&it.person())).unwrap_or_default(),
    |it| likeness(&it.person()),
];

/// A column such as `ID` may hold only places in the register, which move when a pupil joins or
/// leaves. So short numbers are dropped, unless each is still beside much the same name.
pub fn drop_running_numbers(class: &Class, listings: &mut [Listing]) {
    let has_moved = |listing: &Listing| {
        let own = likeness(&listing.person());
        let has_it = |pupil: &&Pupil| pupil.listing.iter().any(|it| it.number == listing.number);
        let is_called_so = |pupil: &&Pupil| likeness(&pupil.person) == own;
        let is_alike = |pupil: &Pupil| {
            let theirs = likeness(&pupil.person);
            is_respelling(&own, &theirs)
                || own.split(' ').any(|it| theirs.split(' ').any(|word| word == it))
        };
        let (holder, mut namesakes) =
            (class.pupils().iter().find(has_it), class.pupils().iter().filter(is_called_so));
        let is_renumbered = namesakes.next().is_some_and(|it| {
            namesakes.next().is_none()
                && !has_it(&it)
                && it.listing.iter().any(|it| !it.number.is_empty())
        });
        is_renumbered || holder.is_some_and(|holder| !is_alike(holder))
    };
    if listings.iter().filter(|it| it.has_short_number()).any(has_moved) {
        listings.iter_mut().filter(|it| it.has_short_number()).for_each(|it| it.number.clear());
    }
}

/// Namesakes with nothing else to tell them apart are taken in order.
pub fn recognise<'a>(class: &'a Class, listings: &[Listing]) -> Vec<Option<&'a Pupil>> {
    let mut found: Vec<Option<&Pupil>> = vec![None; listings.len()];
    let mut is_taken = vec![false; class.pupils().len()];
    for (clue, by_name) in CLUES.into_iter().zip([false, false, true, true]) {
        let mut candidates: HashMap<String, Vec<usize>> = HashMap::new();
        for (place, pupil) in class.pupils().iter().enumerate() {
            for known in known_as(pupil) {
                candidates.entry(clue(&known)).or_default().push(place);
            }
        }
        candidates.remove("");
        for (listing, found) in listings.iter().zip(&mut found).filter(|(_, it)| it.is_none()) {
            let fits = |&&place: &&usize| {
                !is_taken[place] && !is_ruled_out(&class.pupils()[place], listing, by_name)
            };
            if let Some(&place) = candidates.get(&clue(listing)).and_then(|it| it.iter().find(fits))
            {
                (is_taken[place], *found) = (true, Some(&class.pupils()[place]));
            }
        }
    }
    // The desk's own sheet may come back with a name corrected beside its playing name.
    for (listing, found) in listings.iter().zip(&mut found).filter(|(_, it)| it.is_none()) {
        let (own, name) = (likeness(&listing.person()), class.name_for(&listing.nickname));
        let fits = |pupil: &Pupil| {
            Some(pupil.id) == name.pupil()
                && is_respelling(&own, &likeness(&pupil.person))
                && !is_ruled_out(pupil, listing, true)
        };
        let place = name.pupil().and_then(|_| class.pupils().iter().position(fits));
        if let Some(place) = place.filter(|&place| !is_taken[place]) {
            (is_taken[place], *found) = (true, Some(&class.pupils()[place]));
        }
    }
    found
}

/// Nothing but the full name makes this row this pupil's, so a namesake would fit it as well.
pub fn rests_on_the_name(pupil: &Pupil, listing: &Listing) -> bool {
    let is_shared =
        |known: &Listing, clue: &Clue| !clue(listing).is_empty() && clue(listing) == clue(known);
    !known_as(pupil).any(|known| CLUES[..3].iter().any(|clue| is_shared(&known, clue)))
}

/// As the last file had them, and as they are called now.
fn known_as(pupil: &Pupil) -> impl Iterator<Item = Listing> {
    let Person { first_name, surname, nickname } = pupil.person.clone();
    let now = Listing { first_name, surname, nickname, ..Listing::default() };
    pupil.listing.clone().into_iter().chain([now])
}

/// Another number means another pupil. So does another address, if only the name speaks for them.
fn is_ruled_out(pupil: &Pupil, listing: &Listing, by_name: bool) -> bool {
    let differ = |one: &str, other: &str| !one.is_empty() && !other.is_empty() && one != other;
    pupil.listing.as_ref().is_some_and(|known| {
        differ(&known.number, &listing.number) || by_name && differ(&known.email, &listing.email)
    })
}

/// Equal for full names that differ only by case, accents, punctuation or the order of words.
pub fn likeness(person: &Person) -> String {
    let plain = folded(&format!("{} {}", person.first_name, person.surname));
    let is_gap = |letter: char| !letter.is_alphanumeric() && !is_combining_mark(letter);
    let mut words: Vec<&str> = plain.split(is_gap).filter(|word| !word.is_empty()).collect();
    words.sort_unstable();
    words.join(" ")
}

/// Two likenesses that are a letter or two apart, or the same but for a middle name or a surname.
pub fn is_respelling(one: &str, other: &str) -> bool {
    let is_part =
        |part: &str, whole: &str| part.split(' ').all(|word| whole.split(' ').any(|it| it == word));
    let slack = if one.chars().count() < 8 { 1 } else { 2 };
    let is_close =
        is_part(one, other) || is_part(other, one) || strsim::osa_distance(one, other) <= slack;
    !one.is_empty() && !other.is_empty() && is_close
}
