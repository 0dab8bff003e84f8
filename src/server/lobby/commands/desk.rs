//! The teacher's desk. A new command is a row, a variant and an arm, all in this file.

use super::{assign, class, forget, keys, rename, transfer, watch};
use crate::players::keys::Lock;
use crate::players::names::{Name, PupilId};
use crate::server::command_row::Who::Teacher;
use crate::server::command_row::{Parsed, Row, one_of, required, row, split};
use crate::server::listing::Paging;
use crate::server::lobby::WORDING;
use crate::server::lobby::facts::people::PersonId;
use crate::server::lobby::state::{
    Lobby, Member, class_changes, controls, entrants, places, tournament_driver,
};
use crate::server::lobby::tournament::Format;
use crate::server::menu::menu;
use crate::server::reply::{Answer, Handled, fault};
use crate::store::{Change, pupils};
use crate::table::join_request::JoinRequest;
use crate::table::{self, Controls, Stopped};
use crate::wire::{ErrorCode, Line, Refusal, excerpt};

pub const COMMANDS: &[Row<Command>] = &[
    row("CLASS", Teacher, "help-class", |args| Ok(Command::Class(Paging::parse(args)?))),
    row("ANNOUNCE", Teacher, "help-announce", |args| required(args).map(Command::Announce)),
    row("PAUSE", Teacher, "help-pause", |_| Ok(Command::Pause(true))),
    row("CONTINUE", Teacher, "help-continue", |_| Ok(Command::Pause(false))),
    row("TOURNAMENT", Teacher, "help-tournament", parse_tournament),
    row("ASSIGN", Teacher, "help-assign", |args| assign::parse(args).map(Command::Assign)),
    row("MUTE", Teacher, "help-mute", |args| parse_mute(args, true)),
    row("UNMUTE", Teacher, "help-unmute", |args| parse_mute(args, false)),
    row("SECRETS", Teacher, "help-secrets", parse_secrets),
    row("RENAME", Teacher, "help-rename", parse_rename),
    row("KICK", Teacher, "help-kick", |args| required(args).map(Command::Kick)),
    row("DOOR", Teacher, "help-door", |args| {
        one_of(args, &[("open", false), ("close", true), ("closed", true)]).map(Command::CloseDoor)
    }),
    row("CLOSE", Teacher, "help-close", |args| required(args).map(Command::Close)),
    row("ERASE", Teacher, "help-erase", |args| args.parse().map(Command::Erase).map_err(|_| None)),
    row("RESET", Teacher, "help-reset", |args| required(args).map(Command::Reset)),
    row("FORGET", Teacher, "help-forget", |args| required(args).map(Command::Forget)),
];

pub enum Command {
    Class(Paging),
    Announce(String),
    Pause(bool),
    Tournament(Box<JoinRequest>),
    StopTournament,
    Assign(assign::Setting),
    MuteAll(bool),
    Mute(String, bool),
    ListedSecrets(bool),
    ShareWords(bool),
    Rename { old: String, new: String, merges: bool },
    Kick(String),
    CloseDoor(bool),
    Close(String),
    Erase(i64),
    Reset(String),
    Forget(String),
}

fn parse_mute(args: &str, muted: bool) -> Parsed<Command> {
    let name = required(args)?;
    Ok(if name.eq_ignore_ascii_case("all") {
        Command::MuteAll(muted)
    } else {
        Command::Mute(name, muted)
    })
}

fn parse_rename(args: &str) -> Parsed<Command> {
    let (old, rest) = split(args);
    let merges = split(rest).1.eq_ignore_ascii_case("merge");
    let new = required(if merges { split(rest).0 } else { rest })?;
    Ok(Command::Rename { old: old.to_owned(), new, merges })
}

fn parse_secrets(args: &str) -> Parsed<Command> {
    let listed = one_of(args, &[("listed", true), ("any", false)]).map(Command::ListedSecrets);
    listed
        .or_else(|_| one_of(args, &[("shared", true), ("hidden", false)]).map(Command::ShareWords))
}

fn parse_tournament(args: &str) -> Parsed<Command> {
    if required(args)?.eq_ignore_ascii_case("stop") {
        return Ok(Command::StopTournament);
    }
    let (mut request, words) = JoinRequest::parse_game(args, "TOURNAMENT")?;
    for word in words {
        request.given.set("who", one_of(&word, &[("people", "people"), ("bots", "bots")])?);
    }
    Ok(Command::Tournament(Box::new(request)))
}

/// `ADMIN`, with the teacher's key and perhaps a class. Either may have spaces in it.
pub fn open(lobby: &mut Lobby, member: &Member, typed: &str) -> Handled {
    let is_key =
        |text: &str| lobby.hub().shared.teacher_key.is_some_and(|it| it.is_written_as(text));
    let ends = typed.match_indices(' ').map(|(at, _)| at).chain([typed.len()]);
    let named =
        ends.map(|end| typed.split_at(end)).find(|(key, _)| is_key(key)).map(|it| it.1.trim());
    let wrong = ErrorCode::Denied.because(WORDING.msg("wrong-teacher-key"));
    let named = Some(keys::try_key(lobby, member, named, wrong)?).filter(|it| !it.is_empty());
    let class = lobby.school().chosen(named).map_err(|why| ErrorCode::NotFound.because(why))?.id;
    transfer::to(
        lobby,
        member,
        class,
        |_| Ok(()),
        |lobby, member| {
            member.client.make_teacher();
            let (class, opened) = (&lobby.class().name, WORDING.msg("log-desk-opened"));
            tracing::info!(class, by = member.name.shown(), "{}", opened.for_window());
            let words = WORDING.msg("desk-open").with("has-classes", lobby.school().has_a_list());
            let ok = Line::ok().reads(words.with("class", class));
            Ok(Answer::lines(ok, |page| COMMANDS.iter().for_each(|row| page.say(row.help()))))
        },
    )
}

pub fn answer(lobby: &mut Lobby, teacher: &Member, command: Command) -> Handled {
    let before = lobby.settings().controls();
    match command {
        Command::Class(paging) => return Ok(class::list(lobby, paging)),
        Command::Announce(text) => {
            lobby.tell(Line::notice("announcement").quoting("*** ".to_owned(), &text), |_| true);
            return Ok(Answer::ok());
        }
        Command::Tournament(_) if lobby.tournament().is_some() => {
            return Err(ErrorCode::NotNow.because(WORDING.msg("tournament-running")));
        }
        Command::Tournament(request) => {
            return open_tournament(lobby, Format::new(*request, lobby.hub().shared.lang)?);
        }
        Command::StopTournament => {
            let none = ErrorCode::NotNow.because(WORDING.msg("no-tournament"));
            tournament_driver::stop(lobby).then_some(()).ok_or(none)?;
        }
        Command::Assign(setting) => return assign::assign(lobby, teacher, setting),
        Command::Erase(id) => return erase(lobby, id),
        Command::Reset(name) => return reset_key(lobby, teacher, &name),
        Command::Pause(is_paused) => controls::set(lobby, Controls { is_paused, ..before }),
        Command::ListedSecrets(listed_secrets_only) => {
            controls::set(lobby, Controls { listed_secrets_only, ..before });
        }
        Command::ShareWords(shares_words) => {
            controls::set(lobby, Controls { shares_words, ..before });
        }
        Command::MuteAll(muted) => lobby.settings_mut().mute_all(muted),
        Command::Mute(name, muted) => {
            let person = person_called(lobby, &name)?;
            lobby.settings_mut().mute(person, muted);
        }
        Command::Rename { old, new, merges } => return rename::rename(lobby, &old, &new, merges),
        Command::Forget(name) => return forget::forget(lobby, &name),
        Command::Kick(name) => controls::kick(lobby, &pupil(lobby, &name)?),
        Command::CloseDoor(is_closed) if lobby.is_entrance() && lobby.school().has_a_list() => {
            class_changes::change(lobby, |lobby| lobby.settings_mut().let_visitors_in(!is_closed));
        }
        Command::CloseDoor(true) => controls::close_door(lobby),
        Command::CloseDoor(false) => lobby.settings_mut().set_door(None),
        Command::Close(table) => close_table(lobby, &table)?,
    }
    Ok(done())
}

fn done() -> Answer {
    Answer::says(WORDING.msg("done"))
}

fn open_tournament(lobby: &mut Lobby, format: Format) -> Handled {
    if lobby.members().all(|member| entrants::why_left_out(lobby, &member, format.kind).is_some()) {
        let why = WORDING.msg("tournament-empty").with("who", format.kind.plural());
        return Err(ErrorCode::NotNow.because(why));
    }
    let words = WORDING.msg("tournament-open").with("rounds", format.rounds);
    tournament_driver::open(lobby, format);
    Ok(Answer::says(words))
}

fn close_table(lobby: &mut Lobby, table: &str) -> Result<(), Refusal> {
    let id = watch::table_called(lobby, table)?;
    lobby.tell_game(id, table::Input::Stop(Stopped::Teacher));
    let players = places::close_party(lobby, id).into_iter().flat_map(|party| party.players);
    for member in players.filter_map(|player| lobby.member(player.client)) {
        member.client.send(&Stopped::Teacher.notice());
        member.client.outbox.write(menu);
    }
    Ok(())
}

fn erase(lobby: &Lobby, id: i64) -> Handled {
    let erased = lobby.hub().store()?.change(Change::Erase(id));
    Ok(lobby.hub().answer_with(async move |hub, _| {
        let missing =
            ErrorCode::NotFound.because(WORDING.msg("no-such-stored-game").with("id", id));
        erased.await.map_err(|_| hub.no_records())?.map(|_| done()).ok_or(missing)
    }))
}

fn reset_key(lobby: &Lobby, teacher: &Member, typed: &str) -> Handled {
    let name = lobby.class().name_for(typed);
    if let Some(pupil) = name.pupil() {
        return reset_slip(lobby, pupil, name);
    }
    let unclaimed =
        ErrorCode::NotFound.because(WORDING.msg("name-has-no-key").with("name", excerpt(typed)));
    let claim = lobby.people().claim_of(name.player()).ok_or(unclaimed)?;
    keys::issue_key(lobby, teacher.id, Name::choose(&claim.name)?)
}

fn reset_slip(lobby: &Lobby, pupil: PupilId, name: Name) -> Handled {
    let teacher_key = lobby.hub().shared.teacher_key.ok_or_else(fault)?;
    let lock = Lock::new(teacher_key);
    let key = lock.key(teacher_key).ok_or_else(fault)?;
    Ok(lobby.hub().answer_with(async move |hub, _| {
        let edited = hub.store()?.edit(move |it| pupils::set_lock(it, pupil, &lock)).await;
        edited.map_err(|it| ErrorCode::Unavailable.because(it.why()))?;
        let words = WORDING.msg("key-reset").with("name", name.shown());
        Ok(Answer::line(Line::ok().with("key", key.to_string()).reads(words)))
    }))
}

fn pupil(lobby: &Lobby, name: &str) -> Result<Member, Refusal> {
    let member =
        lobby.people().connected_as(&lobby.class().name_for(name)).and_then(|id| lobby.member(id));
    member.filter(|member| !member.client.is_teacher()).ok_or_else(|| rename::no_such_pupil(name))
}

/// They need not be connected, as long as the lobby still knows them.
fn person_called(lobby: &mut Lobby, name: &str) -> Result<PersonId, Refusal> {
    let folded = lobby.class().name_for(name);
    let is_known = folded.pupil().is_some()
        || lobby.people().known_as(&folded).is_some()
        || !lobby.games().kept_for(&folded).is_empty();
    match pupil(lobby, name) {
        Ok(member) => Ok(member.person),
        Err(_) if is_known => Ok(lobby.person_called(&folded)),
        Err(missing) => Err(missing),
    }
}
