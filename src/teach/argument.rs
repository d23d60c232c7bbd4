//! Why any cell has its value, as a short list of claims that can each be checked.
//!
//! The steps take the cell's options a few at a time. Their values soon include every number from 0 to some `top`, which
//! is called the stretch. The argument ends when no option has the number after the stretch: that is the mex.
//!
//! The "column" is the group `Above`, and the "row" is the group `Left`. `runs.rs` explains strands and runs, and
//! `patterns.rs` the four cases.

use super::analysis::Analysis;
use super::patterns::Case;
use super::runs::{Run, runs, select, strand};
use super::{Group, Index, mex};

/// For `add_strand`: whether y + z is odd or even in the strand's cells.
const ODD: bool = true;
const EVEN: bool = false;

/// What a step says of its cuts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "camelCase")
)]
#[allow(missing_docs)] // Each variant's comment names its fields.
pub enum Claim {
    /// The values are 0, 2, 3, 5, 6, … up to `high`: every number that is not 1 mod 3.
    SkipsThirds { high: u32 },
    /// The cuts are those of `group` where y + z is `odd`, or else even. Their values form these `runs`.
    Strand { group: Group, odd: bool, runs: Vec<Run> },
    /// The cuts are the whole of `group`, with least value `low` and greatest `high`.
    Spans { group: Group, low: u32, high: u32 },
    /// The cuts are the row, and its values are each number from `low` to `high`, once.
    Block { low: u32, high: u32 },
    /// The values are the stretch 0 to `top`, and no earlier step has the number after it.
    Covers { top: u32 },
    /// The earlier steps' values above `top` are all `odd`, or else all even, unlike `top` + 1.
    Parity { top: u32, odd: bool },
    /// The values are the column's run 1, 4, … `last`. Its next term would be `top` + 1.
    RunStops { top: u32, last: Option<u32> },
    /// The cuts are all that remain. Their least value, `low`, is more than `top` + 1.
    Beyond { top: u32, low: u32 },
    /// The mex is `value`, and the cuts are those with a larger value.
    Gap { value: u32 },
}

/// One step of an argument.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct ArgumentStep {
    /// URLs name the step by this, so it never changes.
    pub name: &'static str,
    /// The cuts that the claim is about.
    pub cuts: Vec<Index>,
    /// What is true of them.
    pub claim: Claim,
}

/// The argument for a cell's value. A step with no cuts is left out, except for "run" and "gap".
pub fn argue(analysis: &Analysis) -> Vec<ArgumentStep> {
    let mut argument = Argument { analysis, is_used: vec![false; analysis.cuts.len()], steps: Vec::new() };
    match analysis.case {
        Some(case) => argument.add_steps_for_case(case),
        // The cases are for k = 1. Elsewhere there is no pattern to appeal to.
        None => argument.add_plain_steps(),
    }
    let value = analysis.value;
    let larger = select(&analysis.cuts, &|cut| cut.value > value);
    argument.steps.push(ArgumentStep { name: "gap", cuts: larger, claim: Claim::Gap { value } });
    argument.steps
}

struct Argument<'a> {
    analysis: &'a Analysis,
    /// For each cut, whether a step so far has been about it.
    is_used: Vec<bool>,
    steps: Vec<ArgumentStep>,
}

impl Argument<'_> {
    /// One step for each group, and then the stretch.
    fn add_plain_steps(&mut self) {
        for (name, group) in ["diagonal", "above", "left"].into_iter().zip(Group::ALL) {
            self.add(name, self.cuts_in(group), &|low, high| Claim::Spans { group, low, high });
        }
        self.add_stretch("cover");
    }

    /// Follows the paper's example for this case. Each begins alike: the diagonal skips 1, 4, 7, …, and the column
    /// supplies those, which gives a first stretch.
    fn add_steps_for_case(&mut self, case: Case) {
        self.add("diagonal", self.cuts_in(Group::Diagonal), &|_, high| Claim::SkipsThirds { high });
        let odd_strand = self.add_strand("above", Group::Above, ODD);
        if case != Case::OddNear {
            self.add_strand("above-even", Group::Above, EVEN);
        }
        let top = self.add_stretch("cover");
        match case {
            // As at (10, 26): the row is a block of consecutive numbers, which makes the stretch longer.
            Case::EvenFar => {
                let has_row =
                    self.add("left", self.cuts_in(Group::Left), &|low, high| Claim::Block { low, high });
                if has_row {
                    self.add_stretch("join");
                }
            }
            // As at (11, 26): past the stretch the column has only every other number, and the row starts too high.
            Case::OddFar => {
                let odd = top % 2 == 1;
                let past = self.used_where(&|value| value > top);
                self.add("parity", past, &|_, _| Claim::Parity { top, odd });
                self.add("left", self.cuts_in(Group::Left), &|low, _| Claim::Beyond { top, low });
            }
            // As at (10, 17): the column's run 1, 4, 7 stops short of 10, and every other value is too high.
            Case::OddNear => {
                let last = self.values(&odd_strand).last().copied();
                let claim = Claim::RunStops { top, last };
                self.steps.push(ArgumentStep { name: "run", cuts: odd_strand, claim });
                let rest = (0..self.is_used.len()).filter(|&index| !self.is_used[index]).collect();
                self.add("left", rest, &|low, _| Claim::Beyond { top, low });
            }
            // As at (13, 19): the row's two strands fill the holes that the column leaves.
            Case::EvenNear => {
                self.add_strand("left", Group::Left, ODD);
                self.add_strand("left-even", Group::Left, EVEN);
                self.add_stretch("join");
            }
        }
    }

    fn cuts_in(&self, group: Group) -> Vec<Index> {
        select(&self.analysis.cuts, &|cut| cut.group == group)
    }

    fn values(&self, cuts: &[Index]) -> Vec<u32> {
        cuts.iter().map(|&index| self.analysis.cuts[index].value).collect()
    }

    /// The cuts of the steps so far whose value passes `keep`.
    fn used_where(&self, keep: &dyn Fn(u32) -> bool) -> Vec<Index> {
        (0..self.is_used.len())
            .filter(|&index| self.is_used[index] && keep(self.analysis.cuts[index].value))
            .collect()
    }

    /// Adds a step if there are `cuts`, and returns whether it did. `claim` is given their least and greatest values.
    fn add(&mut self, name: &'static str, cuts: Vec<Index>, claim: &dyn Fn(u32, u32) -> Claim) -> bool {
        let values = self.values(&cuts);
        let (Some(&low), Some(&high)) = (values.iter().min(), values.iter().max()) else { return false };
        cuts.iter().for_each(|&index| self.is_used[index] = true);
        self.steps.push(ArgumentStep { name, cuts, claim: claim(low, high) });
        true
    }

    /// Returns the strand's cuts.
    fn add_strand(&mut self, name: &'static str, group: Group, odd: bool) -> Vec<Index> {
        let all = &self.analysis.cuts;
        let cuts = strand(all, group, odd);
        self.add(name, cuts.clone(), &|_, _| Claim::Strand { group, odd, runs: runs(all, &cuts) });
        cuts
    }

    /// Adds the stretch that the cuts so far cover, and returns its top.
    fn add_stretch(&mut self, name: &'static str) -> u32 {
        let first_missing = mex(&self.values(&self.used_where(&|_| true)));
        self.add(name, self.used_where(&|value| value < first_missing), &|_, top| Claim::Covers { top });
        // In a case the stretch is never empty, since some cut leaves the bitter square, whose value is 0.
        first_missing.saturating_sub(1)
    }
}
