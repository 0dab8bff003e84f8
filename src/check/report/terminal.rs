//! A class gets a table. One program gets its whole result, since a pupil is probably reading.

use super::row::{Marks, status, total, verdicts};
use crate::check::WORDING;
use crate::course::feedback::{Verdicts, in_words, text};
use crate::marking::{findings_of, table};
use crate::text::shortened;

pub fn text(marks: &Marks) -> String {
    if let [row] = &marks.rows[..] {
        let findings = text::findings(&findings_of(marks, row), &Verdicts::new(), marks.lang);
        let notes = row.hand_in.iter().flat_map(|hand_in| &hand_in.notes);
        let notes: String = notes.map(|note| "\n".to_owned() + &text::indented(note)).collect();
        return format!("{}: {findings}{notes}", row.name);
    }
    let say = |id| marks.say(WORDING.msg(id));
    let mut rows = vec![vec![say("pupil"), say("status")]];
    rows[0].extend(marks.overview.checks.iter().map(|(name, _)| (*name).to_owned()));
    rows[0].push(say("total-heading"));
    for row in &marks.rows {
        let mut cells = vec![shortened(&row.name, 28), status(row).to_owned()];
        if let Ok(mark) = &row.result {
            let verdicts = verdicts(marks, Some(mark));
            cells.extend(verdicts.into_iter().map(|it| in_words(it, marks.lang)));
            cells.push(total(marks, mark));
        }
        rows.push(cells);
    }
    table(&rows, &[])
}
