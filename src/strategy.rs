//! The full game: a strip of x squares, the bitter square, and the bar.

use crate::game::{Bar, Group};
use crate::{Error, Game, limits};

/// A strip of `x` squares on one side of the bitter square, and the bar (y, z) on the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Position {
    /// The length of the strip.
    pub x: u32,
    /// The bar's y.
    pub y: u32,
    /// The bar's z.
    pub z: u32,
}

/// A position with what it is worth, and how it was reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Move {
    /// The strip that is left.
    pub x: u32,
    /// The y that is left.
    pub y: u32,
    /// The z that is left.
    pub z: u32,
    /// G(y, z).
    pub value: u32,
    /// x XOR G(y, z), the Grundy number of the whole position.
    pub total: u32,
    /// Whether the player who leaves this position can force a win.
    pub wins: bool,
    /// The kind of cut, if the move breaks the bar and not the strip.
    pub group: Option<Group>,
}

impl Move {
    pub(crate) fn leaving(x: u32, Bar { y, z }: Bar, value: u32, group: Option<Group>) -> Self {
        let total = x ^ value;
        Self { x, y, z, value, total, wins: total == 0, group }
    }
}

impl Game {
    /// Every winning move, as the position it leaves. `x` is at most 8192 and `z` at most 4096.
    pub fn winning_moves(self, x: u32, y: u32, z: u32) -> Result<Vec<Position>, Error> {
        let moves = self.moves(limits::X.check(x)?, self.bar(y, z, limits::Z)?, &|bar| self.value(bar));
        Ok(moves.iter().filter(|next| next.wins).map(|&Move { x, y, z, .. }| Position { x, y, z }).collect())
    }

    /// Every move, in the order of their grooves: upright ones left to right, then level ones upwards.
    pub(crate) fn moves(self, x: u32, bar: Bar, value_of: &dyn Fn(Bar) -> u32) -> Vec<Move> {
        let value = value_of(bar);
        let strip = (0..x).rev().map(|shorter| Move::leaving(shorter, bar, value, None));
        let cuts = self.cuts(bar, value_of).into_iter();
        strip.chain(cuts.map(|cut| Move::leaving(x, cut.bar(), cut.value, Some(cut.group)))).collect()
    }
}
