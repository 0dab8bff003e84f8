//! Bringing a class list from the command line into the records.

use std::sync::Arc;

use anyhow::{Result, anyhow};

use super::WORDING;
use crate::classes::import::{self, News, Planned};
use crate::classes::{Class, Listing, VISITORS};
use crate::files::{List, Pupil, Source};
use crate::players::keys::Key;
use crate::store::{Records, Unchanged, pupils, school};
use crate::wire::{Msg, Value};

pub struct Imported {
    pub class: Arc<Class>,
    /// What changed, by playing name.
    pub news: Vec<Msg>,
    /// They name pupils in full.
    pub doubts: Vec<Msg>,
    /// It named no class, and looks like another's than the first. `news` says what to do.
    pub is_refused: bool,
}

/// Makes or updates the class of that name, or with none the first.
pub fn import(
    records: &mut Records,
    (source, list): (Source<'_>, &List<Pupil>),
    named: Option<&str>,
    teacher_key: Key,
) -> Result<Imported> {
    let listings = Listing::of_all(&list.readings().collect::<Vec<_>>());
    let imported = records.edit(|database| {
        let before = school::read(database)?;
        let found = named.map_or(Some(before.first()), |name| before.named(name));
        let id = match found.filter(|class| class.id != VISITORS) {
            Some(class) => class.id,
            None => school::add_class(database, &named.map_or(before.spare_name(), str::to_owned))?,
        };
        let class = || -> Result<_, Unchanged> {
            school::read(database)?.class(id).cloned().ok_or(Unchanged::Disk(None))
        };
        let before = class()?;
        let plan = import::plan_file(&before, listings)?;
        let is_in_doubt = named.is_none() && is_another_class(&before, &plan);
        if is_in_doubt && school::has_had_several(database)? {
            let news = vec![WORDING.msg("which-class").with("class", &before.name)];
            return Ok(Imported { class: before, news, doubts: Vec::new(), is_refused: true });
        }
        pupils::set_list(database, &before, &plan, teacher_key)?;
        let doubt = |it: &Planned| {
            let pupil = WORDING.msg("about-pupil").with("pupil", it.row.person.full_name());
            Some(pupil.with("why", it.doubt.clone()?))
        };
        let doubts =
            plan.iter().filter(|_| !before.pupils().is_empty()).filter_map(doubt).collect();
        Ok(Imported { class: class()?, news: news(&before, &plan), doubts, is_refused: false })
    });
    imported.map_err(|unchanged| anyhow!(source.say(&unchanged.why())))
}

fn is_another_class(before: &Class, plan: &[Planned]) -> bool {
    2 * import::gone(before, plan).len() > before.listed().count()
}

/// Nothing, for a class's first list.
fn news(before: &Class, plan: &[Planned]) -> Vec<Msg> {
    let with = |news: News| plan.iter().filter(move |it| it.news == news).map(|it| it.name.shown());
    let gone: Vec<_> = import::gone(before, plan).into_iter().map(|it| it.name.shown()).collect();
    let lists = [
        ("pupils-new", with(News::New).filter(|_| !before.pupils().is_empty()).collect()),
        ("pupils-back", with(News::Back).collect()),
        ("pupils-changed", with(News::Changed).collect()),
        ("pupils-gone", gone),
    ];
    let said = lists.into_iter().filter(|(_, names)| !names.is_empty());
    let said = said.map(|(id, names)| WORDING.msg(id).with("names", Value::list(names)));
    let said = said.chain(is_another_class(before, plan).then(|| WORDING.msg("other-class")));
    said.map(|msg| msg.with("class", &before.name)).collect()
}
