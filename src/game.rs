//! The rules: which bars exist, what they look like, and where one cut leads.

use crate::Error;
use crate::limits::{self, Limit};

/// The game whose bars satisfy y ≤ ⌊z/k⌋. The default has k = 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    k: u32,
}

/// A bar with columns 0 to `z`, at most `y` + 1 squares high. Column 0 is the bitter square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Bar {
    /// Rows above the bottom one.
    pub y: u32,
    /// Columns beside the bitter square.
    pub z: u32,
}

/// Where an option lies in the table, seen from the bar that is cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub enum Group {
    /// On the table's edge: the cut leaves a pure staircase. The paper's L11.
    Diagonal,
    /// In the same column: the cut leaves the height alone. L12.
    Above,
    /// In the same row: the cut takes rows off the top. L13.
    Left,
}

impl Group {
    /// The groups, in the paper's order.
    pub const ALL: [Self; 3] = [Self::Diagonal, Self::Above, Self::Left];
}

impl Default for Game {
    fn default() -> Self {
        Self { k: 1 }
    }
}

impl Game {
    /// The game whose staircase rises once every `k` columns, for `k` from 1 to 8.
    pub fn new(k: u32) -> Result<Self, Error> {
        Ok(Self { k: limits::K.check(k)? })
    }

    /// The width of one stair.
    pub fn k(self) -> u32 {
        self.k
    }

    /// The largest y that a bar with this `z` can have.
    pub(crate) fn last_y(self, z: u32) -> u32 {
        z / self.k
    }

    pub(crate) fn bar(self, y: u32, z: u32, z_limit: Limit) -> Result<Bar, Error> {
        let last_y = self.last_y(z_limit.check(z)?);
        if y > last_y {
            let rule = format!("{y}: y cannot exceed z/k, and here z = {z} and k = {}", self.k);
            return Err(Limit::up_to("y", last_y).refuse(&rule));
        }
        Ok(Bar { y, z })
    }

    /// What is left of `bar` when every column after `z` is eaten.
    pub(crate) fn shortened(self, bar: Bar, z: u32) -> Bar {
        Bar { y: bar.y.min(self.last_y(z)), z }
    }

    /// The y + z bars that one cut leaves: the diagonal and above top to bottom, then left to right.
    pub(crate) fn options(self, bar: Bar) -> impl Iterator<Item = (Group, Bar)> {
        let shorter = (0..bar.z).map(move |z| {
            let group = if z <= self.k * bar.y { Group::Diagonal } else { Group::Above };
            (group, self.shortened(bar, z))
        });
        let lower = (0..bar.y).map(move |y| (Group::Left, Bar { y, z: bar.z }));
        shorter.chain(lower)
    }
}
