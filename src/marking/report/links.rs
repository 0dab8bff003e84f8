//! The name of each pupil's page.

use std::collections::HashSet;

use maud::{Markup, html};

use super::folder::PAGES;
use crate::marking::judge::Judge;
use crate::marking::marks::Marks;
use crate::text::folded;

/// Each row's name, and the address of its page from report.html.
pub struct Links(Vec<(String, String)>);

impl Links {
    pub(super) fn of<J: Judge>(marks: &Marks<J>) -> Links {
        let mut taken = HashSet::new();
        Links(
            marks
                .rows
                .iter()
                .map(|it| (it.name.clone(), page_name(&it.name, &mut taken)))
                .collect(),
        )
    }

    pub(super) fn address(&self, row: usize) -> &str {
        &self.0[row].1
    }

    pub fn to(&self, row: usize) -> Markup {
        html! { a href=(self.address(row)) { (self.0[row].0) } }
    }
}

/// A name that is fit for any file system and any address, and that no other page has.
fn page_name(name: &str, taken: &mut HashSet<String>) -> String {
    let words =
        name.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty());
    let stem: String = words.collect::<Vec<_>>().join("-").chars().take(50).collect();
    let is_device = ["con", "prn", "aux", "nul", "com", "lpt"]
        .contains(&stem.to_lowercase().trim_end_matches(|c: char| c.is_ascii_digit()));
    let stem = if stem.is_empty() || is_device { format!("{stem}_") } else { stem };
    let mut names = std::iter::once(stem.clone()).chain((2..).map(|nth| format!("{stem}-{nth}")));
    // A Mac takes some spellings for one name, so they are compared without case or accents.
    let is_free = |name: &String| taken.insert(folded(name));
    format!("{PAGES}/{}.html", names.find(is_free).unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_page_has_a_safe_name_of_its_own() {
        let mut taken = HashSet::new();
        let names =
            ["../Ada <b>", "ada b", "", "NUL", "Niccolò"].map(|it| page_name(it, &mut taken));
        let stems = ["Ada-b", "ada-b-2", "_", "NUL_", "Niccolò"];
        assert_eq!(names, stems.map(|stem| format!("pupils/{stem}.html")));
    }
}
