//! Practice: questions from a seed, and marking that names the mistake.

pub mod marking;
pub mod questions;
mod random;
