//! Makes a submission of each pupil's files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::clean_copy::CleanCopy;
use super::file_names::some_of;
use super::layout::{LayoutNotes, PupilFiles};
use super::submission::{Flaw, Submission};
use super::tree::Node;
use super::{file_names, layout, main_file, tree};
use crate::marking::WORDING;
use crate::marking::matching::Matcher;
use crate::marking::parallel::contained;
use crate::text::shortened;
use crate::wire::Msg;

/// Makes an empty folder, which lasts as long as the submissions are needed.
pub type NewFolder<'a> = &'a dyn Fn() -> Result<PathBuf>;

/// The submissions in order of name.
pub fn gather(
    paths: &[PathBuf],
    matcher: &Matcher,
    new_folder: NewFolder<'_>,
) -> Result<(Vec<Submission>, LayoutNotes)> {
    let (found, layout_notes) = layout::list(paths, matcher, &new_folder()?)?;
    let examined = found.iter().map(|found| Ok(examine(found, new_folder()?)));
    let mut submissions = examined.collect::<Result<Vec<_>>>()?;
    tell_namesakes_apart(&mut submissions);
    submissions
        .sort_by_cached_key(|submission| (submission.name.to_lowercase(), submission.name.clone()));
    Ok((submissions, layout_notes))
}

pub fn one(path: &Path, new_folder: NewFolder<'_>) -> Result<Submission> {
    Ok(examine(&layout::alone(path, &Matcher::new(&[]))?, new_folder()?))
}

/// Whatever goes wrong is this submission's flaw, and no other's.
fn examine(found: &PupilFiles, folder: PathBuf) -> Submission {
    let mut submission = Submission {
        name: shortened(&found.name, 100),
        origin: found.origin.clone(),
        folder,
        files: Vec::new(),
        passed_over: Vec::new(),
        main: Err(Flaw::Missing(WORDING.msg("empty-submission"))),
        notes: found.notes.clone(),
        doubt: None,
        clue: found.clue.clone(),
        is_loose_document: !found.is_signed && found.items.iter().all(Node::is_document),
    };
    match contained(|| fill(&mut submission, &found.items)) {
        Ok(Ok(())) => submission.is_loose_document &= submission.main.is_err(),
        Ok(Err(why)) | Err(why) => {
            // The room that it took may be needed for the others.
            let _ = fs::remove_dir_all(&submission.folder);
            (submission.files, submission.main) = (Vec::new(), Err(Flaw::Unusable(why)));
        }
    }
    submission
}

fn fill(submission: &mut Submission, items: &[Node]) -> Result<Result<(), Msg>> {
    let mut copy = match CleanCopy::of(items, &submission.folder) {
        Ok(copy) => copy,
        Err(why) => return Ok(Err(why)),
    };
    let programs = main_file::programs_in(&mut copy)?;
    if let Some(((main, language), others)) = programs.split_first() {
        submission.main = Ok((main.clone(), *language));
        submission.doubt = (!others.is_empty()).then(|| {
            let several = WORDING.msg("several-programs").with("main", shortened(main, 60));
            several.with("others", some_of(others.iter().map(|(file, _)| file)))
        });
    } else if let Some(why) = why_no_program(&copy) {
        submission.main = Err(Flaw::Unusable(why));
    }
    (submission.files, submission.passed_over) = (copy.files, copy.passed_over);
    submission.notes.extend(copy.notes);
    Ok(Ok(()))
}

/// None if nothing was handed in.
fn why_no_program(copy: &CleanCopy) -> Option<Msg> {
    let all = || copy.files.iter().chain(&copy.passed_over);
    let sealed = || all().filter(|file| file_names::is_sealed(file));
    let strange = || copy.files.iter().filter(|file| !file_names::is_document(file));
    Some(if sealed().next().is_some() {
        WORDING.msg("sealed").with("files", some_of(sealed()))
    } else if strange().next().is_some() {
        WORDING.msg("unknown-kind").with("files", some_of(strange()))
    } else {
        all().next()?;
        WORDING.msg("no-program").with("files", some_of(all()))
    })
}

/// Namesakes keep their platform's numbers, `ada.py` and `ada.cpp` their extensions, and
/// `v1/bot.py` and `v2/bot.py` their folders.
fn tell_namesakes_apart(submissions: &mut [Submission]) {
    let renamings: [fn(&Submission, usize) -> String; 4] = [
        |submission, _| match &submission.clue.number {
            Some(number) => format!("{} {number}", submission.name),
            None => submission.name.clone(),
        },
        |submission, _| shortened(&tree::file_name(Path::new(&submission.origin)), 100),
        |submission, _| shortened(&submission.origin, 200),
        |submission, nth| format!("{} ({nth})", submission.name),
    ];
    for rename in renamings {
        let names: Vec<String> =
            submissions.iter().map(|submission| submission.name.clone()).collect();
        for (index, submission) in submissions.iter_mut().enumerate() {
            let count =
                |names: &[String]| names.iter().filter(|&name| *name == submission.name).count();
            if count(&names) > 1 {
                submission.name = rename(submission, count(&names[..=index]));
            }
        }
    }
}
