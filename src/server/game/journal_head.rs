//! A running game in the journal, and out of it again.

use std::borrow::Cow;
use std::sync::Arc;

use anyhow::{Result, anyhow, ensure};
use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use super::link::{Belongings, TableId};
use crate::engine::{Millis, Seat};
use crate::players::keys::Key;
use crate::server::WORDING;
use crate::server::hub::Hub;
use crate::server::journal::{Reading, Unfinished};
use crate::table::join_request::JoinRequest;
use crate::table::{Controls, Heading, Pairing, Player, Table};
use crate::wire::Lang;

/// All of a game but its story.
#[derive(Serialize, Deserialize)]
pub struct Head<'a> {
    table: Cow<'a, str>,
    pub game: Cow<'a, str>,
    options: String,
    langs: [Lang; 2],
    pairing: Pairing,
    pub players: Cow<'a, [Player]>,
    pub belongings: Cow<'a, [Option<Belongings>]>,
}

impl Head<'_> {
    pub fn tokens(&self) -> impl Iterator<Item = (Seat, Key)> {
        self.players.iter().enumerate().filter_map(|(seat, player)| Some((seat, player.token?)))
    }

    pub fn restore(
        &self,
        game: &Unfinished<'_>,
        at: Millis,
        controls: Controls,
        hub: &Hub,
    ) -> Result<Table> {
        let request = JoinRequest::parse(&format!("{} {}", self.game, self.options), "JOIN");
        let plan = request
            .and_then(|request| Ok((request.game, request.plan(self.langs[0], self.langs[1])?)));
        let (kind, plan) = plan.map_err(|refusal| anyhow!(refusal.why.in_lang(Lang::En)))?;
        ensure!(!game.story.is_empty(), WORDING.msg("exercise-not-kept").for_window());
        let materials = controls.materials_for(&self.players, hub.materials());
        let play = kind.restore(game.story, &game.later_inputs, &materials)?;
        let heading =
            Heading::new(self.table.to_string(), plan, self.pairing, self.players.to_vec());
        Ok(Table::restore(hub.clock.now(), Arc::new(heading), play, game.game_time(at), controls))
    }
}

pub struct Saver {
    id: TableId,
    pub belongings: Vec<Option<Belongings>>,
    /// Whether the game's clock was running, as the journal has it.
    was_running: Option<bool>,
}

impl Saver {
    pub fn new(id: TableId, belongings: Vec<Option<Belongings>>) -> Saver {
        Saver { id, belongings, was_running: None }
    }

    pub fn save_all(&mut self, table: &mut Table, hub: &Hub) {
        if hub.store.is_none() {
            return;
        }
        let story = table.play_mut().story().unwrap_or_default();
        let Heading { name, plan, pairing, players, .. } = &**table.heading();
        let head = Head {
            table: name.into(),
            game: plan.about.name.into(),
            options: plan.spell(|_| true),
            langs: [plan.terms.lang, plan.terms.player_lang],
            pairing: *pairing,
            players: players.into(),
            belongings: self.belongings.as_slice().into(),
        };
        hub.journal.open(self.id, &head, &story);
        self.was_running = None;
    }

    /// After each step.
    pub fn save_news(&mut self, now: Instant, table: &mut Table, hub: &Hub) {
        let is_running = table.glance().is_running;
        let Some(inputs) = table.play_mut().new_inputs() else { return };
        if !inputs.is_empty() {
            hub.journal.inputs(self.id, inputs);
            inputs.clear();
        }
        if self.was_running.replace(is_running) != Some(is_running) {
            let reading =
                Reading { game_time: table.game_time(), at: hub.clock.millis(now), is_running };
            hub.journal.clock(self.id, reading);
        }
    }
}
