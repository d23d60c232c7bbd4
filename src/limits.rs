//! What each argument may be.

use crate::Error;
use std::fmt::Display;

/// An argument's name and its range, both ends included.
#[derive(Clone, Copy)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Limit {
    pub name: &'static str,
    pub min: u32,
    pub max: u32,
}

pub const K: Limit = Limit::up_to("k", 8);
pub const MAX_Z: Limit = Limit::up_to("maxZ", 4096);
pub const Z: Limit = Limit::up_to("z", MAX_Z.max);
pub const FORMULA_Z: Limit = Limit::up_to("z", 1_000_000_000);
pub const X: Limit = Limit::up_to("x", 8192);

impl Limit {
    pub const fn up_to(name: &'static str, max: u32) -> Self {
        Self { name, min: 0, max }
    }

    pub fn check(self, value: u32) -> Result<u32, Error> {
        if (self.min..=self.max).contains(&value) { Ok(value) } else { Err(self.refuse(&value)) }
    }

    pub fn refuse(self, given: &dyn Display) -> Error {
        let Self { name, min, max } = self;
        Error(format!("{name} must be a whole number from {min} to {max}, not {given}"))
    }
}
