//! Fills a table one value at a time, which shows why its patterns hold.

use super::Bar;
use crate::{Cell, Game};

/// Every cell down to row `max_z`, in the order of placing: all the 0s from the top, then all the 1s, and so on.
///
/// In each row a value takes the leftmost empty cell from which no cut reaches that value. It uses no
/// [`Table`](crate::Table), and takes far longer than filling one, so it is for small triangles.
pub fn sieve(game: Game, max_z: u32) -> Vec<Cell> {
    let row = |z| (0..=game.last_y(z, max_z)).map(|y| Bar { y, z }).collect();
    let mut empty: Vec<Vec<Bar>> = (0..=max_z).map(row).collect();
    let mut placed = Vec::new();
    let mut value = 0;
    while empty.iter().any(|row| !row.is_empty()) {
        let mut holders = Vec::new();
        for row in &mut empty {
            let is_open = |bar: &Bar| game.options(*bar).all(|(_, option)| !holders.contains(&option));
            if let Some(index) = row.iter().position(is_open) {
                holders.push(row.remove(index));
            }
        }
        placed.extend(holders.into_iter().map(|Bar { y, z }| Cell { y, z, value }));
        value += 1;
    }
    placed
}
