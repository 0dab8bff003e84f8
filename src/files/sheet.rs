//! Reads the first sheet of an .xlsx or .ods file, within bounds.

use std::collections::BTreeMap;
use std::io::ErrorKind::{self, FileTooLarge};
use std::io::{Cursor, Read};

use anyhow::{Context, Result, ensure};
use calamine::{Data, Ods, Reader, Sheet, SheetType, SheetVisible, Xlsx};
use quick_xml::events::{BytesStart, Event};

use super::record::Record;
use super::{MAX_BYTES, WORDING, plain_text};
use crate::wire::{Msg, Value};

const MAX_UNPACKED: usize = 32 << 20;

/// Each row's cells, by the number of the row.
type Rows = BTreeMap<usize, Vec<String>>;

/// `size` is what all the sheets so far would take as CSV.
#[derive(Default)]
struct Grid {
    rows: Rows,
    size: usize,
}

/// The records, with a remark if other sheets have something in them too.
pub fn read(bytes: &[u8]) -> Result<(Vec<Record>, Option<Msg>), Msg> {
    let sheets = sheets(bytes).map_err(|error| {
        WORDING.msg(if error.is::<ErrorKind>() { "sheet-too-big" } else { "not-a-sheet" })
    })?;
    let mut sheets = sheets.into_iter().filter(|(_, rows)| !rows.is_empty());
    let (name, rows) = sheets.next().unwrap_or_default();
    let others: Vec<String> = sheets.map(|(name, _)| plain_text::clean(&name)).collect();
    let remark = WORDING.msg("other-sheets").with("sheet", plain_text::clean(&name));
    let remark = (!others.is_empty()).then(|| remark.with("others", Value::list(others)));
    let width = rows.values().map(Vec::len).max().unwrap_or(0);
    let record = |(row, mut cells): (usize, Vec<String>)| {
        // As in a saved CSV file, an empty cell shows that a lone first one is a column.
        cells.resize(cells.len().max(width.min(2)), String::new());
        Record::new(row + 1, row + 1, cells)
    };
    Ok((rows.into_iter().map(record).collect(), remark))
}

fn sheets(bytes: &[u8]) -> Result<Vec<(String, Rows)>> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes))?;
    let (mut room, mut is_ods) = (MAX_UNPACKED, false);
    // The sizes that an archive states may be false, so its parts are really unpacked.
    for index in 0..archive.len() {
        let mut part = Vec::new();
        archive.by_index(index)?.take(room as u64 + 1).read_to_end(&mut part)?;
        room = room.checked_sub(part.len()).context(FileTooLarge)?;
        if archive.index_for_name("content.xml") == Some(index) {
            is_ods = true;
            bound_repeats(&part)?;
        }
    }
    let (mut sheets, mut grid) = (Vec::new(), Grid::default());
    if is_ods {
        let mut book = Ods::new(Cursor::new(bytes))?;
        for name in visible(book.sheets_metadata()) {
            let range = book.worksheet_range(&name)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, data) in range.used_cells() {
                grid.put(top as usize + row, left as usize + column, data)?;
            }
            sheets.push((name, std::mem::take(&mut grid.rows)));
        }
    } else {
        let mut book = Xlsx::new(Cursor::new(bytes))?;
        for name in visible(book.sheets_metadata()) {
            // Cell by cell, since a range would fill all the space up to a stray one.
            let mut cells = book.worksheet_cells_reader(&name)?;
            while let Some(cell) = cells.next_cell()? {
                let (row, column) = cell.get_position();
                grid.put(row as usize, column as usize, &cell.get_value().clone().into())?;
            }
            sheets.push((name, std::mem::take(&mut grid.rows)));
        }
    }
    ensure!(!sheets.is_empty(), "a document of another kind");
    Ok(sheets)
}

fn visible(sheets: &[Sheet]) -> Vec<String> {
    let is_shown =
        |it: &&Sheet| it.typ == SheetType::WorkSheet && it.visible == SheetVisible::Visible;
    sheets.iter().filter(is_shown).map(|sheet| sheet.name.clone()).collect()
}

impl Grid {
    fn put(&mut self, row: usize, column: usize, data: &Data) -> Result<()> {
        let cell = match data {
            Data::DateTime(time) => {
                let (year, month, day, ..) = time.to_ymd_hms_milli();
                format!("{year}-{month:02}-{day:02}")
            }
            other => other.to_string(),
        };
        if cell.is_empty() {
            return Ok(());
        }
        let cells = self.rows.entry(row).or_default();
        self.size += cell.len() + (column + 1).saturating_sub(cells.len());
        ensure!(self.size <= MAX_BYTES, FileTooLarge);
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = plain_text::clean(&cell);
        Ok(())
    }
}

/// A few bytes of .ods can repeat a cell a billion times, and calamine would make them all.
fn bound_repeats(content: &[u8]) -> Result<()> {
    let count = |tag: &BytesStart<'_>, name: &str| -> Result<usize> {
        let given = tag.try_get_attribute(name)?.map(|it| it.value.parse::<u32>()).transpose()?;
        Ok(given.unwrap_or(1).min(1 << 20) as usize)
    };
    let mut reader = quick_xml::Reader::from_reader(content);
    let (mut row, mut column, mut width, mut rows, mut copies) = (0, 0, 0, 1, 0_usize);
    let (mut area, mut earlier_areas, mut letters) = (0, 0, 0_usize);
    loop {
        let length = match reader.read_event()? {
            Event::Eof => return Ok(()),
            Event::Start(tag) | Event::Empty(tag) => match tag.name().0 {
                "table:table" => {
                    (earlier_areas, area, row, width) = (earlier_areas + area, 0, 0, 0);
                    0
                }
                "table:table-row" => {
                    rows = count(&tag, "table:number-rows-repeated")?;
                    (row, column) = (row + rows, 0);
                    0
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let columns = count(&tag, "table:number-columns-repeated")?;
                    (column, copies) = (column + columns, 0);
                    if tag.contains("value") || tag.contains("formula") {
                        (width, copies) = (width.max(column), rows.saturating_mul(columns));
                        area = row.saturating_mul(width);
                    }
                    tag.len()
                }
                _ => count(&tag, "text:c")?,
            },
            other => other.len(),
        };
        letters = letters.saturating_add(length.saturating_mul(copies));
        ensure!(area <= MAX_BYTES - earlier_areas && letters <= MAX_UNPACKED, FileTooLarge);
    }
}
