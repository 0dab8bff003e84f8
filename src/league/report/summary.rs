//! report.html, for the teacher.

use anyhow::Result;

use super::plot::Plot;
use super::{Results, Row};
use crate::league::WORDING;
use crate::marking::Html;

impl Results<'_> {
    pub(super) fn summary(&self) -> Result<Html> {
        let section = |heading: &'static str, body: Html| {
            Html::from([Html::tag("h2", self.say(WORDING.msg(heading))), body])
        };
        Ok([
            Html::tag("p", self.method()),
            self.report.remarks(&self.class.remarks),
            self.table(),
            Html::tag("p class=soft", self.say(WORDING.msg("how-to-read"))),
            section("too-close", self.too_close()),
            section("identical", self.identical()),
            section("notes", self.notes()?),
            section("same-again", Html::tag("pre", self.league.command())),
        ]
        .into())
    }

    fn link(&self, member: usize) -> Html {
        Html::link(self.report.page_of(member), &self.class.members[member].name)
    }

    fn table(&self) -> Html {
        let plot = Plot::of(self.rows.iter().filter_map(|row| Some(row.standing?.0)));
        let heading = self.say(WORDING.msg("report-heading"));
        let mut headings: Vec<Html> = heading.split('|').map(|cell| cell.trim().into()).collect();
        headings.insert(4, plot.axis(|label| self.localised(label)));
        let kinds = ["number", "name", "number", "number", "plot", "status", "number", "number"];
        let line = |tag: &str, cells: Vec<Html>| -> Html {
            kinds
                .iter()
                .zip(cells)
                .map(|(kind, cell)| Html::tag(&format!("{tag} class={kind}"), cell))
                .collect()
        };
        let mut table = Html::tag("tr", line("th", headings));
        for (place, row) in self.rows.iter().enumerate() {
            let is_clear = row.standing.is_some() && !self.is_close_to_next(place);
            table.push(Html::tag(
                if is_clear { "tr class=clear" } else { "tr" },
                line("td", self.row(row, &plot)),
            ));
        }
        Html::tag("div class=wide", Html::tag("table class=marks", table))
    }

    fn row(&self, row: &Row<'_>, plot: &Plot) -> Vec<Html> {
        let figure = |value| self.localised(self.figure(value));
        let [rank, score, interval, drawn, games, faults] = match row.standing {
            None => Default::default(),
            Some((estimate, rank)) => [
                rank.to_string().into(),
                Html::inline("b", figure(estimate.score)),
                Html::inline(
                    "span class=soft",
                    format!("{} – {}", figure(estimate.low), figure(estimate.high)),
                ),
                plot.row(estimate),
                row.record.games.to_string().into(),
                row.fault_count().to_string().into(),
            ],
        };
        let status = Html::inline(
            if row.status() == "ok" { "span class=good" } else { "span class=bad" },
            row.status(),
        );
        let mut name = self.link(row.index);
        if let Some(entry) = row.member.entry.as_ref().filter(|it| it.name != row.member.name) {
            name.push(Html::inline("span class=soft", format!(" {}", entry.name)));
        }
        vec![rank, name, score, interval, drawn, status, games, faults]
    }

    /// A list with an item for each set of members, or a sentence that there is none.
    fn sets(&self, sets: &[Vec<usize>], between: &'static str, words: [&'static str; 2]) -> Html {
        let item = |set: &Vec<usize>| {
            let links = set.iter().flat_map(|&member| [Html::raw(between), self.link(member)]);
            Html::tag("li", links.skip(1).collect::<Html>())
        };
        let sentence = Html::tag("p", self.say(WORDING.msg(words[usize::from(sets.is_empty())])));
        [sentence, Html::tag("ul", sets.iter().map(item).collect::<Html>())].into()
    }

    fn too_close(&self) -> Html {
        let places: Vec<usize> = (0..self.rows.len()).collect();
        let runs =
            places.chunk_by(|&place, _| self.is_close_to_next(place)).filter(|run| run.len() > 1);
        let members = |run: &[usize]| run.iter().map(|&place| self.rows[place].index).collect();
        self.sets(
            &runs.map(members).collect::<Vec<_>>(),
            " ≈ ",
            ["some-too-close", "none-too-close"],
        )
    }

    fn identical(&self) -> Html {
        self.sets(&self.class.identical(), " = ", ["some-identical", "none-identical"])
    }

    fn notes(&self) -> Result<Html> {
        let mut table = Html::default();
        for row in self.rows.iter().filter(|row| !row.notes().is_empty()) {
            let mut note = Html::from(self.report.say_all(&row.notes()));
            for (_, _, first) in row.record.faults() {
                let why = row.record.story(first)?.fault.map(|fault| fault.why);
                note.push(Html::tag("div class=soft", why.unwrap_or_default()));
            }
            table.push(Html::tag(
                "tr",
                [Html::tag("td", self.link(row.index)), Html::tag("td", note)],
            ));
        }
        if self.rows.iter().all(|row| row.notes().is_empty()) {
            return Ok(Html::tag("p", self.say(WORDING.msg("no-notes"))));
        }
        Ok(Html::tag("table class=notes", table))
    }
}
