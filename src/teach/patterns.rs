//! Patterns across the table. All but [`equal_cells`] are for k = 1.

use super::Bar;
use crate::{Cell, Table};

/// The four kinds of cell: by the parity of y + z, and by whether z ≤ 2y + 1, which is "near".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub enum Case {
    /// Like Example 5.3.
    EvenFar,
    /// Like Example 5.4.
    OddFar,
    /// Like Example 5.5.
    OddNear,
    /// Like Example 5.6.
    EvenNear,
}

impl Case {
    /// The cases, in the order of their examples.
    pub const ALL: [Self; 4] = [Self::EvenFar, Self::OddFar, Self::OddNear, Self::EvenNear];

    /// The case that `bar` falls in.
    pub fn of(Bar { y, z }: Bar) -> Self {
        match ((y + z) % 2 == 1, z <= 2 * y + 1) {
            (false, false) => Self::EvenFar,
            (true, false) => Self::OddFar,
            (true, true) => Self::OddNear,
            (false, true) => Self::EvenNear,
        }
    }
}

/// A whole row or column as its two strands, each from the diagonal outwards.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Strands {
    /// The cells where y + z is even.
    pub even: Vec<Cell>,
    /// The odd strand's opening run 1, 4, 7, …, as far as the table shows it.
    pub threes: Vec<Cell>,
    /// The last term of that run, which may lie below the table.
    pub end: Option<Cell>,
    /// The rest of the odd strand.
    pub odd: Vec<Cell>,
}

/// The strands of column `y`.
pub fn column_strands(table: &Table, y: u32) -> Strands {
    let threes = y / 2 + 1;
    strands(table, table.max_z() - y, threes, &|distance| Bar { y, z: y + distance })
}

/// The strands of row `z`.
pub fn row_strands(table: &Table, z: u32) -> Strands {
    strands(table, z, z.div_ceil(4), &|distance| Bar { y: z - distance, z })
}

fn strands(table: &Table, length: u32, threes: u32, bar_at: &dyn Fn(u32) -> Bar) -> Strands {
    let cell = |distance| {
        let bar = bar_at(distance);
        Cell { y: bar.y, z: bar.z, value: table.game().value(bar) }
    };
    let every_other = |from: u32, to: u32| (from..=to.min(length)).step_by(2).map(cell).collect();
    Strands {
        even: every_other(0, length),
        threes: every_other(1, 2 * threes),
        end: (threes > 0).then(|| cell(2 * threes - 1)),
        odd: every_other(2 * threes + 1, length),
    }
}

/// The cells that hold `value`. A row has at most one, since one cut joins any two of its cells.
pub fn equal_cells(table: &Table, value: u32) -> Vec<Cell> {
    let in_row = |z| {
        let y = table.row(z).iter().position(|&held| u32::from(held) == value)?;
        Some(Cell { y: y as u32, z, value })
    };
    (0..=table.max_z()).filter_map(in_row).collect()
}
