//! Taking the lesson up again from the journal.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use anyhow::anyhow;

use super::Lobby;
use super::journal::{self, SavedSettings};
use crate::classes::Class;
use crate::players::names::{Name, fold};
use crate::server::game::{self, Head, TableId};
use crate::server::journal::{Alive, Ended, Lesson, Unfinished, parse};
use crate::server::lobby::WORDING;
use crate::server::lobby::facts::endings::Ending;
use crate::server::lobby::facts::lesson::Restored;
use crate::server::lobby::facts::tabs::LastScreen;
use crate::server::lobby::tournament::Tournament;
use crate::server::lobby::tournament::rounds::Rounds;
use crate::store::Change;
use crate::table::void_end;

/// With no lesson to go on with, the journal is cleared. Either way, a tournament that cannot go on
/// is kept as stopped.
pub fn restore(lobby: &mut Lobby, lesson: Option<Lesson<'_>>) {
    match (lesson, &lobby.hub.store) {
        (Some(lesson), _) => take_up(lobby, &lesson),
        (None, Some(store)) => store.queue(Change::ClearJournal),
        (None, None) => {}
    }
    if lobby.rounds.is_none() && lobby.scoreboard.mark_stopped() {
        journal::save_standings(lobby);
    }
    journal::write_alive(lobby);
    lobby.hub.journal.flush(lobby.hub.store.as_ref());
}

fn take_up(lobby: &mut Lobby, lesson: &Lesson<'_>) {
    let (alive, class) = (lesson.alive, lobby.class().clone());
    lobby.table_names.skip_to(alive.tables_so_far);
    lobby.hub.shared.skip_clients_to(alive.clients_so_far);
    if let Some(SavedSettings { settings, owners, people_so_far, pass }) =
        lesson.settings.and_then(parse)
    {
        lobby.settings = settings;
        lobby.people.skip_to(people_so_far);
        pass.into_iter().for_each(|pass| lobby.lesson.set_pass(pass));
        for (owner, person) in owners {
            let pupil = class.pupils().iter().find(|it| fold(it.name.shown()) == owner);
            lobby.people.remember(pupil.map_or(owner, |it| it.name.owner().to_owned()), person);
        }
    }
    for (token, leftovers) in lesson.pages.iter().filter_map(|page| parse(page)) {
        lobby.tabs.restore(token, leftovers);
    }
    let mut tournament = lesson.tournament.and_then(parse::<Option<Tournament>>).flatten();
    tournament.iter_mut().flat_map(Tournament::names_mut).for_each(|it| update(it, &class));
    for entry in tournament.iter().flat_map(Tournament::entries) {
        lobby.people.remember(entry.name.owner().to_owned(), entry.person);
        lobby.hub.shared.skip_clients_to(entry.name.guest_number().unwrap_or(0));
    }
    for (ended, stored_as) in &lesson.ended {
        if let Some((tournament, marks)) = tournament.as_mut().zip(ended.marks.as_ref()) {
            tournament.count(marks);
        }
        remember_ending(
            lobby,
            ended,
            *stored_as,
            Duration::from_millis(alive.at.saturating_sub(ended.at)),
        );
    }

    let mut restored =
        Restored { has_settings: !lobby.settings.is_default(), ..Restored::default() };
    let mut fixtures = BTreeSet::new();
    for (&id, game) in &lesson.games {
        lobby.table_names.skip_to(id);
        match restore_game(lobby, id, game, alive, tournament.as_ref()) {
            Ok(fixture) => {
                restored.games += 1;
                fixtures.extend(fixture);
            }
            Err(error) => {
                let what = WORDING.msg("log-not-restored").for_window();
                tracing::warn!(table = id, "{what}: {error:#}");
                restored.called_off += 1;
                call_off(lobby, id, game, alive);
            }
        }
    }
    let unfinished = lobby.scoreboard.unfinished();
    if let Some(tournament) = tournament.filter(|it| Some(it.round().0) == unfinished) {
        restored.round = Some((tournament.round().1, tournament.format().rounds));
        lobby.rounds = Some(Rounds::restore(lobby.now, tournament, fixtures));
    }
    if restored.games + restored.called_off > 0 || restored.round.is_some() || restored.has_settings
    {
        lobby.lesson.set_restored(restored);
    }
    // The last epoch may have been cut short before all this was written into it.
    journal::save_settings(lobby);
}

/// The list may have changed while the server was down, and storage format 3 had only names.
fn update(name: &mut Name, class: &Class) {
    *name =
        if name.pupil().is_some() { class.up_to_date(name) } else { class.name_for(name.shown()) };
}

/// Returns its fixture, if it is a tournament's.
fn restore_game(
    lobby: &mut Lobby,
    id: TableId,
    game: &Unfinished<'_>,
    alive: Alive,
    tournament: Option<&Tournament>,
) -> anyhow::Result<Option<usize>> {
    let (mut head, hub): (Head<'_>, _) = (serde_json::from_str(game.head)?, &lobby.hub);
    head.players.to_mut().iter_mut().for_each(|it| update(&mut it.name, lobby.class()));
    let restore = AssertUnwindSafe(|| head.restore(game, alive.at, lobby.settings.controls(), hub));
    let table = catch_unwind(restore).map_err(|_| anyhow!("its rules failed"))??;
    let (heading, seated) = (table.heading().clone(), table.play().attendance().clients());
    let ticket = heading.ticket();
    anyhow::ensure!(
        ticket.is_none_or(|it| tournament.is_some_and(|all| all.is_current(it))),
        "its tournament has gone on"
    );

    let mut belongings = head.belongings.into_owned();
    belongings
        .iter_mut()
        .enumerate()
        .filter(|(seat, _)| !seated.contains(*seat))
        .for_each(|(_, it)| *it = None);
    for number in heading.players.iter().filter_map(|player| player.name.guest_number()) {
        hub.shared.skip_clients_to(number);
    }
    let link = game::restore(id, table, belongings.clone(), hub, &lobby.reports);
    lobby.table_names.reserve(id, &heading.name);
    lobby.games.add(heading, link, belongings, false);
    lobby.games.keep_all_seats(id);
    Ok(ticket.map(|ticket| ticket.fixture))
}

/// In a tournament, the game is played again.
fn call_off(lobby: &mut Lobby, id: TableId, game: &Unfinished<'_>, alive: Alive) {
    let head = parse::<Head<'_>>(game.head);
    let (game, tokens) =
        head.map(|it| (it.game.to_string(), it.tokens().collect())).unwrap_or_default();
    let ended = Ended { tokens, ..Ended::called_off(game, alive.at) };
    lobby.hub.journal.end(id, &ended);
    for &(_, token) in &ended.tokens {
        lobby.endings.add(lobby.now, token, Ending::Failed(void_end(&ended.game)));
    }
}

fn remember_ending(lobby: &mut Lobby, ended: &Ended, stored_as: Option<i64>, age: Duration) {
    let at = lobby.now.checked_sub(age).unwrap_or(lobby.now);
    for &(seat, token) in &ended.tokens {
        if let Some(id) = stored_as.filter(|_| ended.has_people) {
            lobby.tabs.keep_last_screen(token, LastScreen::Stored(id, seat));
        }
        match stored_as {
            Some(id) => lobby.endings.add(at, token, Ending::Stored(id, seat)),
            None if ended.was_called_off => {
                lobby.endings.add(at, token, Ending::Line(void_end(&ended.game)))
            }
            None => {}
        }
    }
}
