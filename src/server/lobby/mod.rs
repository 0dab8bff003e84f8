//! The lobby task. It alone changes who a client is and where they are; a game's moves never pass
//! through it.

mod class;
mod desk;
mod endings;
mod identity;
mod member;
mod running;
mod social;
mod tournament;
mod waiting;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use tokio::sync::mpsc::UnboundedReceiver;
use tokio::sync::oneshot;

use self::endings::Endings;
use self::member::{Member, Place};
use self::running::Running;
use self::tournament::Tournament;
use self::waiting::Waiting;
use super::client::{Client, ClientId};
use super::commands::{LobbyVerb, Route};
use super::hub::Hub;
use super::rate::Allowance;
use super::request::Request;
use super::table::{Finished, TableId, ToTable};
use super::{Key, Name, Roster};
use crate::engine::Seat;
use crate::store::{Claim, Memory, Standings};
use crate::wire::{Broadcast, Line, Refusal, Wording, wording};

static WORDING: Wording = wording!();

pub enum ToLobby {
    Arrived(Arc<Client>),
    /// `for_good` after `QUIT`. Otherwise the connection was lost, and a seat is kept.
    Gone {
        client: ClientId,
        for_good: bool,
    },
    Request(Request),
    /// A table has answered this `LEAVE`.
    Left {
        table: TableId,
        request: Request,
    },
    Deserted {
        table: TableId,
        is_deserted: bool,
    },
    Finished(Box<Finished>),
    Crashed(TableId),
    /// The records have taken a name's new key, or failed to.
    KeyStored {
        request: Request,
        name: Name,
        key: Key,
        is_saved: bool,
    },
    /// A tournament's break is over.
    NextRound(i64),
    Census(oneshot::Sender<Census>),
    Shutdown,
}

/// What the server is holding on to. All but `endings` return to 0 when everyone has gone.
#[derive(Debug, serde::Serialize)]
pub struct Census {
    pub connections: usize,
    pub waiting_tables: usize,
    pub games: usize,
    pub paused_games: usize,
    pub seats: usize,
    /// Names of clients and tables, queues, and seats kept for a name.
    pub names: usize,
    /// Besides the lobby's own.
    pub tasks: usize,
    pub endings: usize,
}

pub struct Lobby {
    hub: Arc<Hub>,
    single_game: bool,

    members: BTreeMap<ClientId, Member>,
    /// Chosen names that are connected, by [`Name::player`].
    online: HashMap<String, ClientId>,
    claims: HashMap<String, Claim>,
    roster: Option<Roster>,
    /// Kept by name, so that reconnecting does not renew it.
    walkouts: HashMap<String, Allowance>,
    lobby_chat: Allowance,

    tables_so_far: TableId,
    /// In lower case.
    table_names: HashMap<String, TableId>,
    waiting: BTreeMap<TableId, Waiting>,
    /// The open tables, by game and options.
    queues: HashMap<String, TableId>,
    running: BTreeMap<TableId, Running>,
    /// Oldest first.
    deserted: Vec<TableId>,
    seats: HashMap<Key, (TableId, Seat)>,
    /// Seats that a claimed name dropped, which signing in takes back.
    dropped: HashMap<String, Key>,
    endings: Endings,

    is_held: bool,
    /// Owners of names.
    muted: HashSet<String>,
    /// Owners of names that the teacher has changed.
    withdrawn: HashSet<String>,
    /// While the door is closed: the owners who were in before.
    door: Option<HashSet<String>>,
    tournament: Option<Tournament>,
    /// The latest tournament's.
    standings: Option<Standings>,
}

impl Lobby {
    pub fn new(hub: Arc<Hub>, memory: Memory, roster: Option<Roster>, single_game: bool) -> Lobby {
        let claims = memory.claims.into_iter().map(|claim| (claim.player.clone(), claim)).collect();
        let mut lobby = Lobby {
            hub,
            single_game,
            members: BTreeMap::new(),
            online: HashMap::new(),
            claims,
            roster,
            walkouts: HashMap::new(),
            lobby_chat: Allowance::default(),
            tables_so_far: 0,
            table_names: HashMap::new(),
            waiting: BTreeMap::new(),
            queues: HashMap::new(),
            running: BTreeMap::new(),
            deserted: Vec::new(),
            seats: HashMap::new(),
            dropped: HashMap::new(),
            endings: Endings::default(),
            is_held: false,
            muted: HashSet::new(),
            withdrawn: HashSet::new(),
            door: None,
            tournament: None,
            standings: memory.standings,
        };
        lobby.enrol_roster();
        lobby
    }

    pub async fn run(mut self, mut inbox: UnboundedReceiver<ToLobby>) {
        while let Some(message) = inbox.recv().await {
            match message {
                ToLobby::Arrived(client) => self.arrive(client),
                ToLobby::Gone { client, for_good } => self.remove(client, for_good),
                ToLobby::Request(request) => request.conclude(self.answer(&request)),
                ToLobby::Left { table, request } => self.after_leave(table, &request),
                ToLobby::Deserted { table, is_deserted } => self.note_desertion(table, is_deserted),
                ToLobby::Finished(finished) => self.finish(*finished),
                ToLobby::Crashed(table) => self.clear_crashed(table),
                ToLobby::KeyStored { request, name, key, is_saved } => {
                    request.conclude(self.hand_over_key(&request, &name, key, is_saved));
                }
                ToLobby::NextRound(tournament) => self.end_break(tournament),
                ToLobby::Census(tell) => drop(tell.send(self.census())),
                ToLobby::Shutdown => inbox.close(),
            }
            self.gather();
        }
        self.members.values().for_each(|member| member.client.dismiss("shutdown"));
        self.running.values().for_each(|table| drop(table.link.tell(ToTable::Shutdown)));
    }

    fn answer(&mut self, request: &Request) -> Result<(), Refusal> {
        // Its connection has ended, so nobody would read a reply.
        let Some(member) = self.members.get(&request.client.id) else { return Ok(()) };
        let place = member.place;
        match request.command.route {
            Route::Lobby(LobbyVerb::Join) => self.join(request, request.args.clone()),
            Route::Lobby(LobbyVerb::Again) => self.join_again(request),
            Route::Lobby(LobbyVerb::Start) => self.start_now(request, place),
            Route::Lobby(LobbyVerb::Name) => self.take_name(request),
            Route::Lobby(LobbyVerb::Claim) => self.claim(request),
            Route::Lobby(LobbyVerb::Resume) => self.resume(request, place),
            Route::Lobby(LobbyVerb::Tables) => self.list_tables(request),
            Route::Lobby(LobbyVerb::Who) => self.list_players(request),
            Route::Lobby(LobbyVerb::Watch) => self.watch(request, place),
            Route::Lobby(LobbyVerb::Standings) => self.list_standings(request),
            Route::Lobby(LobbyVerb::Admin) => self.open_desk(request),
            Route::Desk(verb) => self.at_desk(verb, request),
            Route::Table(verb) => self.away_from_table(verb, request, place),
            Route::Session(_) | Route::Records(_) => Err(super::request::fault()),
        }
    }

    fn arrive(&mut self, client: Arc<Client>) {
        self.members.insert(client.id, Member::new(client, self.door.is_none()));
    }

    /// Takes a client out of the server.
    fn remove(&mut self, client: ClientId, for_good: bool) {
        self.vacate(client, for_good);
        if let Some(member) = self.members.remove(&client) {
            self.online.remove(member.client.name().player());
            member.last_token.filter(|_| for_good).inspect(|&token| self.endings.mark_seen(token));
        }
    }

    /// Brings a client back to the lobby. Unless that is `for_good`, a seat is kept for them.
    fn vacate(&mut self, client: ClientId, for_good: bool) {
        match self.members.get(&client).map(|member| member.place) {
            Some(Place::Waiting(table)) => self.stop_waiting(table, client),
            Some(Place::Playing(table, _) | Place::Watching(table)) => {
                if let Some(running) = self.running.get(&table) {
                    running.link.tell(if for_good {
                        ToTable::Left(client)
                    } else {
                        ToTable::Away(client)
                    });
                }
                self.unseat(client, for_good);
            }
            Some(Place::Lobby) | None => {}
        }
    }

    fn set_place(&mut self, client: ClientId, place: Place) {
        let link =
            place.game().and_then(|table| self.running.get(&table)).map(|table| table.link.clone());
        if let Some(member) = self.members.get_mut(&client) {
            member.move_to(place, link);
        }
    }

    fn tell_members(&self, line: Line, wanted: impl Fn(&Member) -> bool) {
        let mut line = Broadcast::new(line);
        for member in self.members.values().filter(|member| wanted(member)) {
            line.send_to(&member.client.outbox);
        }
    }

    fn census(&self) -> Census {
        Census {
            connections: self.members.len(),
            waiting_tables: self.waiting.len(),
            games: self.running.len(),
            paused_games: self.deserted.len(),
            seats: self.seats.len(),
            names: self.online.len()
                + self.table_names.len()
                + self.queues.len()
                + self.dropped.len(),
            tasks: self.hub.tasks.len() - 1,
            endings: self.endings.len(),
        }
    }
}
