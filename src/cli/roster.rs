//! `recess roster`: making or updating a class, and its sheet of keys to cut into slips.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::language::Language;
use super::list_file::{self, FileEncoding};
use super::{DataFolder, WORDING, class_import, data};
use crate::classes::{Class, Pupil, Stage};
use crate::players::keys::Key;
use crate::players::naming;
use crate::store::Records;
use crate::wire::{Lang, Value};

#[derive(clap::Args)]
pub struct Flags {
    /// The class list: .xlsx, .ods or CSV
    file: PathBuf,
    /// The class to make or update, such as 3A [default: the first class]
    #[arg(long, value_name = "NAME")]
    class: Option<String>,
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

struct Slip {
    full_name: String,
    /// What comes before the line that they type.
    instruction: String,
    name: String,
    key: String,
}

pub fn run(flags: &Flags) -> Result<()> {
    let source = flags.encoding.source(&flags.file, flags.language.lang);
    let list = source.read_list(naming::class_list)?;
    if let Some(path) = &flags.html {
        ensure!(
            !same_file::is_same_file(path, &flags.file).unwrap_or(false),
            "--html would overwrite the class list; choose another name"
        );
        flags.data.check_not_ours(path)?;
    }
    let (teacher_key, folder) = (flags.data.teacher_key()?, flags.data.path()?);
    let mut records = Records::open_beside_any_server(&folder)?;
    let imported =
        class_import::import(&mut records, (source, &list), flags.class.as_deref(), teacher_key);
    drop(records);
    data::own_files().for_each(|name| data::give_to_folders_owner(&folder.join(name)));
    let class_import::Imported { class, news, doubts, is_refused } = imported?;
    anyhow::ensure!(!is_refused, news.iter().map(|it| source.say(it)).collect::<String>());
    let written = write_slips(flags, &class, teacher_key);
    // Last, or the slips would push the remarks off the screen.
    list_file::print_remarks(source, &list)?;
    let archived = WORDING.msg("class-is-archived").with("class", &class.name);
    for remark in
        news.iter().chain(&doubts).chain((class.stage == Stage::Archived).then_some(&archived))
    {
        writeln!(std::io::stderr(), "{}", source.say(remark))?;
    }
    written
}

fn write_slips(flags: &Flags, class: &Class, teacher_key: Key) -> Result<()> {
    let lang = flags.language.lang;
    let slips = class.listed().map(|Pupil { name, person, lock, .. }| {
        let key = lock.key(teacher_key);
        let words = if key.is_some() { WORDING.msg("slip") } else { WORDING.msg("slip-own-key") };
        Slip {
            full_name: person.full_name(),
            instruction: words.in_lang(lang),
            name: name.shown().clone(),
            key: key.map_or_else(|| "...".to_owned(), String::from),
        }
    });

    let Some(path) = &flags.html else {
        let cut = "- ".repeat(36);
        let as_text = |Slip { full_name, instruction, name, key }| {
            format!("{full_name}\n{instruction}  NAME {name} {key}\n{cut}\n")
        };
        return Ok(std::io::stdout().write_all(slips.map(as_text).collect::<String>().as_bytes())?);
    };
    crate::files::write_whole(path, page(slips, lang))
        .with_context(|| format!("cannot write {}", path.display()))?;
    let written = WORDING.msg("slips-written").with("file", Value::text(path.display()));
    Ok(writeln!(std::io::stderr(), "{}", written.in_lang(lang))?)
}

fn page(slips: impl Iterator<Item = Slip>, lang: Lang) -> String {
    let escape = |text: String| text.replace('&', "&amp;").replace('<', "&lt;");
    let [boxes, name_box, key_box] =
        ["slip-boxes", "name-box", "key-box"].map(|id| WORDING.msg(id).in_lang(lang));
    let slip = |Slip { full_name, instruction, name, key }| {
        let [who, words, name] = [full_name, instruction, name].map(escape);
        format!(
            "<section><h2>{who}</h2><p>{words}</p><code>NAME {name} {key}</code><p>{boxes}</p>\
             <label>{name_box}<code>{name}</code></label>\
             <label>{key_box}<code>{key}</code></label></section>\n"
        )
    };
    include_str!("keys.html").replace("<!-- slips -->", &slips.map(slip).collect::<String>())
}
