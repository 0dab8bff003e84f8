//! Feedback for a terminal. Each line of a program's has a margin, so that none can pass for ours.

use super::{Feedback, Verdicts, in_words, not_played, overruling, total, verdict_of};
use crate::course::{Check, Findings, Passage, Ruling, Score, Verdict, WORDING};
use crate::text::plain;
use crate::wire::Lang;

const WIDTH: usize = 78;

impl Feedback<'_> {
    pub fn text(&self) -> String {
        let opening = self.opening().into_iter().map(|it| filled(&it.in_lang(self.lang)));
        plain(&(opening.collect::<String>() + &self.text_after_receipt()))
    }

    /// For someone who has been given the receipt already.
    pub fn text_after_receipt(&self) -> String {
        let (lang, mut text) = (self.lang, String::new());
        for (about, verdict) in self.verdicts_by_hand() {
            text += &format!("  {:<4}{}\n", in_words(verdict, lang), about.in_lang(lang));
        }
        if let Some(assessment) = self.assessment {
            text += &format!("\n{}", findings(&assessment.findings, &self.verdicts(), lang));
            let comparison = self.comparison().map(|it| it.in_lang(lang));
            let notes = comparison.iter().chain(&assessment.hand_in.notes);
            text.extend(notes.map(|note| format!("\n{}", filled(note))));
        }
        if let Some(returned) = self.returned {
            text += "\n";
            text.extend(self.mark(returned).iter().map(|it| filled(&it.in_lang(lang))));
            let lines = self.lines.iter().map(|it| self.comment_on_line(it).in_lang(lang));
            let comments = [returned.review.comment.clone()].into_iter().chain(lines);
            text.extend(comments.filter(|it| !it.is_empty()).map(|it| indented(&it)));
        }
        plain(&text)
    }
}

pub fn findings(findings: &Findings, teachers: &Verdicts, lang: Lang) -> String {
    match findings {
        Findings::NotRun { .. } => filled(&WORDING.msg("not-run").in_lang(lang)),
        Findings::Unbuilt { why, message, .. } => filled(why) + &quoted(message.lines()),
        Findings::Unclear(ruling) => filled(&not_played().in_lang(lang)) + &evidence(ruling),
        Findings::Played { checks, remarks } => played(checks, remarks, teachers, lang),
        Findings::Scored(score) => scored(score, lang),
    }
}

fn played(checks: &[Check], remarks: &[Ruling], teachers: &Verdicts, lang: Lang) -> String {
    let verdict = |check| verdict_of(check, teachers);
    let mut text = total(checks.iter().map(verdict)).in_lang(lang) + "\n";
    for check @ Check { name, about, .. } in checks {
        text += &format!("  {:<4}{name:<9}{about}\n", in_words(verdict(check), lang));
    }
    for check in checks {
        let why = overruling(check, teachers, lang).map(|it| indented(&it));
        let why = why.or_else(|| (verdict(check) != Verdict::Yes).then(|| evidence(&check.ruling)));
        let heading = format!("\n{}: {}\n", check.name, in_words(verdict(check), lang));
        text.extend(why.map(|why| heading + &why));
    }
    if !remarks.is_empty() {
        text += &format!("\n{}\n", WORDING.msg("remarks").in_lang(lang));
        text.extend(remarks.iter().map(|remark| indented(&remark.why)));
    }
    text
}

fn scored(score: &Score, lang: Lang) -> String {
    let mut text = filled(&score.headline.join(" "));
    let paragraphs = score.method.iter().chain(&score.warnings).chain(&score.doubt);
    text.extend(paragraphs.map(|paragraph| filled(paragraph)));
    for chapter in &score.chapters {
        for game in &chapter.games {
            let Some(fault) = &game.fault else { continue };
            text += &format!("\n{}\n{}", chapter.heading, indented(fault));
            text += &indented(&WORDING.msg("last-lines").in_lang(lang));
            text += &quoted(game.last_lines().into_iter());
            if !game.errors.is_empty() {
                text += &indented(&WORDING.msg("standard-error").in_lang(lang));
                text += &quoted(game.errors.lines());
            }
        }
    }
    text
}

fn filled(text: &str) -> String {
    textwrap::fill(text, WIDTH) + "\n"
}

pub fn indented(text: &str) -> String {
    let options = textwrap::Options::new(WIDTH).initial_indent("    ").subsequent_indent("    ");
    textwrap::fill(text, options) + "\n"
}

fn quoted<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.fold(String::new(), |text, line| text + "    | " + line.trim_end() + "\n")
}

fn evidence(ruling: &Ruling) -> String {
    let mut lines: Vec<(bool, String)> = vec![(false, String::new())];
    for passage in &ruling.transcript {
        match passage {
            Passage::Exchange { typed, text, matters } => {
                if let Some((typed, (is_marked, line))) = typed.as_ref().zip(lines.last_mut()) {
                    line.push_str(typed);
                    *is_marked = *matters;
                }
                lines.extend(text.split('\n').map(|line| (*matters, line.to_owned())));
            }
            Passage::Aside(it) => lines.extend([(false, format!("[{it}]")), (false, "".into())]),
        }
    }
    lines.retain(|(_, line)| !line.trim().is_empty());
    lines.iter().fold(indented(&ruling.why), |text, (is_marked, line)| {
        text + if *is_marked { "    > " } else { "    | " } + line.trim_end() + "\n"
    })
}
