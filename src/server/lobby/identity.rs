//! Names and their keys: `NAME`, `CLAIM`, and who may play at all.

use tokio::time::Instant;

use super::member::{Member, Place, Proof};
use super::running::HeldSeat;
use super::{Lobby, ToLobby, WORDING};
use crate::server::client::ClientId;
use crate::server::rate;
use crate::server::request::{Request, fault};
use crate::server::{Key, Name, commands, help, records};
use crate::store::{Change, Claim};
use crate::wire::{ErrorCode, Line, Mode, Refusal};

impl Lobby {
    pub(super) fn member(&mut self, request: &Request) -> Result<&mut Member, Refusal> {
        self.members.get_mut(&request.client.id).ok_or_else(fault)
    }

    /// Locks the roster's names that have no key yet.
    pub(super) fn enrol_roster(&mut self) {
        let pupils = self.roster.iter().flat_map(|roster| &roster.0);
        let new: Vec<Claim> = pupils
            .filter(|it| !self.claims.contains_key(it.name.player()))
            .map(|it| it.claim())
            .collect();
        self.claims.extend(new.iter().map(|claim| (claim.player.clone(), claim.clone())));
        if let Some(store) = self.hub.store.as_ref().filter(|_| !new.is_empty()) {
            // No need to wait: the same keys are worked out again at the next start.
            drop(store.change(Change::Claims(new)));
        }
    }

    /// Whether a client may take part, as opposed to merely being connected.
    pub(super) fn check_welcome(&self, member: &Member) -> Result<(), Refusal> {
        if member.is_teacher {
            Ok(())
        } else if !member.is_admitted {
            Err(ErrorCode::Denied.because(WORDING.msg("door-closed")))
        } else if self.roster.is_some() && !self.is_signed_in(member) {
            Err(ErrorCode::Denied.because(WORDING.msg("roster-only")))
        } else {
            Ok(())
        }
    }

    pub(super) fn is_signed_in(&self, member: &Member) -> bool {
        self.proves(member.proof, &member.client.name())
    }

    pub(super) fn proves(&self, proof: Proof, name: &Name) -> bool {
        proof.is_some() && proof == self.key_hash_of(name)
    }

    pub(super) fn key_hash_of(&self, name: &Name) -> Proof {
        self.claims.get(name.owner()).map(|claim| claim.key_hash)
    }

    /// Checks a key or token. Only wrong ones use up the allowance, but none is tried without it.
    pub(super) fn try_key<T>(
        &mut self,
        request: &Request,
        found: Option<T>,
        wrong: Refusal,
    ) -> Result<T, Refusal> {
        let allowance = &mut self.member(request)?.wrong_keys;
        allowance.check(&rate::WRONG_KEYS)?;
        found.ok_or_else(|| {
            allowance.charge(&rate::WRONG_KEYS);
            wrong
        })
    }

    pub(super) fn take_name(&mut self, request: &Request) -> Result<(), Refusal> {
        let args = self.as_on_roster(&request.args).unwrap_or_else(|| request.args.clone());
        let (client, (text, key)) = (request.client.id, commands::split(&args));
        if text.is_empty() {
            return Err(request.command.misused());
        }
        if matches!(self.member(request)?.place, Place::Playing(..)) {
            return Err(ErrorCode::NotNow.because(WORDING.msg("no-rename-in-game")));
        }
        let name = Name::choose(text)?;
        let is_signed_in = self.sign_in(request, &name, key)?;
        if !is_signed_in && self.withdrawn.contains(name.owner()) {
            let why = WORDING.msg("name-withdrawn").with("name", name.shown());
            return Err(ErrorCode::NameTaken.because(why));
        }
        let was_in_before =
            self.door.as_ref().is_none_or(|insiders| insiders.contains(name.owner()));
        if !was_in_before && !self.member(request)?.is_admitted {
            return Err(ErrorCode::Denied.because(WORDING.msg("door-closed")));
        }
        let holder = self.online.get(name.player()).copied().filter(|&holder| holder != client);
        if holder.is_some() && !is_signed_in {
            return Err(
                ErrorCode::NameTaken.because(WORDING.msg("name-in-use").with("name", name.shown()))
            );
        }
        if name != request.client.name() {
            self.member(request)?.renames.spend(&rate::RENAMING)?;
        }

        let ok = request.ok_line().with("name", name.shown()).reads(WORDING.msg("named"));
        let dropped_seat = self.dropped.get(name.player()).copied().filter(|_| is_signed_in);
        let seat = holder.and_then(|holder| self.token_of(holder)).or(dropped_seat);
        if let Some(token) = seat.filter(|&token| self.sign_seat(token, &name)) {
            self.vacate(client, true);
            self.take_back_seat(request, token, ok);
            return Ok(());
        }
        holder.inspect(|&holder| self.replace(holder));
        let proof = self.key_hash_of(&name);
        let member = self.member(request)?;
        (member.proof, member.is_admitted) = (proof, true);
        request.reply(|page| page.line(&ok));
        self.rename(client, name);
        self.say_what_next(client);
        Ok(())
    }

    /// For a person in the lobby.
    pub(super) fn say_what_next(&self, client: ClientId) {
        let member = self.members.get(&client).filter(|member| member.place == Place::Lobby);
        let Some(member) = member.filter(|it| it.client.outbox.voice().mode == Mode::Text) else {
            return;
        };
        let name = member.client.name();
        let is_theirs = |seat: &HeldSeat| seat.is_kept() && seat.name.player() == name.player();
        let kept_seat = self.running.values().find(|table| table.seats.iter().any(is_theirs));
        let is_entrant = self.is_in_tournament(client);
        member.client.outbox.write(|page| match kept_seat {
            Some(table) => {
                page.stress(WORDING.msg("seat-is-kept").with("table", &table.heading.name))
            }
            None if is_entrant => page.stress(WORDING.msg("stay-for-round")),
            None => help::menu(page),
        });
    }

    /// The roster's own spelling of a name and key. With the right key, `Noe` will do for `Noè`
    /// and `Marco Rossi` for `MarcoR`.
    fn as_on_roster(&self, args: &str) -> Option<String> {
        let (typed, key) = args.rsplit_once(' ')?;
        let (owner, suffix) = typed.split_at(typed.find('.').unwrap_or(typed.len()));
        let proof = Some(Key::parse(key)?.digest());
        let pupil = self.roster.as_ref()?.0.iter().find(|pupil| self.proves(proof, &pupil.name))?;
        pupil.answers_to(owner).then(|| format!("{}{suffix} {key}", pupil.name.shown()))
    }

    /// Whether the client has shown that it may use a claimed name. False for an unclaimed one.
    fn sign_in(&mut self, request: &Request, name: &Name, key: &str) -> Result<bool, Refusal> {
        let why = |id| WORDING.msg(id).with("name", name.shown());
        if self.roster.as_ref().is_some_and(|roster| roster.owner_of(name).is_none()) {
            return self.try_key(request, None, ErrorCode::Denied.because(why("not-on-roster")));
        }
        let Some(key_hash) = self.key_hash_of(name) else {
            return match Key::parse(key) {
                None if key.is_empty() => Ok(false),
                None => Err(ErrorCode::BadArgument.because(why("name-is-one-word"))),
                Some(_) => Err(ErrorCode::Denied.because(why("name-not-claimed"))),
            };
        };
        if key.is_empty() {
            let is_own = self.member(request)?.proof == Some(key_hash);
            return if is_own {
                Ok(true)
            } else {
                let words =
                    if self.roster.is_some() { why("roster-only") } else { why("name-claimed") };
                Err(ErrorCode::NameTaken.because(words))
            };
        }
        let fits = Key::parse(key).filter(|key| key.digest() == key_hash);
        self.try_key(request, fits, ErrorCode::Denied.because(why("wrong-key"))).map(|_| true)
    }

    /// Closes a connection whose player has come back on another.
    pub(super) fn replace(&mut self, old: ClientId) {
        self.members.get(&old).inspect(|member| member.client.dismiss("replaced"));
        self.remove(old, false);
    }

    pub(super) fn rename(&mut self, client: ClientId, name: Name) {
        let Some(member) = self.members.get_mut(&client) else { return };
        member.placed_at = Instant::now();
        let (place, old) = (member.place, member.client.name());
        self.online.remove(old.player());
        self.online.insert(name.player().to_owned(), client);

        if let Some(insiders) = self.door.as_mut().filter(|_| member.is_admitted) {
            insiders.insert(name.owner().to_owned());
        }
        if let Some(tournament) = &mut self.tournament {
            tournament.rename(client, &name);
        }
        let mut state = member.client.state();
        // A new name is no way out of being muted.
        state.is_muted |= self.muted.contains(name.owner());
        state.name = name;
        drop(state);
        if let Place::Waiting(table) = place {
            self.tell_waiting(table, None);
        }
    }

    pub(super) fn claim(&mut self, request: &Request) -> Result<(), Refusal> {
        let name = request.client.name();
        let why = |id| WORDING.msg(id).with("name", name.shown());
        if !name.is_chosen() {
            return Err(ErrorCode::NotNow.because(why("claim-needs-name")));
        } else if name.owner() != name.player() {
            return Err(ErrorCode::Denied.because(why("claim-as-owner")));
        } else if self.claims.contains_key(name.player()) {
            return Err(ErrorCode::NotNow.because(why("already-claimed")));
        }
        self.member(request)?.renames.spend(&rate::RENAMING)?;
        self.issue_key(request, name)
    }

    /// A key is shown only once it is stored, so that none that was shown is ever lost.
    pub(super) fn issue_key(&mut self, request: &Request, name: Name) -> Result<(), Refusal> {
        let store = self.hub.store.as_ref().ok_or_else(|| records::unavailable(&self.hub))?;
        let key = Key::random();
        let stored = store.change(Change::Claims(vec![claim_of(&name, key)]));
        let (hub, request) = (self.hub.clone(), request.clone());
        self.hub.spawn(async move {
            let is_saved = stored.await.is_ok();
            hub.tell_lobby(ToLobby::KeyStored { request, name, key, is_saved });
        });
        Ok(())
    }

    pub(super) fn hand_over_key(
        &mut self,
        request: &Request,
        name: &Name,
        key: Key,
        is_saved: bool,
    ) -> Result<(), Refusal> {
        if !is_saved {
            // A stalled disk may yet take the key that nobody saw, so the old state follows it.
            let undo = match self.claims.get(name.player()) {
                Some(old) => Change::Claims(vec![old.clone()]),
                None => Change::Unclaim(name.player().to_owned()),
            };
            drop(self.hub.store.as_ref().map(|store| store.change(undo)));
            return Err(records::unavailable(&self.hub));
        }
        let was_signed_in = |member: &Member| {
            member.client.id != request.client.id
                && member.client.state().name.owner() == name.player()
                && self.is_signed_in(member)
        };
        let notice = Line::notice("signed-out").with("name", name.shown());
        self.tell_members(notice.text(WORDING.msg("signed-out")), was_signed_in);
        self.claims.insert(name.player().to_owned(), claim_of(name, key));
        let is_own = request.client.name() == *name;
        let words = if is_own { WORDING.msg("claimed") } else { WORDING.msg("key-reset") };
        if is_own {
            self.member(request)?.proof = Some(key.digest());
            self.token_of(request.client.id).map(|token| self.sign_seat(token, name));
        }
        let ok =
            request.ok_line().with("key", key.to_string()).reads(words.with("name", name.shown()));
        request.reply(|page| page.line(&ok));
        Ok(())
    }
}

fn claim_of(name: &Name, key: Key) -> Claim {
    Claim { player: name.player().to_owned(), name: name.shown().clone(), key_hash: key.digest() }
}
