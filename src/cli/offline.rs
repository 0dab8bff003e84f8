//! `recess play`: the server in this process, for one player at the console.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};

use super::language::Language;
use super::list_file::FileEncoding;
use super::runtime::block_on;
use super::words;
use crate::server::{Config, Server};
use crate::signals;
use crate::table::join_request::JoinRequest;
use crate::transport::console;
use crate::{check, games};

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
    /// Play a verbosity match at this computer, each turn on another pupil's program from this folder or zip
    #[arg(long, value_name = "DIR", conflicts_with = "words")]
    programs: Option<PathBuf>,
    #[command(flatten)]
    confinement: super::confinement::Flag,
    #[command(flatten)]
    encoding: FileEncoding,
    #[command(flatten)]
    language: Language,
}

pub fn run(flags: Flags) -> Result<()> {
    if let Some(programs) = &flags.programs {
        return check::play_match(
            &flags.game,
            programs,
            &flags.args.join(" "),
            flags.confinement.into(),
            flags.language.lang,
        );
    }
    let is_option = |arg: &&String| arg.contains('=') && !Path::new(arg).is_file();
    let (options, files): (Vec<&String>, Vec<&String>) = flags.args.iter().partition(is_option);
    let reader = games::find(&flags.game).and_then(|game| game.file_reader());
    let game_file = match files.as_slice() {
        [] => None,
        [file] if reader.is_some() && flags.words.is_none() => Some(Path::new(file)),
        [.., last] => {
            let readers = games::menu().filter(|game| game.file_reader().is_some());
            bail!(
                "what is \"{last}\"? Options look like length=5, and only {} takes one FILE, without --words",
                readers.map(|game| game.about().name).collect::<Vec<_>>().join(" or ")
            )
        }
    };

    let mut options: Vec<String> = options.into_iter().cloned().collect();
    if let Some(reader) = reader {
        reader.add_offline_options(&mut options);
    }
    let (join, lang) = ([vec![flags.game], options].concat().join(" "), flags.language.lang);
    let plan =
        JoinRequest::parse(&join, "recess play").and_then(|request| request.plan(lang, lang));
    let plan = plan.map_err(|refusal| anyhow!(refusal.why.in_lang(lang)))?;

    let word_list = flags.words.as_deref().map(|path| flags.encoding.source(path, lang));
    let (mut materials, remarks) = words::read_materials(lang, word_list)?;
    if let Some((reader, source)) = reader.zip(word_list) {
        reader.check_offline_words(source, &materials)?;
        writeln!(std::io::stderr(), "{}", remarks.join("\n"))?;
    }
    let mut rewrite = None;
    if let Some((reader, path)) = reader.zip(game_file) {
        let game =
            reader.read_game(flags.encoding.source(path, lang), &plan.terms, &mut materials)?;
        writeln!(std::io::stdout(), "{}", game.notice.in_lang(lang))?;
        rewrite = Some(game.rewrite);
    }

    block_on(async {
        let stop_requested = signals::stop_requested()?;
        let server = Server::start(Config {
            lang,
            materials: Some(materials),
            single_game: rewrite.is_some(),
            ..Config::default()
        });
        let mut playing = tokio::spawn(console::play(server.clone(), join, rewrite));
        tokio::select! {
            _ = &mut playing => return Ok(()),
            _ = stop_requested => server.stop().await,
        }
        Ok(playing.await?)
    })
}
