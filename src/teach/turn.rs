//! One turn of the full game, and the perfect opponent.

use super::{Index, Move};
use crate::{Error, Table, limits};

/// A position and what the player to move can do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Turn {
    /// The position. Its `wins` is true when the player to move is lost.
    pub position: Move,
    /// Every move. There is none when the game is over.
    pub moves: Vec<Move>,
    /// The perfect opponent's choice.
    pub reply: Option<Index>,
}

/// The turn at (x, y, z), from the values in `table`.
pub fn turn(table: &Table, x: u32, y: u32, z: u32) -> Result<Turn, Error> {
    let bar = table.bar(y, z)?;
    let moves = table.game().moves(limits::X.check(x)?, bar, &|bar| table.value(bar));
    // Win if possible. Either way leave the most to play on, which gives a student the most to learn from.
    let reply = (0..moves.len()).max_by_key(|&index| {
        let Move { x, y, z, wins, .. } = moves[index];
        (wins, x + y + z)
    });
    Ok(Turn { position: Move::leaving(x, bar, table.value(bar), None), moves, reply })
}
