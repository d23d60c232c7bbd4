//! Splits a group of options into its two strands, which are the cells where y + z is even and those where it is odd,
//! and a strand into arithmetic runs.

use super::{Cut, Group, Index};

/// Options whose values rise or fall evenly, such as 1, 4, … 16.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Run {
    /// The members, in the table's order.
    pub cuts: Vec<Index>,
    /// The difference between neighbours; 0 for a run of one.
    pub step: i32,
}

/// The cuts that pass `keep`.
pub fn select(cuts: &[Cut], keep: &dyn Fn(&Cut) -> bool) -> Vec<Index> {
    (0..cuts.len()).filter(|&index| keep(&cuts[index])).collect()
}

/// Every other cell of the column above or of the row to the left, by the parity of y + z.
pub fn strand(cuts: &[Cut], group: Group, odd: bool) -> Vec<Index> {
    select(cuts, &|cut| cut.group == group && ((cut.y + cut.z) % 2 == 1) == odd)
}

/// Splits `strand` from its start into the longest runs.
pub fn runs(cuts: &[Cut], strand: &[Index]) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    let mut previous = 0;
    for &index in strand {
        let value = cuts[index].value as i32;
        let step = value - previous;
        match runs.last_mut() {
            Some(run) if run.cuts.len() == 1 || run.step == step => {
                run.step = step;
                run.cuts.push(index);
            }
            _ => runs.push(Run { cuts: vec![index], step: 0 }),
        }
        previous = value;
    }
    runs
}
