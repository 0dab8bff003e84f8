//! How a league's marks are drawn: in the spreadsheet, the terminal, the report and the pupils' pages.

mod findings;
mod plot;
mod ranking;
mod row;
mod summary;

use maud::Markup;

use self::ranking::{Line, about_yardsticks, lines, order};
use self::row::{Marks, figure, notes, status};
use super::WORDING;
use super::setup::League;
use super::standing::Standing;
use super::yardsticks::Yardstick;
use crate::course::Findings;
use crate::engine::Estimate;
use crate::files::Cell;
use crate::marking::{Column, Links, Reporter, table};
use crate::text::shortened;
use crate::wire::Msg;

impl Reporter for League {
    const STYLE: &'static str = include_str!("style.css");

    fn title(marks: &Marks) -> String {
        marks.overview.title.clone()
    }

    fn order(marks: &Marks) -> Vec<usize> {
        order(marks)
    }

    fn columns(marks: &Marks) -> [Vec<Column>; 2] {
        let keys = "name status games faults score low high rank note";
        [Column::several(keys, &marks.say(WORDING.msg("sheet-heading"))), Vec::new()]
    }

    fn cells(marks: &Marks, row: usize) -> [Vec<Cell>; 2] {
        let row = &marks.rows[row];
        let mut cells = vec![Cell::Text(row.name.clone()), Cell::Text(status(row).into())];
        match &row.result {
            Ok(standing) => {
                let Estimate { score, low, high } = standing.estimate;
                cells.extend([standing.games, standing.fault_count()].map(Cell::whole));
                cells.extend(
                    [score, low, high].map(|it| Cell::Decimal(it, marks.overview.decimals)),
                );
                cells.push(Cell::whole(standing.rank));
            }
            Err(_) => cells.extend([vec![Cell::Whole(0); 2], vec![Cell::Empty; 4]].concat()),
        }
        cells.push(Cell::Text(notes(marks, row).join(" ")));
        [cells, Vec::new()]
    }

    fn summary(marks: &Marks, links: &Links) -> Markup {
        summary::summary(marks, links)
    }

    fn findings(marks: &Marks, standing: &Standing) -> Findings {
        Findings::Scored(findings::score(marks, standing))
    }

    fn at_home(marks: &Marks) -> Msg {
        WORDING.msg("at-home").with("versus", marks.overview.is_versus)
    }

    fn terminal(marks: &Marks) -> String {
        let figures =
            |Estimate { score, low, high }| [score, low, high].map(|it| figure(marks, it));
        let cells = |line: &Line<'_>| match *line {
            Line::Submission { row, is_close, .. } => {
                let mut cells = vec![String::new(), shortened(&row.name, 28), status(row).into()];
                if let Ok(standing) = &row.result {
                    cells[0] = standing.rank.to_string();
                    cells.extend([standing.games, standing.fault_count()].map(|it| it.to_string()));
                    cells.extend(figures(standing.estimate));
                    cells.extend(is_close.then(|| "~".to_owned()));
                }
                cells
            }
            Line::Yardstick(Yardstick { name, games, estimate }) => {
                let start =
                    ["", &format!("({name})"), "", &games.to_string(), ""].map(str::to_owned);
                start.into_iter().chain(figures(*estimate)).collect()
            }
        };
        let (lines, heading) = (lines(marks), marks.say(WORDING.msg("terminal-heading")));
        let heading = heading.split(" | ").map(str::to_owned).collect();
        let rows: Vec<Vec<String>> = [heading].into_iter().chain(lines.iter().map(cells)).collect();
        let is_any_close =
            lines.iter().any(|line| matches!(line, Line::Submission { is_close: true, .. }));
        let paragraphs = [
            Some(marks.overview.method.clone()),
            about_yardsticks(marks),
            is_any_close.then(|| marks.say(WORDING.msg("tilde"))),
        ];
        let paragraphs = paragraphs.iter().flatten().map(|text| textwrap::fill(text, 79) + "\n");
        format!("{}\n{}", table(&rows, &[0, 3, 4, 5, 6, 7]), paragraphs.collect::<String>())
    }
}
