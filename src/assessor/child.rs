//! Another recess as the server's child, with lines of JSON each way, and marking an attempt in one.

use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines};
use tokio::process::{ChildStdin, ChildStdout, Command};
use tokio::time::timeout;

use super::WORDING;
use crate::course::{Assessment, Findings, HandIn, WorkFile};
use crate::marking::own_program;
use crate::wire::Lang;

/// For feedback, and for a bot's final marking.
const MOST_MINUTES: [u64; 2] = [15, 240];

/// One attempt to mark.
#[derive(Serialize, Deserialize)]
pub struct Order {
    pub assignment: String,
    pub files: Vec<WorkFile>,
    pub seed: u64,
    pub is_final: bool,
    pub lang: Lang,
    /// The server's data folder. Nothing is run if a program could read it.
    pub data: String,
}

/// The child's last line. Those before it are the pipeline's events.
#[derive(Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum FromMarker {
    Assessed(Box<Assessment>),
    Failed {
        why: String,
    },
    #[serde(other)]
    Event,
}

pub async fn assess(order: Order) -> Assessment {
    let minutes = MOST_MINUTES[usize::from(order.is_final)];
    let why = match timeout(Duration::from_secs(60 * minutes), run(&order)).await {
        Ok(Ok(assessment)) => return assessment,
        Ok(Err(error)) => WORDING.msg("marker-failed").with("why", format!("{error:#}")),
        Err(_) => WORDING.msg("marker-too-slow").with("minutes", minutes),
    };
    let files = order.files.into_iter().map(|file| file.path).collect();
    let findings = Findings::NotRun { why: why.in_lang(order.lang) };
    Assessment { hand_in: HandIn { files, ..HandIn::default() }, findings }
}

async fn run(order: &Order) -> Result<Assessment> {
    let mut child = Child::start("marker", order).await?;
    loop {
        match child.next().await? {
            FromMarker::Assessed(assessment) => return Ok(*assessment),
            FromMarker::Failed { why } => bail!(why),
            FromMarker::Event => {}
        }
    }
}

/// Dropping it closes its input, at which it ends its programs and itself.
pub struct Child {
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
    process: tokio::process::Child,
}

impl Child {
    pub(super) async fn start(subcommand: &str, order: &impl Serialize) -> Result<Child> {
        let mut command = Command::new(own_program()?);
        command.arg(subcommand).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        // Ctrl-C in the server's window must not look like the child's own failure.
        #[cfg(unix)]
        command.process_group(0);
        let mut process = command.spawn()?;
        let (input, output) =
            process.stdin.take().zip(process.stdout.take()).context("no pipes")?;
        let mut child = Child { input, output: BufReader::new(output).lines(), process };
        child.send(order).await.map(|()| child)
    }

    pub async fn send(&mut self, message: &impl Serialize) -> Result<()> {
        Ok(self.input.write_all((serde_json::to_string(message)? + "\n").as_bytes()).await?)
    }

    pub async fn next<T: DeserializeOwned>(&mut self) -> Result<T> {
        match self.output.next_line().await? {
            Some(line) => Ok(serde_json::from_str(&line)?),
            None => bail!("{}", self.process.wait().await?),
        }
    }
}
