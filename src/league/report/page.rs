//! The page that one pupil gets back. It names no other pupil.

use anyhow::Result;

use super::{Results, Row};
use crate::league::WORDING;
use crate::league::story::Story;
use crate::marking::{Entry, Html, shortened};
use crate::wire::Value;

const LAST_LINES_SHOWN: usize = 12;

impl Results<'_> {
    pub(super) fn page(&self, row: &Row<'_>) -> Result<Html> {
        let Some(entry) = &row.member.entry else {
            return Ok(Html::tag("p", self.say(WORDING.msg("no-entry"))));
        };
        let origin = WORDING.msg("handed-in").with("file", shortened(&entry.origin, 200));
        let mut page =
            Html::tag("p class=soft", self.report.say_all([origin].iter().chain(&entry.notes)));
        if let Some(failure) = row.no_build {
            page.push(self.report.no_build(failure));
            return Ok(page);
        }
        page.push(self.standing(row));
        page.push(Html::tag("p", self.method()));
        let early = row.record.has_spoken_early.then(|| WORDING.msg("spoke-early"));
        for warning in row.withdrawal().into_iter().chain(early) {
            page.push(Html::tag("p class=bad", self.say(warning)));
        }
        for (kind, count, first) in row.record.faults() {
            let heading =
                WORDING.msg("fault-heading").with("kind", kind.word()).with("count", count);
            page.push(Html::tag("h2", self.say(heading)));
            page.push(self.game(entry, &row.record.story(first)?));
        }
        for (nth, number) in row.record.worst_games().enumerate() {
            if nth == 0 {
                let heading =
                    WORDING.msg("worst-games").with("measure", self.league.format.measure.word());
                page.push(Html::tag("h2", self.say(heading)));
            }
            page.push(self.game(entry, &row.record.story(number)?));
        }
        let at_home = WORDING.msg("at-home").with("versus", self.league.format.is_versus);
        page.push(Html::tag("p class=soft", self.say(at_home)));
        page.push(Html::tag("script", Html::raw(include_str!("stepper.js"))));
        Ok(page)
    }

    fn standing(&self, row: &Row<'_>) -> Html {
        let Some((estimate, rank)) = row.standing else { return Html::default() };
        let figure = |value| self.localised(self.figure(value));
        let words = WORDING
            .msg("standing")
            .with("low", figure(estimate.low))
            .with("high", figure(estimate.high))
            .with("rank", rank)
            .with("of", self.rows.iter().filter(|row| row.standing.is_some()).count())
            .with("faults", row.fault_count())
            .with("games", row.record.games);
        Html::tag(
            "p class=standing",
            [Html::tag("b", figure(estimate.score)), Html::tag("span", self.say(words))],
        )
    }

    /// A game with a fault shows its last lines, and any other can be stepped through.
    fn game(&self, entry: &Entry, story: &Story) -> Html {
        let heading =
            WORDING.msg("game-heading").with("number", story.number).with("seat", story.seat + 1);
        let value =
            Value::text(self.localised((((story.value * 100.0).round()) / 100.0).to_string()));
        let measure =
            if story.fault.is_some() { "wins" } else { self.league.format.measure.word() };
        let mut html =
            Html::tag("h3", self.say(heading.with("measure", measure).with("value", value)));
        let lines: Vec<&str> = story.exchange.lines().collect();
        let span = |line: &&str| {
            Html::inline(
                if line.starts_with('>') { "span class=said" } else { "span" },
                format!("{line}\n"),
            )
        };
        let exchange = |lines: &[&str]| {
            Html::tag("pre class=exchange", lines.iter().map(span).collect::<Html>())
        };
        if let Some(fault) = &story.fault {
            html.push(Html::tag("p class=bad", &fault.why));
            html.push(Html::tag("p class=soft", self.say(WORDING.msg("last-lines"))));
            html.push(exchange(&lines[lines.len().saturating_sub(LAST_LINES_SHOWN)..]));
        } else {
            let button = |label| Html::tag("button type=button", self.say(WORDING.msg(label)));
            let controls =
                Html::tag("div class=controls hidden", [button("back"), button("forward")]);
            html.push(Html::tag("div class=game", [controls, exchange(&lines)]));
        }
        if !story.errors.is_empty() {
            html.push(Html::tag("p class=soft", self.say(WORDING.msg("standard-error"))));
            html.push(Html::tag("pre class=errors", &story.errors));
        }
        html.push(Html::tag("p class=soft", self.say(WORDING.msg("play-again"))));
        html.push(Html::tag("pre", self.league.replay_command(entry, story.number)));
        html
    }
}
