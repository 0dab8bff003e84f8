//! The column headings of class lists, in English, Italian and a little of their neighbours.

use std::sync::LazyLock;

use regex::RegexSet;

use super::person::Order::{self, SurnameFirst, SurnameLast};
use crate::files::record::squash;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    Surname,
    FirstName,
    /// The first name, the surname or both: it depends on the other columns.
    Name,
    /// A column such as "Student", with the order that is customary in the heading's language.
    Pupil(Order),
    Both(Order),
    Nickname,
    Username,
    Role,
    Other,
}

/// The first that fits is the one.
const SPELLINGS: [(Heading, &str); 11] = [
    (Heading::Surname, "surnames?|last(name)?|familyname|cognom[ei]|apellidos?|nachname"),
    (Heading::FirstName, "first(names?)?|givennames?|forename|prénom|vorname"),
    (Heading::Name, "names?|nom[ei]?|nombre"),
    (Heading::Pupil(SurnameLast), "students?|pupils?|fullname|displayname|player|nomecompleto"),
    (Heading::Pupil(SurnameFirst), "alunn(o|a|oa|i)|alliev[oi]|student[ei]|nominativo|giocatore"),
    (Heading::Both(SurnameFirst), "(cognome|surname|last(name)?)(and|e)?(n[ao]me|first(name)?)"),
    (Heading::Both(SurnameLast), "(n[ao]me|first(name)?)(and|e)?(cognome|surname|last(name)?)"),
    (Heading::Nickname, "nick(name)?|alias|soprannome|pseudonimo"),
    (Heading::Username, "username|login|(nome)?utente"),
    (Heading::Role, "roles?|ruol[oi]"),
    (Heading::Other, "email|identifier|identificativo|classe?|dateofbirth|datadinascita"),
];
/// These make no difference, as in "Student's first name" and "Cognome dell'alunno".
const BEFORE: &str = "students?|pupils?|legal|preferred|chosen";
const AFTER: &str = "dellalunno|dellostudente|alunnoa?|studente|allievo";

impl Heading {
    pub fn of(cell: &str) -> Option<Self> {
        static PATTERNS: LazyLock<RegexSet> = LazyLock::new(|| {
            let whole = SPELLINGS.map(|(_, it)| format!("^({BEFORE})?({it})({AFTER})?$"));
            RegexSet::new(whole).unwrap_or_default()
        });
        let key = squash(cell.split('(').next().unwrap_or(cell));
        PATTERNS.matches(&key).iter().next().map(|index| SPELLINGS[index].0)
    }
}
