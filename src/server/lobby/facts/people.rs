//! Who people are: each connection's name and person, and the keys that lock names.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use crate::classes::{Class, ClassId, School};
use crate::players::keys::Claim;
use crate::players::names::{Name, Renaming};
use crate::server::client::ClientId;

/// Names are forgotten only in batches of at least this many.
const SWEEP_AT: usize = 1024;

/// One human, across renames, reconnects, tabs and their bots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PersonId(pub u64);

/// The hash of a key.
pub type Proof = Option<[u8; 32]>;

#[derive(Clone)]
pub struct Identity {
    pub name: Name,
    pub person: PersonId,
    /// The key that was last shown. It counts for as long as it is the name's.
    pub proof: Proof,
}

pub struct People {
    connected: HashMap<ClientId, Identity>,
    /// Chosen names that are connected, by [`Name::player`].
    online: HashMap<String, ClientId>,
    connections: HashMap<PersonId, Vec<ClientId>>,
    /// How someone is recognised when they come back, by [`Name::owner`].
    by_owner: HashMap<String, PersonId>,
    /// The owner of the name that each pinned person took last.
    latest_names: HashMap<PersonId, String>,
    /// When each person, or a bot of theirs, last began a game.
    last_games: HashMap<PersonId, Instant>,
    people_so_far: u64,
    kept_by_last_sweep: usize,
    claims: HashMap<String, Claim>,
    school: Arc<School>,
    class: Arc<Class>,
}

impl People {
    pub fn new(school: Arc<School>, class: ClassId, claims: Vec<Claim>) -> People {
        let (connected, online, connections, by_owner, latest_names, last_games) =
            Default::default();
        People {
            connected,
            online,
            connections,
            by_owner,
            latest_names,
            last_games,
            people_so_far: 0,
            kept_by_last_sweep: 0,
            claims: claims.into_iter().map(|claim| (claim.player.clone(), claim)).collect(),
            class: school.class(class).unwrap_or(school.entrance()).clone(),
            school,
        }
    }

    pub fn arrive(&mut self, client: ClientId) -> PersonId {
        let name = Name::guest(client);
        let person = self.person_called(&name);
        self.attach(client, Identity { name, person, proof: None });
        person
    }

    pub fn depart(&mut self, client: ClientId) -> Option<Identity> {
        let identity = self.connected.remove(&client)?;
        self.online.remove(identity.name.player());
        let mut others = self.connections.remove(&identity.person).unwrap_or_default();
        others.retain(|&other| other != client);
        if !others.is_empty() {
            self.connections.insert(identity.person, others);
        }
        Some(identity)
    }

    /// A name that someone is known by makes the client that person. But a client that `is_pinned`
    /// stays who it is, unless a key proves it to be someone else. A person `is_wanted` if anything
    /// depends on recognising them.
    pub fn take_name(
        &mut self,
        client: ClientId,
        name: Name,
        proof: Proof,
        is_pinned: bool,
        is_wanted: impl Fn(PersonId) -> bool,
    ) {
        let Some(old) = self.depart(client) else { return };
        let (me, known) = (old.person, self.known_as(&name));
        let is_in_use = |person| is_wanted(person) || self.connections.contains_key(&person);
        let (is_free, is_alone) = (known.is_none_or(|other| !is_in_use(other)), !is_in_use(me));
        let is_proven = self.proves(proof, &name);
        // Only on a class list do two keys mean two people, since anyone else can claim more.
        let is_classmate = is_proven && name.pupil().is_some() && self.proves(old.proof, &old.name);
        let person = match known {
            _ if is_pinned && !is_proven => me,
            Some(known) => known,
            None if (is_pinned || is_alone) && !is_classmate => me,
            None => self.person_called(&name),
        };

        if is_free && known != Some(person) {
            // A pinned person keeps their first name and their latest, or they could try on the
            // names of the whole class and leave each one muted.
            let given_up = match is_pinned {
                true => self.latest_names.insert(me, name.owner().to_owned()),
                false => Some(old.name.owner().to_owned()).filter(|_| person == me),
            };
            if let Some(owner) = given_up.filter(|owner| self.by_owner.get(owner) == Some(&me)) {
                self.by_owner.remove(&owner);
            }
            self.by_owner.insert(name.owner().to_owned(), person);
        }
        self.attach(client, Identity { name, person, proof });
    }

    /// The teacher's change of a name changes nobody's person.
    pub fn rename(&mut self, renaming: &Renaming) {
        let changes = self
            .connected
            .iter()
            .filter_map(|(&client, it)| Some((client, renaming.apply(&it.name)?)));
        let (changes, mut person): (Vec<_>, _) = (changes.collect(), self.known_as(&renaming.old));
        for (client, name) in changes {
            let Some(old) = self.depart(client) else { continue };
            person = Some(old.person);
            self.attach(client, Identity { name, ..old });
        }
        let person = person.filter(|_| renaming.new != Name::blank());
        self.by_owner.extend(person.map(|person| (renaming.new.owner().to_owned(), person)));
    }

    /// False if nothing was known of the name.
    pub fn forget(&mut self, name: &Name) -> bool {
        self.latest_names.retain(|_, latest| latest != name.player());
        self.claims.remove(name.player());
        self.by_owner.remove(name.player()).is_some()
    }

    /// The person behind a name, who need not be connected.
    pub fn person_called(&mut self, name: &Name) -> PersonId {
        *self.by_owner.entry(name.owner().to_owned()).or_insert_with(|| {
            self.people_so_far += 1;
            PersonId(self.people_so_far)
        })
    }

    pub fn known_as(&self, name: &Name) -> Option<PersonId> {
        self.by_owner.get(name.owner()).copied()
    }

    /// Now and then, forgets those who are gone and of whom nothing `is_wanted`.
    pub fn sweep(&mut self, is_wanted: impl Fn(PersonId) -> bool) {
        if self.by_owner.len() > 2 * self.kept_by_last_sweep + SWEEP_AT {
            self.by_owner.retain(|_, it| self.connections.contains_key(it) || is_wanted(*it));
            let known: HashSet<PersonId> = self.by_owner.values().copied().collect();
            self.last_games.retain(|person, _| known.contains(person));
            self.latest_names.retain(|person, _| known.contains(person));
            self.kept_by_last_sweep = self.by_owner.len();
        }
    }

    pub fn identity(&self, client: ClientId) -> Option<&Identity> {
        self.connected.get(&client)
    }

    pub fn connections_of(&self, person: PersonId) -> &[ClientId] {
        self.connections.get(&person).map_or(&[], Vec::as_slice)
    }

    /// The client that is connected under a chosen name.
    pub fn holder_of(&self, name: &Name) -> Option<ClientId> {
        self.online.get(name.player()).copied()
    }

    /// The same, for a guest's name too.
    pub fn connected_as(&self, name: &Name) -> Option<ClientId> {
        let theirs = self.known_as(name).map_or(&[][..], |person| self.connections_of(person));
        let is_named = |client: &ClientId| self.connected[client].name.player() == name.player();
        self.holder_of(name).or_else(|| theirs.iter().copied().find(is_named))
    }

    pub fn note_game(&mut self, person: PersonId, now: Instant) {
        self.last_games.insert(person, now);
    }

    pub fn last_game_of(&self, person: PersonId) -> Option<Instant> {
        self.last_games.get(&person).copied()
    }

    /// The owners of the names that some people are known by, for the journal.
    pub fn owners(&self, is_wanted: impl Fn(PersonId) -> bool) -> Vec<(String, PersonId)> {
        let theirs = self.by_owner.iter().filter(|(_, person)| is_wanted(**person));
        theirs.map(|(owner, &person)| (owner.clone(), person)).collect()
    }

    pub fn remember(&mut self, owner: String, person: PersonId) {
        self.skip_to(person.0);
        self.by_owner.entry(owner).or_insert(person);
    }

    pub fn so_far(&self) -> u64 {
        self.people_so_far
    }

    pub fn skip_to(&mut self, people: u64) {
        self.people_so_far = self.people_so_far.max(people);
    }

    pub fn claims(&self) -> usize {
        self.claims.len()
    }

    pub fn names_online(&self) -> usize {
        self.online.len()
    }

    pub fn school(&self) -> &Arc<School> {
        &self.school
    }

    pub fn class(&self) -> &Arc<Class> {
        &self.class
    }

    pub fn set_school(&mut self, school: Arc<School>, class: Arc<Class>) {
        (self.school, self.class) = (school, class);
    }

    pub fn claim_of(&self, player: &str) -> Option<&Claim> {
        self.claims.get(player)
    }

    pub fn set_claim(&mut self, claim: Claim) {
        self.claims.insert(claim.player.clone(), claim);
    }

    pub fn set_proof(&mut self, client: ClientId, proof: Proof) {
        self.connected.entry(client).and_modify(|identity| identity.proof = proof);
    }

    pub fn revoke_proofs(&mut self, name: &Name) {
        let theirs = self.connected.values_mut().filter(|it| it.name.owner() == name.owner());
        theirs.for_each(|identity| identity.proof = None);
    }

    pub fn key_hash_of(&self, name: &Name) -> Proof {
        let pupils = self.class.owner_of(name).map(|pupil| pupil.lock.key_hash);
        pupils.or_else(|| self.claim_of(name.owner()).map(|claim| claim.key_hash))
    }

    pub fn proves(&self, proof: Proof, name: &Name) -> bool {
        proof.is_some() && proof == self.key_hash_of(name)
    }

    fn attach(&mut self, client: ClientId, identity: Identity) {
        if identity.name.is_chosen() {
            self.online.insert(identity.name.player().to_owned(), client);
        }
        self.connections.entry(identity.person).or_default().push(client);
        self.connected.insert(client, identity);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_person_outlasts_a_connection_and_when_bound_any_name() {
        let mut people = People::new(Arc::default(), 0, Vec::new());
        let mut sign = |client, name: &str, is_bound: bool| {
            if people.identity(client).is_none() {
                people.arrive(client);
            }
            people.take_name(client, Name::choose(name).unwrap(), None, is_bound, |_| is_bound);
            people.identity(client).unwrap().person
        };
        let ada = sign(1, "ada", false);
        assert_eq!(sign(2, "Ada.bot", false), ada);
        assert_ne!(sign(2, "bob", false), ada);
        assert_eq!(
            [sign(1, "eve", true), sign(3, "eve.x", false), sign(4, "ada", false)],
            [ada; 3]
        );
    }
}
