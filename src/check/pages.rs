//! report.html, and the page that each pupil gets back.

use anyhow::Result;

use super::WORDING;
use super::finding::{Finding, Outcome, Verdict};
use super::summary::{Row, tally};
use super::transcript::{self, Piece};
use crate::marking::{Class, Html, Report};
use crate::wire::{Msg, Value};

pub fn write(report: &Report, class: &Class, rows: &[Row<'_>], warnings: &[Msg]) -> Result<()> {
    let Some(first) = rows.first() else { return Ok(()) };
    let assignment = report.say(&first.assignment.wording.msg("title"));
    for (member, row) in rows.iter().enumerate() {
        report.write_page(
            member,
            &format!("{}: {assignment}", row.member.name),
            pupil(report, row),
        )?;
    }
    let twins = class.identical().into_iter().map(|members| {
        WORDING
            .msg("identical")
            .with("names", Value::list(members.iter().map(|&it| &class.members[it].name)))
    });
    let remarks: Vec<Msg> = warnings.iter().chain(&class.remarks).cloned().chain(twins).collect();
    let legend = first.checks().into_iter().map(|check| {
        Html::tag("tr", [Html::tag("th", check.name), Html::tag("td", report.say(&check.about))])
    });
    let body = [
        Html::tag("p", report.say(&WORDING.msg("how-to-read"))),
        report.remarks(&remarks),
        Html::tag("div class=wide", class_table(report, rows)),
        Html::tag("h2", report.say(&WORDING.msg("the-checks"))),
        Html::tag("table", Html::from_iter(legend)),
        Html::tag("p", report.say(&WORDING.msg("unseen"))),
        notes(report, rows),
    ];
    report.write_summary(
        &report.say(&WORDING.msg("class-title").with("assignment", assignment)),
        body.into(),
    )
}

fn verdict(report: &Report, verdict: Verdict) -> Html {
    let opening = match verdict {
        Verdict::Yes => r#"td class="verdict good""#,
        Verdict::No => r#"td class="verdict bad""#,
        Verdict::Unsure => r#"td class="verdict unsure""#,
    };
    Html::tag(opening, verdict.in_words(report))
}

fn class_table(report: &Report, rows: &[Row<'_>]) -> Html {
    let heading = |message| Html::tag("th", report.say(&WORDING.msg(message)));
    let checks = rows
        .iter()
        .take(1)
        .flat_map(Row::checks)
        .map(|check| Html::tag("th class=verdict", check.name));
    let mut table = Html::tag("tr", [heading("pupil"), heading("passed"), checks.collect()]);
    for (member, row) in rows.iter().enumerate() {
        let checks = row.checks();
        let marks: Html = if row.status() == "ok" {
            let passed = Html::tag("td class=number", format!("{}/{}", row.passed(), checks.len()));
            [passed, checks.iter().map(|check| verdict(report, check.verdict())).collect()].into()
        } else {
            Html::tag(
                &format!("td class=unsure colspan={}", checks.len() + 1),
                report.say(&tally(row)),
            )
        };
        let name = Html::tag("td", Html::link(report.page_of(member), &row.member.name));
        table.push(Html::tag("tr", [name, marks]));
    }
    Html::tag("table", table)
}

fn notes(report: &Report, rows: &[Row<'_>]) -> Html {
    let of_pupil = |(member, row): (usize, &Row<'_>)| {
        let notes = Some(row.notes(report)).filter(|notes| !notes.is_empty())?;
        let items: Html = notes.into_iter().map(|note| Html::tag("li", note)).collect();
        let name = Html::link(report.page_of(member), &row.member.name);
        Some(Html::from([Html::tag("h3", name), Html::tag("ul", items)]))
    };
    let all: Vec<Html> = rows.iter().enumerate().filter_map(of_pupil).collect();
    let heading = (!all.is_empty()).then(|| Html::tag("h2", report.say(&WORDING.msg("notes"))));
    heading.into_iter().chain(all).collect()
}

fn pupil(report: &Report, row: &Row<'_>) -> Html {
    let mut page = Html::tag("p", report.say(&tally(row)));
    match &row.result {
        Err(failure) => page.push(report.no_build(failure)),
        Ok(Outcome::Unclear(finding)) => page.push(evidence(report, finding)),
        Ok(Outcome::Played { .. }) => page.push(findings(report, row)),
    }
    page.push(Html::tag(
        "p class=soft",
        report.say(&WORDING.msg("try-again").with("assignment", row.assignment.name)),
    ));
    page
}

fn findings(report: &Report, row: &Row<'_>) -> Html {
    let (mut table, mut details, mut example) = (Html::default(), Html::default(), None);
    for check in row.checks() {
        let Some(finding) = check.finding else { continue };
        let about = report.say(&check.about);
        let cells: Html = if finding.verdict == Verdict::Yes {
            example = example.or(Some(finding).filter(|it| !it.transcript.is_empty()));
            [Html::tag("td", about), Html::tag("td class=soft", report.say_all(&finding.why))]
                .into()
        } else {
            let title = format!("{about}: {}", finding.verdict.in_words(report));
            details.push([
                Html::tag(&format!("h2 id={}", check.name), title),
                evidence(report, finding),
            ]);
            let link =
                Html::link(&format!("#{}", check.name), report.say(&WORDING.msg("see-below")));
            [Html::tag("td", about), Html::tag("td class=soft", link)].into()
        };
        table.push(Html::tag("tr", [verdict(report, finding.verdict), cells]));
    }
    if !row.remarks().is_empty() {
        details.push(Html::tag("h2", report.say(&WORDING.msg("remarks"))));
        details.push(row.remarks().iter().map(|remark| evidence(report, remark)).collect::<Html>());
    }
    if let Some(finding) = example {
        let summary = Html::tag("summary", report.say(&WORDING.msg("example")));
        details.push(Html::tag("details", [summary, screen(report, finding, false)]));
    }
    [Html::tag("table", table), details].into()
}

fn evidence(report: &Report, finding: &Finding) -> Html {
    [Html::tag("p", report.say_all(&finding.why)), screen(report, finding, true)].into()
}

/// The run as it looked at the keyboard, with what was typed in bold.
fn screen(report: &Report, finding: &Finding, shows_marks: bool) -> Html {
    if finding.transcript.is_empty() {
        return Html::default();
    }
    let pieces = transcript::pieces(finding).into_iter().map(|piece| match piece {
        Piece::Exchange { typed, text, matters } => {
            let typed = typed
                .map_or_else(Html::default, |it| [Html::inline("kbd", it), "\n".into()].into());
            // The last line is the prompt for what comes next.
            let (reply, prompt) = text
                .rsplit_once('\n')
                .map_or((&*text, String::new()), |(reply, prompt)| (reply, format!("\n{prompt}")));
            let opening = if matters && shows_marks { "mark" } else { "span" };
            [Html::inline(opening, [typed, reply.into()]), prompt.into()].into()
        }
        Piece::Aside(aside) => Html::inline("i", report.say(&aside)),
    });
    Html::tag("pre", Html::from_iter(pieces))
}
