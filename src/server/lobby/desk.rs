//! The teacher's desk.

use std::sync::atomic::Ordering;

use super::member::{Member, Place};
use super::{Lobby, WORDING};
use crate::server::client::ClientId;
use crate::server::commands::{self, DeskVerb};
use crate::server::names::fold;
use crate::server::request::Request;
use crate::server::table::{Stopped, ToTable};
use crate::server::{Name, help, records};
use crate::store::Change;
use crate::wire::{ErrorCode, Line, Refusal};

impl Lobby {
    pub(super) fn open_desk(&mut self, request: &Request) -> Result<(), Refusal> {
        if request.args.is_empty() {
            return Err(request.command.misused());
        }
        let fits = self.hub.is_teacher_key(&request.args).then_some(());
        self.try_key(request, fits, ErrorCode::Denied.because(WORDING.msg("wrong-teacher-key")))?;
        self.member(request)?.is_teacher = true;
        tracing::info!(by = request.client.name().shown(), "desk: opened");
        request.reply(|page| {
            page.line(&request.ok_line().reads(WORDING.msg("desk-open")));
            help::desk_help().for_each(|line| page.say(line));
        });
        Ok(())
    }

    pub(super) fn at_desk(&mut self, verb: DeskVerb, request: &Request) -> Result<(), Refusal> {
        if !self.member(request)?.is_teacher {
            return Err(ErrorCode::Denied.because(WORDING.msg("teacher-only")));
        }
        match (verb, request.args.to_lowercase().as_str()) {
            (DeskVerb::Class, _) => return self.list_class(request),
            (DeskVerb::Pause | DeskVerb::Continue, _) => {
                self.hold_games(request, verb == DeskVerb::Pause)
            }
            (_, "") => return Err(request.command.misused()),
            (DeskVerb::Announce, _) => {
                request.ok();
                let notice = Line::notice("announcement").quoting("*** ".to_owned(), &request.args);
                self.tell_members(notice, |_| true);
            }
            (DeskVerb::Mute | DeskVerb::Unmute, "all") => {
                self.mute_all(request, verb == DeskVerb::Mute)
            }
            (DeskVerb::Mute | DeskVerb::Unmute, _) => self.mute(request, verb == DeskVerb::Mute)?,
            (DeskVerb::Secrets, choice @ ("listed" | "any")) => {
                self.hub.listed_secrets_only.store(choice == "listed", Ordering::Relaxed);
                done(request);
            }
            (DeskVerb::Door, "open") => {
                self.door = None;
                self.members.values_mut().for_each(|member| member.is_admitted = true);
                done(request);
            }
            (DeskVerb::Door, "close" | "closed") => self.close_door(request),
            (DeskVerb::Secrets | DeskVerb::Door, _) => return Err(request.command.misused()),
            (DeskVerb::Rename, _) => self.rename_pupil(request)?,
            (DeskVerb::Kick, _) => self.kick(request)?,
            (DeskVerb::Close, _) => self.close_table(request)?,
            (DeskVerb::Erase, _) => self.erase(request)?,
            (DeskVerb::Reset, _) => self.reset_key(request)?,
            (DeskVerb::Tournament, "stop") => self.stop_tournament(request)?,
            (DeskVerb::Tournament, _) => self.open_tournament(request)?,
        }
        tracing::info!(
            by = request.client.name().shown(),
            "desk: {} {}",
            request.command.name,
            request.args
        );
        Ok(())
    }

    fn hold_games(&mut self, request: &Request, held: bool) {
        done(request);
        self.is_held = held;
        self.running.values().for_each(|table| drop(table.link.tell(ToTable::Hold(held))));
    }

    fn mute_all(&mut self, request: &Request, muted: bool) {
        done(request);
        self.hub.chat_muted.store(muted, Ordering::Relaxed);
        if !muted {
            self.muted.clear();
            self.members.values().for_each(|member| member.client.state().is_muted = false);
        }
    }

    /// It goes by owner, so that a pupil cannot talk through their bot.
    fn mute(&mut self, request: &Request, muted: bool) -> Result<(), Refusal> {
        let owner = self.pupil(&request.args)?.client.name().owner().to_owned();
        done(request);
        for member in self.members.values() {
            let mut state = member.client.state();
            state.is_muted = if state.name.owner() == owner { muted } else { state.is_muted };
        }
        if muted {
            self.muted.insert(owner);
        } else {
            self.muted.remove(&owner);
        }
        Ok(())
    }

    fn close_door(&mut self, request: &Request) {
        let present = self
            .members
            .values()
            .filter(|member| member.is_admitted)
            .map(|member| member.client.name());
        let seated =
            self.running.values().flat_map(|table| &table.seats).map(|seat| seat.name.clone());
        self.door = Some(present.chain(seated).map(|name| name.owner().to_owned()).collect());
        done(request);
    }

    fn rename_pupil(&mut self, request: &Request) -> Result<(), Refusal> {
        let (old, new) = commands::split(&request.args);
        if new.is_empty() {
            return Err(request.command.misused());
        }
        let (pupil, name) = (self.pupil(old)?, Name::choose(new)?);
        let (client, why) = (pupil.client.clone(), |id| WORDING.msg(id).with("name", name.shown()));
        if matches!(pupil.place, Place::Playing(..)) {
            return Err(ErrorCode::NotNow.because(why("pupil-in-game")));
        } else if self.online.get(name.player()).is_some_and(|&holder| holder != client.id) {
            return Err(ErrorCode::NameTaken.because(why("name-in-use")));
        } else if name.owner() != client.name().owner()
            && (self.roster.is_some() || self.key_hash_of(&name).is_some())
        {
            return Err(ErrorCode::NameTaken
                .because(why("rename-locked").with("roster", self.roster.is_some())));
        }
        done(request);
        client
            .send(&Line::notice("renamed").with("name", name.shown()).text(WORDING.msg("renamed")));
        self.withdrawn.insert(client.name().owner().to_owned());
        self.withdrawn.remove(name.owner());
        self.rename(client.id, name);
        Ok(())
    }

    fn kick(&mut self, request: &Request) -> Result<(), Refusal> {
        let client = self.pupil(&request.args)?.client.clone();
        done(request);
        client.dismiss("kicked");
        if let Some(insiders) = &mut self.door {
            insiders.remove(client.name().owner());
        }
        self.remove(client.id, true);
        Ok(())
    }

    fn close_table(&mut self, request: &Request) -> Result<(), Refusal> {
        let id = self.table_called(&request.args)?;
        done(request);
        self.forward(id, ToTable::Stop(Stopped::Teacher));
        for player in self.close_waiting(id).into_iter().flat_map(|table| table.players) {
            player.client.outbox.write(|page| {
                page.line(&Stopped::Teacher.notice());
                help::menu(page);
            });
        }
        Ok(())
    }

    fn erase(&self, request: &Request) -> Result<(), Refusal> {
        let id: i64 = request.args.parse().map_err(|_| request.command.misused())?;
        let unavailable = records::unavailable(&self.hub);
        let erased = self.hub.store.as_ref().ok_or(unavailable.clone())?.change(Change::Erase(id));
        let request = request.clone();
        self.hub.spawn(async move {
            request.conclude(match erased.await {
                Ok(Some(_)) => return done(&request),
                Ok(None) => {
                    Err(ErrorCode::NotFound
                        .because(WORDING.msg("no-such-stored-game").with("id", id)))
                }
                Err(_) => Err(unavailable),
            });
        });
        Ok(())
    }

    fn reset_key(&mut self, request: &Request) -> Result<(), Refusal> {
        let unclaimed =
            || WORDING.msg("name-has-no-key").with("name", commands::excerpt(&request.args));
        let claim = self
            .claims
            .get(&fold(&request.args))
            .ok_or_else(|| ErrorCode::NotFound.because(unclaimed()))?;
        self.issue_key(request, Name::choose(&claim.name)?)
    }

    fn pupil(&self, name: &str) -> Result<&Member, Refusal> {
        let guest = || name.to_lowercase().strip_prefix("guest")?.parse::<ClientId>().ok();
        let is_still_guest = |member: &&Member| !member.client.name().is_chosen();
        let named = self.online.get(&fold(name)).and_then(|client| self.members.get(client));
        let missing = || WORDING.msg("no-such-pupil").with("name", commands::excerpt(name));
        named
            .or_else(|| self.members.get(&guest()?).filter(is_still_guest))
            .filter(|member| !member.is_teacher)
            .ok_or_else(|| ErrorCode::NotFound.because(missing()))
    }
}

fn done(request: &Request) {
    request.confirm(WORDING.msg("done"));
}
