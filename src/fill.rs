//! Fills the table by mex, in close to constant time for each cell.
//!
//! A cell's options are the edge down to its column, the column above it and the row to its left.
//! Each column and the current row keep a bit set of the values they have seen, so the mex is the
//! first zero of two sets' union. Both sets also take in the edge's values, and both note which of
//! their words are full. The search visits only words that are full in neither, and there are few.

use crate::Game;

/// Room for values below 8192. A value is at most y + z, and the largest table's is 6144.
const WORDS: usize = 128;
const WORD_BITS: usize = u64::BITS as usize;

/// A bit for each word of a set that still has a zero in it.
#[derive(Clone, Copy)]
struct OpenWords([u64; WORDS / WORD_BITS]);

impl OpenWords {
    const ALL: Self = Self([u64::MAX; WORDS / WORD_BITS]);

    /// Adds `value` to `word`, which is the word of this set that it belongs in.
    #[inline(always)]
    fn insert(&mut self, word: &mut u64, value: usize) {
        *word |= 1 << (value % WORD_BITS);
        if *word == u64::MAX {
            let index = value / WORD_BITS % WORDS;
            self.0[index / WORD_BITS] &= !(1 << (index % WORD_BITS));
        }
    }
}

struct ValueSet {
    words: [u64; WORDS],
    open: OpenWords,
}

impl ValueSet {
    const EMPTY: Self = Self { words: [0; WORDS], open: OpenWords::ALL };

    #[inline(always)]
    fn insert(&mut self, value: usize) {
        self.open.insert(&mut self.words[value / WORD_BITS % WORDS], value);
    }
}

/// Every column's set. Neighbouring columns need the same word, so those words lie side by side.
struct Columns {
    words: Vec<u64>,
    open: Vec<OpenWords>,
}

impl Columns {
    fn new(count: usize, words_each: usize) -> Self {
        Self { words: vec![0; count * words_each], open: vec![OpenWords::ALL; count] }
    }

    fn start(&mut self, y: usize, edge: &ValueSet) {
        let words = self.words[y..].iter_mut().step_by(self.open.len());
        words.zip(&edge.words).for_each(|(word, seen)| *word = *seen);
        self.open[y] = edge.open;
    }

    /// Finds the least value in neither column `y` nor `row`, and adds it to both.
    #[inline(always)]
    fn take_mex(&mut self, y: usize, row: &mut ValueSet) -> usize {
        let count = self.open.len();
        let open = &mut self.open[y];
        for half in 0..WORDS / WORD_BITS {
            let mut candidates = open.0[half] & row.open.0[half];
            while candidates != 0 {
                let index = half * WORD_BITS + candidates.trailing_zeros() as usize;
                let word = &mut self.words[index * count + y];
                let free = !(*word | row.words[index]);
                if free != 0 {
                    let value = index * WORD_BITS + free.trailing_zeros() as usize;
                    open.insert(word, value);
                    row.insert(value);
                    return value;
                }
                candidates &= candidates - 1;
            }
        }
        unreachable!("the sets have room for every value")
    }
}

/// Writes every row into `values`. Row z is `row_starts[z]..row_starts[z + 1]`.
pub fn fill(game: Game, row_starts: &[u32], values: &mut [u16]) {
    let max_z = row_starts.len() - 2;
    let max_y = game.last_y(max_z as u32) as usize;
    let mut columns = Columns::new(max_y + 1, WORDS.min((max_y + max_z) / WORD_BITS + 1));
    let mut edge = ValueSet::EMPTY;
    // The value at the top of each column started so far.
    let mut tops: Vec<u16> = Vec::with_capacity(max_y + 1);

    for bounds in row_starts.windows(2) {
        let cells = &mut values[bounds[0] as usize..bounds[1] as usize];
        let mut row = ValueSet::EMPTY;
        for (y, (cell, &top)) in cells.iter_mut().zip(&tops).enumerate() {
            // The column has this value already. In the row it helps to fill whole words.
            row.insert(top.into());
            *cell = columns.take_mex(y, &mut row) as u16;
        }
        let last_y = cells.len() - 1;
        if last_y == tops.len() {
            columns.start(last_y, &edge);
            cells[last_y] = columns.take_mex(last_y, &mut row) as u16;
            tops.push(cells[last_y]);
        }
        edge.insert(cells[last_y].into());
    }
}
