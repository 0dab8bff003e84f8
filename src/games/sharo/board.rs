//! Cells and sets of cells on the 10 x 10 board.

use std::ops::{BitAnd, BitOr, BitXor, Sub};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

pub const SIDE: usize = 10;
pub const CELLS: usize = SIDE * SIDE;

/// A cell of the board, numbered in reading order: A1 is 0, B1 is 1, J10 is 99.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub struct Cell(u8);

impl Cell {
    pub fn all() -> impl Iterator<Item = Cell> {
        CellSet::BOARD.into_iter()
    }

    pub fn at(column: usize, row: usize) -> Option<Cell> {
        (column < SIDE && row < SIDE).then(|| Cell((row * SIDE + column) as u8))
    }

    /// Reads `C4` or `c4`, and the `4c`, `c 4` and `c,4` that people also type.
    pub fn parse(text: &str) -> Option<Cell> {
        let is_gap = |c: char| matches!(c, ' ' | ',' | '-');
        let (letter, number) = match text.chars().next()? {
            first if first.is_ascii_alphabetic() => (first, text.get(1..)?),
            _ => (text.chars().next_back()?, text.get(..text.len() - 1)?),
        };
        let column = (letter.to_ascii_uppercase() as usize).checked_sub('A' as usize)?;
        let row = number.trim_matches(is_gap).parse::<usize>().ok()?.checked_sub(1)?;
        Cell::at(column, row)
    }

    /// Such as `C4`. Every round names dozens of cells, so the names are spelt only once.
    pub fn name(self) -> &'static str {
        static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
            let letter = |cell: Cell| char::from(b'A' + cell.column() as u8);
            Cell::all().map(|cell| format!("{}{}", letter(cell), cell.row() + 1)).collect()
        });
        &NAMES[self.index()]
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn column(self) -> usize {
        self.index() % SIDE
    }

    pub fn row(self) -> usize {
        self.index() / SIDE
    }

    /// The up to four cells that share an edge with this one.
    pub fn sides(self) -> CellSet {
        SIDES[self.index()]
    }

    /// The up to four cells that share only a corner with this one.
    pub fn diagonals(self) -> CellSet {
        DIAGONALS[self.index()]
    }
}

impl std::fmt::Display for Cell {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(self.name())
    }
}

impl From<Cell> for &str {
    fn from(cell: Cell) -> Self {
        cell.name()
    }
}

impl TryFrom<String> for Cell {
    type Error = String;

    fn try_from(text: String) -> Result<Cell, String> {
        Cell::parse(&text).ok_or_else(|| format!("{text} is not a cell"))
    }
}

static SIDES: [CellSet; CELLS] = neighbours([(0, -1), (-1, 0), (1, 0), (0, 1)]);
static DIAGONALS: [CellSet; CELLS] = neighbours([(-1, -1), (1, -1), (-1, 1), (1, 1)]);

const fn neighbours(steps: [(isize, isize); 4]) -> [CellSet; CELLS] {
    let side = SIDE as isize;
    let mut table = [CellSet::EMPTY; CELLS];
    let mut entry = 0;
    while entry < CELLS * steps.len() {
        let (cell, (right, down)) = (entry / steps.len(), steps[entry % steps.len()]);
        let (column, row) = (cell as isize % side + right, cell as isize / side + down);
        if column >= 0 && column < side && row >= 0 && row < side {
            table[cell].0 |= 1 << (row * side + column);
        }
        entry += 1;
    }
    table
}

/// A bitboard. It iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet(u128);

impl CellSet {
    pub const EMPTY: CellSet = CellSet(0);
    pub const BOARD: CellSet = CellSet((1 << CELLS) - 1);

    pub fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    pub fn with(self, cell: Cell) -> CellSet {
        CellSet(self.0 | 1 << cell.0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// For each of the four directions, the cells whose direct side that way is in this set.
    pub fn beside(self) -> [CellSet; 4] {
        // A step sideways off the board must not come back in on the next row.
        const COLUMN_A: u128 = CellSet::BOARD.0 / ((1 << SIDE) - 1);
        let (east, west) = (self.0 << 1 & !COLUMN_A, (self.0 & !COLUMN_A) >> 1);
        [east, west, self.0 << SIDE, self.0 >> SIDE].map(|cells| CellSet(cells) & CellSet::BOARD)
    }

    /// The cells that share an edge with any of these.
    pub fn sides(self) -> CellSet {
        let [east, west, south, north] = self.beside();
        east | west | south | north
    }
}

impl BitAnd for CellSet {
    type Output = CellSet;

    fn bitand(self, other: CellSet) -> CellSet {
        CellSet(self.0 & other.0)
    }
}

impl BitOr for CellSet {
    type Output = CellSet;

    fn bitor(self, other: CellSet) -> CellSet {
        CellSet(self.0 | other.0)
    }
}

impl BitXor for CellSet {
    type Output = CellSet;

    fn bitxor(self, other: CellSet) -> CellSet {
        CellSet(self.0 ^ other.0)
    }
}

impl Sub for CellSet {
    type Output = CellSet;

    fn sub(self, other: CellSet) -> CellSet {
        CellSet(self.0 & !other.0)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> CellSet {
        cells.into_iter().fold(CellSet::EMPTY, CellSet::with)
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    fn into_iter(self) -> Cells {
        Cells(self.0)
    }
}

pub struct Cells(u128);

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let first = (self.0 != 0).then(|| Cell(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(first)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.0.count_ones() as usize;
        (left, Some(left))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(cells: CellSet) -> Vec<&'static str> {
        cells.into_iter().map(Cell::name).collect()
    }

    #[test]
    fn cells_are_read_as_people_type_them() {
        for text in ["C4", "c4", "4c", "c 4", "C,4", "c-4", "c04"] {
            assert_eq!(Cell::parse(text), Cell::at(2, 3), "{text}");
        }
        for text in ["", "c", "4", "K1", "A0", "A11", "cc4", "é4", "4é", "c4c", "44"] {
            assert_eq!(Cell::parse(text), None, "{text}");
        }
    }

    #[test]
    fn neighbours_stop_at_the_edge() {
        let corner = Cell::parse("J1").unwrap();
        assert_eq!(names(corner.sides()), ["I1", "J2"]);
        assert_eq!(names(corner.diagonals()), ["I2"]);
        assert_eq!(names(Cell::parse("B9").unwrap().diagonals()), ["A8", "C8", "A10", "C10"]);
    }
}
