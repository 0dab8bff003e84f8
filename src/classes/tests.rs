use std::sync::Arc;

use super::import::{News, Planned, Row, gone, plan, plan_file, rows_of};
use super::*;
use crate::players::keys::{Key, Lock};
use crate::players::naming::class_list;
use crate::wire::Lang;

fn listings(file: &str) -> Vec<Listing> {
    let list = class_list(file.replace("; ", "\n").as_bytes(), None).unwrap();
    Listing::of_all(&list.readings().collect::<Vec<_>>())
}

/// The class as the records would have it after the plan.
fn after(class: &Class, plan: Vec<Planned>) -> Class {
    let mut next_id = class.pupils().len() as i64..;
    let left = class.pupils().iter().filter(|it| plan.iter().all(|p| p.row.pupil != Some(it.id)));
    let left: Vec<Pupil> = left.map(|it| Pupil { is_listed: false, ..it.clone() }).collect();
    let listed = plan.into_iter().map(|Planned { row, name, .. }| {
        let id = row.pupil.or_else(|| next_id.next()).unwrap();
        Pupil {
            id,
            name: name.of_pupil(id),
            person: row.person,
            is_listed: true,
            lock: Lock::new(Key::random()),
            former_names: Vec::new(),
            listing: row.listing,
        }
    });
    Class::new(1, "3A".into(), Stage::Active, listed.chain(left).collect(), Arc::default())
}

fn class_of(files: &[&str]) -> Class {
    let import =
        |class: Class, file: &&str| after(&class, plan_file(&class, listings(file)).unwrap());
    files.iter().fold(Class::visitors(Arc::default()), import)
}

/// Each row's playing name, with its pupil's number unless they are new, and `?` for a doubt.
fn outcome(class: &Class, file: &str) -> String {
    let brief = |it: &Planned| {
        let id = it.row.pupil.map(|id| format!("={id}")).unwrap_or_default();
        format!("{}{id}{}", it.name.shown(), if it.doubt.is_some() { "?" } else { "" })
    };
    plan_file(class, listings(file)).unwrap().iter().map(brief).collect::<Vec<_>>().join(" ")
}

#[test]
fn nobody_loses_a_name_or_is_given_anothers() {
    let class = class_of(&["Surname,Name; Rossi,Marco; De Luca,Noè; Neri,Luca; Neri,Luca"]);
    for (file, expected) in [
        ("Surname,Name; Bianchi,Marco; Rossi,Marco", "MarcoB Marco=0"),
        ("Surname,Name; Bianchi,Marco", "MarcoB"),
        ("Surname,Name; ROSSI,MARCO; De-Luca,Noe", "Marco=0 Noè=1"),
        ("Surname,Name; Neri,Luca; Neri,Luca; Neri,Luca", "Luca1=2 Luca2=3 Luca?"),
        ("Surname,Name; Neri,Luca", "Luca1=2 Luca2=3?"),
        ("Surname,Name; Neri,Luca; Neri,Luca", "Luca1=2 Luca2=3"),
        ("Surname,Name,Student ID; Neri,Luca,501; Neri,Luca,502", "Luca1=2? Luca2=3?"),
        ("Surname,Name,Nickname; Neri,Luca,Luca2", "Luca2=3?"),
        ("Surname,Name,Nickname; Gatti,Ugo,Marco", "Ugo?"),
        ("Surname,Name; Rosi,Marco", "MarcoR?"),
        ("Surname,Name,Nickname; Rosi,Marco,Marco", "Marco=0"),
    ] {
        assert_eq!(outcome(&class, file), expected, "{file}");
    }
}

#[test]
fn a_file_that_does_not_say_which_namesake_stays_never_settles_it() {
    let (plain, numbered) = ("Surname,Name; Neri,Luca", "Surname,Name,Student ID; Neri,Luca,501");
    for (both, one) in
        [(format!("{plain}; Neri,Luca"), numbered), (format!("{numbered}; Neri,Luca,502"), plain)]
    {
        assert_eq!(outcome(&class_of(&[&both, one, one]), one), "Luca1=0 Luca2=1?", "{one}");
        let class = class_of(&[&both]);
        let at_the_desk = plan(&class, &rows_of(&class, listings(one))).remove(0).unwrap();
        assert_eq!(at_the_desk.perhaps.unwrap().pupil, Some(1), "{one}");
    }
}

#[test]
fn a_number_or_an_address_counts_before_the_name_but_a_place_in_the_register_does_not() {
    for (column, [one, two, other]) in [
        ("Student ID", ["101", "102", "103"]),
        ("Matricola", ["0401", "A402", "403"]),
        ("Number", ["1001", "1002", "1003"]),
        ("Email", ["a@school.example", "b@school.example", "c@school.example"]),
    ] {
        let header = format!("Surname,Name,{column}");
        let class = class_of(&[&format!("{header}; Russo,Ugo,{one}; Russo,Ugo,{two}")]);
        for (rows, expected) in [
            (format!("Russo,Ugo,{two}; Russo,Ugo,{one}"), "Ugo2=1 Ugo1=0"),
            (format!("Bianchi,Ugo,{two}; Neri,Ada,{one}"), "Ugo2=1 Ada=0"),
            (format!("Russo,Ugo,{other}; Neri,Ada,{two}"), "Ugo? Ada=1"),
        ] {
            assert_eq!(outcome(&class, &format!("{header}; {rows}")), expected, "{column} {rows}");
        }
        assert_eq!(outcome(&class, &format!("{header}; Russo,Ugo,{two}")), "Ugo2=1");
        assert_eq!(outcome(&class, "Surname,Name; Russo,Ugo"), "Ugo1=0 Ugo2=1?");
    }
    for heading in ["No.", "ID", "Roll no"] {
        let class = class_of(&[&format!("{heading},Surname,Name; 1,Rossi,Marco; 2,Verdi,Ada")]);
        let after = |rows| outcome(&class, &format!("{heading},Surname,Name; {rows}"));
        assert_eq!(after("1,Neri,Ugo; 2,Rossi,Marco; 3,Verdi,Ada"), "Ugo Marco=0 Ada=1");
        assert_eq!(after("1,Rossi,Marco; 2,Zeni,Ugo"), "Marco=0 Ugo");
    }
    let class = class_of(&["ID,Surname,Name; 1,Rossi,Marco; 2,Verdi,Ada"]);
    assert_eq!(outcome(&class, "ID,Surname,Name; 1,Rossi,Marco; 2,Gatti,Ada"), "Marco=0 Ada=1");
}

#[test]
fn the_same_file_again_keeps_corrections_and_those_who_were_typed_in() {
    let file = "Surname,Name; Rossi,Giluia; Verdi,Ada";
    let class = class_of(&[file]);
    let mut rows: Vec<Row> = class.pupils().iter().map(Row::of).collect();
    (rows[0].person.first_name, rows[1].person.nickname) = ("Giulia".into(), "Red".into());
    rows.push(Row { person: crate::files::Person::new("Ugo", "Neri"), pupil: None, listing: None });
    let mended: Vec<Planned> = plan(&class, &rows).into_iter().map(Result::unwrap).collect();
    let news: Vec<News> = mended.iter().map(|it| it.news).collect();
    assert_eq!(news, [News::Changed, News::Changed, News::New]);

    let class = after(&class, mended);
    assert_eq!(outcome(&class, file), "Giulia=0 Red=1 Ugo=2");
    let without_ada = plan_file(&class, listings("Surname,Name; Rossi,Giulia")).unwrap();
    assert_eq!(gone(&class, &without_ada)[0].person.full_name(), "Ada Verdi");
    let back = plan_file(&after(&class, without_ada), listings(file)).unwrap();
    assert_eq!((back[1].news, back[1].name.shown().as_str()), (News::Back, "Red"));
}

#[test]
fn a_former_pupils_name_is_refused_by_name() {
    let class = class_of(&["Surname,Name; Rossi,Marco; Verdi,Ada", "Surname,Name; Verdi,Ada"]);
    let mut row = Row::of(&class.pupils()[0]);
    row.person.nickname = "marco".into();
    let why = plan(&class, &[row]).remove(0).err().unwrap().in_lang(Lang::En);
    assert!(why.contains("stays with Marco Rossi"), "{why}");
}

#[test]
fn with_the_key_a_near_spelling_will_do_unless_it_is_a_classmates_name() {
    let class = class_of(&["Name; Maria; Mario; Łukasz; Æsa; Zoë; Giulia; Ada; 李明"]);
    for (name, typed, meant) in [
        ("Łukasz", "Lukasz", Some("Łukasz")),
        ("Łukasz", "lukasz kowalski", Some("Łukasz")),
        ("Æsa", "Aesa", Some("Æsa")),
        ("Zoë", "Zoe.bot", Some("Zoë.bot")),
        ("Giulia", "Guilia", Some("Giulia")),
        ("Mario", "Maria", None),
        ("Łukasz", "Fatima", None),
        ("Ada", "Ava", None),
        ("李明", "", None),
    ] {
        let pupil = class.owner_of(&class.name_for(name)).unwrap();
        let found = class.name_meant(pupil, typed);
        assert_eq!(found.as_ref().map(|it| it.shown().as_str()), meant, "{name} {typed}");
    }
}
