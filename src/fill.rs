//! Fills the table by mex, in close to constant time for each cell.
//!
//! A cell's options are the edge down to its column, the column above it and the row to its left.
//! A rectangle's table has no such edge, and all its columns start in row 0.
//! The values that these have seen are kept as bit sets, so the mex is the first zero of a union.
//!
//! The sets are cut into bands of 64 values, one word each. A row is offered to the lowest band
//! first. Each cell that finds a zero there takes it, and the rest wait for the next band. So the
//! row's set is one word in a register, and columns whose word is full are skipped 64 at a time.

use crate::Game;

const BITS: usize = u64::BITS as usize;
const FULL: u64 = u64::MAX;

/// A bit for each column, in groups of 64.
struct ColumnSet {
    groups: Vec<u64>,
    /// Every group before this one is empty.
    first: usize,
}

impl ColumnSet {
    /// Columns 0 to `last_y`.
    fn up_to(last_y: usize) -> Self {
        let mut groups = vec![FULL; last_y / BITS + 1];
        groups[last_y / BITS] >>= BITS - 1 - last_y % BITS;
        Self { groups, first: 0 }
    }

    #[inline(always)]
    fn remove(&mut self, group: usize, columns: u64) {
        self.groups[group] &= !columns;
        while self.groups.get(self.first) == Some(&0) {
            self.first += 1;
        }
    }
}

/// For 64 consecutive values: which of them each column holds so far, and which the table's edge holds.
struct Band {
    /// The value that bit 0 stands for.
    base: u16,
    /// Each column's word, in groups of 64 columns. It includes the edge down to that column.
    columns: Vec<[u64; BITS]>,
    /// The columns whose word still has a zero, or that have not started.
    open: ColumnSet,
    edge: u64,
    /// The first column that has seen all of `edge`.
    past_edge: usize,
}

impl Band {
    fn new(base: usize, max_y: usize) -> Self {
        let columns = vec![[0; BITS]; max_y / BITS + 1];
        Self { base: base as u16, columns, open: ColumnSet::up_to(max_y), edge: 0, past_edge: 0 }
    }

    fn start_column(&mut self, y: usize) {
        self.columns[y / BITS][y % BITS] = self.edge;
        if self.edge == FULL {
            self.open.remove(y / BITS, 1 << (y % BITS));
        }
    }

    /// Gives its value to each `waiting` cell whose mex is in this band, from left to right.
    // Not inlined: a browser swaps in optimised wasm only between calls.
    #[inline(never)]
    fn offer(&mut self, waiting: &mut ColumnSet, cells: &mut [[u16; BITS]]) {
        let mut row = 0;
        for group in waiting.first.max(self.open.first)..waiting.groups.len() {
            let mut candidates = waiting.groups[group] & self.open.groups[group];
            if candidates == 0 {
                continue;
            }
            let (columns, cells) = (&mut self.columns[group], &mut cells[group]);
            let (mut placed, mut closed) = (0, 0);
            while candidates != 0 && row != FULL {
                let (at, candidate) = (candidates.trailing_zeros() as usize % BITS, lowest(candidates));
                candidates &= candidates - 1;
                let free = !(columns[at] | row);
                if free != 0 {
                    cells[at] = self.base + free.trailing_zeros() as u16;
                    row |= lowest(free);
                    columns[at] |= lowest(free);
                    placed |= candidate;
                    closed |= if columns[at] == FULL { candidate } else { 0 };
                } else if group * BITS + at >= self.past_edge {
                    // Every later column has seen the edge too. Adding it to the row lets the search end sooner.
                    row |= self.edge;
                }
            }
            waiting.remove(group, placed);
            self.open.remove(group, closed);
            if row == FULL {
                return;
            }
        }
    }
}

/// The lowest bit that is set in `word`.
#[inline(always)]
fn lowest(word: u64) -> u64 {
    word & word.wrapping_neg()
}

/// Writes every row into `values`. Row z is `row_starts[z]..row_starts[z + 1]`.
pub fn fill(game: Game, row_starts: &[u32], values: &mut [u16]) {
    let max_z = row_starts.len() - 2;
    let max_y = game.last_y(max_z as u32, max_z as u32) as usize;
    // A cell has y + z options, so its mex is at most that.
    let mut bands: Vec<Band> = (0..=max_y + max_z).step_by(BITS).map(|base| Band::new(base, max_y)).collect();
    let mut cells = vec![[0; BITS]; max_y / BITS + 1];
    let mut started = 0;

    for (z, bounds) in row_starts.windows(2).enumerate() {
        let row = &mut values[bounds[0] as usize..bounds[1] as usize];
        let last_y = row.len() - 1;
        while started <= last_y {
            bands.iter_mut().for_each(|band| band.start_column(started));
            started += 1;
        }
        let mut waiting = ColumnSet::up_to(last_y);
        for band in &mut bands[..=(last_y + z) / BITS] {
            band.offer(&mut waiting, &mut cells);
        }
        row.copy_from_slice(&cells.as_flattened()[..=last_y]);

        if game.has_stairs() {
            let on_edge = usize::from(row[last_y]);
            let band = &mut bands[on_edge / BITS];
            band.edge |= 1 << (on_edge % BITS);
            band.past_edge = started;
        }
    }
}
