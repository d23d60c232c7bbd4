//! The questions for a seed. Links to them are released: a change here must not alter any set.

use super::random::Random;
use crate::teach::Bar;
use crate::teach::patterns::Case;
use crate::{Game, Position};

/// The four kinds of question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub enum Exercise {
    /// Mark every bar that one cut reaches.
    Options,
    /// Give the value of a hidden cell.
    Value,
    /// Fill in a blank triangle, cell after cell.
    Fill,
    /// Find every winning move.
    Moves,
}

/// The last row that any question uses: that of the paper's largest examples.
pub const LAST_ROW: u32 = 26;

/// Each question's rows. No two overlap, so no cell is asked twice.
const ROWS: [(u32, u32); 8] = [(2, 3), (4, 5), (6, 7), (8, 9), (10, 12), (13, 16), (17, 20), (21, LAST_ROW)];

/// The questions, smallest first. Only [`Exercise::Moves`] has a strip.
/// `fill_to` is the last row of [`Exercise::Fill`], which needs no seed.
pub fn questions(game: Game, exercise: Exercise, seed: u32, fill_to: u32) -> Vec<Position> {
    if exercise == Exercise::Fill {
        return bars(game, 0, fill_to.min(LAST_ROW))
            .iter()
            .map(|&Bar { y, z }| Position { x: 0, y, z })
            .collect();
    }
    let mut random = Random::new(u64::from(seed) << 2 | exercise as u64);
    // The first two are the cases that tiny bars have with y > 0. The last four are all four, in turn.
    let turn = random.below(4);
    let case_of = |number: usize| match number {
        0..4 => [Case::OddNear, Case::EvenNear, Case::OddFar, Case::EvenFar][number],
        _ => Case::ALL[(number + turn) % 4],
    };
    let lost = [1 + random.below(3), 4 + random.below(4)];

    let mut questions = Vec::new();
    for (number, (first, last)) in ROWS.into_iter().enumerate() {
        let mut choices = bars(game, first, last);
        // With y = 0 two groups are nearly empty, so such bars are asked only where there is no other.
        if game.last_y(last, last) > 0 {
            choices.retain(|&bar| bar.y > 0 && (game.k() != 1 || Case::of(bar) == case_of(number)));
        }
        let bar = choices[random.below(choices.len())];
        let x = match exercise {
            Exercise::Moves if lost.contains(&number) => game.value(bar),
            Exercise::Moves => winnable_strip(game.value(bar), &mut random),
            _ => 0,
        };
        questions.push(Position { x, y: bar.y, z: bar.z });
    }
    questions
}

/// A length from 1 to `value` + 4 that is not `value`.
fn winnable_strip(value: u32, random: &mut Random) -> u32 {
    let x = 1 + random.below(value as usize + 3) as u32;
    if x < value { x } else { x + 1 }
}

fn bars(game: Game, first_z: u32, last_z: u32) -> Vec<Bar> {
    let mut bars = Vec::new();
    for z in first_z..=last_z {
        bars.extend((0..=game.last_y(z, last_z)).map(|y| Bar { y, z }));
    }
    bars
}
