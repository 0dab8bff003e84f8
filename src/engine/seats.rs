//! Seats, sets of them, who is there, and who may see what.

use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

/// Counted from 0 here, and from 1 on the wire.
pub type Seat = usize;

/// Any of up to 64 seats. It iterates from the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<Seat>", from = "Vec<Seat>")]
pub struct SeatSet(u64);

impl SeatSet {
    pub const CAPACITY: usize = 64;
    pub const NONE: SeatSet = SeatSet(0);
    pub const ALL: SeatSet = SeatSet(u64::MAX);

    pub fn only(seat: Seat) -> SeatSet {
        SeatSet(if seat < SeatSet::CAPACITY { 1 << seat } else { 0 })
    }

    pub fn contains(self, seat: Seat) -> bool {
        self.meets(SeatSet::only(seat))
    }

    pub fn meets(self, other: SeatSet) -> bool {
        !(self & other).is_empty()
    }

    pub fn insert(&mut self, seat: Seat) {
        *self = *self | SeatSet::only(seat);
    }

    pub fn remove(&mut self, seat: Seat) {
        *self = *self - SeatSet::only(seat);
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(mut self) -> impl Iterator<Item = Seat> {
        std::iter::from_fn(move || {
            let lowest = (!self.is_empty()).then(|| self.0.trailing_zeros() as Seat)?;
            self.remove(lowest);
            Some(lowest)
        })
    }
}

impl BitAnd for SeatSet {
    type Output = SeatSet;

    fn bitand(self, other: SeatSet) -> SeatSet {
        SeatSet(self.0 & other.0)
    }
}

impl BitOr for SeatSet {
    type Output = SeatSet;

    fn bitor(self, other: SeatSet) -> SeatSet {
        SeatSet(self.0 | other.0)
    }
}

impl Sub for SeatSet {
    type Output = SeatSet;

    fn sub(self, other: SeatSet) -> SeatSet {
        SeatSet(self.0 & !other.0)
    }
}

impl FromIterator<Seat> for SeatSet {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> SeatSet {
        seats.into_iter().fold(SeatSet::NONE, |set, seat| set | SeatSet::only(seat))
    }
}

impl From<Vec<Seat>> for SeatSet {
    fn from(seats: Vec<Seat>) -> SeatSet {
        seats.into_iter().collect()
    }
}

impl From<SeatSet> for Vec<Seat> {
    fn from(seats: SeatSet) -> Vec<Seat> {
        seats.iter().collect()
    }
}

/// Who sits where, and who is paying attention. A seat is in at most one of these sets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attendance {
    pub house: SeatSet,
    /// Clients that are connected and awake.
    pub here: SeatSet,
    /// Clients whose connection is lost.
    pub away: SeatSet,
    /// Clients that are connected but keep missing deadlines.
    pub idle: SeatSet,
    pub left: SeatSet,
}

impl Attendance {
    pub fn new(seats: usize, house: SeatSet) -> Attendance {
        Attendance { house, here: (0..seats).collect::<SeatSet>() - house, ..Attendance::default() }
    }

    /// Those who can be expected to act.
    pub fn active(self) -> SeatSet {
        self.house | self.here
    }

    /// Clients that have not left, whether or not they are paying attention.
    pub fn clients(self) -> SeatSet {
        self.here | self.away | self.idle
    }

    pub fn note(&mut self, signal: Signal) {
        let (Signal::Away(seat) | Signal::Idle(seat) | Signal::Back(seat) | Signal::Left(seat)) =
            signal
        else {
            return;
        };
        if self.clients().contains(seat) {
            [&mut self.here, &mut self.away, &mut self.idle]
                .into_iter()
                .for_each(|s| s.remove(seat));
            match signal {
                Signal::Away(_) => self.away.insert(seat),
                Signal::Idle(_) => self.idle.insert(seat),
                Signal::Left(_) => self.left.insert(seat),
                _ => self.here.insert(seat),
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Player(Seat),
    Spectator,
    /// Reads the replay of a finished game, in which nothing is hidden.
    Historian,
}

impl Viewer {
    pub fn seat(self) -> Option<Seat> {
        match self {
            Viewer::Player(seat) => Some(seat),
            Viewer::Spectator | Viewer::Historian => None,
        }
    }
}

/// Who gets an event. The rules name it, so that nothing later can leak what it was never given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Audience {
    seats: SeatSet,
    spectators: bool,
    historian: bool,
}

impl Audience {
    pub const EVERYONE: Audience =
        Audience { seats: SeatSet::ALL, spectators: true, historian: true };

    pub fn seats(seats: SeatSet) -> Audience {
        Audience { seats, spectators: false, historian: true }
    }

    pub fn seat(seat: Seat) -> Audience {
        Audience::seats(SeatSet::only(seat))
    }

    pub fn and_spectators(self) -> Audience {
        Audience { spectators: true, ..self }
    }

    /// For prompts and repeats, which a replay is clearer without.
    pub fn off_record(self) -> Audience {
        Audience { historian: false, ..self }
    }

    pub fn is_one_player(self) -> bool {
        self.seats.len() == 1 && !self.spectators
    }

    pub fn includes(self, viewer: Viewer) -> bool {
        match viewer {
            Viewer::Player(seat) => self.seats.contains(seat),
            Viewer::Spectator => self.spectators,
            Viewer::Historian => self.historian,
        }
    }
}

/// People and bots are ranked apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PlayerKind {
    Person,
    Bot,
    House,
}

impl PlayerKind {
    pub fn word(self) -> &'static str {
        match self {
            PlayerKind::Person => "person",
            PlayerKind::Bot => "bot",
            PlayerKind::House => "house",
        }
    }

    pub fn plural(self) -> &'static str {
        if self == PlayerKind::Person { "people" } else { "bots" }
    }
}

/// What happens to a game, other than a player's action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Signal {
    Deadline,
    Away(Seat),
    Idle(Seat),
    Back(Seat),
    Left(Seat),
    /// The game must end now. Whoever is away has abandoned it.
    Stop,
}
