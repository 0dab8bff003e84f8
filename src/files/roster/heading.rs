//! The column headings of class lists, in English, Italian and a little of their neighbours.

use super::person::Order;
use crate::files::table::squash;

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

impl Heading {
    pub fn of(cell: &str) -> Option<Self> {
        let key = squash(cell.split('(').next().unwrap_or(cell));
        Self::of_key(&key).or_else(|| Self::of_key(unqualified(&key)?))
    }

    /// Whether the cell could just as well be a pupil: one called Nick, or Player.
    pub fn is_also_a_name(cell: &str) -> bool {
        matches!(squash(cell).as_str(), "nick" | "first" | "last" | "player" | "alias")
    }

    fn of_key(key: &str) -> Option<Self> {
        Some(match key {
            "surname" | "surnames" | "lastname" | "last" | "familyname" | "cognome" | "cognomi"
            | "apellido" | "apellidos" | "nachname" => Self::Surname,
            "firstname" | "firstnames" | "first" | "givenname" | "givennames" | "forename"
            | "prénom" | "vorname" => Self::FirstName,
            "name" | "names" | "nome" | "nomi" | "nombre" | "nom" => Self::Name,
            "student" | "students" | "pupil" | "pupils" | "fullname" | "displayname" | "player"
            | "nomecompleto" => Self::Pupil(Order::SurnameLast),
            "alunno" | "alunna" | "alunnoa" | "alunni" | "allievo" | "allievi" | "studente"
            | "studenti" | "nominativo" | "giocatore" => Self::Pupil(Order::SurnameFirst),
            "nickname" | "nick" | "alias" | "soprannome" | "pseudonimo" => Self::Nickname,
            "username" | "login" | "nomeutente" | "utente" => Self::Username,
            "role" | "roles" | "ruolo" | "ruoli" => Self::Role,
            "email" | "class" | "classe" | "dateofbirth" | "datadinascita" => Self::Other,
            _ => return Self::of_both(key),
        })
    }

    /// "Cognome e nome", "First and last name", "Surname, name" and the like.
    fn of_both(key: &str) -> Option<Self> {
        let then = |starts: &[&str], ends: &[&str]| {
            let mut rests = starts.iter().filter_map(|start| key.strip_prefix(start));
            rests.any(|rest| ends.contains(&rest.trim_start_matches("and").trim_start_matches('e')))
        };
        let surnames = ["cognome", "surname", "lastname", "last"];
        let first_names = ["nome", "name", "firstname", "first"];
        if then(&surnames, &first_names) {
            return Some(Self::Both(Order::SurnameFirst));
        }
        then(&first_names, &surnames).then_some(Self::Both(Order::SurnameLast))
    }
}

/// "Student's first name", "Legal surname" and "Cognome dell'alunno" as plain headings.
fn unqualified(key: &str) -> Option<&str> {
    let english = ["students", "student", "pupils", "pupil", "legal", "preferred", "chosen"];
    let italian = ["dellalunno", "dellostudente", "alunno", "alunnoa", "studente", "allievo"];
    let after = english.into_iter().filter_map(|owner| key.strip_prefix(owner));
    let before = italian.into_iter().filter_map(|owner| key.strip_suffix(owner));
    after.chain(before).find(|rest| Heading::of_key(rest).is_some())
}
