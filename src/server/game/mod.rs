//! A game's task: a short loop that feeds a [`Table`] and carries out its effects.

mod journal_head;
mod link;
mod mailbox;
mod record;
mod slow_work;

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc::UnboundedSender;
use tokio::time::{Instant, sleep};

pub use self::journal_head::Head;
use self::journal_head::Saver;
pub use self::link::{Belongings, TableId, ToGame};
pub use self::link::{COMMANDS, Command, Connection, Finished, GameLink, Report, Route};
use self::mailbox::Mailbox;
pub use self::slow_work::coach;
use super::WORDING;
use super::client::{ClientId, Role};
use super::command_row::BareLine;
use super::hub::Hub;
use super::pool::Payer;
use super::reply::{Answer, Handled, Hold, Reply};
use crate::engine::{Bare, Reader, Seat, Thought, Viewer};
use crate::table::{Effect, Effects, Input, Opening, Question, Table};
use crate::wire::{ErrorCode, Line, Mode, excerpt};

/// The `players` are held until `START` is out.
pub fn start(
    id: TableId,
    opening: Opening,
    players: Vec<(Seat, Connection)>,
    belongings: Vec<Option<Belongings>>,
    hub: &Arc<Hub>,
    lobby: &UnboundedSender<Report>,
) -> GameLink {
    spawn(id, players, belongings, hub, lobby, |now, effects| Table::open(now, opening, effects))
}

/// For a table that was rebuilt from the journal.
pub fn restore(
    id: TableId,
    table: Table,
    belongings: Vec<Option<Belongings>>,
    hub: &Arc<Hub>,
    lobby: &UnboundedSender<Report>,
) -> GameLink {
    spawn(id, Vec::new(), belongings, hub, lobby, |_, _| table)
}

fn spawn(
    id: TableId,
    players: Vec<(Seat, Connection)>,
    belongings: Vec<Option<Belongings>>,
    hub: &Arc<Hub>,
    lobby: &UnboundedSender<Report>,
    open: impl FnOnce(Instant, &mut Effects) -> Table + Send + 'static,
) -> GameLink {
    let holds = players.iter().map(|(_, player)| Hold::new(&player.client)).collect();
    let mailbox = Mailbox::new(id, lobby.clone(), holds);
    let (link, shared) = (mailbox.link.clone(), hub.clone());
    hub.shared.tasks.spawn(async move {
        let seated = |(seat, it): (Seat, Connection)| {
            (Reader::new(Viewer::Player(seat), it.client.outbox.voice()), it)
        };
        let (readers, connections) = players.into_iter().map(seated).unzip();
        let (mut effects, now) = (Effects { readers, jobs: Vec::new() }, shared.clock.now());
        let (table, saver) = (open(now, &mut effects), Saver::new(id, belongings));
        let mut game = Game {
            table,
            effects,
            connections,
            hub: shared,
            mailbox,
            saver,
            deadline: None,
            voice_changes: u64::MAX,
            answer_is_near: false,
        };
        game.saver.save_all(&mut game.table, &game.hub);
        game.carry_out(now);
        if game.play_out().await {
            game.finish().await;
        }
    });
    link
}

struct Game {
    table: Table,
    effects: Effects,
    /// One for each of the readers in `effects`.
    connections: Vec<Connection>,
    hub: Arc<Hub>,
    mailbox: Mailbox,
    saver: Saver,
    /// The table's, as of the last step.
    deadline: Option<Instant>,
    /// The hub's count when the readers' voices were last read.
    voice_changes: u64,
    /// A house bot is thinking, and will not hold its move back.
    answer_is_near: bool,
}

impl Game {
    /// False if the server is stopping first.
    async fn play_out(&mut self) -> bool {
        let (mut timer, mut is_set) = (std::pin::pin!(sleep(Duration::ZERO)), false);
        while !self.table.status().over {
            // Most deadlines are met, so the timer is moved only if it would otherwise be late.
            self.deadline = self.table.next_deadline();
            let deadline = self.deadline.map(|it| self.hub.clock.real_time_of(it));
            if let Some(deadline) =
                deadline.filter(|&deadline| !is_set || deadline < timer.deadline())
            {
                timer.as_mut().reset(deadline);
                is_set = true;
            }
            let message = tokio::select! {
                biased;
                message = self.mailbox.inbox.recv() => message,
                () = &mut timer, if is_set => None,
            };
            is_set &= message.is_some();
            if let Some(ToGame::Shutdown) = message {
                return false;
            }
            self.step(self.hub.clock.now(), message);
        }
        true
    }

    fn step(&mut self, now: Instant, message: Option<ToGame>) {
        self.refresh_voices();
        // A move that comes after its deadline must find the deadline already passed.
        let is_move = matches!(message, Some(ToGame::Command(_, Command::Play(..))));
        if !is_move || self.deadline.is_some_and(|deadline| deadline <= now) {
            self.feed(now, Input::Tick);
            self.deliver();
        }
        match message {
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
            Some(ToGame::SaveAnew(belongings)) => {
                self.saver.belongings = belongings;
                self.saver.save_all(&mut self.table, &self.hub);
            }
            Some(ToGame::Shutdown) | None => {}
        }
        self.carry_out(now);
    }

    /// Looking at every outbox for every move would cost more than the rules do.
    fn refresh_voices(&mut self) {
        if std::mem::replace(&mut self.voice_changes, self.hub.shared.voice_changes())
            != self.voice_changes
        {
            for (reader, connection) in self.effects.readers.iter_mut().zip(&self.connections) {
                reader.draft.voice = connection.client.outbox.voice();
            }
        }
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
        if self.effects.readers[place].draft.voice.mode == Mode::Text {
            self.table.refuse_if_late(now, seat)?;
        }
        self.table.handle(now, Input::Act { seat, verb, args }, &mut self.effects)?;
        if self.table.status().over || self.table.is_house_thinking() {
            self.mailbox.holds.push(Hold::new(&self.connections[place].client));
        }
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

    fn carry_out(&mut self, now: Instant) {
        self.saver.save_news(now, &mut self.table, &self.hub);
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
        let attached = self.effects.readers.iter().zip(&self.connections);
        let seated = attached.filter(|(reader, _)| reader.viewer.seat().is_some());
        let people = seated.map(|(_, player)| player.client.person()).collect();
        let payer = Payer { kind: self.table.heading().kind_of_work(), people };
        slow_work::ask_house(&self.hub, self.mailbox.link.clone(), payer, pace, question, thought);
    }

    async fn finish(self) {
        let Game { table, connections, hub, mut mailbox, .. } = self;
        let mut review = table.into_review();
        match record::store(mailbox.link.id, &mut review, &hub).await {
            Ok(id) => review.stored_as = id,
            Err(_) => {
                let is_full = hub.store.as_ref().is_some_and(|store| store.health().is_full);
                let notice =
                    Line::notice("not-saved").text(WORDING.msg("not-saved").with("full", is_full));
                let present = connections.iter().filter(|it| it.is_at(mailbox.link.id));
                present.for_each(|connection| connection.client.send(&notice));
            }
        }
        let admitted = connections.iter().map(|connection| connection.client.id).collect();
        mailbox.finished = Some(Box::new(Finished { review, admitted }));
    }
}
