//! What the check says of one program, as data in the job's language.

use itertools::Itertools;

use super::WORDING;
use super::finding::{Finding, Outcome};
use super::speech::{Exchange, State};
use crate::course::{Check, Findings, Passage, Ruling};
use crate::wire::{Lang, Msg};

/// Exchanges that are kept before each one that matters: about a game.
const CONTEXT: usize = 14;
const MOST_EXCHANGES: usize = 30;
/// Of a long reply's start, and of its end, where the prompt or the error is.
const LINES_KEPT: usize = 12;
const MOST_CHARACTERS: usize = 2000;

/// `titles` has each check's name and what it asks.
pub fn findings(outcome: &Outcome, titles: &[(&str, String)], lang: Lang) -> Findings {
    let ruling = |finding: &Finding| Ruling {
        verdict: finding.verdict,
        why: finding.why.iter().map(|msg| msg.in_lang(lang)).join(" "),
        mistake: finding.mistake.map(str::to_owned),
        is_for_pupil_alone: finding.is_for_pupil_alone,
        transcript: passages(&finding.transcript, lang),
    };
    let check = |judged: &[(&str, Finding)], (name, about): &(&str, String)| {
        let unjudged = Finding::unsure(WORDING.msg("not-judged"));
        let finding = judged.iter().find(|(it, _)| it == name).map_or(&unjudged, |(_, it)| it);
        Check { name: (*name).to_owned(), about: about.clone(), ruling: ruling(finding) }
    };
    match outcome {
        Outcome::Played { checks, remarks } => Findings::Played {
            checks: titles.iter().map(|title| check(checks, title)).collect(),
            remarks: remarks.iter().map(ruling).collect(),
        },
        Outcome::Unclear(finding) => Findings::Unclear(ruling(finding)),
    }
}

/// The part of a transcript that is shown, short enough to follow.
fn passages(all: &[(Exchange, bool)], lang: Lang) -> Vec<Passage> {
    let aside = |msg: Msg| Passage::Aside(msg.in_lang(lang));
    let has_marks = all.iter().any(|(_, matters)| *matters);
    let is_kept = |at: usize| {
        let is_near = all[at..].iter().take(CONTEXT).any(|(_, matters)| *matters);
        let is_start = all[at].0.typed.is_none() || (!has_marks && at < MOST_EXCHANGES);
        all.len() <= MOST_EXCHANGES || is_near || is_start
    };
    let mut passages = Vec::new();
    for (at, &(Exchange { ref typed, ref text, state }, matters)) in all.iter().enumerate() {
        if !is_kept(at) {
            let begins_gap = at == 0 || is_kept(at - 1);
            passages.extend(begins_gap.then(|| aside(WORDING.msg("left-out-here"))));
            continue;
        }
        passages.extend((typed.is_none() && at > 0).then(|| aside(WORDING.msg("new-run"))));
        passages.push(Passage::Exchange { typed: typed.clone(), text: abridged(text), matters });
        let ending = match state {
            State::Asking => continue,
            State::Ended => "ended",
            State::Crashed => "crashed",
            State::Looping => "looping",
            State::Stalled => "stalled",
        };
        passages.push(aside(WORDING.msg("state").with("state", ending)));
    }
    passages
}

fn abridged(text: &str) -> String {
    let mut lines: Vec<&str> = text.split('\n').collect();
    if lines.len() > 2 * LINES_KEPT {
        lines.splice(LINES_KEPT..lines.len() - LINES_KEPT, ["..."]);
    }
    let text = lines.join("\n");
    let cut = text.char_indices().nth(MOST_CHARACTERS);
    cut.map(|(cut, _)| format!("{}...", &text[..cut])).unwrap_or(text)
}
