//! Grundy numbers of the chocolate bar game with y ≤ ⌊z/k⌋.
//!
//! The game is from S. Nakamura, R. Hanafusa, W. Ogasa, T. Kitagawa and R. Miyadera, "Chocolate
//! games that satisfy the inequality y ≤ ⌊z/k⌋ for k = 1, 2 and Grundy numbers", Visual
//! Mathematics 15(1), 2013.
//!
//! ```
//! use chocolate_grundy::{Game, Position};
//!
//! let game = Game::new(1)?;
//! assert_eq!(game.fill_table(26)?.get(10, 26), Some(31));
//! assert_eq!(game.grundy(11, 26)?, 20);
//! assert_eq!(game.explain(10, 17)?.above.len(), 6);
//! assert!(game.winning_moves(12, 10, 17)?.contains(&Position { x: 12, y: 8, z: 8 }));
//! # Ok::<(), chocolate_grundy::Error>(())
//! ```

mod error;
mod explain;
mod fill;
mod formula;
mod game;
mod limits;
mod strategy;
mod table;
#[cfg(target_arch = "wasm32")]
mod wasm;

// Public so that the integration tests reach it. It serves the page and may change in any release.
#[doc(hidden)]
pub mod teach;

pub use error::Error;
pub use explain::{Cell, Explanation};
pub use game::Game;
pub use strategy::Position;
pub use table::Table;
