//! All that the lobby knows. Its fields are private to this folder, whose files are the changes
//! that must keep several facts in step.

mod census;
pub mod class_changes;
pub mod controls;
pub mod entrants;
pub mod game_end;
mod game_start;
pub mod journal;
pub mod ladder;
mod member;
pub mod names;
pub mod pairing;
pub mod party_news;
pub mod places;
pub mod restart;
pub mod tournament_driver;
pub mod web_pages;

use std::collections::BTreeMap;
use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::StdRng;
use tokio::sync::mpsc::UnboundedSender;
use tokio::time::Instant;

pub use self::census::Census;
pub use self::member::{Allowances, Intent, Member, Place, Visit};
use super::WORDING;
use super::facts::corridor::{CorridorOf, ErrandFor};
use super::facts::endings::Endings;
use super::facts::exam_passes::ExamPasses;
use super::facts::games::Games;
use super::facts::lesson::Lesson;
use super::facts::parties::Parties;
use super::facts::people::{Identity, People, PersonId};
use super::facts::queue_guard::QueueGuard;
use super::facts::scoreboard::Scoreboard;
use super::facts::settings::Settings;
use super::facts::table_names::TableNames;
use super::facts::tabs::{Leftovers, Tabs};
use super::tournament::Tournament;
use super::tournament::rounds::Rounds;
use crate::classes::{Class, School};
use crate::engine::Viewer;
use crate::players::keys::Key;
use crate::players::names::Name;
use crate::players::rate::{self, Allowance};
use crate::server::client::{ClientId, Role};
use crate::server::game::{Report, TableId, ToGame};
use crate::server::hub::Hub;
use crate::server::reply::{Answer, Handled, fault};
use crate::store::{Remembered, Standings};
use crate::table;
use crate::wire::{Broadcast, ErrorCode, Line, Refusal};

/// Work that comes back to the lobby after waiting for something else.
pub type Errand = ErrandFor<Lobby>;
pub type Corridor = CorridorOf<Lobby>;

pub struct Lobby {
    hub: Arc<Hub>,
    reports: UnboundedSender<Report>,
    corridor: Corridor,
    /// Every deal and draw comes from here. Keys and tokens do not.
    chance: StdRng,
    /// When the message in hand arrived.
    now: Instant,
    visits: BTreeMap<ClientId, Visit>,
    people: People,
    settings: Settings,
    table_names: TableNames,
    parties: Parties,
    queue_guard: QueueGuard,
    games: Games,
    endings: Endings,
    tabs: Tabs,
    rounds: Option<Rounds>,
    scoreboard: Scoreboard,
    exam_passes: ExamPasses,
    lesson: Lesson,
    /// Everyone's chat in the lobby, together.
    chat: Allowance,
}

impl Lobby {
    pub fn new(
        hub: Arc<Hub>,
        reports: UnboundedSender<Report>,
        corridor: Corridor,
        school: Arc<School>,
        remembered: Remembered,
        lesson: Option<&crate::server::journal::Lesson<'_>>,
    ) -> Lobby {
        let (now, mut exam_passes) = (hub.clock.now(), ExamPasses::default());
        remembered.passes.into_iter().for_each(|(player, exam)| exam_passes.add(&player, exam));
        Lobby {
            reports,
            corridor,
            chance: chance(),
            now,
            visits: BTreeMap::new(),
            people: People::new(school, hub.class, remembered.claims),
            settings: Settings::default(),
            table_names: TableNames::default(),
            parties: Parties::default(),
            queue_guard: QueueGuard::default(),
            games: Games::default(),
            endings: Endings::default(),
            tabs: Tabs::default(),
            rounds: None,
            scoreboard: Scoreboard::new(remembered.standings, remembered.earlier_standings),
            exam_passes,
            lesson: Lesson::new(now, lesson.map_or(0, |lesson| lesson.bytes)),
            chat: Allowance::default(),
            hub,
        }
    }

    pub fn hub(&self) -> &Arc<Hub> {
        &self.hub
    }

    pub fn corridor(&self) -> &Corridor {
        &self.corridor
    }

    pub fn people(&self) -> &People {
        &self.people
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn table_names(&self) -> &TableNames {
        &self.table_names
    }

    pub fn parties(&self) -> &Parties {
        &self.parties
    }

    pub fn games(&self) -> &Games {
        &self.games
    }

    pub fn endings(&self) -> &Endings {
        &self.endings
    }

    pub fn exam_passes(&self) -> &ExamPasses {
        &self.exam_passes
    }

    pub fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    pub fn now(&self) -> Instant {
        self.now
    }

    /// The one that is running.
    pub fn tournament(&self) -> Option<&Tournament> {
        self.rounds.as_ref().map(Rounds::tournament)
    }

    pub fn has_entry(&self, person: PersonId) -> bool {
        self.tournament().is_some_and(|tournament| tournament.entry_of(person).is_some())
    }

    pub fn standings(&self) -> Option<&Standings> {
        self.scoreboard.on_show()
    }

    /// When a tournament's next round is due.
    pub fn next_deadline(&self) -> Option<Instant> {
        self.rounds.as_ref()?.next_deadline()
    }

    /// When the client last changed its place or its name.
    pub fn placed_at(&self, member: &Member) -> Option<Instant> {
        self.visits.get(&member.id).map(|visit| visit.placed_at)
    }

    /// The journal gets them at the next tick.
    pub fn settings_mut(&mut self) -> &mut Settings {
        self.lesson.note_change();
        &mut self.settings
    }

    /// They need not be connected.
    pub fn person_called(&mut self, name: &Name) -> PersonId {
        self.people.person_called(name)
    }

    pub fn spend_chat(&mut self) -> Result<(), Refusal> {
        self.chat.spend(self.now, &rate::LOBBY_CHAT)
    }

    pub fn note_wish(&mut self, client: ClientId, wish: (&'static str, String)) {
        self.parties.note_wish(client, wish);
    }

    pub fn tell_game(&self, id: TableId, input: table::Input<'static>) {
        if let Some(game) = self.games.get(id) {
            game.link.tell(ToGame::Input(input));
        }
    }

    /// Notes the time of a new message.
    pub fn woken(&mut self) -> &mut Lobby {
        self.now = self.hub.clock.now();
        self
    }

    pub fn school(&self) -> &Arc<School> {
        self.people.school()
    }

    pub fn class(&self) -> &Arc<Class> {
        self.people.class()
    }

    /// The lobby never waits. `work` gets a task of its own, and `then` runs here once that is done.
    pub fn when_done<T: Send + 'static>(
        &self,
        work: impl Future<Output = T> + Send + 'static,
        then: impl FnOnce(&mut Lobby, T) + Send + 'static,
    ) {
        run_then(&self.hub, self.corridor.clone(), work, then);
    }

    /// The same, for a command whose answer `then` gives.
    pub fn after<T: Send + 'static>(
        &self,
        work: impl Future<Output = T> + Send + 'static,
        then: impl FnOnce(&mut Lobby, T) -> Handled + Send + 'static,
    ) -> Answer {
        let (hub, corridor) = (self.hub.clone(), self.corridor.clone());
        Answer::later(move |reply| {
            run_then(&hub, corridor, work, |lobby, done| reply.send_after(|| then(lobby, done)));
        })
    }

    pub fn member(&self, id: ClientId) -> Option<Member> {
        let client = self.visits.get(&id)?.connection.client.clone();
        let Identity { name, person, proof } = self.people.identity(id)?.clone();
        let place = match self.games.place_of(id) {
            Some((table, Viewer::Player(_))) => Place::Playing(table),
            Some((table, _)) => Place::Watching(table),
            None => self.parties.party_of(id).map_or(Place::Lobby, |it| Place::Waiting(it.id)),
        };
        Some(Member { id, client, name, person, proof, place })
    }

    /// In order of arrival.
    pub fn members(&self) -> impl Iterator<Item = Member> {
        self.visits.keys().filter_map(|&id| self.member(id))
    }

    pub fn visit(&mut self, member: &Member) -> Result<&mut Visit, Refusal> {
        self.visits.get_mut(&member.id).ok_or_else(fault)
    }

    fn leftovers_of(&self, client: ClientId) -> Leftovers {
        let last_join = self.visits.get(&client).and_then(|visit| visit.last_join.clone());
        Leftovers { last_join, place_in_line: self.parties.place_in_line(client) }
    }

    /// Nobody outside the class hears it.
    pub fn tell(&self, line: Line, wanted: impl Fn(&Member) -> bool) {
        let (mut line, hears) =
            (Broadcast::new(line), |it: &Member| wanted(it) && self.is_inside(it));
        self.members().filter(hears).for_each(|member| line.send_to(&member.client.outbox));
    }

    /// Whether `RESUME` would find anything here for it.
    pub fn has_given(&self, token: Key) -> bool {
        token == self.lesson.pass()
            || self.games.seat_with(token).is_some()
            || self.tabs.has_given(token)
            || self.endings.get(self.now, token).is_some()
    }

    pub fn is_signed_in(&self, member: &Member) -> bool {
        // A pupil who has left the class still has their key.
        self.people.proves(member.proof, &member.name)
            && self.class().owner_of(&member.name).is_none_or(|it| self.class().admits(it))
    }

    /// Whether anyone may come in here, with no slip.
    pub fn is_open_to_all(&self) -> bool {
        self.is_entrance() && (!self.school().has_a_list() || self.settings.has_visitors())
    }

    /// On a server with classes, the visitors' is closed until the teacher opens it.
    pub fn is_door_closed(&self) -> bool {
        self.settings.is_door_closed() || self.is_entrance() && !self.is_open_to_all()
    }

    pub fn is_entrance(&self) -> bool {
        self.school().entrance().id == self.class().id
    }

    /// Whether a client may see anything of this class.
    pub fn is_inside(&self, member: &Member) -> bool {
        self.is_open_to_all()
            || member.client.is_teacher()
            || match member.client.role() {
                Role::Screen => self.visits.get(&member.id).is_some_and(|it| it.is_shown_in),
                _ => member.name.pupil().is_some() && self.is_signed_in(member),
            }
    }

    pub fn check_inside(&self, member: &Member) -> Result<(), Refusal> {
        let outside = || ErrorCode::Denied.because(WORDING.msg("roster-only")).caused_by("outside");
        self.is_inside(member).then_some(()).ok_or_else(outside)
    }

    /// Whether a client may take part, as opposed to merely being connected.
    pub fn check_welcome(&self, member: &Member) -> Result<(), Refusal> {
        self.check_inside(member)?;
        let is_let_in = member.client.is_teacher() || self.settings.admits(Some(member.person));
        is_let_in.then_some(()).ok_or_else(door_is_closed)
    }
}

pub fn door_is_closed() -> Refusal {
    ErrorCode::Denied.because(WORDING.msg("door-closed")).caused_by("door")
}

fn run_then<T: Send + 'static>(
    hub: &Hub,
    corridor: Corridor,
    work: impl Future<Output = T> + Send + 'static,
    then: impl FnOnce(&mut Lobby, T) + Send + 'static,
) {
    let class = hub.class;
    hub.shared.tasks.spawn(async move {
        let done = work.await;
        corridor.tell(class, move |lobby| then(lobby, done));
    });
}

/// Tests fix the seed. A release build has no way to, so no class can learn its deals.
fn chance() -> StdRng {
    let given = std::env::var("RECESS_TEST_SEED").ok().filter(|_| cfg!(debug_assertions));
    let seed = given.and_then(|seed| seed.parse().ok()).or(cfg!(test).then_some(1));
    seed.map_or_else(|| StdRng::from_rng(&mut rand::rng()), StdRng::seed_from_u64)
}
