//! What the marker found in one hand-in, in words that are fit for its pupil.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::engine::Estimate;

#[derive(Serialize, Deserialize)]
pub struct Assessment {
    pub hand_in: HandIn,
    pub findings: Findings,
}

#[derive(Default, Serialize, Deserialize)]
pub struct HandIn {
    /// The submission's, which may not be the pupil's.
    pub name: String,
    /// Its file or folder in a class's download.
    pub origin: String,
    pub files: Vec<String>,
    pub passed_over: Vec<String>,
    /// The program's, with the one that is run first.
    pub sources: Vec<Source>,
    pub are_sources_cut: bool,
    /// Of a program that came without source.
    pub checksum: Option<[u8; 32]>,
    /// How it was read, and which leniency its build needed.
    pub notes: Vec<String>,
    /// The first note says why the wrong program may have been chosen.
    pub is_doubtful: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Source {
    /// From the submission's folder.
    pub path: String,
    pub text: String,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Findings {
    /// Through no fault of the pupil's. The reason is for the teacher.
    NotRun {
        why: String,
    },
    /// With the start of what the compiler said, if anything.
    Unbuilt {
        status: Status,
        why: String,
        message: String,
    },
    /// Why a game could not be played.
    Unclear(Ruling),
    /// The remarks cost nothing.
    Played {
        checks: Vec<Check>,
        remarks: Vec<Ruling>,
    },
    Scored(Score),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Ok,
    Unclear,
    Crash,
    Timeout,
    Illegal,
    NoBuild,
    /// Nothing was handed in.
    Missing,
}

impl Status {
    /// As marks.csv has it.
    pub fn word(self) -> &'static str {
        ["ok", "unclear", "crash", "timeout", "illegal", "no-build", "missing"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Yes,
    No,
    /// The teacher must look.
    Unsure,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Check {
    pub name: String,
    pub about: String,
    pub ruling: Ruling,
}

/// A verdict, with its reason and the part of the run that shows it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Ruling {
    pub verdict: Verdict,
    pub why: String,
    /// The exam's name for the classic mistake that explains it.
    pub mistake: Option<String>,
    /// A remark that nearly every program gets. It stays out of the teacher's notes.
    pub is_for_pupil_alone: bool,
    pub transcript: Vec<Passage>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Passage {
    /// `matters` if the ruling rests on it.
    Exchange { typed: Option<String>, text: String, matters: bool },
    /// Our own words: what was left out, or how the program ended.
    Aside(String),
}

/// A bot's.
#[derive(Clone, Serialize, Deserialize)]
pub struct Score {
    pub status: Status,
    pub estimate: Estimate,
    /// The score as it is written, and the rest of the sentence that it begins.
    pub headline: [String; 2],
    pub method: Vec<String>,
    pub warnings: Vec<String>,
    /// Why it rests on fewer games than the others' scores.
    pub doubt: Option<String>,
    pub chapters: Vec<Chapter>,
}

/// Games with one kind of fault, or the worst of those with none.
#[derive(Clone, Serialize, Deserialize)]
pub struct Chapter {
    pub heading: String,
    pub games: Vec<Game>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Game {
    pub heading: String,
    pub seat: usize,
    pub fault: Option<String>,
    /// A line for each that the program read, after `< `, and for each that it printed, after `> `.
    pub exchange: String,
    /// The end of its standard error.
    pub errors: String,
    /// The command that plays it again.
    pub replay: Option<String>,
}

/// As much of an assessment as a mark and the class's grid need.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Summary {
    pub status: Status,
    pub not_run: Option<String>,
    pub verdicts: BTreeMap<String, Verdict>,
    pub mistakes: BTreeMap<String, String>,
    pub estimate: Option<Estimate>,
    pub doubts: Vec<String>,
}

impl Assessment {
    pub fn summary(&self) -> Summary {
        let HandIn { notes, is_doubtful, .. } = &self.hand_in;
        let mut summary = Summary {
            status: Status::Ok,
            not_run: None,
            verdicts: BTreeMap::new(),
            mistakes: BTreeMap::new(),
            estimate: None,
            doubts: Vec::from_iter(notes.first().filter(|_| *is_doubtful).cloned()),
        };
        match &self.findings {
            Findings::NotRun { why } => {
                (summary.status, summary.not_run) = (Status::NoBuild, Some(why.clone()));
            }
            Findings::Unbuilt { status, .. } => summary.status = *status,
            Findings::Unclear(_) => summary.status = Status::Unclear,
            Findings::Played { checks, .. } => {
                for Check { name, ruling, .. } in checks {
                    summary.verdicts.insert(name.clone(), ruling.verdict);
                    summary.mistakes.extend(ruling.mistake.clone().map(|it| (name.clone(), it)));
                }
            }
            Findings::Scored(score) => {
                (summary.status, summary.estimate) = (score.status, Some(score.estimate));
                summary.doubts.extend(score.doubt.clone());
            }
        }
        summary
    }
}
