//! Practice: questions from a seed, and grading that names the mistake.

pub mod grading;
pub mod questions;
mod random;
