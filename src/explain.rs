//! A bar's options with their values.

use crate::game::{Bar, Group};
use crate::{Error, Game, limits};

/// A bar and its Grundy number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Cell {
    /// The table's column.
    pub y: u32,
    /// The table's row.
    pub z: u32,
    /// G(y, z).
    pub value: u32,
}

/// A bar's options in the paper's three groups. `value` is the least number that none of them has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Explanation {
    /// The table's column.
    pub y: u32,
    /// The table's row.
    pub z: u32,
    /// The width of one stair.
    pub k: u32,
    /// G(y, z).
    pub value: u32,
    /// L11: the options on the table's edge, top to bottom. Empty if k = 0.
    pub diagonal: Vec<Cell>,
    /// L12: the other options in the bar's column, top to bottom.
    pub above: Vec<Cell>,
    /// L13: the options in the bar's row, left to right.
    pub left: Vec<Cell>,
}

/// One cut, named by the bar that it leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Cut {
    /// The y of what is left.
    pub y: u32,
    /// The z of what is left.
    pub z: u32,
    /// The Grundy number of what is left.
    pub value: u32,
    /// Where that bar lies in the table.
    pub group: Group,
}

impl Cut {
    /// The bar that the cut leaves.
    pub fn bar(self) -> Bar {
        Bar { y: self.y, z: self.z }
    }
}

/// The least of 0, 1, 2, … that is not among `values`.
pub fn mex(values: &[u32]) -> u32 {
    let mut taken = vec![false; values.len()];
    for &value in values {
        if let Some(slot) = taken.get_mut(value as usize) {
            *slot = true;
        }
    }
    taken.iter().take_while(|&&taken| taken).count() as u32
}

impl Game {
    /// The options of (y, z), for `z` up to 4096. Needs no table, and costs O(y + z).
    pub fn explain(self, y: u32, z: u32) -> Result<Explanation, Error> {
        let cuts = self.cuts(self.bar(y, z, limits::Z)?, &|bar| self.value(bar));
        let [diagonal, above, left] = Group::ALL.map(|group| {
            let members = cuts.iter().filter(|cut| cut.group == group);
            members.map(|&Cut { y, z, value, .. }| Cell { y, z, value }).collect()
        });
        let values: Vec<u32> = cuts.iter().map(|cut| cut.value).collect();
        Ok(Explanation { y, z, k: self.k(), value: mex(&values), diagonal, above, left })
    }

    /// Every cut of `bar`. The values come from a table or from the closed form.
    pub(crate) fn cuts(self, bar: Bar, value_of: &dyn Fn(Bar) -> u32) -> Vec<Cut> {
        let cut = |(group, left): (Group, Bar)| Cut { y: left.y, z: left.z, value: value_of(left), group };
        self.options(bar).map(cut).collect()
    }
}
