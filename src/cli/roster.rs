//! `recess roster`: the sheet of keys, to print and cut into slips.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::reading::{self, FileEncoding};
use super::{DataFolder, Language, WORDING};
use crate::players::keys::Claim;
use crate::players::names::Name;
use crate::players::roster::Roster;
use crate::store;
use crate::wire::{Msg, Value};

#[derive(clap::Args)]
pub struct Flags {
    /// The class list that the server gets with --roster
    file: PathBuf,
    /// Write a page to print from a browser [default: plain text on standard output]
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    encoding: FileEncoding,
    #[command(flatten)]
    data: DataFolder,
    #[command(flatten)]
    language: Language,
}

/// A pupil's full name, an instruction, and the line that they type.
type Slip = [String; 3];

pub fn run(flags: &Flags) -> Result<()> {
    let source = flags.encoding.source(&flags.file, flags.language.lang);
    let list = Roster::read_list(source)?;
    let roster = Roster::of(&list, flags.data.teacher_key()?);
    // Last, or the slips would push the remarks off the screen.
    let written = write_slips(flags, &roster);
    reading::print_remarks(source, &list)?;
    written
}

fn write_slips(flags: &Flags, roster: &Roster) -> Result<()> {
    let claims: Vec<Claim> = store::stored_claims(&flags.data.path()?)?;
    // A second Marco changes the first one's name, and with it his key.
    let is_new = |name: &&Name| claims.iter().all(|claim| claim.player != name.player());
    let new: Vec<&String> =
        roster.0.iter().map(|pupil| &pupil.name).filter(is_new).map(Name::shown).collect();
    let remark = |msg: Msg| writeln!(std::io::stderr(), "{}", msg.in_lang(flags.language.lang));
    if (1..roster.0.len()).contains(&new.len()) {
        remark(WORDING.msg("slips-new").with("names", Value::list(new)))?;
    }
    let is_listed = |claim: &&Claim| roster.0.iter().any(|it| it.name.player() == claim.player);
    if 2 * claims.iter().filter(is_listed).count() < claims.len() {
        remark(WORDING.msg("other-class"))?;
    }
    let slips = roster.0.iter().map(|pupil| {
        let has_other_key = claims
            .iter()
            .any(|it| it.player == pupil.name.player() && it.key_hash != pupil.key.digest());
        let (words, key) = if has_other_key {
            ("slip-own-key", "...".to_owned())
        } else {
            ("slip", pupil.key.to_string())
        };
        [
            pupil.full_name.clone(),
            WORDING.msg(words).in_lang(flags.language.lang),
            format!("NAME {} {key}", pupil.name.shown()),
        ]
    });

    let Some(path) = &flags.html else {
        let text: String = slips
            .map(|[who, words, line]| format!("{who}\n{words}  {line}\n{}\n", "- ".repeat(36)))
            .collect();
        return Ok(std::io::stdout().write_all(text.as_bytes())?);
    };
    ensure!(
        !same_file::is_same_file(path, &flags.file).unwrap_or(false),
        "--html would overwrite the class list; choose another name"
    );
    flags.data.check_not_ours(path)?;
    std::fs::write(path, page(slips))
        .with_context(|| format!("cannot write {}", path.display()))?;
    Ok(remark(WORDING.msg("slips-written").with("file", Value::text(path.display())))?)
}

fn page(slips: impl Iterator<Item = Slip>) -> String {
    let escape = |text: String| text.replace('&', "&amp;").replace('<', "&lt;");
    let slip = |slip: Slip| {
        let [who, words, line] = slip.map(escape);
        format!("<section><h2>{who}</h2><p>{words}</p><code>{line}</code></section>\n")
    };
    include_str!("keys.html").replace("<!-- slips -->", &slips.map(slip).collect::<String>())
}
