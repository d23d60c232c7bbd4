//! A cell with its options. The panel, the animation, the screen reader and the exports all read this.

use super::patterns::Case;
use super::{Cut, Formula};
use crate::{Error, Table};

/// Everything that is known about one cell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Analysis {
    /// The table's column.
    pub y: u32,
    /// The table's row.
    pub z: u32,
    /// The width of one stair.
    pub k: u32,
    /// G(y, z).
    pub value: u32,
    /// The options, group after group.
    pub cuts: Vec<Cut>,
    /// Which of the paper's four examples the cell is like. `None` unless k = 1 and z > 0.
    pub case: Option<Case>,
    /// The closed form, worked for this cell.
    pub formula: Formula,
}

/// Analyses (y, z) from the values in `table`.
pub fn analyse(table: &Table, y: u32, z: u32) -> Result<Analysis, Error> {
    let (game, bar) = (table.game(), table.bar(y, z)?);
    let cuts = game.cuts(bar, &|bar| table.value(bar));
    let case = (game.k() == 1 && z > 0).then(|| Case::of(bar));
    Ok(Analysis { y, z, k: game.k(), value: table.value(bar), cuts, case, formula: game.formula(bar) })
}
