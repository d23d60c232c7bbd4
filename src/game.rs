//! The rules: which bars exist, what they look like, and where one cut leads.

use crate::Error;
use crate::limits::{self, Limit};

/// The game whose bars satisfy k·y ≤ z. The default has k = 1. With k = 0 the bar is a rectangle.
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
    /// The game whose staircase rises once every `k` columns, for `k` from 1 to 8. With 0 there are no stairs.
    pub fn new(k: u32) -> Result<Self, Error> {
        Ok(Self { k: limits::K.check(k)? })
    }

    /// The width of one stair.
    pub fn k(self) -> u32 {
        self.k
    }

    /// False for the rectangle, whose table has no diagonal.
    pub(crate) fn has_stairs(self) -> bool {
        self.k > 0
    }

    /// The largest y that a bar with this `z` can have, but at most `max_y`. Only stairs tie y to z.
    pub(crate) fn last_y(self, z: u32, max_y: u32) -> u32 {
        z.checked_div(self.k).map_or(max_y, |stairs| stairs.min(max_y))
    }

    pub(crate) fn bar(self, y: u32, z: u32, z_limit: Limit) -> Result<Bar, Error> {
        let last_y = self.last_y(z_limit.check(z)?, z_limit.max);
        if y > last_y && self.has_stairs() {
            let rule = format!("{y}: y cannot exceed z/k, and here z = {z} and k = {}", self.k);
            return Err(Limit::up_to("y", last_y).refuse(&rule));
        }
        Ok(Bar { y: Limit::up_to("y", last_y).check(y)?, z })
    }

    /// What is left of `bar` when every column after `z` is eaten.
    pub(crate) fn shortened(self, bar: Bar, z: u32) -> Bar {
        Bar { y: self.last_y(z, bar.y), z }
    }

    /// The y + z bars that one cut leaves: the diagonal and above top to bottom, then left to right.
    pub(crate) fn options(self, bar: Bar) -> impl Iterator<Item = (Group, Bar)> {
        let shorter = (0..bar.z).map(move |z| {
            let group = if self.has_stairs() && z <= self.k * bar.y { Group::Diagonal } else { Group::Above };
            (group, self.shortened(bar, z))
        });
        let lower = (0..bar.y).map(move |y| (Group::Left, Bar { y, z: bar.z }));
        shorter.chain(lower)
    }
}
