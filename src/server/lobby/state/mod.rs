//! All that the lobby knows, in small owners that each guard one kind of fact.

mod corridor;
pub mod endings;
pub mod games;
pub mod lesson;
pub mod pages;
pub mod passes;
pub mod people;
pub mod queue_guard;
pub mod settings;
pub mod table_names;
pub mod tournament;
pub mod tournaments;
pub mod waiting;

use std::collections::BTreeMap;
use std::sync::Arc;

use rand::rngs::StdRng;
use tokio::sync::mpsc::UnboundedSender;
use tokio::time::Instant;

use self::corridor::{CorridorOf, ErrandFor};
use self::endings::Endings;
use self::games::Games;
use self::lesson::Lesson;
use self::pages::{Leftovers, Pages};
use self::passes::Passes;
use self::people::{Identity, People, PersonId, Proof};
use self::queue_guard::QueueGuard;
use self::settings::Settings;
use self::table_names::TableNames;
use self::tournaments::Tournaments;
use self::waiting::Waiting;
use super::WORDING;
use crate::classes::{Class, School};
use crate::engine::Viewer;
use crate::players::keys::Key;
use crate::players::names::Name;
use crate::players::rate::Allowance;
use crate::server::client::{Client, ClientId, Role};
use crate::server::game::{Connection, Report, TableId};
use crate::server::hub::Hub;
use crate::server::reply::{Answer, Handled, fault};
use crate::table::Review;
use crate::table::join_request::JoinRequest;
use crate::wire::{Broadcast, ErrorCode, Line, Refusal};

/// Work that comes back to the lobby after waiting for something else.
pub type Errand = ErrandFor<Lobby>;
pub type Corridor = CorridorOf<Lobby>;

pub struct Lobby {
    pub services: Services,
    /// When the message in hand arrived.
    pub now: Instant,
    pub visits: BTreeMap<ClientId, Visit>,
    pub people: People,
    pub settings: Settings,
    pub table_names: TableNames,
    pub waiting: Waiting,
    pub queue_guard: QueueGuard,
    pub games: Games,
    pub endings: Endings,
    pub pages: Pages,
    pub tournaments: Tournaments,
    pub passes: Passes,
    pub lesson: Lesson,
    /// Everyone's chat in the lobby, together.
    pub chat: Allowance,
}

pub struct Services {
    pub hub: Arc<Hub>,
    pub reports: UnboundedSender<Report>,
    pub corridor: Corridor,
    /// Every deal and draw comes from here. Keys and tokens do not.
    pub chance: StdRng,
}

/// What lasts only as long as one connection.
pub struct Visit {
    pub connection: Connection,
    pub connected_at: Instant,
    pub placed_at: Instant,
    pub last_join: Option<Arc<JoinRequest>>,
    pub last_game: Option<(Arc<Review>, Viewer)>,
    pub last_token: Option<Key>,
    pub intent: Intent,
    pub allowances: Allowances,
    /// A screen that has shown a key of this class, or its pass.
    pub is_shown_in: bool,
}

/// What a client has asked of the tournament.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Intent {
    Nothing,
    /// Their `JOIN` is waiting for it.
    Joining,
    SittingOut,
}

#[derive(Default)]
pub struct Allowances {
    pub chat: Allowance,
    pub renames: Allowance,
    pub wrong_keys: Allowance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Lobby,
    Waiting(TableId),
    Playing(TableId),
    Watching(TableId),
}

impl Place {
    pub fn game(self) -> Option<TableId> {
        if let Place::Playing(id) | Place::Watching(id) = self { Some(id) } else { None }
    }

    pub fn word(self) -> &'static str {
        match self {
            Place::Lobby => "lobby",
            Place::Waiting(_) => "waiting",
            Place::Playing(_) => "playing",
            Place::Watching(_) => "watching",
        }
    }

    pub fn require_lobby(self) -> Result<(), Refusal> {
        let why = || WORDING.msg("leave-first").with("place", self.word());
        if self == Place::Lobby { Ok(()) } else { Err(ErrorCode::NotNow.because(why())) }
    }
}

/// One connected client, as the owners see it at this moment.
pub struct Member {
    pub id: ClientId,
    pub client: Arc<Client>,
    pub name: Name,
    pub person: PersonId,
    pub proof: Proof,
    pub place: Place,
}

impl Lobby {
    /// Notes the time of a new message.
    pub fn woken(&mut self) -> &mut Lobby {
        self.now = self.services.hub.clock.now();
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
        run_then(&self.services.hub, self.services.corridor.clone(), work, then);
    }

    /// The same, for a command whose answer `then` gives.
    pub fn after<T: Send + 'static>(
        &self,
        work: impl Future<Output = T> + Send + 'static,
        then: impl FnOnce(&mut Lobby, T) -> Handled + Send + 'static,
    ) -> Answer {
        let (hub, corridor) = (self.services.hub.clone(), self.services.corridor.clone());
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
            None => self.waiting.party_of(id).map_or(Place::Lobby, |it| Place::Waiting(it.id)),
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

    pub fn leftovers_of(&self, client: ClientId) -> Leftovers {
        let last_join = self.visits.get(&client).and_then(|visit| visit.last_join.clone());
        Leftovers { last_join, place_in_line: self.waiting.place_in_line(client) }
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
            || self.pages.has_given(token)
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
