//! The table of Grundy numbers.

use crate::game::Bar;
use crate::{Error, Game, fill::fill, limits};

/// The Grundy number of every bar up to some z, computed by mex.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    game: Game,
    values: Vec<u16>,
    row_starts: Vec<u32>,
}

impl Game {
    /// Fills rows 0 to `max_z`, which is at most 4096. With k = 0, the last column is `max_z` too.
    pub fn fill_table(self, max_z: u32) -> Result<Table, Error> {
        let mut row_starts = vec![0];
        let mut cells = 0;
        for z in 0..=limits::MAX_Z.check(max_z)? {
            cells += self.last_y(z, max_z) + 1;
            row_starts.push(cells);
        }
        let mut values = vec![0; cells as usize];
        fill(self, &row_starts, &mut values);
        Ok(Table { game: self, values, row_starts })
    }
}

impl Table {
    /// The game that this is the table of.
    pub fn game(&self) -> Game {
        self.game
    }

    /// The last row.
    pub fn max_z(&self) -> u32 {
        self.row_starts.len() as u32 - 2
    }

    /// Every value, row after row from z = 0.
    pub fn values(&self) -> &[u16] {
        &self.values
    }

    /// Where each row starts in [`values`](Self::values), then where the last one ends.
    pub fn row_starts(&self) -> &[u32] {
        &self.row_starts
    }

    /// G(y, z), or `None` outside the table.
    #[inline(always)]
    pub fn get(&self, y: u32, z: u32) -> Option<u32> {
        self.row(z).get(y as usize).map(|&value| value.into())
    }

    /// Row `z`, which is empty past the last one.
    #[inline(always)]
    pub(crate) fn row(&self, z: u32) -> &[u16] {
        match self.row_starts.get(z as usize..) {
            Some(&[start, end, ..]) => &self.values[start as usize..end as usize],
            _ => &[],
        }
    }

    /// The bar (y, z), if the table has it.
    pub(crate) fn bar(&self, y: u32, z: u32) -> Result<Bar, Error> {
        self.game.bar(y, z, limits::Limit::up_to("z", self.max_z()))
    }

    /// The value of a bar that is known to be in the table.
    pub(crate) fn value(&self, bar: Bar) -> u32 {
        self.row(bar.z)[bar.y as usize].into()
    }
}
