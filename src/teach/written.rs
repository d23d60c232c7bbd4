//! Splits a set of numbers into a few arithmetic progressions, so that it can be written as "1, 4, 7, …, 16".

use std::ops::RangeInclusive;

/// `first`, `first + step`, … up to `last`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Progression {
    /// The least term.
    pub first: u32,
    /// The greatest term.
    pub last: u32,
    /// The difference between neighbours.
    pub step: u32,
}

/// For odd k the diagonal repeats every 2k + 1 values.
const LARGEST_STEP: u32 = 17;
/// With no more progressions than this, it is not worth looking for fewer.
const SHORT_ENOUGH: usize = 4;

/// Progressions that hold each of `values` once, and nothing else.
///
/// Options in the table's order come out as the runs of their two strands, as in the paper, unless
/// there is a shorter way to write them.
pub fn progressions(values: &[u32]) -> Vec<Progression> {
    let mut best = greedy(values, 2..=LARGEST_STEP);
    // Mixing steps can split a set into many pieces where one step would do, as with the solid blocks of even k.
    for step in 1..=LARGEST_STEP {
        if best.len() > SHORT_ENOUGH {
            best = shorter(best, greedy(values, step..=step));
        }
    }
    let terms = best.iter().map(|run| (run.last - run.first) / run.step + 1).sum::<u32>();
    let has_repeats = terms as usize != values.len();
    if has_repeats || best.len() == 1 { best } else { shorter(strands(values), best) }
}

fn shorter(preferred: Vec<Progression>, other: Vec<Progression>) -> Vec<Progression> {
    if other.len() < preferred.len() { other } else { preferred }
}

/// Takes every second value, and then the others, and cuts each list where its step changes.
fn strands(values: &[u32]) -> Vec<Progression> {
    let mut found = Vec::new();
    for start in 0..2 {
        let strand: Vec<u32> = values.iter().copied().skip(start).step_by(2).collect();
        let mut rest = &strand[..];
        while let Some(&from) = rest.first() {
            let step = rest.get(1).map_or(1, |next| next.wrapping_sub(from));
            let steps = rest.windows(2).take_while(|pair| pair[1].wrapping_sub(pair[0]) == step).count();
            let to = rest[steps];
            found.push(Progression {
                first: from.min(to),
                last: from.max(to),
                step: (step as i32).unsigned_abs(),
            });
            rest = &rest[steps + 1..];
        }
    }
    found
}

/// From the least number that is left, takes 1 or the one of `steps` that goes furthest. That need not give the
/// fewest progressions, but it finds the runs that the paper names.
fn greedy(values: &[u32], steps: RangeInclusive<u32>) -> Vec<Progression> {
    let mut left = vec![false; values.iter().max().map_or(0, |&largest| largest as usize + 1)];
    values.iter().for_each(|&value| left[value as usize] = true);
    let mut found = Vec::new();
    for first in 0..left.len() as u32 {
        let terms = |step: u32| {
            (0..).take_while(|term| left.get((first + term * step) as usize) == Some(&true)).count() as u32
        };
        let (mut step, mut most) = (1, terms(1));
        if most == 0 {
            continue;
        }
        for other in steps.clone() {
            // Any two numbers are a progression, so it takes three to show a step.
            let count = terms(other);
            if count > most.max(2) {
                (step, most) = (other, count);
            }
        }
        (0..most).for_each(|term| left[(first + term * step) as usize] = false);
        found.push(Progression { first, last: first + (most - 1) * step, step });
    }
    found
}
