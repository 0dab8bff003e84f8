//! `CLASS`: everyone, what they are doing, and who needs the teacher.

use std::sync::atomic::Ordering;

use super::member::{Member, Place};
use super::{Lobby, WORDING};
use crate::server::Name;
use crate::server::client::Via;
use crate::server::listing::{Listing, Paging};
use crate::server::request::Request;
use crate::store::PlayerKind;
use crate::wire::{Line, Refusal};

const ERRORS_IN_A_ROW: u32 = 3;
const IDLE_SECONDS: u64 = 120;
/// Without a game, although they are there.
const STUCK_SECONDS: u64 = 60;

impl Lobby {
    pub(super) fn list_class(&self, request: &Request) -> Result<(), Refusal> {
        let paging = Paging::of(request)?;
        let present = self
            .members
            .values()
            .filter(|member| !member.is_teacher && member.client.via != Via::Screen);
        let dropped = self.running.values().flat_map(|table| {
            let seats = table.seats.iter().filter(|seat| seat.is_kept());
            seats.map(move |seat| (&seat.name, Some(&table.heading)))
        });
        let is_absent = |name: &&Name| {
            !self.online.contains_key(name.player()) && !self.dropped.contains_key(name.player())
        };
        let absent = self
            .roster
            .iter()
            .flat_map(|roster| &roster.0)
            .map(|pupil| &pupil.name)
            .filter(is_absent);
        let missing = dropped.chain(absent.map(|name| (name, None))).map(|(name, heading)| {
            let state = if heading.is_some() { "dropped" } else { "absent" };
            let line = Line::new("PUPIL")
                .with("name", name.shown())
                .with("kind", PlayerKind::Person.word());
            let line = line.with("state", state).with("game", heading.map(|it| it.plan.about.name));
            let line =
                line.with("table", heading.map(|it| &it.name)).with("quiet", 0).with("errors", 0);
            line.with("muted", self.muted.contains(name.owner())).with("trouble", state)
        });
        let rows = paging.cut(present.map(|member| self.pupil_line(member)).chain(missing));

        let is_on = |switch: &std::sync::atomic::AtomicBool| switch.load(Ordering::Relaxed);
        let fields = vec![
            ("paused", self.is_held.into()),
            ("chat", if is_on(&self.hub.chat_muted) { "muted" } else { "open" }.into()),
            ("door", if self.door.is_some() { "closed" } else { "open" }.into()),
            ("secrets", if is_on(&self.hub.listed_secrets_only) { "listed" } else { "any" }.into()),
            ("tournament", self.tournament.is_some().into()),
        ];
        let listing = Listing::new(
            WORDING.msg("class-heading"),
            WORDING.msg("class-empty"),
            WORDING.msg("class-next"),
        );
        let rows = rows.map(|row| row.reads(WORDING.msg("class-row"))).collect();
        Listing { title: Some(WORDING.msg("class-title")), fields, ..listing }
            .send(request, paging, rows);
        Ok(())
    }

    fn pupil_line(&self, member: &Member) -> Line {
        let state = member.client.state();
        let (quiet, errors, is_muted, is_idle) = (
            state.heard_at.elapsed().as_secs(),
            state.errors_in_a_row,
            state.is_muted,
            state.is_idle,
        );
        drop(state);
        let is_stranded = member.placed_at.elapsed().as_secs() >= STUCK_SECONDS;
        let trouble = match member.place {
            _ if errors >= ERRORS_IN_A_ROW => Some("errors"),
            Place::Waiting(_) if is_stranded => Some("stuck"),
            Place::Watching(_) => None,
            Place::Lobby if self.is_in_tournament(member.client.id) => None,
            _ if is_idle || quiet >= IDLE_SECONDS => Some("idle"),
            Place::Lobby if is_stranded => Some("stuck"),
            _ => None,
        };
        let line =
            self.player_line("PUPIL", member, true).with("quiet", quiet).with("errors", errors);
        line.with("muted", is_muted).with("trouble", trouble)
    }
}
