//! `recess play`: the server in this process, for one player at the console.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::{Language, WORDING, block_on, signals, words};
use crate::engine::Materials;
use crate::games;
use crate::server::{Config, Joining, Server};
use crate::transport::console;

const WORD_GAME: &str = "verbosity";
const SECRET_FILE: &str = "secret.txt";
const CLUES_FILE: &str = "clues.txt";

#[derive(clap::Args)]
pub struct Flags {
    /// mastermind, sharo or verbosity
    game: String,
    /// The game's options, such as length=5 or level=hard. For verbosity, also a FILE that holds a secret and then its clues
    #[arg(value_name = "OPTION=VALUE|FILE")]
    args: Vec<String>,
    /// Verbosity puzzles, one a line: a secret and its clues
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    #[command(flatten)]
    language: Language,
}

pub fn run(flags: Flags) -> Result<()> {
    let is_option = |arg: &&String| arg.contains('=') && !Path::new(arg).is_file();
    let (options, files): (Vec<&String>, Vec<&String>) = flags.args.iter().partition(is_option);
    let is_word_game = games::find(&flags.game).is_some_and(|game| game.about().name == WORD_GAME);
    let puzzle_file = match files.as_slice() {
        [] => None,
        [file] if is_word_game && flags.words.is_none() => Some(Path::new(file)),
        [.., last] => bail!(
            "what is \"{last}\"? Options look like length=5, and only verbosity takes one FILE, without --words"
        ),
    };

    let is_solo = is_word_game
        && !options.iter().any(|it| it.starts_with("solo=") || it.starts_with("bots="));
    let mut join = vec![flags.game.as_str()];
    join.extend(options.iter().map(|option| option.as_str()).chain(is_solo.then_some("solo=yes")));
    let (join, lang) = (join.join(" "), flags.language.lang);
    let plan = Joining::parse(&join, "recess play").and_then(|joining| joining.plan(lang, lang));
    let plan = plan.map_err(|refusal| anyhow!(refusal.why.in_lang(lang)))?;

    let words = match puzzle_file {
        Some(path) => {
            ensure!(
                plan.terms.seating.most == 1,
                "the file game is for one player, so leave out solo= and bots="
            );
            let puzzle = words::read_puzzle(path)?;
            split_puzzle(path, &puzzle.secret, &puzzle.clues)?;
            let saved =
                WORDING.msg("puzzle-saved").with("secret", SECRET_FILE).with("clues", CLUES_FILE);
            writeln!(std::io::stdout(), "{}", saved.in_lang(lang))?;
            vec![puzzle]
        }
        None => words::read_list(flags.words.as_deref())?,
    };
    if let Some(path) = flags.words.filter(|_| words.iter().all(|puzzle| puzzle.clues.is_empty())) {
        bail!(
            "{}: no secret has clues, and playing alone needs them; add some after each secret",
            path.display()
        );
    }

    let single_game = puzzle_file.is_some();
    block_on(async {
        let stop_requested = signals::stop_requested()?;
        let server = Server::start(Config {
            materials: Materials { lang, words },
            single_game,
            ..Config::default()
        });
        let rewrite: Option<fn(String) -> String> = single_game.then_some(as_guess);
        let mut playing = tokio::spawn(console::play(server.clone(), join, rewrite));
        tokio::select! {
            _ = &mut playing => return Ok(()),
            () = stop_requested => server.stop().await,
        }
        Ok(playing.await?)
    })
}

/// In the file game even `help` or `quit` may be the secret.
fn as_guess(line: String) -> String {
    let lower = line.to_lowercase();
    if line.is_empty() || lower == "giveup" || lower.starts_with("guess ") {
        line
    } else {
        format!("GUESS {line}")
    }
}

fn split_puzzle(input: &Path, secret: &str, clues: &[String]) -> Result<()> {
    for output in [SECRET_FILE, CLUES_FILE] {
        ensure!(
            !same_file::is_same_file(input, output).unwrap_or(false),
            "the game writes {output} here, which would destroy {}; rename the puzzle, or play from another folder",
            input.display()
        );
    }
    let write = |output: &str, text: String| {
        std::fs::write(output, text + "\n").with_context(|| {
            format!("cannot write {output} here; play from a folder that you can write to")
        })
    };
    write(SECRET_FILE, secret.to_owned())?;
    write(CLUES_FILE, clues.join("\n"))
}
