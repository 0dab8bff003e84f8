//! A game's task: a short loop that feeds a [`Table`] and carries out its effects.

mod link;
mod record;
mod thinking;

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender};
use tokio::time::{Instant, sleep_until};

pub use self::link::{COMMANDS, Command, Connection, Finished, GameLink, Report, Route};
pub use self::link::{TableId, ToGame};
pub use self::thinking::coach;
use super::WORDING;
use super::client::{ClientId, Role};
use super::command::BareLine;
use super::hub::Hub;
use super::reply::{Answer, Handled, Hold, Reply};
use crate::engine::{Bare, Reader, Thought, Viewer};
use crate::store::Change;
use crate::table::{Effect, Effects, Input, Opening, Question, Table};
use crate::wire::{ErrorCode, Line, excerpt};

/// `players` sit in the first seats. Their `holds` last until `START` is out.
pub fn start(
    id: TableId,
    opening: Opening,
    players: Vec<Connection>,
    hub: &Arc<Hub>,
    lobby: &UnboundedSender<Report>,
) -> GameLink {
    let (link, inbox) = GameLink::new(id);
    let holds = players.iter().map(|player| Hold::new(&player.client)).collect();
    let mailbox =
        Mailbox { link: link.clone(), inbox, lobby: lobby.clone(), holds, finished: None };
    hub.tasks.spawn(run(opening, players, hub.clone(), mailbox));
    link
}

async fn run(opening: Opening, players: Vec<Connection>, hub: Arc<Hub>, mailbox: Mailbox) {
    let reader = |(seat, player): (usize, &Connection)| {
        Reader::new(Viewer::Player(seat), player.client.outbox.voice())
    };
    let readers = players.iter().enumerate().map(reader).collect();
    let mut effects = Effects { readers, jobs: Vec::new() };
    let table = Table::open(Instant::now(), opening, &mut effects);
    let mut game =
        Game { table, effects, connections: players, hub, mailbox, answer_is_near: false };
    game.carry_out();

    let mut timer = std::pin::pin!(sleep_until(Instant::now()));
    while !game.table.status().over {
        let deadline = game.table.next_deadline();
        if let Some(deadline) = deadline.filter(|&deadline| deadline != timer.deadline()) {
            timer.as_mut().reset(deadline);
        }
        let message = tokio::select! {
            biased;
            message = game.mailbox.inbox.recv() => message,
            () = &mut timer, if deadline.is_some() => None,
        };
        if !game.step(Instant::now(), message) {
            return;
        }
    }
    game.finish().await;
}

struct Game {
    table: Table,
    effects: Effects,
    /// One for each of the readers in `effects`.
    connections: Vec<Connection>,
    hub: Arc<Hub>,
    mailbox: Mailbox,
    /// A house bot is thinking, and will not hold its move back.
    answer_is_near: bool,
}

impl Game {
    /// False when the server is stopping.
    fn step(&mut self, now: Instant, message: Option<ToGame>) -> bool {
        for (reader, connection) in self.effects.readers.iter_mut().zip(&self.connections) {
            reader.draft.voice = connection.client.outbox.voice();
        }
        // A move that comes after its deadline must find the deadline already passed.
        self.feed(now, Input::Tick);
        self.deliver();
        match message {
            Some(ToGame::Shutdown) => return false,
            Some(message) if self.table.status().over => drop(self.mailbox.link.tell(message)),
            Some(ToGame::Command(reply, command)) => self.answer(now, reply, command),
            Some(ToGame::Admit(connection, viewer, _hold)) => self.admit(now, connection, viewer),
            Some(ToGame::Remove { client, for_good, hold }) => {
                self.mailbox.holds.push(hold);
                self.remove(now, client, for_good);
            }
            Some(ToGame::Heard(client)) => {
                if let Some(Viewer::Player(seat)) = self.viewer_of(client) {
                    self.feed(now, Input::Heard(seat));
                }
            }
            Some(ToGame::Input(input)) => {
                self.answer_is_near &= !matches!(input, Input::Decided(..) | Input::Unanswered);
                self.feed(now, input);
            }
            None => {}
        }
        self.carry_out();
        true
    }

    /// For the inputs that cannot be refused.
    fn feed(&mut self, now: Instant, input: Input<'_>) {
        let _ = self.table.handle(now, input, &mut self.effects);
    }

    fn place_of(&self, client: ClientId) -> Option<usize> {
        self.connections.iter().position(|connection| connection.client.id == client)
    }

    fn viewer_of(&self, client: ClientId) -> Option<Viewer> {
        Some(self.effects.readers[self.place_of(client)?].viewer)
    }

    fn answer(&mut self, now: Instant, reply: Reply, command: Command) {
        let is_here = |&place: &usize| self.connections[place].is_at(self.mailbox.link.id);
        let Some(place) = self.place_of(reply.client().id).filter(is_here) else {
            return self.mailbox.report(Report::Stray(reply, command));
        };
        let Reader { viewer, draft } = &mut self.effects.readers[place];
        let viewer = *viewer;
        let handled = match command {
            Command::Look => {
                self.table.write_look(viewer, &mut draft.page());
                Ok(Answer::ok())
            }
            Command::Why(args) => {
                Ok(coach(&self.hub, self.table.play(), self.table.heading(), viewer, &args, true))
            }
            Command::Chat(name, channel, text) => {
                let chat = Input::Chat { from: viewer, name: name.shown(), channel, text: &text };
                self.table.handle(now, chat, &mut self.effects).map(|()| Answer::ok())
            }
            Command::Play(verb, args) => self.act(now, place, verb, &args),
            Command::Bare(line) => self.interpret(now, place, *line),
        };
        reply.send(handled);
    }

    fn act(&mut self, now: Instant, place: usize, verb: &str, args: &str) -> Handled {
        let watching = || ErrorCode::NotNow.because(WORDING.msg("only-watching"));
        let seat = self.effects.readers[place].viewer.seat().ok_or_else(watching)?;
        self.table.handle(now, Input::Act { seat, verb, args }, &mut self.effects)?;
        self.mailbox.holds.push(Hold::new(&self.connections[place].client));
        Ok(Answer::ok())
    }

    fn interpret(&mut self, now: Instant, place: usize, line: BareLine) -> Handled {
        let is_offline = self.connections[place].client.profile.is_offline;
        match self.table.play().bare(self.effects.readers[place].viewer, &line.text) {
            _ if line.text.contains(' ') && line.meant.is_some() => Err(line.unknown),
            Some(Bare::Run(verb)) => self.act(now, place, verb, &line.text),
            // Alone at the console there is nobody else for whom the word could be meant.
            Some(Bare::Suggest(verb)) if is_offline && verb != "SAY" => {
                self.act(now, place, verb, &line.text)
            }
            Some(Bare::Suggest(verb)) => {
                let why = match line.meant.filter(|&meant| meant != verb) {
                    Some(meant) => WORDING.msg("bare-or-typo").with("meant", meant),
                    None => WORDING.msg("bare"),
                };
                let why = why.with("verb", verb).with("line", excerpt(&line.text));
                Err(ErrorCode::UnknownCommand.because(why))
            }
            None => Err(line.unknown),
        }
    }

    fn admit(&mut self, now: Instant, connection: Connection, viewer: Viewer) {
        let is_replaced = |reader: &Reader| reader.viewer == viewer && viewer.seat().is_some();
        if let Some(place) = self.effects.readers.iter().position(is_replaced) {
            self.detach(place);
        }
        let mut reader = Reader::new(viewer, connection.client.outbox.voice());
        self.table.write_start(viewer, &mut reader.draft.page());
        self.table.write_look(viewer, &mut reader.draft.page());
        self.effects.readers.push(reader);
        self.connections.push(connection);
        if let Viewer::Player(seat) = viewer {
            self.feed(now, Input::Resumed(seat));
        }
    }

    fn remove(&mut self, now: Instant, client: ClientId, for_good: bool) {
        match self.place_of(client).map(|place| self.detach(place)) {
            Some((Viewer::Player(seat), _)) if for_good => self.feed(now, Input::Left(seat)),
            Some((Viewer::Player(seat), gone)) => {
                self.feed(now, Input::Dropped { seat, reloads: gone.client.profile.reloads });
            }
            _ => {}
        }
    }

    fn detach(&mut self, place: usize) -> (Viewer, Connection) {
        (self.effects.readers.remove(place).viewer, self.connections.remove(place))
    }

    /// Whoever the lobby has moved away gets nothing more, even before word of that is here.
    fn deliver(&mut self) {
        for (reader, connection) in self.effects.readers.iter_mut().zip(&self.connections) {
            if !reader.draft.bytes.is_empty() && connection.is_at(self.mailbox.link.id) {
                connection.client.outbox.write(|page| page.verbatim(&reader.draft.bytes));
            }
            reader.draft.bytes.clear();
        }
    }

    fn carry_out(&mut self) {
        self.deliver();
        self.mailbox.link.show(self.table.glance());
        let id = self.mailbox.link.id;
        for job in std::mem::take(&mut self.effects.jobs) {
            match job {
                Effect::Think(question, thought) => self.think(question, thought),
                Effect::WalkedOut(seat) => self.mailbox.report(Report::WalkedOut(id, seat)),
                Effect::Deserted(is_now) => self.mailbox.report(Report::Deserted(id, is_now)),
                Effect::Dozing(seat) => {
                    let seated = self.effects.readers.iter().zip(&self.connections);
                    for (_, dozer) in seated.filter(|(it, _)| it.viewer == Viewer::Player(seat)) {
                        dozer.client.activity().is_dozing = true;
                    }
                }
            }
        }
        // A command is done when the house has answered it, so that sending ahead is repeatable.
        // But whoever owes a move has a clock running, and is never kept waiting.
        let (status, mut holds) = (self.table.status(), std::mem::take(&mut self.mailbox.holds));
        holds.retain(|hold| {
            let seat = || self.viewer_of(hold.client().id).and_then(Viewer::seat);
            status.over
                || self.answer_is_near && seat().is_some_and(|it| !status.awaited.contains(it))
        });
        self.mailbox.holds = holds;
    }

    fn think(&mut self, question: Question, thought: Thought) {
        let has_audience = self.connections.iter().any(|it| it.client.role() != Role::Bot);
        let pace = Duration::from_millis(if has_audience { thought.pace } else { 0 });
        self.answer_is_near = pace.is_zero();
        let (link, plan) = (self.mailbox.link.clone(), &self.table.heading().plan);
        thinking::ask_house(&self.hub, link, plan.kind_of_work(), pace, question, thought);
    }

    async fn finish(self) {
        let Game { table, connections, hub, mut mailbox, .. } = self;
        let no_shows = table.no_shows();
        let mut review = table.into_review();
        if let Some((store, record)) = hub.store.as_ref().zip(record::of(&mut review)) {
            match store.change(Change::Game(Box::new(record))).await {
                Ok(id) => review.stored_as = id,
                Err(_) => {
                    let notice = Line::notice("not-saved").text(WORDING.msg("not-saved"));
                    let present = connections.iter().filter(|it| it.is_at(mailbox.link.id));
                    present.for_each(|connection| connection.client.send(&notice));
                }
            }
        }
        let admitted = connections.iter().map(|connection| connection.client.id).collect();
        mailbox.finished = Some(Box::new(Finished { review, admitted, no_shows }));
    }
}

/// However the task ends, a panic included, the lobby hears of it and then gets the commands that
/// were still on their way here.
struct Mailbox {
    link: GameLink,
    inbox: UnboundedReceiver<ToGame>,
    lobby: UnboundedSender<Report>,
    /// Clients whose last command has consequences still to come.
    holds: Vec<Hold>,
    finished: Option<Box<Finished>>,
}

impl Mailbox {
    fn report(&self, report: Report) {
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
                ToGame::Heard(_) | ToGame::Input(_) | ToGame::Shutdown => {}
            }
        }
        let ended = Report::Ended(self.link.id, self.finished.take(), holds);
        [ended].into_iter().chain(strays).for_each(|report| self.report(report));
    }
}
