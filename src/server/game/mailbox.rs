//! A game task's ends of its channels.

use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender};

use super::link::{Finished, GameLink, Report, TableId, ToGame};
use crate::server::reply::Hold;

/// However the task ends, a panic included, the lobby hears of it and then gets the commands that
/// were still on their way here.
pub struct Mailbox {
    pub link: GameLink,
    pub inbox: UnboundedReceiver<ToGame>,
    lobby: UnboundedSender<Report>,
    /// Clients whose last command has consequences still to come.
    pub holds: Vec<Hold>,
    pub finished: Option<Box<Finished>>,
}

impl Mailbox {
    pub fn new(id: TableId, lobby: UnboundedSender<Report>, holds: Vec<Hold>) -> Mailbox {
        let (link, inbox) = GameLink::new(id);
        Mailbox { link, inbox, lobby, holds, finished: None }
    }

    pub fn report(&self, report: Report) {
        let _ = self.lobby.send(report);
    }
}

impl Drop for Mailbox {
    fn drop(&mut self) {
        self.inbox.close();
        let (mut holds, mut strays) = (std::mem::take(&mut self.holds), Vec::new());
        while let Ok(message) = self.inbox.try_recv() {
            match message {
                ToGame::Command(reply, command) => strays.push(Report::Stray(reply, command)),
                ToGame::Admit(.., hold) | ToGame::Remove { hold, .. } => holds.push(hold),
                ToGame::Heard(_) | ToGame::Input(_) | ToGame::SaveAnew(_) | ToGame::Shutdown => {}
            }
        }
        let ended = Report::Ended(self.link.id, self.finished.take(), holds);
        [ended].into_iter().chain(strays).for_each(|report| self.report(report));
    }
}
