//! The lobby's side of a running game: starting it, coming and going, and its end.

use std::sync::Arc;

use super::member::{Place, Proof};
use super::{Lobby, ToLobby, WORDING};
use crate::engine::{Cast, Entrant, Plan, Seat, SeatSet, Team, Viewer};
use crate::server::client::{Client, ClientId, Via};
use crate::server::joining::Joining;
use crate::server::request::Request;
use crate::server::table::{self, Chair, Finished, Heading, Opening, Pairing, Stopped};
use crate::server::table::{TableId, TableLink, ToTable};
use crate::server::{Key, Name, help};
use crate::store::PlayerKind;
use crate::wire::{ErrorCode, Line, Page, Refusal};

const MOST_SPECTATORS: usize = 100;
/// Games that wait for players who have all lost their connection.
const MOST_DESERTED: usize = 1000;

/// A client that is about to be seated.
pub struct Arrival {
    pub client: Arc<Client>,
    pub team: Option<Team>,
    pub wish: Option<(&'static str, String)>,
}

pub struct Running {
    pub heading: Arc<Heading>,
    pub link: TableLink,
    /// The clients' seats, which come before the house bots'.
    pub seats: Vec<HeldSeat>,
    spectators: Vec<ClientId>,
}

pub struct HeldSeat {
    pub name: Name,
    /// None once its player has left for good.
    pub token: Option<Key>,
    pub client: Option<ClientId>,
    /// These two pass to whichever connection takes the seat back.
    proof: Proof,
    last_join: Option<Box<str>>,
}

impl HeldSeat {
    /// Its player has lost the connection, and may come back.
    pub fn is_kept(&self) -> bool {
        self.token.is_some() && self.client.is_none()
    }
}

impl Running {
    fn clients(&self) -> impl Iterator<Item = ClientId> {
        self.seats.iter().filter_map(|seat| seat.client).chain(self.spectators.iter().copied())
    }
}

impl Lobby {
    pub(super) fn start(
        &mut self,
        (id, name): (TableId, String),
        pairing: Pairing,
        (joining, asked): (&Joining, &Plan),
        players: Vec<Arrival>,
        cause: Option<Request>,
    ) {
        let (plan, teams) =
            joining.fill(asked, &players.iter().map(|player| player.team).collect::<Vec<_>>());
        let clients = players.iter().map(|player| Chair::for_client(player.client.clone()));
        let chairs: Vec<Chair> =
            clients.chain((1..=plan.terms.bots).map(Chair::for_house)).collect();
        let entrant = |(seat, chair): (usize, &Chair)| Entrant {
            team: teams.get(seat).copied(),
            is_house: chair.kind == PlayerKind::House,
            is_person: chair.kind == PlayerKind::Person,
            wish: players.get(seat).and_then(|player| player.wish.clone()),
        };
        let entrants = chairs.iter().enumerate().map(entrant).collect();
        let hold = |chair: &Chair| {
            let member = self.members.get(&chair.client.as_ref()?.id)?;
            Some(HeldSeat {
                name: chair.name.clone(),
                token: chair.token,
                client: Some(member.client.id),
                proof: member.proof,
                last_join: member.last_join.clone(),
            })
        };
        let seats: Vec<HeldSeat> = chairs.iter().map_while(hold).collect();
        self.seats.extend(
            seats.iter().enumerate().filter_map(|(seat, held)| Some((held.token?, (id, seat)))),
        );

        let cast = Cast(chairs.iter().map(|chair| chair.name.shown().clone()).collect());
        let unrated =
            if self.hub.store.is_some() { pairing.why_unrated(&plan) } else { Some("offline") };
        let heading = Arc::new(Heading {
            name,
            plan,
            cast,
            teams,
            unrated,
            tournament: pairing.tournament(),
        });
        let opening = Opening {
            id,
            heading: heading.clone(),
            chairs,
            entrants,
            round: pairing.round(),
            is_held: self.is_held,
            cause,
        };
        let link = table::open(opening, &self.hub);
        self.running.insert(id, Running { heading, link, seats, spectators: Vec::new() });
        for (seat, player) in players.iter().enumerate() {
            self.set_place(player.client.id, Place::Playing(id, seat));
        }
    }

    /// The lobby's half of a client's going from a running table.
    pub(super) fn unseat(&mut self, client: ClientId, for_good: bool) {
        let Some((place, leaver)) =
            self.members.get(&client).map(|it| (it.place, it.client.clone()))
        else {
            return;
        };
        let has_moved = leaver.state().has_moved;
        self.set_place(client, Place::Lobby);
        let Some(table) = place.game().and_then(|id| self.running.get_mut(&id)) else { return };
        table.spectators.retain(|&spectator| spectator != client);
        let Place::Playing(_, seat) = place else { return };
        let has_company = table.seats.len() > 1;
        let seat = &mut table.seats[seat];
        seat.client = None;
        match seat.token {
            Some(token) if for_good => {
                seat.token = None;
                self.seats.remove(&token);
            }
            Some(token) if seat.proof.is_some() => {
                self.dropped.insert(seat.name.player().to_owned(), token);
            }
            _ => {}
        }
        if has_company && !has_moved {
            self.charge_walkout(&leaver);
        }
    }

    pub(super) fn after_leave(&mut self, table: TableId, request: &Request) {
        if self
            .members
            .get(&request.client.id)
            .is_some_and(|member| member.place.game() == Some(table))
        {
            self.unseat(request.client.id, true);
            request.client.outbox.write(back_in_lobby);
        }
    }

    /// Sends a client's command on to its table.
    pub(super) fn forward(&self, table: TableId, message: ToTable) {
        // If the game has just ended, word of that is ahead of this in the inbox.
        if let Some(request) = self.running.get(&table).and_then(|table| table.link.tell(message)) {
            self.hub.tell_lobby(ToLobby::Request(request));
        }
    }

    pub(super) fn watch(&mut self, request: &Request, place: Place) -> Result<(), Refusal> {
        if request.args.is_empty() {
            return Err(request.command.misused());
        }
        place.require_lobby()?;
        if let Some(member) =
            self.members.get(&request.client.id).filter(|it| it.client.via != Via::Screen)
        {
            self.check_welcome(member)?;
        }
        let id = self.table_called(&request.args)?;
        let why = |id| WORDING.msg(id).with("table", &request.args).with("most", MOST_SPECTATORS);
        let table =
            self.running.get_mut(&id).ok_or(ErrorCode::NotNow.because(why("not-started")))?;
        if table.spectators.len() >= MOST_SPECTATORS {
            return Err(ErrorCode::TableFull.because(why("too-many-spectators")));
        }
        table.spectators.push(request.client.id);
        self.set_place(request.client.id, Place::Watching(id));
        self.forward(id, ToTable::Watch(request.clone()));
        Ok(())
    }

    pub(super) fn table_called(&self, name: &str) -> Result<TableId, Refusal> {
        let missing =
            || WORDING.msg("no-such-table").with("table", crate::server::commands::excerpt(name));
        self.table_names
            .get(&name.to_lowercase())
            .copied()
            .ok_or_else(|| ErrorCode::NotFound.because(missing()))
    }

    pub(super) fn resume(&mut self, request: &Request, place: Place) -> Result<(), Refusal> {
        if request.args.is_empty() {
            return Err(request.command.misused());
        }
        place.require_lobby()?;
        let is_known =
            |token: &Key| self.seats.contains_key(token) || self.endings.get(*token).is_some();
        let token = Key::parse(&request.args).filter(is_known);
        let token =
            self.try_key(request, token, ErrorCode::NotFound.because(WORDING.msg("no-such-seat")))?;
        match self.endings.get(token) {
            Some(end) => request.reply(|page| {
                page.line(&request.ok_line().reads(WORDING.msg("ended-meanwhile")));
                page.line(end);
                help::menu(page);
            }),
            None => self.take_back_seat(request, token, request.ok_line()),
        }
        Ok(())
    }

    /// The token of the seat that a client is playing in.
    pub(super) fn token_of(&self, client: ClientId) -> Option<Key> {
        let Place::Playing(table, seat) = self.members.get(&client)?.place else { return None };
        self.running.get(&table)?.seats[seat].token
    }

    fn held_seat(&mut self, token: Key) -> Option<(TableId, Seat, &mut HeldSeat)> {
        let &(table, seat) = self.seats.get(&token)?;
        Some((table, seat, &mut self.running.get_mut(&table)?.seats[seat]))
    }

    /// Ties a seat to the key of `name`, which the caller has checked. False if it is not that name's.
    pub(super) fn sign_seat(&mut self, token: Key, name: &Name) -> bool {
        let proof = self.key_hash_of(name);
        let own = self.held_seat(token).filter(|(.., held)| held.name.player() == name.player());
        own.map(|(.., held)| held.proof = proof).is_some()
    }

    pub(super) fn take_back_seat(&mut self, request: &Request, token: Key, mut reply: Line) {
        let client = request.client.id;
        let Some((id, seat, held)) = self.held_seat(token) else { return };
        let (name, proof, last_join) = (held.name.clone(), held.proof, held.last_join.clone());
        // The old connection leaves from the lobby, so that the table never sees the seat empty.
        if let Some(old) = held.client.replace(client) {
            self.set_place(old, Place::Lobby);
            self.replace(old);
        }
        self.dropped.retain(|_, dropped| *dropped != token);

        // The seat's name comes with it, unless someone with a better right has it by now.
        let is_signed_in = self.proves(proof, &name);
        let twin = self.online.get(name.player()).copied().filter(|&twin| twin != client);
        let takes_name = is_signed_in || twin.is_none() && self.key_hash_of(&name).is_none();
        if let Some(member) = self.members.get_mut(&client) {
            member.is_admitted = true;
            member.last_join = last_join;
            member.proof = if takes_name { proof } else { member.proof };
        }
        if takes_name {
            twin.inspect(|&twin| self.replace(twin));
            self.rename(client, name);
        } else {
            let words = WORDING.msg("resumed-without-name").with("lost", name.shown());
            reply = reply.with("name", request.client.name().shown()).reads(words);
        }
        self.set_place(client, Place::Playing(id, seat));
        self.forward(
            id,
            ToTable::Resume { seat, request: request.clone(), reply: Box::new(reply) },
        );
    }

    pub(super) fn note_desertion(&mut self, table: TableId, is_deserted: bool) {
        self.deserted.retain(|&other| other != table);
        if is_deserted {
            self.deserted.push(table);
        }
        if self.deserted.len() > MOST_DESERTED {
            let oldest = self.deserted.remove(0);
            self.forward(oldest, ToTable::Stop(Stopped::Abandoned));
        }
    }

    /// `END` is written here, so that a player who has read it is already in the lobby.
    pub(super) fn finish(&mut self, finished: Finished) {
        let Finished { id, review, mut readers, no_shows, causes } = finished;
        readers.retain(|(client, _)| {
            self.members.get(&client.id).is_some_and(|it| it.place.game() == Some(id))
        });
        let Some(table) = self.clear(id, |viewer| review.end_line(viewer)) else { return };
        let review = Arc::new(review);
        for (client, viewer) in readers {
            let is_entrant = self.is_in_tournament(client.id);
            let Some(member) = self.members.get_mut(&client.id) else { continue };
            member.last_game = Some((review.clone(), viewer));
            member.last_token = viewer.seat().and_then(|seat| table.seats[seat].token);
            let can_repeat = viewer.seat().is_some() && member.last_join.is_some() && !is_entrant;
            client.state().is_asked_again = can_repeat;
            client.outbox.write(|page| {
                review.write_end(viewer, page);
                match viewer {
                    _ if self.single_game => {}
                    _ if can_repeat => page.stress(WORDING.msg("play-again")),
                    _ if is_entrant => page.stress(WORDING.msg("wait-for-tournament")),
                    _ => help::menu(page),
                }
            });
            if self.single_game {
                client.dismiss("quit");
            }
        }
        self.count_for_tournament(id, review.outcome.as_ref(), no_shows);
        drop(causes);
    }

    pub(super) fn clear_crashed(&mut self, id: TableId) {
        let Some(heading) = self.running.get(&id).map(|table| table.heading.clone()) else {
            return;
        };
        tracing::error!(
            table = heading.name,
            game = heading.plan.about.name,
            "a game failed and was ended"
        );
        let end = |viewer| heading.end_line(None, viewer, None);
        let clients =
            self.clear(id, end).into_iter().flat_map(|table| table.clients().collect::<Vec<_>>());
        for member in clients.filter_map(|client| self.members.get(&client)) {
            member.client.outbox.write(|page| {
                page.line(&Stopped::Fault.notice());
                page.line(&end(Viewer::Spectator));
                help::menu(page);
            });
        }
        self.count_for_tournament(id, None, SeatSet::NONE);
    }

    /// Frees a table's name and seats, and brings its clients back to the lobby.
    fn clear(&mut self, id: TableId, end: impl Fn(Viewer) -> Line) -> Option<Running> {
        let table = self.running.remove(&id)?;
        self.table_names.remove(&table.heading.name.to_lowercase());
        self.deserted.retain(|&other| other != id);
        for (seat, held) in table.seats.iter().enumerate() {
            let Some(token) = held.token else { continue };
            self.seats.remove(&token);
            if self.dropped.get(held.name.player()) == Some(&token) {
                self.dropped.remove(held.name.player());
            }
            self.endings.add(token, end(Viewer::Player(seat)));
        }
        table.clients().for_each(|client| self.set_place(client, Place::Lobby));
        Some(table)
    }
}

pub fn back_in_lobby(page: &mut Page<'_>) {
    page.say(WORDING.msg("back-in-lobby"));
    help::menu(page);
}
