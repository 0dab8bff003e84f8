//! A running table, written once for all games: its seats, spectators, clock and house bots.
//! [`Table`] is synchronous, and [`task`] is the thin loop around it.

mod attendance;
mod clock;
mod heading;
mod house;
mod requests;
mod task;
mod timing;

use std::sync::Arc;

use tokio::sync::mpsc::UnboundedSender;
use tokio::time::Instant;

use self::clock::Clock;
pub use self::heading::{Heading, Pairing, Review, TableId};
pub use self::requests::{chat_line, coach};
pub use self::task::open;
use super::client::{Client, ClientId};
use super::hub::Hub;
use super::request::Request;
use super::{Key, Name, WORDING};
use crate::engine::{
    Decision, Entrant, Millis, Play, Reader, Round, Seat, SeatSet, Signal, Status, Viewer,
};
use crate::store::PlayerKind;
use crate::wire::{Broadcast, Line};

pub enum ToTable {
    Request(Request),
    /// The client's connection is lost. It keeps its seat.
    Away(ClientId),
    /// The client is gone for good.
    Left(ClientId),
    Awake(ClientId),
    Resume {
        seat: Seat,
        request: Request,
        reply: Box<Line>,
    },
    Watch(Request),
    /// The teacher pauses or continues.
    Hold(bool),
    Stop(Stopped),
    Decided {
        seat: Seat,
        beat: u32,
        decision: Option<Decision>,
    },
    Shutdown,
}

/// Why a game ended before its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stopped {
    /// Its players never came back, and have lost.
    Abandoned,
    /// Its players dropped before anyone had moved.
    Deserted,
    Teacher,
    Tournament,
    Fault,
}

impl Stopped {
    pub fn notice(self) -> Line {
        let why = match self {
            Stopped::Abandoned | Stopped::Deserted => "abandoned",
            Stopped::Teacher => "teacher",
            Stopped::Tournament => "tournament",
            Stopped::Fault => "fault",
        };
        Line::notice("stopped").with("why", why).text(WORDING.msg("stopped"))
    }
}

/// The way to a table's task.
#[derive(Clone)]
pub struct TableLink(UnboundedSender<ToTable>);

impl TableLink {
    /// Hands back the message's request if the game has ended.
    pub fn tell(&self, message: ToTable) -> Option<Request> {
        self.0.send(message).err()?.0.into_request()
    }

    pub fn forward(&self, request: Request) -> Option<Request> {
        self.tell(ToTable::Request(request))
    }
}

impl ToTable {
    fn into_request(self) -> Option<Request> {
        match self {
            ToTable::Request(request)
            | ToTable::Resume { request, .. }
            | ToTable::Watch(request) => Some(request),
            _ => None,
        }
    }
}

/// A seat belongs to a player, not a connection, so its client can be replaced.
pub struct Chair {
    pub name: Name,
    pub kind: PlayerKind,
    pub token: Option<Key>,
    pub client: Option<Arc<Client>>,
    /// Deadlines missed in a row.
    missed: u8,
    acted_in_beat: Option<u32>,
    /// Until then the rules do not hear that its connection is lost.
    excused_until: Option<Instant>,
}

impl Chair {
    pub fn for_client(client: Arc<Client>) -> Chair {
        let empty = Chair::empty(client.name(), client.kind());
        Chair { token: Some(Key::random()), client: Some(client), ..empty }
    }

    pub fn for_house(number: usize) -> Chair {
        Chair::empty(Name::house(number), PlayerKind::House)
    }

    fn empty(name: Name, kind: PlayerKind) -> Chair {
        Chair {
            name,
            kind,
            token: None,
            client: None,
            missed: 0,
            acted_in_beat: None,
            excused_until: None,
        }
    }
}

/// All that the lobby hands to a new table.
pub struct Opening {
    pub id: TableId,
    pub heading: Arc<Heading>,
    pub chairs: Vec<Chair>,
    pub entrants: Vec<Entrant>,
    pub round: Option<Round>,
    pub is_held: bool,
    /// The command that filled the table, which is not done until `START` is out.
    pub cause: Option<Request>,
}

/// All that a table hands back.
pub struct Finished {
    pub id: TableId,
    pub review: Review,
    /// The clients that were at the table as it ended, and so are due an `END`.
    pub readers: Vec<(Arc<Client>, Viewer)>,
    /// Those who were missed and never made a move of their own.
    pub no_shows: SeatSet,
    pub causes: Vec<Request>,
}

struct Table {
    id: TableId,
    hub: Arc<Hub>,
    link: TableLink,
    heading: Arc<Heading>,
    play: Box<dyn Play>,
    /// As of the last input.
    status: Status,
    chairs: Vec<Chair>,
    spectators: Vec<Arc<Client>>,
    clock: Clock,
    /// Commands whose consequences are still unfolding.
    causes: Vec<Request>,
    anyone_moved: bool,
    is_held: bool,
    /// Seats that were refused during a hold, and are due their `TURN` again.
    interrupted: SeatSet,
    deserted_since: Option<Instant>,
    /// When to tell people to hurry.
    warn_at: Option<Millis>,
    house: house::House,
    stopped: Option<Stopped>,
}

impl Table {
    fn open(opening: Opening, hub: Arc<Hub>, link: TableLink) -> Table {
        let Opening { id, heading, chairs, entrants, round, is_held, cause } = opening;
        let play = heading.plan.start(&entrants, &hub.materials, round, rand::random());
        let mut table = Table {
            id,
            hub,
            link,
            heading,
            play,
            status: Status::default(),
            chairs,
            spectators: Vec::new(),
            clock: Clock::default(),
            causes: cause.into_iter().collect(),
            anyone_moved: false,
            is_held: false,
            interrupted: SeatSet::NONE,
            deserted_since: None,
            warn_at: None,
            house: house::House::default(),
            stopped: None,
        };
        for (client, viewer) in table.readers() {
            client.outbox.write(|page| table.write_start(viewer, page));
        }
        table.publish();
        table.hold(is_held);
        table.settle();
        table
    }

    fn handle(&mut self, message: ToTable) {
        match message {
            ToTable::Request(request) => self.answer(request),
            ToTable::Away(client) => self.lose(client),
            ToTable::Left(client) => self.release(client),
            ToTable::Awake(client) => self.wake(client),
            ToTable::Resume { seat, request, reply } => self.resume(seat, &request, &reply),
            ToTable::Watch(request) => self.admit_spectator(&request),
            ToTable::Hold(held) => self.hold(held),
            ToTable::Stop(why) => self.stop(why),
            ToTable::Decided { seat, beat, decision } => self.take_decision(seat, beat, decision),
            ToTable::Shutdown => {}
        }
        self.settle();
    }

    /// Does all that follows from the last input without anyone's asking.
    fn settle(&mut self) {
        self.review_desertion();
        self.clock.set_running(!self.is_held && self.deserted_since.is_none());
        self.run_house_bots();
        // A command is done when the house has answered it, so that sending ahead is repeatable.
        // But whoever owes a move has a clock running, and is never kept waiting.
        if !self.status.over {
            let mut causes = std::mem::take(&mut self.causes);
            causes.retain(|cause| {
                let seat = || self.viewer_of(cause.client.id).and_then(Viewer::seat);
                self.house.is_about_to_move()
                    && seat().is_some_and(|seat| !self.status.awaited.contains(seat))
            });
            self.causes = causes;
        }
    }

    fn signal(&mut self, signal: Signal) {
        self.play.signal(self.clock.now(), signal);
        self.publish();
    }

    fn stop(&mut self, why: Stopped) {
        if !self.status.over {
            self.stopped = Some(why);
            self.tell_all(why.notice());
            self.signal(Signal::Stop);
        }
    }

    fn publish(&mut self) {
        let readers = readers(&self.chairs, &self.spectators);
        let readers: Vec<_> =
            readers.map(|(client, viewer)| Reader { viewer, outbox: &client.outbox }).collect();
        self.play.publish(&self.heading.cast, &readers);
        let before = std::mem::replace(&mut self.status, self.play.status());
        self.house.stuck = SeatSet::NONE;
        if self.status.deadline != before.deadline {
            self.plan_warning();
        }
    }

    fn readers(&self) -> impl Iterator<Item = (&Arc<Client>, Viewer)> {
        readers(&self.chairs, &self.spectators)
    }

    fn viewer_of(&self, client: ClientId) -> Option<Viewer> {
        self.readers().find(|(reader, _)| reader.id == client).map(|(_, viewer)| viewer)
    }

    fn tell(&self, line: Line, wanted: impl Fn(Viewer) -> bool) {
        let mut line = Broadcast::new(line);
        for (client, _) in self.readers().filter(|&(_, viewer)| wanted(viewer)) {
            line.send_to(&client.outbox);
        }
    }

    fn tell_all(&self, line: Line) {
        self.tell(line, |_| true);
    }

    fn write_start(&self, viewer: Viewer, page: &mut crate::wire::Page<'_>) {
        let chair = viewer.seat().map(|seat| &self.chairs[seat]);
        let is_guest = chair.is_some_and(|chair| !chair.name.is_chosen());
        self.heading.write_start(viewer, chair.and_then(|chair| chair.token), is_guest, page);
        self.play.introduce(viewer, &self.heading.cast, page);
    }
}

fn readers<'a>(
    chairs: &'a [Chair],
    spectators: &'a [Arc<Client>],
) -> impl Iterator<Item = (&'a Arc<Client>, Viewer)> {
    let seated =
        |(seat, chair): (Seat, &'a Chair)| Some((chair.client.as_ref()?, Viewer::Player(seat)));
    chairs
        .iter()
        .enumerate()
        .filter_map(seated)
        .chain(spectators.iter().map(|client| (client, Viewer::Spectator)))
}
