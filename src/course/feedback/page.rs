//! Feedback as HTML, for the pupil's page, the teacher's view and the files that are handed back.

use std::collections::BTreeSet;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Feedback, Verdicts, in_words, not_played, overruling, total, verdict_of};
use crate::course::review::LineComment;
use crate::course::{Check, Findings, Game, HandIn, Passage, Ruling, Score, Source};
use crate::course::{Verdict, WORDING};
use crate::text::{plain, shortened};
use crate::wire::{Lang, Value};

/// A page may use what is in it, and fetch nothing.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
const STYLE: &str = include_str!("../../web/styles/report.css");
const STEPPER: &str = include_str!("../../web/parts/stepper.js");
const MOST_NAMES_SHOWN: usize = 40;
const LAST_LINES_SHOWN: usize = 12;

/// A file that needs no other. `style` is CSS for the caller's own markup.
pub fn document(title: &str, style: &str, body: Markup, lang: Lang) -> String {
    let has_games = body.0.contains("<div class=\"game\">");
    let page = html! {
        (DOCTYPE)
        html lang=(lang.code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { (title) }
                style { (PreEscaped(STYLE)) (PreEscaped(style)) }
            }
            body {
                h1 { (title) }
                (body)
                @if has_games { script type="module" { (PreEscaped(STEPPER)) "addSteppers(document);" } }
            }
        }
    };
    plain(&page.into_string())
}

impl Feedback<'_> {
    pub fn html(&self) -> Markup {
        let lang = self.lang;
        let is_here = |it: &&LineComment| self.attempt.is_some_and(|shown| shown.id == it.attempt);
        let here: Vec<&LineComment> = self.lines.iter().filter(is_here).collect();
        let by_hand = self.verdicts_by_hand();
        html! {
            @if let Some(returned) = self.returned {
                section.returned {
                    @for line in self.mark(returned) { p { (line.in_lang(lang)) } }
                    @if !returned.review.comment.is_empty() { p.comment { (returned.review.comment) } }
                    @for it in self.lines { p.comment { (self.comment_on_line(it).in_lang(lang)) } }
                }
            }
            @for sentence in self.opening() { p { (sentence.in_lang(lang)) } }
            @if !by_hand.is_empty() {
                p { (WORDING.msg("verdicts-by-hand").in_lang(lang)) }
                table { @for (about, verdict) in by_hand { tr { (cell(verdict, lang)) td { (about.in_lang(lang)) } } } }
            }
            @if let Some(assessment) = self.assessment {
                (notes(&assessment.hand_in))
                (findings(&assessment.findings, &self.verdicts(), lang))
                @if let Some(comparison) = self.comparison() { p { (comparison.in_lang(lang)) } }
                (handed_in(&assessment.hand_in, &here, lang))
            }
        }
    }
}

pub fn notes(hand_in: &HandIn) -> Markup {
    html! { @for note in &hand_in.notes { p.unsure { (note) } } }
}

pub fn findings(findings: &Findings, teachers: &Verdicts, lang: Lang) -> Markup {
    match findings {
        Findings::NotRun { .. } => html! { p { (WORDING.msg("not-run").in_lang(lang)) } },
        Findings::Unbuilt { why, message, .. } => {
            html! { p { (why) } @if !message.is_empty() { pre { (message) } } }
        }
        Findings::Unclear(ruling) => {
            html! { p { b { (not_played().in_lang(lang)) } } (evidence(ruling)) }
        }
        Findings::Played { checks, remarks } => played(checks, remarks, teachers, lang),
        Findings::Scored(score) => scored(score, lang),
    }
}

pub fn cell(verdict: Verdict, lang: Lang) -> Markup {
    let class = match verdict {
        Verdict::Yes => "good",
        Verdict::No => "bad",
        Verdict::Unsure => "unsure",
    };
    html! { td.verdict.(class) { (in_words(verdict, lang)) } }
}

fn played(checks: &[Check], remarks: &[Ruling], teachers: &Verdicts, lang: Lang) -> Markup {
    let (say, verdict) = (|id| WORDING.msg(id).in_lang(lang), |it| verdict_of(it, teachers));
    let mut rulings = checks.iter().map(|it| &it.ruling);
    let example = rulings.find(|it| it.verdict == Verdict::Yes && !it.transcript.is_empty());
    html! {
        p { b { (total(checks.iter().map(verdict)).in_lang(lang)) } }
        table {
            @for check in checks {
                tr {
                    (cell(verdict(check), lang))
                    td { (check.about) }
                    td.soft {
                        @if let Some(overruling) = overruling(check, teachers, lang) { (overruling) }
                        @else if check.ruling.verdict == Verdict::Yes { (check.ruling.why) }
                        @else { a href={ "#" (check.name) } { (say("see-below")) } }
                    }
                }
            }
        }
        @for check in checks.iter().filter(|it| it.ruling.verdict != Verdict::Yes) {
            h2 id=(check.name) { (check.about) ": " (in_words(verdict(check), lang)) }
            @if let Some(overruling) = overruling(check, teachers, lang) {
                details { summary { (overruling) } (evidence(&check.ruling)) }
            } @else {
                (evidence(&check.ruling))
            }
        }
        @if !remarks.is_empty() { h2 { (say("remarks")) } }
        @for remark in remarks { (evidence(remark)) }
        @if let Some(ruling) = example {
            details { summary { (say("example")) } (screen(ruling, false)) }
        }
    }
}

fn evidence(ruling: &Ruling) -> Markup {
    html! { p { (ruling.why) } @if !ruling.transcript.is_empty() { (screen(ruling, true)) } }
}

/// The run as it looked at the keyboard, with what was typed in bold.
fn screen(ruling: &Ruling, shows_marks: bool) -> Markup {
    html! {
        pre.screen {
            @for passage in &ruling.transcript {
                @match passage {
                    Passage::Exchange { typed, text, matters } => {
                        // The last line is the prompt for what comes next.
                        @let (reply, prompt) = text.split_at(text.rfind('\n').unwrap_or(text.len()));
                        @let exchange = html! { @if let Some(typed) = typed { kbd { (typed) } "\n" } (reply) };
                        @if *matters && shows_marks { mark { (exchange) } } @else { (exchange) }
                        (prompt)
                    }
                    Passage::Aside(aside) => i { (aside) },
                }
            }
        }
    }
}

fn scored(score: &Score, lang: Lang) -> Markup {
    html! {
        p.standing { b { (score.headline[0]) } " " span { (score.headline[1]) } }
        @for paragraph in &score.method { p { (paragraph) } }
        @for warning in &score.warnings { p.bad { (warning) } }
        @if let Some(doubt) = &score.doubt { p.unsure { (doubt) } }
        @for chapter in &score.chapters {
            h2 { (chapter.heading) }
            @for it in &chapter.games { (game(it, lang)) }
        }
    }
}

/// A game with a fault shows its last lines, and any other can be stepped through.
fn game(game: &Game, lang: Lang) -> Markup {
    let say = |id| WORDING.msg(id).in_lang(lang);
    let exchange = |lines: &[&str]| {
        html! { pre.exchange tabindex="0" { @for line in lines { span.said[line.starts_with('>')] { (line) "\n" } } } }
    };
    let lines: Vec<&str> = game.exchange.lines().collect();
    html! {
        h3 { (game.heading) }
        @if let Some(fault) = &game.fault {
            p.bad { (fault) }
            p.soft { (say("last-lines")) }
            (exchange(game.last_lines().as_slice()))
        } @else {
            div.game {
                div.controls hidden {
                    button type="button" { (say("back")) }
                    button type="button" { (say("forward")) }
                }
                (exchange(&lines))
            }
            @if lines.iter().any(|line| line.starts_with("< ROUND")) {
                p.soft { (WORDING.msg("board-key").with("seat", game.seat + 1).in_lang(lang)) }
            }
        }
        @if !game.errors.is_empty() {
            p.soft { (say("standard-error")) }
            pre.errors tabindex="0" { (game.errors) }
        }
        @if let Some(replay) = &game.replay { p.soft { (say("play-again")) } pre { (replay) } }
    }
}

impl Game {
    pub(super) fn last_lines(&self) -> Vec<&str> {
        let mut lines: Vec<&str> = self.exchange.lines().collect();
        lines.split_off(lines.len().saturating_sub(LAST_LINES_SHOWN))
    }
}

pub fn handed_in(hand_in: &HandIn, comments: &[&LineComment], lang: Lang) -> Markup {
    let listed = |id: &'static str, names: &[String]| {
        let shown = names.iter().take(MOST_NAMES_SHOWN).map(|name| shortened(name, 100));
        let shown = shown.chain((names.len() > MOST_NAMES_SHOWN).then(|| "...".to_owned()));
        (!names.is_empty()).then(|| WORDING.msg(id).with("files", Value::list(shown)))
    };
    let origin = Some(shortened(&hand_in.origin, 200)).filter(|it| !it.is_empty());
    let sentences = [
        origin.map(|origin| WORDING.msg("handed-in-as").with("file", origin)),
        listed("its-files", &hand_in.files),
        listed("passed-over", &hand_in.passed_over),
        hand_in.are_sources_cut.then(|| WORDING.msg("sources-cut")),
    ];
    let sentences: Vec<String> = sentences.iter().flatten().map(|it| it.in_lang(lang)).collect();
    html! {
        @if !sentences.is_empty() {
            h2 #handed-in { (WORDING.msg("handed-in").in_lang(lang)) }
            p { (sentences.join(" ")) }
        }
        @for source in &hand_in.sources { (listing(source, &BTreeSet::new(), comments)) }
    }
}

/// The `marked` lines count from 0.
pub fn listing(source: &Source, marked: &BTreeSet<usize>, comments: &[&LineComment]) -> Markup {
    html! {
        h3 { (source.path) }
        pre.source data-path=(source.path) {
            @for (at, line) in source.text.lines().enumerate() {
                @if marked.contains(&at) { mark { (line) "\n" } } @else { span { (line) "\n" } }
                @for it in comments.iter().filter(|it| it.path == source.path && it.line == at + 1) {
                    em.comment { (it.text) }
                }
            }
        }
    }
}
