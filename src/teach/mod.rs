//! What the page needs beyond the public interface. All of it is data: no words, colours or times.

pub mod analysis;
pub mod argument;
pub mod contest;
pub mod patterns;
pub mod practice;
pub mod raster;
pub mod runs;
pub mod sieve;
pub mod turn;
pub mod written;

pub use crate::explain::{Cut, mex};
pub use crate::formula::Formula;
pub use crate::game::{Bar, Group};
pub use crate::strategy::Move;

/// A cut's place in [`analysis::Analysis::cuts`], or a move's in [`turn::Turn::moves`].
#[cfg_attr(target_arch = "wasm32", tsify::declare)]
pub type Index = usize;
