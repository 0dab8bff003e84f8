//! `ASSIGN`, and telling pupils that work is set.

use jiff::tz::TimeZone;

use crate::course::{Assignment, Terms, deadline};
use crate::server::command_row::{Parsed, required, split};
use crate::server::lobby::WORDING;
use crate::server::lobby::state::{Lobby, Member, Place};
use crate::server::menu::work_set;
use crate::server::reply::{Answer, Handled};
use crate::store::{Unchanged, tasks};
use crate::wire::{ErrorCode, Line};

pub struct Setting {
    assignment: &'static Assignment,
    is_open: bool,
    /// With none, any earlier deadline stands.
    due: Option<i64>,
}

pub fn parse(args: &str) -> Parsed<Setting> {
    required(args)?;
    let ((name, rest), bad) = (split(args), |why| ErrorCode::BadArgument.because(why));
    let (name, rest) = match split(rest) {
        (word, rest) if word.eq_ignore_ascii_case("bot") => (format!("{name}-bot"), rest),
        _ => (name.to_owned(), rest),
    };
    let assignment = Assignment::named(&name).map_err(bad)?;
    let is_open = !rest.eq_ignore_ascii_case("off");
    let due = (is_open && !rest.is_empty()).then(|| deadline::parse(rest, &TimeZone::system()));
    Ok(Setting { assignment, is_open, due: due.transpose().map_err(bad)? })
}

pub fn assign(lobby: &Lobby, teacher: &Member, setting: Setting) -> Handled {
    let (store, class) = (lobby.hub().store()?.clone(), lobby.class().id);
    let Setting { assignment, is_open, due } = setting;
    let what = (assignment, teacher.client.outbox.voice().lang);
    let change = move |terms: &mut Terms| (terms.is_open, terms.due) = (is_open, due.or(terms.due));
    let edit = async move { store.edit(move |it| tasks::set(it, class, what, change)).await };
    Ok(lobby.after(edit, move |_, edited| {
        let terms = edited.map_err(|unchanged| match unchanged {
            Unchanged::Refused(why) => ErrorCode::NotNow.because(why),
            Unchanged::Disk(_) => ErrorCode::Unavailable.because(unchanged.why()),
        })?;
        let words = WORDING.msg("assigned").with("open", is_open);
        let words = words.with("passed", terms.due.is_some_and(|due| due < crate::store::now()));
        let words = words.with("deadline", deadline::sentence(terms.due));
        Ok(Answer::line(Line::ok().with("assignment", assignment.name).reads(words)))
    }))
}

/// For a pupil at a terminal who has just signed in.
pub fn remind(lobby: &Lobby, member: &Member) {
    let (class, port) = (lobby.class(), lobby.hub().shared.web_port);
    if member.place == Place::Lobby && !member.client.outbox.voice().is_web() {
        member
            .client
            .outbox
            .write(|page| work_set(class, port).into_iter().for_each(|it| page.say(it)));
    }
}
