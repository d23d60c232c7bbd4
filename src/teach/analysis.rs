//! The one record that the panel, the animation, the screen reader and the exports all read.

use super::patterns::Case;
use super::runs::{Run, runs, strand};
use super::{Cut, Formula, Group, Index};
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
    /// For each number below `value`, a cut that reaches it.
    pub witnesses: Vec<Index>,
    /// The options again, as runs. Empty unless k = 1.
    pub runs: Vec<Run>,
    /// The cell's case, if k = 1 and it has an option.
    pub case: Option<Case>,
    /// The closed form, worked for this cell.
    pub formula: Formula,
}

/// Analyses (y, z) from the values in `table`.
pub fn analyse(table: &Table, y: u32, z: u32) -> Result<Analysis, Error> {
    let (game, bar) = (table.game(), table.bar(y, z)?);
    let cuts = game.cuts(bar, &|bar| table.value(bar));
    let value = table.value(bar);

    let mut witnesses = vec![0; value as usize];
    for (index, cut) in cuts.iter().enumerate().rev() {
        if let Some(witness) = witnesses.get_mut(cut.value as usize) {
            *witness = index;
        }
    }

    let case = (game.k() == 1 && z > 0).then(|| Case::of(bar));
    let mut all_runs = Vec::new();
    if case.is_some() {
        for group in Group::ALL {
            // Above, the odd strand comes first in the table. Left, the one with the parity of z does.
            let odd_first = group == Group::Above || group == Group::Left && z % 2 == 1;
            for odd in [odd_first, !odd_first] {
                all_runs.extend(runs(&cuts, &strand(&cuts, group, odd)));
            }
        }
    }
    Ok(Analysis {
        y,
        z,
        k: game.k(),
        value,
        cuts,
        witnesses,
        runs: all_runs,
        case,
        formula: game.formula(bar),
    })
}
