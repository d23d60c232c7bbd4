//! Slow solvers written from the definitions. They share no code with the engine.
#![allow(dead_code)] // Each test file uses some.

use proptest::test_runner::{Config, RngSeed};
use std::collections::HashSet;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2013), failure_persistence: None, ..Config::default() }
}

/// Every bar (y, z) up to `max_z`, in the table's order.
pub fn bars(k: u32, max_z: u32) -> impl Iterator<Item = (u32, u32)> {
    (0..=max_z).flat_map(move |z| (0..=max_z).take_while(move |y| k * y <= z).map(move |y| (y, z)))
}

pub fn naive_options(k: u32, y: u32, z: u32) -> Vec<(u32, u32)> {
    (0..y)
        .map(|v| (v, z))
        .chain((0..z).map(|w| (w.checked_div(k).map_or(y, |stair| y.min(stair)), w)))
        .collect()
}

pub fn naive_mex(values: impl IntoIterator<Item = u32>) -> u32 {
    let values: HashSet<u32> = values.into_iter().collect();
    (0..).find(|number| !values.contains(number)).unwrap()
}

/// Indexed by z, then y.
pub fn naive_table(k: u32, max_z: u32) -> Vec<Vec<u32>> {
    let mut rows: Vec<Vec<u32>> = vec![Vec::new(); max_z as usize + 1];
    for (y, z) in bars(k, max_z) {
        let value = naive_mex(naive_options(k, y, z).iter().map(|&(v, w)| rows[w as usize][v as usize]));
        rows[z as usize].push(value);
    }
    rows
}

pub fn naive_moves(k: u32, (x, y, z): (u32, u32, u32)) -> Vec<(u32, u32, u32)> {
    let cuts = naive_options(k, y, z).into_iter().map(|(v, w)| (x, v, w));
    (0..x).map(|u| (u, y, z)).chain(cuts).collect()
}

/// The positions that the player to move loses, by search of the game tree. No Grundy numbers.
pub fn lost_positions(k: u32, max_x: u32, max_z: u32) -> HashSet<(u32, u32, u32)> {
    let mut lost = HashSet::new();
    for x in 0..=max_x {
        for (y, z) in bars(k, max_z) {
            if !naive_moves(k, (x, y, z)).iter().any(|next| lost.contains(next)) {
                lost.insert((x, y, z));
            }
        }
    }
    lost
}
