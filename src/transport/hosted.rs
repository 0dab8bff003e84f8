//! Handed-in bots that the server runs itself, in a tournament or on the ladder. Each is a client
//! like any other, signed in as its pupil's `name.work`.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use futures_util::future::join_all;
use regex::regex;
use serde::Serialize;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, DuplexStream, Lines};
use tokio::sync::oneshot;
use tokio::time::{Instant, interval};

use super::WORDING;
use super::stream::{StreamOptions, converse};
use crate::assessor::{Assessor, FromRun, Run, Slot, ToRun};
use crate::classes::{Class, Pupil};
use crate::course::Task;
use crate::players::keys::Key;
use crate::players::names::PupilId;
use crate::server::{Profile, Server};
use crate::store::{Store, attempts, gradebook, tasks};
use crate::text::shortened;
use crate::wire::Msg;

const LADDER_GAMES: usize = 20;
/// What a move gets when the bot is marked.
const LADDER_TURN_MS: u64 = 2000;
/// For the desk to start the tournament, once the slowest bot is built.
const STARTS_WITHIN: Duration = Duration::from_secs(300);
const MOST_FAULTS_IN_A_GAME: usize = 3;
const ASK_EVERY: Duration = Duration::from_secs(5);
const NOT_FOR_THE_BOT: [&str; 7] = ["OK", "ERR", "NOTICE", "SAY", "TEAM", "STANDING", "SEAT"];

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    Tournament,
    Ladder,
}

/// How one pupil's bot is getting on, or last did.
#[derive(Clone, Serialize)]
pub struct Outing {
    pub assignment: &'static str,
    pub goal: Goal,
    pub is_over: bool,
    pub games: usize,
    pub rating: Option<i64>,
    /// Why it does not play, or its first fault.
    pub trouble: Option<String>,
}

#[derive(Clone)]
pub struct Hosted {
    pub server: Server,
    pub store: Store,
    pub assessor: Assessor,
    pub teacher_key: Key,
    pub outings: Arc<Mutex<HashMap<PupilId, Arc<Mutex<Outing>>>>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Hosted {
    pub fn outing(&self, pupil: PupilId) -> Option<Outing> {
        lock(&self.outings).get(&pupil).map(|it| lock(it).clone())
    }

    /// Returns once every pupil's bot is signed in, or has failed to be.
    pub async fn send_class(&self, class: &Class, task: &Task, goal: Goal) {
        join_all(class.listed().map(|pupil| self.send(pupil, task, goal, STARTS_WITHIN))).await;
    }

    pub fn send_up_the_ladder(&self, pupil: &Pupil, task: &Task) {
        drop(self.send(pupil, task, Goal::Ladder, Duration::ZERO));
    }

    /// Sends back the bots that were in a tournament when the server stopped.
    pub async fn resume(self) {
        let fielded = self.store.read(tasks::fielded).await.unwrap_or_default();
        for class in self.server.school().all() {
            for task in class.tasks.iter().filter(|task| fielded.contains(&task.id)) {
                let send = |pupil| self.send(pupil, task, Goal::Tournament, Duration::ZERO);
                join_all(class.listed().map(send)).await;
            }
        }
    }

    /// What it returns completes once the bot is signed in, or has failed to be. The bot waits
    /// as long as `patience` for its tournament to begin. The ladder never takes it out of one.
    fn send(
        &self,
        pupil: &Pupil,
        task: &Task,
        goal: Goal,
        patience: Duration,
    ) -> oneshot::Receiver<()> {
        let (ready, is_ready) = oneshot::channel();
        if goal == Goal::Ladder && self.outing(pupil.id).is_some_and(|it| !it.is_over) {
            return is_ready;
        }
        let (assignment, is_over) = (task.assignment.name, false);
        let outing = Outing { assignment, goal, is_over, games: 0, rating: None, trouble: None };
        let outing = Arc::new(Mutex::new(outing));
        lock(&self.outings).insert(pupil.id, outing.clone());
        let stop = self.assessor.runs.claim(Slot::HandedIn(pupil.id));
        let (hosted, pupil, task) = (self.clone(), pupil.clone(), task.clone());
        tokio::spawn(async move {
            let mut ready = Some(ready);
            let play = async {
                let player = hosted.sign_in(&pupil, &task, outing.clone()).await?;
                drop(ready.take());
                if player.play(patience).await? == Parting::TournamentIsOver {
                    let _ =
                        hosted.store.edit(move |it| tasks::set_fielded(it, task.id, false)).await;
                }
                Ok(())
            };
            let trouble = stop.run_until_cancelled(play).await.and_then(Result::err);
            let mut outing = lock(&outing);
            (outing.is_over, outing.trouble) = (true, outing.trouble.take().or(trouble));
        });
        is_ready
    }

    async fn sign_in<'a>(
        &self,
        pupil: &Pupil,
        task: &'a Task,
        outing: Arc<Mutex<Outing>>,
    ) -> Result<HostedBot<'a>, String> {
        let (say, theirs, id) = (|id| WORDING.msg(id).in_lang(task.lang), task.clone(), pupil.id);
        let read = move |database: &_| {
            let last = gradebook::work(database, &theirs, id)?.last().map(|it| it.id);
            last.map(|attempt| attempts::files(database, attempt)).transpose()
        };
        let files = self.store.read(read).await.map_err(|_| say("hosted-failed"))?;
        let files = files.ok_or_else(|| say("hosted-nothing"))?;
        let key = pupil.lock.key(self.teacher_key).ok_or_else(|| say("hosted-no-key"))?;
        let run = match self.assessor.runs.start([files, Vec::new()], true, task.lang).await {
            (Some(run), _) => run,
            (None, FromRun::Unbuilt { why, .. }) => return Err(why),
            (None, _) => return Err(say("hosted-failed")),
        };
        let ((mut near, far), session) =
            (tokio::io::duplex(4096), self.server.connect(Profile::TERMINAL));
        tokio::spawn(async move { converse(&mut near, session, StreamOptions::default()).await });
        let mut player =
            HostedBot { task, run, outing, wire: BufReader::new(far).lines(), game: None };
        let (lang, name) = (task.lang.code(), pupil.name.shown());
        player.send(&format!("MODE bot\nLANG {lang}\nNAME {name}.work {key}")).await;
        loop {
            let line =
                player.wire.next_line().await.ok().flatten().ok_or_else(|| say("hosted-failed"))?;
            match keyword(&line) {
                "OK" if line.starts_with("OK NAME") => return Ok(player),
                "ERR" => return Err(text_of(&line).to_owned()),
                _ => {}
            }
        }
    }
}

#[derive(PartialEq)]
enum Parting {
    TournamentIsOver,
    Other,
}

struct HostedBot<'a> {
    task: &'a Task,
    run: Run,
    outing: Arc<Mutex<Outing>>,
    wire: Lines<BufReader<DuplexStream>>,
    /// None between games, and after too many faults.
    game: Option<Game>,
}

struct Game {
    /// Without the turns.
    lines_so_far: String,
    /// How much of that this run of the program has heard.
    told: usize,
    faults: usize,
}

impl HostedBot<'_> {
    async fn send(&mut self, line: &str) {
        let _ = self.wire.get_mut().write_all(format!("{line}\n").as_bytes()).await;
    }

    /// It waits for its tournament to begin as long as `patience`.
    async fn play(mut self, patience: Duration) -> Result<Parting, String> {
        let (goal, game) =
            (lock(&self.outing).goal, self.task.assignment.bot.as_ref().map(|it| it.game));
        let join = format!("JOIN {} ladder=yes", game.unwrap_or_default());
        let (mut awaited_until, mut asking) = (Instant::now() + patience, interval(ASK_EVERY));
        if goal == Goal::Ladder {
            self.send(&join).await;
        }
        loop {
            let line = tokio::select! {
                line = self.wire.next_line() => line.ok().flatten(),
                _ = asking.tick(), if goal == Goal::Tournament => {
                    self.send("STANDINGS").await;
                    continue;
                }
            };
            let Some(line) = line else { return Ok(Parting::Other) };
            let is_standings =
                line.starts_with("OK STANDINGS") || line.starts_with("NOTICE code=standings");
            let fault = match keyword(&line) {
                _ if is_standings && goal == Goal::Tournament => {
                    if field(&line, "running") == Some("yes") {
                        awaited_until = Instant::now();
                    } else if awaited_until <= Instant::now() {
                        return Ok(Parting::TournamentIsOver);
                    }
                    None
                }
                "NOTICE"
                    if goal == Goal::Ladder
                        && field(&line, "why").or(field(&line, "round")).is_some() =>
                {
                    return Ok(Parting::Other);
                }
                "START" if field(&line, "game") != game => return Ok(Parting::Other),
                "END" => {
                    if self.count(&line).await >= LADDER_GAMES && goal == Goal::Ladder {
                        return Ok(Parting::Other);
                    }
                    // A tournament stops waiting for a bot that missed its turns, until it sends a line.
                    self.send(if goal == Goal::Ladder { &join } else { "PING" }).await;
                    None
                }
                "ERR" => (!regex!("^ERR (stale-round|not-now)").is_match(&line))
                    .then(|| text_of(&line).to_owned()),
                _ => self.hear(&line, goal).await.err(),
            };
            match fault {
                Some(why) if goal == Goal::Ladder => return Err(why),
                Some(why) => {
                    lock(&self.outing).trouble.get_or_insert(why);
                    self.start_afresh().await;
                }
                None => {}
            }
        }
    }

    /// A fault costs that turn, as it does in the workshop.
    async fn start_afresh(&mut self) {
        let game = self.game.take().map(|it| Game { told: 0, faults: it.faults + 1, ..it });
        self.game = game.filter(|it| it.faults < MOST_FAULTS_IN_A_GAME);
        let _ = self.run.child.send(&ToRun::Reset).await;
    }

    /// Returns the games so far.
    async fn count(&mut self, end: &str) -> usize {
        self.game = None;
        let _ = self.run.child.send(&ToRun::Reset).await;
        let mut outing = lock(&self.outing);
        outing.games += 1;
        outing.rating = field(end, "rating").and_then(|it| it.parse().ok()).or(outing.rating);
        outing.games
    }

    async fn hear(&mut self, line: &str, goal: Goal) -> Result<(), String> {
        if keyword(line) == "START" {
            // The token would let the program's writer take the seat.
            let lines_so_far = regex!(r" token=\S*").replace(line, " token=").into_owned() + "\n";
            self.game = Some(Game { lines_so_far, told: 0, faults: 0 });
        } else if let Some(game) =
            self.game.as_mut().filter(|_| !NOT_FOR_THE_BOT.contains(&keyword(line)))
        {
            if keyword(line) != "TURN" {
                game.lines_so_far.extend([line, "\n"]);
            } else {
                let lines = format!("{}{line}\n", &game.lines_so_far[game.told..]);
                game.told = game.lines_so_far.len();
                let ms = field(line, "ms")
                    .and_then(|it| it.parse().ok())
                    .filter(|_| goal == Goal::Tournament);
                let answer = self.answer(lines, ms.unwrap_or(LADDER_TURN_MS)).await?;
                // With its round, a late move is refused instead of landing in the next one.
                let round = field(line, "round").filter(|_| !answer.contains(" round="));
                self.send(&(answer + &round.map(|it| format!(" round={it}")).unwrap_or_default()))
                    .await;
            }
        }
        Ok(())
    }

    /// Only ever a move, whatever the program prints.
    async fn answer(&mut self, lines: String, ms: u64) -> Result<String, String> {
        let say = |msg: Msg| msg.in_lang(self.task.lang);
        let _ = self.run.child.send(&ToRun::Turn { lines, ms }).await;
        let is_move = |line: &str| {
            regex!(r"^(?i:MOVE|GUESS|CLUE|SECRET|READY|GIVEUP)( \P{Cc}*)?$").is_match(line)
        };
        match self.run.child.next().await {
            Ok(FromRun::Answered { line: Some(line), .. }) if is_move(&line) => Ok(line),
            Ok(FromRun::Answered { line: Some(line), .. }) => {
                Err(say(WORDING.msg("hosted-no-move").with("line", shortened(&line, 40))))
            }
            Ok(FromRun::Answered { fault: Some(why), .. }) => Err(why),
            _ => Err(say(WORDING.msg("hosted-failed"))),
        }
    }
}

fn keyword(line: &str) -> &str {
    line.split(' ').next().unwrap_or_default()
}

fn text_of(line: &str) -> &str {
    line.split_once(" text=").map_or(line, |(_, text)| text)
}

fn field<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let mut fields = line.split(" text=").next()?.split(' ').filter_map(|it| it.split_once('='));
    fields.find(|(name, _)| *name == key).map(|(_, value)| value)
}
