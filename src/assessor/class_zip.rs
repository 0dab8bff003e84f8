//! A whole class's work as one zip: reading another platform's, and writing ours.

use std::collections::HashSet;
use std::fs;
use std::io::{Seek, Write};

use anyhow::Result;
use regex::regex;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::WORDING;
use crate::classes::Pupil;
use crate::course::{Upload, Work, WorkFile};
use crate::files;
use crate::marking::{Flaw, Match, SortedOut, Submission, sort_out};
use crate::players::names::PupilId;
use crate::wire::Msg;

pub const MOST_BYTES: usize = 256 << 20;

/// What one pupil seems to have handed in.
pub struct Found {
    /// Its file or folder in the zip.
    pub origin: String,
    /// Or why it cannot be an attempt.
    pub upload: Result<Upload, Msg>,
    /// The likeliest first.
    pub perhaps: Vec<PupilId>,
    /// It is the first one's beyond doubt.
    pub is_certain: bool,
    /// That pupil's last attempt is one that they handed in here, and may be the newer.
    pub has_own: bool,
    pub participant: Option<String>,
}

/// As the matcher knows them: by name, number, address, and any number that Moodle gave them.
pub(super) fn as_listed(class: &[(&Pupil, Work)]) -> Vec<files::Pupil> {
    let listed = |(pupil, work): &(&Pupil, Work)| {
        let listing = pupil.listing.clone().unwrap_or_default();
        let participant = work.participant.as_ref().map(|number| format!("Participant {number}"));
        let cells = [listing.number, listing.email, participant.unwrap_or_default()];
        let details = cells.map(|cell| ("".into(), cell)).into();
        files::Pupil { person: pupil.person.clone(), name: pupil.name.shown().to_owned(), details }
    };
    class.iter().map(listed).collect()
}

/// It runs nothing, and the same file always gives the same rows. The remarks are on the whole.
pub fn read(name: &str, bytes: &[u8], class: &[(&Pupil, Work)]) -> Result<(Vec<Found>, Vec<Msg>)> {
    let folder = tempfile::Builder::new().prefix("recess-").tempdir()?;
    let path = folder.path().join(file_name(name));
    fs::write(&path, bytes)?;
    let new_folder = || Ok(tempfile::tempdir_in(&folder)?.keep());
    let SortedOut { submissions, remarks } = sort_out(&path, &as_listed(class), &new_folder)?;
    let found = |(submission, whose): &(Submission, Match)| {
        let (rows, is_exact) = match whose {
            Match::Pupil { index, is_exact } => (std::slice::from_ref(index), *is_exact),
            Match::Doubt(some) => (&some[..], false),
        };
        let has_rival = submissions.iter().filter(|(_, other)| other == whose).count() > 1;
        let is_moodles = submission.origin.contains("_assignsubmission_");
        Ok(Found {
            origin: if submission.origin == path.to_string_lossy() {
                name
            } else {
                &submission.origin
            }
            .into(),
            upload: upload(submission)?,
            perhaps: rows.iter().map(|&row| class[row].0.id).collect(),
            has_own: rows
                .first()
                .and_then(|&row| class[row].1.last())
                .is_some_and(|it| !it.is_imported),
            is_certain: is_exact && !has_rival,
            participant: submission.number().filter(|_| is_moodles).map(str::to_owned),
        })
    };
    Ok((submissions.iter().map(found).collect::<Result<_>>()?, remarks))
}

fn upload(submission: &Submission) -> Result<Result<Upload, Msg>> {
    if let (Err(Flaw::Missing(why) | Flaw::Unusable(why)), []) =
        (&submission.main, &submission.files[..])
    {
        return Ok(Err(why.clone()));
    }
    let file = |path: &String| {
        Ok(WorkFile { path: path.clone(), bytes: fs::read(submission.folder.join(path))? })
    };
    Ok(Upload::new(submission.files.iter().map(file).collect::<Result<_>>()?))
}

/// One that every file system takes.
pub(super) fn file_name(text: &str) -> String {
    let name = regex!(r#"[/\\:*?"<>|\p{Cc}]"#).replace_all(text, " ");
    let name: String = name.trim_matches([' ', '.', '~']).chars().take(60).collect();
    if name.is_empty() { "work".to_owned() } else { name }
}

/// A folder for each pupil, inside one that has the `title`.
pub fn write<'a>(
    title: &str,
    class: impl Iterator<Item = Result<(&'a Pupil, Vec<WorkFile>)>>,
    out: impl Write + Seek,
) -> Result<()> {
    let (mut zip, mut taken) = (ZipWriter::new(out), HashSet::new());
    for row in class {
        let (pupil, files) = row?;
        let mut name = file_name(&pupil.person.full_name());
        if !taken.insert(name.to_lowercase()) {
            name = format!("{name} ({})", pupil.name.shown());
        }
        for WorkFile { path, bytes } in files {
            let path = format!("{}/{name}/{path}", file_name(title));
            zip.start_file(path, SimpleFileOptions::default())?;
            zip.write_all(&bytes)?;
        }
    }
    Ok(zip.finish().map(drop)?)
}

pub fn unreadable(error: &anyhow::Error) -> Msg {
    WORDING.msg("bundle-unreadable").with("why", error.root_cause().to_string())
}
