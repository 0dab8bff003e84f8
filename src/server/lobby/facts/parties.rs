//! Who is waiting, and with whom: the open queues and the named tables, until they start.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use tokio::time::Instant;

use super::people::PersonId;
use crate::engine::{Plan, Team};
use crate::players::rate::{self, Allowance};
use crate::server::client::ClientId;
use crate::server::game::TableId;
use crate::server::lobby::WORDING;
use crate::table::Pairing;
use crate::table::join_request::JoinRequest;
use crate::wire::{ErrorCode, Refusal};

/// The allowances of this many people are kept before those that are whole again are forgotten.
const WALKOUTS_KEPT: usize = 1024;

/// A client that is about to be seated.
#[derive(Clone)]
pub struct Arrival {
    pub client: ClientId,
    pub team: Option<Team>,
    pub wish: Option<(&'static str, String)>,
    /// These two are for a tournament.
    pub entry: Option<usize>,
    pub on_probation: bool,
}

impl Arrival {
    pub fn new(client: ClientId, team: Option<Team>) -> Arrival {
        Arrival { client, team, wish: None, entry: None, on_probation: false }
    }
}

/// A table before it starts.
pub struct Party {
    pub id: TableId,
    pub name: String,
    pub pairing: Pairing,
    /// As its first player asked for it.
    pub request: Arc<JoinRequest>,
    pub plan: Plan,
    pub players: Vec<Arrival>,
    /// Its one player is kept out of the open queue until then.
    pub alone_until: Option<Instant>,
}

impl Party {
    pub fn needs(&self) -> usize {
        self.plan.terms.seating.most - self.plan.terms.bots - self.players.len()
    }

    fn is_a_queue(&self) -> bool {
        self.pairing == Pairing::Queue && self.alone_until.is_none()
    }

    /// Whoever has waited longest at a named table, who alone may start it.
    pub fn host(&self) -> Option<ClientId> {
        self.players.first().filter(|_| self.pairing == Pairing::Named).map(|host| host.client)
    }

    /// A named table takes a newcomer only on its own terms.
    pub fn check_newcomer(&self, request: &JoinRequest) -> Result<(), Refusal> {
        let why = |id| WORDING.msg(id).with("table", &self.name).with("game", self.plan.about.name);
        if request.game.about().name != self.plan.about.name {
            return Err(ErrorCode::BadArgument.because(why("table-other-game")));
        }
        let terms = &self.plan.terms;
        let merged =
            JoinRequest { given: request.given.over(&self.request.given), ..request.clone() };
        let theirs = merged.plan(terms.lang, terms.player_lang)?.settings;
        let mut pairs = self.plan.settings.iter().zip(theirs);
        if let Some((setting, _)) = pairs.find(|(ours, theirs)| ours.value != theirs.value) {
            let why = why("table-other-option").with("option", setting.name);
            return Err(ErrorCode::BadArgument.because(why));
        }
        let wishing = |team: &Team| self.players.iter().filter(|it| it.team == Some(*team)).count();
        match request.team.filter(|team| wishing(team) >= terms.seating.most_in_a_team()) {
            Some(team) => {
                Err(ErrorCode::TableFull.because(why("team-full").with("team", team.word())))
            }
            None => Ok(()),
        }
    }
}

#[derive(Default)]
pub struct Parties {
    /// Each with its allowance of news for people.
    parties: BTreeMap<TableId, (Party, Allowance)>,
    /// The open tables, by game and options.
    queues: HashMap<String, TableId>,
    by_client: HashMap<ClientId, TableId>,
    walkouts: HashMap<PersonId, Allowance>,
}

impl Parties {
    /// The pairing rule of the open queue: first come, first served, on equal options.
    pub fn queue_for(&self, plan: &Plan) -> Option<TableId> {
        self.queues.get(&queue_key(plan)).copied()
    }

    pub fn open(&mut self, party: Party) {
        if party.is_a_queue() {
            self.queues.insert(queue_key(&party.plan), party.id);
        }
        self.parties.insert(party.id, (party, Allowance::default()));
    }

    pub fn close(&mut self, id: TableId) -> Option<Party> {
        let (party, _) = self.parties.remove(&id)?;
        if party.is_a_queue() {
            self.queues.remove(&queue_key(&party.plan));
        }
        for player in &party.players {
            self.by_client.remove(&player.client);
        }
        Some(party)
    }

    pub fn enter(&mut self, id: TableId, arrival: Arrival) -> Option<&Party> {
        let (party, _) = self.parties.get_mut(&id)?;
        self.by_client.insert(arrival.client, id);
        party.players.push(arrival);
        Some(party)
    }

    /// Where a client waits, and how many are ahead of them.
    pub fn place_in_line(&self, client: ClientId) -> Option<(String, usize)> {
        let party = self.party_of(client)?;
        Some((party.name.clone(), party.players.iter().position(|player| player.client == client)?))
    }

    /// Moves the latest arrival up, so that at most `ahead` players are before them.
    pub fn move_last_to(&mut self, id: TableId, ahead: usize) {
        let party = self.parties.get_mut(&id);
        if let Some(behind @ [_, ..]) = party.and_then(|(it, _)| it.players.get_mut(ahead..)) {
            behind.rotate_right(1);
        }
    }

    pub fn exit(&mut self, client: ClientId) -> Option<&Party> {
        let (party, _) = self.parties.get_mut(&self.by_client.remove(&client)?)?;
        party.players.retain(|player| player.client != client);
        Some(party)
    }

    pub fn note_wish(&mut self, client: ClientId, wish: (&'static str, String)) {
        let party = self.by_client.get(&client).and_then(|id| self.parties.get_mut(id));
        let mut players = party.into_iter().flat_map(|(party, _)| &mut party.players);
        if let Some(player) = players.find(|player| player.client == client) {
            player.wish = Some(wish);
        }
    }

    pub fn get(&self, id: TableId) -> Option<&Party> {
        self.parties.get(&id).map(|(party, _)| party)
    }

    pub fn party_of(&self, client: ClientId) -> Option<&Party> {
        self.get(*self.by_client.get(&client)?)
    }

    pub fn all(&self) -> impl ExactSizeIterator<Item = &Party> {
        self.parties.values().map(|(party, _)| party)
    }

    pub fn queues(&self) -> usize {
        self.queues.len()
    }

    /// False while someone keeps coming and going, when people are spared the news.
    pub fn has_calm_news(&mut self, now: Instant, id: TableId) -> bool {
        self.parties.get_mut(&id).is_some_and(|(_, it)| it.spend(now, &rate::TABLE_NEWS).is_ok())
    }

    pub fn charge_walkout(&mut self, now: Instant, person: PersonId) {
        if self.walkouts.len() % WALKOUTS_KEPT == WALKOUTS_KEPT - 1 {
            self.walkouts.retain(|_, allowance| !allowance.is_whole(now));
        }
        self.walkouts.entry(person).or_default().charge(now, &rate::WALKING_OUT);
    }

    pub fn walkouts_of(&self, person: PersonId) -> Allowance {
        self.walkouts.get(&person).copied().unwrap_or_default()
    }
}

fn queue_key(plan: &Plan) -> String {
    format!("{} {}", plan.about.name, plan.spell(|_| true))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_queue_is_for_equal_options_however_they_were_typed() {
        let request = |args| Arc::new(JoinRequest::parse(args, "JOIN").unwrap());
        let plan = |args| request(args).plan(Default::default(), Default::default()).unwrap();
        let (mut parties, name, players) = (Parties::default(), "t1".into(), Vec::new());
        let (request, pairing) = (request("sharo"), Pairing::Queue);
        parties.open(Party {
            id: 1,
            name,
            pairing,
            request,
            plan: plan("sharo"),
            players,
            alone_until: None,
        });
        let found = ["SHAR-O seconds=30", "sharo seconds=5"].map(|it| parties.queue_for(&plan(it)));
        assert_eq!(found, [Some(1), None]);
    }
}
