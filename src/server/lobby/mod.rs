//! One class's lobby task. It alone changes who a client is and where they are, by routing each message to
//! a handler over the owners in `state`. A game's moves never pass through it.

mod admission;
mod assignments;
mod browsing;
mod class;
mod desk;
mod ending;
mod entrants;
mod erasure;
mod keeping;
mod ladder;
mod moving;
mod pages;
mod pairing;
mod renaming;
mod rounds;
mod signing;
mod state;
mod transfer;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::StdRng;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::watch;
use tokio::task::JoinHandle;
use tokio::time::sleep;

pub use self::desk::COMMANDS as DESK_COMMANDS;
pub use self::state::Corridor;
use self::state::lesson::Lesson;
pub use self::state::lesson::Restored;
use self::state::passes::Passes;
use self::state::people::People;
use self::state::tournament::{Tournament, standings};
use self::state::tournaments::Tournaments;
use self::state::{Errand, Lobby, Member, Services};
use super::client::ClientId;
use super::clock::TICK;
use super::command::Who::{Anyone, Players};
use super::command::{Row, required, row};
use super::game::{self, Connection, Report};
use super::hub::Hub;
use super::journal;
use super::listing::Paging;
use super::menu::welcome;
use super::records;
use super::reply::{Answer, Handled, Reply};
use super::rules::RulesTopic;
use super::words::WordsQuery;
use crate::classes::School;
use crate::engine::Channel;
use crate::players::keys::Key;
use crate::store::Remembered;
use crate::table::Stopped;
use crate::table::join_request::JoinRequest;
use crate::wire::{Line, Wording, wording};

static WORDING: Wording = wording!();

pub const COMMANDS: &[Row<Command>] = &[
    row("JOIN", Players, "help-join", |args| {
        Ok(Command::Join(JoinRequest::parse(args, "JOIN")?.into()))
    }),
    row("START", Anyone, "help-start", |_| Ok(Command::Start)),
    row("AGAIN", Anyone, "help-again", |_| Ok(Command::Again)),
    row("LEAVE", Anyone, "help-leave", |_| Ok(Command::Leave)),
    row("SAY", Players, "help-say", |args| Ok(Command::Say(Channel::Table, required(args)?))),
    row("TEAM", Players, "help-team", |args| Ok(Command::Say(Channel::Team, required(args)?))),
    row("NAME", Players, "help-name", |args| required(args).map(Command::Name)),
    row("CLAIM", Anyone, "help-claim", |_| Ok(Command::Claim)),
    row("RESUME", Anyone, "help-resume", |args| {
        Ok(if args.is_empty() { Command::ResumeByName } else { Command::Resume(Key::parse(args)) })
    }),
    row("TABLES", Anyone, "help-tables", |args| Ok(Command::Tables(Paging::parse(args)?))),
    row("WHO", Anyone, "help-who", |args| Ok(Command::Who(Paging::parse(args)?))),
    row("WATCH", Anyone, "help-watch", |args| required(args).map(Command::Watch)),
    row("STANDINGS", Anyone, "help-standings", |args| Ok(Command::Standings(Paging::parse(args)?))),
    row("WORDS", Anyone, "help-words", |args| Ok(Command::Words(WordsQuery::parse(args)?))),
    row("ADMIN", Anyone, "help-admin", |args| required(args).map(Command::Admin)),
];

pub enum Command {
    Join(Arc<JoinRequest>),
    Start,
    Again,
    Leave,
    Say(Channel, String),
    Name(String),
    Claim,
    Resume(Option<Key>),
    ResumeByName,
    Tables(Paging),
    Who(Paging),
    Watch(String),
    Standings(Paging),
    Words(WordsQuery),
    Admin(String),
    Rules(Box<RulesTopic>),
    Welcome,
    /// With its line, for the log.
    Desk(desk::Command, String),
    Records(records::Command),
    Game(game::Command),
}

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

/// What the server is holding on to. All but `endings` return to 0 when everyone has gone.
#[derive(Debug, Default, serde::Serialize)]
pub struct Census {
    pub connections: usize,
    pub waiting_tables: usize,
    pub games: usize,
    pub paused_games: usize,
    pub seats: usize,
    /// Names of clients and tables, queues, and seats kept for a name.
    pub names: usize,
    /// Besides the lobbies' own.
    pub tasks: usize,
    pub endings: usize,
}

/// Tests fix the seed. A release build has no way to, so no class can learn its deals.
fn chance() -> StdRng {
    let given = std::env::var("RECESS_TEST_SEED").ok().filter(|_| cfg!(debug_assertions));
    let seed = given.and_then(|seed| seed.parse().ok()).or(cfg!(test).then_some(1));
    seed.map_or_else(|| StdRng::from_rng(&mut rand::rng()), StdRng::seed_from_u64)
}

/// Takes up `lesson`, if there is one, and starts the task.
pub fn start(
    hub: &Arc<Hub>,
    corridor: &Corridor,
    school: watch::Receiver<Arc<School>>,
    remembered: Remembered,
    lesson: Option<journal::Lesson<'_>>,
) -> (LobbyLink, Option<Restored>, JoinHandle<()>) {
    let (link, inbox) = unbounded_channel();
    let (reports, from_games) = unbounded_channel();
    let (corridor, from_errands) = (corridor.clone(), corridor.take_inbox(hub.class));
    let (visits, settings, table_names, waiting, queue_guard, games, endings, pages, chat) =
        Default::default();
    let now = hub.clock.now();
    let mut lobby = Lobby {
        services: Services { hub: hub.clone(), reports, corridor, chance: chance() },
        tournaments: Tournaments::new(remembered.standings, remembered.earlier_standings),
        lesson: Lesson::new(now, lesson.as_ref().map_or(0, |lesson| lesson.bytes)),
        passes: Passes::default(),
        now,
        visits,
        people: People::new(school.borrow().clone(), hub.class, remembered.claims),
        settings,
        table_names,
        waiting,
        queue_guard,
        games,
        endings,
        pages,
        chat,
    };
    remembered.passes.into_iter().for_each(|(player, variant)| lobby.passes.add(&player, variant));
    keeping::restore(&mut lobby, lesson);
    let restored = lobby.lesson.restored();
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
    let hub = lobby.services.hub.clone();
    let mut timer = std::pin::pin!(sleep(TICK));
    loop {
        let next_round = lobby.tournaments.next_deadline().map(|it| hub.clock.real_time_of(it));
        if let Some(sooner) = next_round.filter(|&it| it < timer.deadline()) {
            timer.as_mut().reset(sooner);
        }
        // Reports come before commands, so that none is passed on to a game that has ended.
        tokio::select! {
            biased;
            Ok(()) = school.changed() => {
                let school = school.borrow_and_update().clone();
                step(&mut lobby, |lobby| admission::follow(lobby, school));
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
                step(&mut lobby, rounds::tick);
                step(&mut lobby, keeping::save);
            }
        }
    }
    keeping::stop_games(lobby.woken());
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
        ToLobby::Arrived(connection) => moving::arrive(lobby, connection, Default::default()),
        ToLobby::Gone { client, for_good } => drop(moving::remove(lobby, client, for_good)),
        ToLobby::Command(reply, command) => {
            // If its connection has ended, nobody would read a reply.
            if let Some(member) = lobby.member(reply.client().id) {
                reply.send_after(|| answer(lobby, &member, command));
                pages::tell_room(lobby, member.id);
            }
        }
        ToLobby::Shutdown => {}
    }
}

fn answer(lobby: &mut Lobby, member: &Member, command: Command) -> Handled {
    if let Command::Tables(_)
    | Command::Who(_)
    | Command::Watch(_)
    | Command::Standings(_)
    | Command::Records(_) = command
    {
        lobby.check_inside(member)?;
    }
    match command {
        Command::Join(request) => pairing::join(lobby, member, request),
        Command::Start => pairing::start_now(lobby, member),
        Command::Again => pairing::again(lobby, member),
        Command::Leave => browsing::leave(lobby, member),
        Command::Say(channel, text) => browsing::say(lobby, member, channel, text),
        Command::Name(typed) => signing::take_name(lobby, member, &typed),
        Command::Claim => signing::claim(lobby, member),
        Command::Resume(token) => signing::resume(lobby, member, token),
        Command::ResumeByName => signing::resume_by_name(lobby, member),
        Command::Tables(paging) => Ok(browsing::list_tables(lobby, paging)),
        Command::Who(paging) => Ok(browsing::list_players(lobby, member, paging)),
        Command::Watch(table) => browsing::watch(lobby, member, &table),
        Command::Standings(paging) => Ok(standings::list(lobby.tournaments.on_show(), paging)),
        Command::Rules(topic) => browsing::rules(lobby, member, *topic),
        Command::Words(query) => browsing::words(lobby, member, query),
        Command::Welcome => {
            let has_roster = lobby.school().has_a_list();
            Ok(Answer::lines(Line::ok(), move |page| welcome(has_roster, None, page)))
        }
        Command::Admin(typed) => desk::open(lobby, member, &typed),
        Command::Desk(command, typed) => {
            let is_action = !matches!(command, desk::Command::Class(_));
            let typed =
                if let desk::Command::Forget(_) = command { "FORGET".into() } else { typed };
            let answer = desk::answer(lobby, member, command)?;
            if is_action {
                let action = WORDING.msg("log-desk").with("command", typed);
                tracing::info!(
                    class = lobby.class().name,
                    by = member.name.shown(),
                    "{}",
                    action.for_window()
                );
                lobby.lesson.note_change();
                pages::tell_all_rooms(lobby);
            }
            Ok(answer)
        }
        Command::Records(command) => {
            let sealed = lobby.tournaments.running().and_then(Tournament::sealed_round);
            Ok(records::answer(
                &lobby.services.hub,
                lobby.class().clone(),
                member.name.clone(),
                sealed,
                command,
            ))
        }
        Command::Game(command) => browsing::for_game(lobby, member, command),
    }
}

fn take_report(lobby: &mut Lobby, report: Report, own_link: &LobbyLink) {
    match report {
        Report::WalkedOut(id, seat) => pairing::note_walkout(lobby, id, seat),
        Report::Deserted(id, is_deserted) => {
            if let Some(oldest) = lobby.games.note_desertion(id, is_deserted) {
                moving::stop_game(lobby, oldest, Stopped::Abandoned);
            }
        }
        Report::Stray(reply, command) => {
            drop(own_link.send(ToLobby::Command(reply, Command::Game(command))))
        }
        Report::Ended(id, finished, _holds) => ending::end_game(lobby, id, finished),
    }
}

impl Census {
    /// With one more lobby's counts.
    pub(super) fn and(mut self, lobby: &Lobby) -> Census {
        let [paused_games, seats, kept] = lobby.games.counts();
        self.connections += lobby.visits.len();
        self.waiting_tables += lobby.waiting.all().len();
        self.games += lobby.games.all().len();
        self.paused_games += paused_games;
        self.seats += seats;
        self.names +=
            lobby.people.names_online() + lobby.table_names.len() + lobby.waiting.queues() + kept;
        self.endings += lobby.endings.len();
        self
    }
}
