//! A game's task: it waits for the next message or alarm, and at the end for the records.

use std::sync::Arc;

use tokio::sync::mpsc::{self, UnboundedReceiver};
use tokio::time::{Instant, sleep_until};

use super::{Finished, Opening, Review, Stopped, Table, TableId, TableLink, ToTable, WORDING};
use crate::engine::Outcome;
use crate::server::hub::Hub;
use crate::server::lobby::ToLobby;
use crate::store::{self, Change, FinishedGame, FinishedSeat};
use crate::wire::Line;

pub fn open(opening: Opening, hub: &Arc<Hub>) -> TableLink {
    let (sender, inbox) = mpsc::unbounded_channel();
    let link = TableLink(sender);
    let post = Post { id: opening.id, hub: hub.clone(), inbox, is_done: false };
    hub.spawn(run(opening, post, link.clone()));
    link
}

async fn run(opening: Opening, mut post: Post, link: TableLink) {
    let mut table = Table::open(opening, post.hub.clone(), link);
    let mut timer = std::pin::pin!(sleep_until(Instant::now()));
    let mut too_late = None;
    while !table.status.over {
        let alarm = table.alarm();
        if let Some(alarm) = alarm.filter(|&alarm| alarm != timer.deadline()) {
            timer.as_mut().reset(alarm);
        }
        let message = tokio::select! {
            biased;
            message = post.inbox.recv() => message,
            () = &mut timer, if alarm.is_some() => None,
        };
        // A move that comes after its deadline must find the deadline already passed.
        table.catch_up();
        match message {
            Some(ToTable::Shutdown) => return post.is_done = true,
            Some(message) if table.status.over => too_late = message.into_request(),
            Some(message) => table.handle(message),
            None => {}
        }
    }
    post.hub.tell_lobby(ToLobby::Finished(Box::new(table.finish().await)));
    post.is_done = true;
    too_late.map(|request| post.hub.tell_lobby(ToLobby::Request(request)));
}

/// However the task ends, a panic included, the lobby hears of it and then gets the commands that
/// were still on their way here.
struct Post {
    id: TableId,
    hub: Arc<Hub>,
    inbox: UnboundedReceiver<ToTable>,
    is_done: bool,
}

impl Drop for Post {
    fn drop(&mut self) {
        if !self.is_done {
            self.hub.tell_lobby(ToLobby::Crashed(self.id));
        }
        self.inbox.close();
        for request in
            std::iter::from_fn(|| self.inbox.try_recv().ok()).filter_map(ToTable::into_request)
        {
            self.hub.tell_lobby(ToLobby::Request(request));
        }
    }
}

impl Table {
    async fn finish(mut self) -> Finished {
        let outcome =
            self.play.outcome().filter(|_| matches!(self.stopped, None | Some(Stopped::Abandoned)));
        let story = self.play.take_story();
        let record = outcome.as_ref().and_then(|outcome| self.record(outcome, story));
        let mut stored_as = None;
        if let (Some(store), Some(record)) = (&self.hub.store, record) {
            match store.change(Change::Game(Box::new(record))).await {
                Ok(id) => stored_as = id,
                Err(_) => self.tell_all(Line::notice("not-saved").text(WORDING.msg("not-saved"))),
            }
        }
        let readers = self.readers().map(|(client, viewer)| (client.clone(), viewer)).collect();
        let no_shows = self.no_shows();
        let review = Review { heading: self.heading, play: self.play, outcome, stored_as };
        Finished { id: self.id, review, readers, no_shows, causes: self.causes }
    }

    fn record(&self, outcome: &Outcome, story: Option<String>) -> Option<FinishedGame> {
        let (heading, plan) = (&self.heading, &self.heading.plan);
        let seat = |(seat, chair): (usize, &super::Chair)| FinishedSeat {
            name: chair.name.shown().clone(),
            player: chair.name.is_chosen().then(|| chair.name.player().to_owned()),
            kind: chair.kind,
            team: heading.teams.get(seat).copied(),
            result: outcome.seats[seat],
        };
        Some(FinishedGame {
            finished_at: store::now(),
            game: plan.about.name,
            ranking: plan.about.ranking?,
            variant: plan.terms.variant.clone(),
            table: heading.name.clone(),
            options: plan.spell(|_| true),
            practice: plan.terms.practice,
            rated: heading.unrated.is_none(),
            private: plan.private,
            tournament: heading.tournament,
            seats: self.chairs.iter().enumerate().map(seat).collect(),
            story,
        })
    }
}
