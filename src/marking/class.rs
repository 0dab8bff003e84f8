//! Everybody who gets a row: each submission, and each pupil of the class list who has none.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::matching::{Match, Matcher};
use super::sandbox::Sandbox;
use super::submissions::{LayoutNotes, NewFolder, Submission};
use super::{WORDING, submissions};
use crate::files::{List, Pupil, Source};
use crate::players::naming;
use crate::text::shortened;
use crate::wire::{Msg, Value};

pub struct Class {
    /// In order of name.
    pub members: Vec<Member>,
    /// Of the class list's other columns.
    pub headings: Vec<String>,
    /// What the teacher should look into: doubtful matches, and files that were left out.
    pub remarks: Vec<Msg>,
}

pub struct Member {
    /// The pupil's, or the submission's if that is all that is certain. It is safe to show.
    pub name: String,
    /// A cell for each of the class's headings.
    pub details: Vec<String>,
    /// A key that sorts as a register does, if they are on the class list.
    pub register_order: Option<String>,
    pub submission: Option<Submission>,
    /// Any doubt about whose work it is. It may name other pupils.
    pub ownership: Option<Msg>,
}

impl Class {
    /// One path that is a folder or a zip is the class. Otherwise each path is a submission.
    pub fn gather(
        paths: &[PathBuf],
        roster: Option<Source<'_>>,
        sandbox: &Sandbox,
    ) -> Result<Class> {
        let list = roster.map(|source| source.read_list(naming::class_list)).transpose()?;
        let on_list = list.as_ref().map(List::all_remarks).unwrap_or_default();
        let pupils = list.map(List::into_readings);
        let matcher = Matcher::new(pupils.as_deref().unwrap_or_default());
        let (submissions, LayoutNotes { mut left_out, remarks }) =
            submissions::gather(paths, &matcher, &|| sandbox.new_folder())?;
        ensure!(
            !submissions.is_empty(),
            "there are no submissions in {}; give the folder or zip that holds the pupils' programs",
            paths.first().map_or(Path::new("."), PathBuf::as_path).display()
        );
        let mut class = match pupils {
            Some(pupils) => Class::matched(submissions, &pupils, &matcher, &mut left_out),
            None => Class::unmatched(submissions),
        };
        for member in &class.members {
            let doubt = member.submission.as_ref().and_then(|submission| submission.doubt.clone());
            class.remarks.extend(doubt.map(|doubt| member.about(doubt)));
        }
        class.remarks.extend(remarks);
        class.remarks.extend(remark_on(left_out));
        class.remarks.extend(on_list.into_iter().map(|it| WORDING.msg("on-list").with("what", it)));
        class.members.sort_by_cached_key(|member| member.name.to_lowercase());
        Ok(class)
    }

    /// A class of one, even if `path` is a folder or a zip.
    pub fn of_one(path: &Path, new_folder: NewFolder<'_>) -> Result<Class> {
        Ok(Class::unmatched(vec![submissions::one(path, new_folder)?]))
    }

    fn unmatched(submissions: Vec<Submission>) -> Class {
        let members = submissions.into_iter().map(|submission| Member::of(submission, 0)).collect();
        Class { members, headings: Vec::new(), remarks: Vec::new() }
    }

    fn matched(
        submissions: Vec<Submission>,
        pupils: &[Pupil],
        matcher: &Matcher,
        left_out: &mut Vec<String>,
    ) -> Class {
        let columns = pupils.first().map_or(&[][..], |pupil| &pupil.details);
        let headings: Vec<String> =
            columns.iter().map(|(heading, _)| heading.to_string()).collect();
        let details = |pupil: &Pupil| pupil.details.iter().map(|(_, cell)| cell.clone()).collect();
        let matches = settled(&submissions, matcher);
        let count = |pupil: usize| {
            let is_theirs =
                |it: &&Match| matches!(it, Match::Pupil { index, .. } if *index == pupil);
            matches.iter().filter(is_theirs).count()
        };

        let (mut members, mut remarks) = (Vec::new(), Vec::new());
        let mut perhaps: Vec<Vec<String>> = vec![Vec::new(); pupils.len()];
        for (submission, found) in submissions.into_iter().zip(&matches) {
            let is_spare =
                matches!(found, Match::Doubt(some) if some.iter().all(|&it| count(it) > 0));
            if submission.is_loose_document && is_spare {
                left_out.push(shortened(&submission.origin, 60));
                continue;
            }
            let inexact = WORDING.msg("inexact").with("submission", &submission.name);
            let mut member = Member::of(submission, headings.len());
            let doubt = match found {
                &Match::Pupil { index, is_exact } => {
                    member.details = details(&pupils[index]);
                    member.register_order = Some(pupils[index].person.register_order());
                    let (pupil, count) = (&pupils[index].person.full_name(), count(index));
                    if count == 1 {
                        member.name.clone_from(pupil);
                    }
                    let several = WORDING.msg("several-submissions").with("pupil", pupil);
                    (count > 1)
                        .then(|| several.with("count", count))
                        .or((!is_exact).then_some(inexact))
                }
                Match::Doubt(some) if some.is_empty() => Some(WORDING.msg("nobodys")),
                Match::Doubt(some) => {
                    some.iter().for_each(|&index| perhaps[index].push(member.name.clone()));
                    let names =
                        Value::list(some.iter().map(|&index| pupils[index].person.full_name()));
                    Some(WORDING.msg("doubtful").with("pupils", names))
                }
            };
            if let Some(doubt) = doubt {
                remarks.push(member.about(doubt.clone()));
                member.ownership = Some(doubt);
            }
            members.push(member);
        }
        for (index, pupil) in pupils.iter().enumerate().filter(|&(index, _)| count(index) == 0) {
            let note = match &perhaps[index][..] {
                [] => WORDING.msg("nothing-handed-in"),
                some => WORDING.msg("perhaps-handed-in").with("submissions", Value::list(some)),
            };
            members.push(Member {
                name: pupil.person.full_name(),
                details: details(pupil),
                register_order: Some(pupil.person.register_order()),
                submission: None,
                ownership: Some(note),
            });
        }
        Class { members, headings, remarks }
    }
}

/// A class's download.
pub struct SortedOut {
    /// Each with whose it may be.
    pub submissions: Vec<(Submission, Match)>,
    pub remarks: Vec<Msg>,
}

pub fn sort_out(download: &Path, pupils: &[Pupil], new_folder: NewFolder<'_>) -> Result<SortedOut> {
    let matcher = Matcher::new(pupils);
    let (submissions, LayoutNotes { left_out, mut remarks }) =
        submissions::gather(&[download.to_owned()], &matcher, new_folder)?;
    remarks.extend(remark_on(left_out));
    let matches = settled(&submissions, &matcher);
    Ok(SortedOut { submissions: submissions.into_iter().zip(matches).collect(), remarks })
}

fn remark_on(left_out: Vec<String>) -> Option<Msg> {
    (!left_out.is_empty()).then(|| WORDING.msg("left-out").with("files", Value::list(left_out)))
}

/// A match that is not exact, or of what is no program, gives way to a better one for that pupil.
fn settled(submissions: &[Submission], matcher: &Matcher) -> Vec<Match> {
    let clues: Vec<_> = submissions.iter().map(|submission| &submission.clue).collect();
    let claim = |(found, submission): (&Match, &Submission)| match *found {
        Match::Pupil { index, is_exact } => {
            Some((index, (!submission.is_loose_document, is_exact, submission.main.is_ok())))
        }
        Match::Doubt(_) => None,
    };
    let mut matches = matcher.match_all(&clues);
    let claims: Vec<_> = matches.iter().zip(submissions).map(claim).collect();
    for (found, &claim) in matches.iter_mut().zip(&claims) {
        let Some((pupil, strength)) = claim else { continue };
        if claims.iter().flatten().any(|&(other, theirs)| other == pupil && theirs > strength) {
            *found = Match::Doubt(vec![pupil]);
        }
    }
    matches
}

impl Member {
    fn of(submission: Submission, columns: usize) -> Member {
        Member {
            name: submission.name.clone(),
            details: vec![String::new(); columns],
            register_order: None,
            ownership: None,
            submission: Some(submission),
        }
    }

    pub fn about(&self, what: Msg) -> Msg {
        WORDING.msg("about").with("name", &self.name).with("what", what)
    }
}
