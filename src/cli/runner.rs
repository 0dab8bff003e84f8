//! `recess runner`: builds one program for a server, and then runs it as a bot or in a terminal.
//! It reads and writes lines of JSON, and the end of its input ends it.

use std::io::{self, BufRead};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};

use super::marker::{CANCELLED, give_way, read_order, send, unpack};
use crate::assessor::{FromRun, RunOrder, ToRun};
use crate::check::ByHand;
use crate::course::Upload;
use crate::league::Bot;
use crate::marking::{Builder, Confinement, Flushing, NoBuild, Program, Purpose, Sandbox};
use crate::wire::Lang;

const LONGEST_TURN: Duration = Duration::from_secs(60);
/// Nothing times a bot before its first turn, so it is not left running for longer.
const WAITS_FOR_A_GAME: Duration = Duration::from_secs(5);
/// Lines that wait for a busy program, as after a long paste.
const MOST_WAITING: usize = 256;

pub fn run() -> Result<()> {
    let order: RunOrder = read_order()?;
    // Somebody is watching, so it comes before marking.
    give_way(5);
    serve(order).or_else(|error| {
        Ok(send(&FromRun::Unbuilt { why: format!("{error:#}"), message: String::new() })?)
    })
}

fn serve(RunOrder { files, inputs, is_bot, lang, data }: RunOrder) -> Result<()> {
    let vetted = |files| Upload::new(files).map_err(|why| anyhow!(why.in_lang(lang)));
    if let Some(obstacle) = Sandbox::obstacle_beside(Path::new(&data)) {
        bail!(obstacle.for_page(lang));
    }
    let sandbox = Sandbox::open(Confinement::Required, lang)?.hiding(data.into());
    let (canceller, (tell, told)) = (sandbox.canceller(), mpsc::sync_channel(MOST_WAITING));
    std::thread::Builder::new().spawn(move || {
        let lines = io::stdin().lock().lines().map_while(Result::ok);
        // One that does not fit is dropped, so that the end of the input is always seen.
        lines
            .flat_map(|line| serde_json::from_str::<ToRun>(&line))
            .for_each(|it| drop(tell.try_send(it)));
        canceller.cancel_and_exit(CANCELLED)
    })?;

    let class = unpack(&vetted(files)?, &|| sandbox.new_folder())?;
    let submission =
        class.members.first().and_then(|it| it.submission.as_ref()).context("no submission")?;
    let purpose = if is_bot { Purpose::Bot } else { Purpose::Game(Flushing::Discards) };
    let program = match Builder::new(&sandbox, &class).build(submission, purpose)? {
        Ok(program) => program,
        Err(NoBuild { why, message, .. }) => {
            return Ok(send(&FromRun::Unbuilt { why: why.in_lang(lang), message })?);
        }
    };
    send(&FromRun::Ready {
        notes: program.leniencies().iter().map(|it| it.in_lang(lang)).collect(),
    })?;
    if is_bot {
        return as_bot(&sandbox, &program, &told, lang);
    }
    ByHand::run(&sandbox, (submission, &program), &inputs, |terminal| {
        in_terminal(terminal, &told, lang)
    })
}

/// Each game's process is started before the game, so that its first move is not the slowest.
fn as_bot(sandbox: &Sandbox, program: &Program, told: &Receiver<ToRun>, lang: Lang) -> Result<()> {
    let start = || Bot::start(sandbox, program, LONGEST_TURN);
    loop {
        let early = start()?;
        match told.recv_timeout(WAITS_FOR_A_GAME) {
            Ok(order) => play_game(early, order, told, lang)?,
            Err(_) => {
                drop(early);
                let order = told.recv()?;
                play_game(start()?, order, told, lang)?;
            }
        }
    }
}

/// Answers each turn, from `order` until the next `Reset`.
fn play_game(mut bot: Bot<'_>, mut order: ToRun, told: &Receiver<ToRun>, lang: Lang) -> Result<()> {
    while let ToRun::Turn { lines, ms } = order {
        let answer = bot.ask(&lines, Duration::from_millis(ms).min(LONGEST_TURN))?;
        let logs = bot.take_errors()?;
        match answer {
            Ok(line) => send(&FromRun::Answered { line: Some(line), fault: None, logs })?,
            Err(why) => {
                // It may be in an endless loop.
                drop(bot);
                send(&FromRun::Answered { line: None, fault: Some(why.in_lang(lang)), logs })?;
                return wait_for_reset(told);
            }
        }
        order = told.recv()?;
    }
    Ok(())
}

/// A turn that comes meanwhile gets an empty answer, so that nobody waits for it.
fn wait_for_reset(told: &Receiver<ToRun>) -> Result<()> {
    while let ToRun::Turn { .. } = told.recv()? {
        send(&FromRun::Answered { line: None, fault: None, logs: String::new() })?;
    }
    Ok(())
}

fn in_terminal(terminal: &mut ByHand<'_>, told: &Receiver<ToRun>, lang: Lang) -> Result<()> {
    loop {
        if let Ok(ToRun::Typed(line)) = told.try_recv() {
            terminal.type_in(line.as_deref());
        }
        let news = terminal.listen();
        if !news.printed.is_empty() {
            send(&FromRun::Printed { text: news.printed })?;
        }
        news.files.map(|files| send(&FromRun::Files { files })).transpose()?;
        if let Some(ending) = news.ending {
            return Ok(send(&FromRun::Ended { why: ending.err().map(|why| why.in_lang(lang)) })?);
        }
    }
}
