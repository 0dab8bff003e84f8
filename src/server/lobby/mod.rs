//! One class's lobby task. It alone changes who a client is and where they are. A game's moves
//! never pass through it.

mod commands;
mod facts;
mod state;
mod tournament;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::watch;
use tokio::task::JoinHandle;
use tokio::time::sleep;

pub use self::commands::desk::COMMANDS as DESK_COMMANDS;
pub use self::commands::{COMMANDS, Command};
pub use self::facts::lesson::Restored;
pub use self::state::{Census, Corridor};
use self::state::{Errand, Lobby, class_changes, game_end, journal, pairing, places};
use self::state::{restart, tournament_driver, web_pages};
use self::tournament::rounds;
use super::client::ClientId;
use super::clock::TICK;
use super::game::{Connection, Report};
use super::hub::Hub;
use super::journal::Lesson;
use super::reply::Reply;
use crate::classes::School;
use crate::store::Remembered;
use crate::wire::{Wording, wording};

static WORDING: Wording = wording!();

pub enum ToLobby {
    Arrived(Connection),
    /// `for_good` after `QUIT`. Otherwise the connection was lost, and a seat is kept.
    Gone {
        client: ClientId,
        for_good: bool,
    },
    Command(Reply, Command),
    Shutdown,
}

/// Needs no bound, since each session has at most one command in flight.
pub type LobbyLink = UnboundedSender<ToLobby>;

/// Takes up `lesson`, if there is one, and starts the task.
pub fn start(
    hub: &Arc<Hub>,
    corridor: &Corridor,
    school: watch::Receiver<Arc<School>>,
    remembered: Remembered,
    lesson: Option<Lesson<'_>>,
) -> (LobbyLink, Option<Restored>, JoinHandle<()>) {
    let (link, inbox) = unbounded_channel();
    let (reports, from_games) = unbounded_channel();
    let (corridor, from_errands) = (corridor.clone(), corridor.take_inbox(hub.class));
    let mut lobby = Lobby::new(
        hub.clone(),
        reports,
        corridor,
        school.borrow().clone(),
        remembered,
        lesson.as_ref(),
    );
    restart::restore(&mut lobby, lesson);
    let restored = lobby.lesson().restored();
    // The lobby gets one turn among thousands of tasks, so it empties its inbox each time.
    // That ends, since nothing else runs meanwhile and no client has two commands in flight.
    let run = run(lobby, link.clone(), inbox, from_games, from_errands, school);
    (link, restored, hub.shared.tasks.spawn(tokio::task::coop::unconstrained(run)))
}

async fn run(
    mut lobby: Lobby,
    own_link: LobbyLink,
    mut inbox: UnboundedReceiver<ToLobby>,
    mut from_games: UnboundedReceiver<Report>,
    mut from_errands: UnboundedReceiver<Errand>,
    mut school: watch::Receiver<Arc<School>>,
) {
    let hub = lobby.hub().clone();
    let mut timer = std::pin::pin!(sleep(TICK));
    loop {
        let next_round = lobby.next_deadline().map(|it| hub.clock.real_time_of(it));
        if let Some(sooner) = next_round.filter(|&it| it < timer.deadline()) {
            timer.as_mut().reset(sooner);
        }
        // Reports come before commands, so that none is passed on to a game that has ended.
        tokio::select! {
            biased;
            Ok(()) = school.changed() => {
                let school = school.borrow_and_update().clone();
                step(&mut lobby, |lobby| class_changes::follow(lobby, school));
            }
            Some(report) = from_games.recv() => {
                step(&mut lobby, |lobby| take_report(lobby, report, &own_link));
            }
            Some(errand) = from_errands.recv() => step(&mut lobby, errand),
            message = inbox.recv() => match message {
                Some(ToLobby::Shutdown) => inbox.close(),
                Some(message) => step(&mut lobby, |lobby| take(lobby, message)),
                None => break,
            },
            () = &mut timer => {
                timer.set(sleep(TICK));
                hub.clock.check_for_sleep();
                step(&mut lobby, pairing::tick);
                step(&mut lobby, |lobby| tournament_driver::feed(lobby, rounds::Input::Tick));
                step(&mut lobby, journal::save);
            }
        }
    }
    journal::stop_games(lobby.woken());
    lobby.members().for_each(|member| member.client.dismiss("shutdown"));
    drop((lobby, from_errands));
    while from_games.recv().await.is_some() {}
    hub.journal.flush(hub.store.as_ref());
}

/// A panic costs only the message in hand. Every class comes in through one of the lobbies.
fn step(lobby: &mut Lobby, work: impl FnOnce(&mut Lobby)) {
    let _ = catch_unwind(AssertUnwindSafe(|| work(lobby.woken())));
}

fn take(lobby: &mut Lobby, message: ToLobby) {
    match message {
        ToLobby::Arrived(connection) => places::arrive(lobby, connection, Default::default()),
        ToLobby::Gone { client, for_good } => drop(places::remove(lobby, client, for_good)),
        ToLobby::Command(reply, command) => {
            // If its connection has ended, nobody would read a reply.
            if let Some(member) = lobby.member(reply.client().id) {
                reply.send_after(|| commands::answer(lobby, &member, command));
                web_pages::tell_room(lobby, member.id);
            }
        }
        ToLobby::Shutdown => {}
    }
}

fn take_report(lobby: &mut Lobby, report: Report, own_link: &LobbyLink) {
    match report {
        Report::WalkedOut(id, seat) => pairing::note_walkout(lobby, id, seat),
        Report::Deserted(id, is_deserted) => places::note_desertion(lobby, id, is_deserted),
        Report::Stray(reply, command) => {
            drop(own_link.send(ToLobby::Command(reply, Command::Game(command))))
        }
        Report::Ended(id, finished, _holds) => game_end::end_game(lobby, id, finished),
    }
}
