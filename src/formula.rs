//! The closed forms. docs/mathematics.md gives their sources and the proof of the odd one.

use crate::game::Bar;
use crate::{Error, Game, limits};

/// The branch of the closed form that applies to a bar, with its terms worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "camelCase")
)]
#[allow(missing_docs)] // Each variant's comment names its fields.
pub enum Formula {
    /// k is even, or 0: y XOR z.
    Xor,
    /// k is odd and y + z is even: z + `half`.
    Sum { half: u32 },
    /// k and y + z are odd: z − max(`half`, `rival`), where `rival` is y − ⌊(z − y)/(2k)⌋.
    Difference { half: u32, rival: i32 },
}

impl Game {
    /// G(y, z) by closed form, for `z` up to 10⁹.
    pub fn grundy(self, y: u32, z: u32) -> Result<u32, Error> {
        Ok(self.value(self.bar(y, z, limits::FORMULA_Z)?))
    }

    pub(crate) fn formula(self, Bar { y, z }: Bar) -> Formula {
        let half = y.div_ceil(2);
        if self.k().is_multiple_of(2) {
            Formula::Xor
        } else if (y + z).is_multiple_of(2) {
            Formula::Sum { half }
        } else {
            Formula::Difference { half, rival: y as i32 - ((z - y) / (2 * self.k())) as i32 }
        }
    }

    pub(crate) fn value(self, bar: Bar) -> u32 {
        match self.formula(bar) {
            Formula::Xor => bar.y ^ bar.z,
            Formula::Sum { half } => bar.z + half,
            Formula::Difference { half, rival } => bar.z - rival.max(half as i32) as u32,
        }
    }
}
