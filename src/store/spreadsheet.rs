//! CSV that a spreadsheet opens as it was written.

const MONTHS: &str = "jan feb mar apr may jun jul aug sep sept oct nov dec \
    january february march april june july august september october november december \
    gen mag giu lug ago set sett ott dic \
    gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre";

/// One row, with its line end. LibreOffice splits at commas, semicolons and tabs all at once, so a
/// cell with any of them is quoted, which the `csv` crate cannot be asked to do.
pub fn csv_line(cells: impl IntoIterator<Item: AsRef<str>>, separator: &str) -> String {
    let quoted = |cell: &str| match cell.contains([',', ';', '\t', '"', '\r', '\n']) {
        true => format!("\"{}\"", cell.replace('"', "\"\"")),
        false => cell.to_owned(),
    };
    let cells: Vec<String> = cells.into_iter().map(|cell| quoted(cell.as_ref())).collect();
    cells.join(separator) + "\r\n"
}

/// Whether an English or Italian spreadsheet would take a name for a date (`marzo1`, `mar-1`) or a
/// truth value.
pub fn is_taken_for_value(name: &str) -> bool {
    let lower = name.to_lowercase();
    let stem = lower.trim_end_matches(|c: char| c.is_ascii_digit() || c == '-');
    let is_date = stem != lower && MONTHS.split(' ').any(|month| month == stem);
    is_date || ["true", "false", "vero", "falso"].contains(&lower.as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_with_any_separator_is_quoted() {
        let cells = ["ada", "1,50", "a;b", "5\"", ""];
        assert_eq!(csv_line(cells, ";"), "ada;\"1,50\";\"a;b\";\"5\"\"\";\r\n");
        assert_eq!(csv_line(cells, ","), "ada,\"1,50\",\"a;b\",\"5\"\"\",\r\n");
    }
}
