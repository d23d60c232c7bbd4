//! Why any cell has its value, as a short list of claims that can each be checked.

use super::analysis::Analysis;
use super::patterns::Case;
use super::runs::{Run, runs, select, strand};
use super::{Group, Index, mex};

/// What a step says of its cuts. "The stretch" is 0 to `top`, all taken by the steps so far.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "camelCase")
)]
#[allow(missing_docs)] // Each variant's comment names its fields.
pub enum Claim {
    /// Their values are the numbers up to `high` that are not 1 mod 3.
    SkipsThirds { high: u32 },
    /// They are one strand of `group`, made of these `runs`.
    Strand { group: Group, odd: bool, runs: Vec<Run> },
    /// They are the whole of `group`, with least value `low` and greatest `high`.
    Spans { group: Group, low: u32, high: u32 },
    /// They are the row, and hold each number from `low` to `high` once.
    Block { low: u32, high: u32 },
    /// They take the stretch, and nothing so far has the number after it.
    Covers { top: u32 },
    /// They are the values so far past the stretch, all `odd` or all even, unlike the number after it.
    Parity { top: u32, odd: bool },
    /// They are the column's run 1, 4, … `last`, whose next term is the number after the stretch.
    RunStops { top: u32, last: Option<u32> },
    /// They are what is left of the column and the row. The least, `low`, leaves a hole after the stretch.
    Beyond { top: u32, low: u32 },
    /// The mex is `value`, and they are the options with a larger value.
    Gap { value: u32 },
}

/// One step of an argument.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Reason {
    /// Links use this, so it never changes.
    pub name: &'static str,
    /// The cuts that the claim is about.
    pub cuts: Vec<Index>,
    /// What is true of them.
    pub claim: Claim,
}

/// The argument for a cell's value. A step that would be about no cuts is left out.
pub fn argue(analysis: &Analysis) -> Vec<Reason> {
    let mut argument = Argument { analysis, seen: vec![false; analysis.cuts.len()], reasons: Vec::new() };
    match analysis.case {
        None => argument.plain(),
        Some(case) => argument.by_case(case),
    }
    let value = analysis.value;
    let larger = select(&analysis.cuts, &|cut| cut.value > value);
    argument.reasons.push(Reason { name: "gap", cuts: larger, claim: Claim::Gap { value } });
    argument.reasons
}

struct Argument<'a> {
    analysis: &'a Analysis,
    seen: Vec<bool>,
    reasons: Vec<Reason>,
}

impl Argument<'_> {
    fn plain(&mut self) {
        for (name, group) in ["diagonal", "above", "left"].into_iter().zip(Group::ALL) {
            self.add(name, self.group(group), &|low, high| Claim::Spans { group, low, high });
        }
        self.cover("cover");
    }

    fn by_case(&mut self, case: Case) {
        self.add("diagonal", self.group(Group::Diagonal), &|_, high| Claim::SkipsThirds { high });
        let threes = self.strand("above", Group::Above, true);
        if case != Case::OddNear {
            self.strand("above-even", Group::Above, false);
        }
        let top = self.cover("cover");
        match case {
            Case::EvenFar => {
                if self.block() {
                    self.cover("join");
                }
            }
            Case::OddFar => {
                let odd = top % 2 == 1;
                let past = self.seen_where(&|value| value > top);
                self.add("parity", past, &|_, _| Claim::Parity { top, odd });
                self.add("left", self.group(Group::Left), &|low, _| Claim::Beyond { top, low });
            }
            Case::OddNear => {
                let last = threes.last().map(|&index| self.analysis.cuts[index].value);
                self.reasons.push(Reason { name: "run", cuts: threes, claim: Claim::RunStops { top, last } });
                let rest = (0..self.seen.len()).filter(|&index| !self.seen[index]).collect();
                self.add("left", rest, &|low, _| Claim::Beyond { top, low });
            }
            Case::EvenNear => {
                self.strand("left", Group::Left, true);
                self.strand("left-even", Group::Left, false);
                self.cover("join");
            }
        }
    }

    fn group(&self, group: Group) -> Vec<Index> {
        select(&self.analysis.cuts, &|cut| cut.group == group)
    }

    fn values(&self, cuts: &[Index]) -> Vec<u32> {
        cuts.iter().map(|&index| self.analysis.cuts[index].value).collect()
    }

    fn seen_where(&self, keep: &dyn Fn(u32) -> bool) -> Vec<Index> {
        (0..self.seen.len())
            .filter(|&index| self.seen[index] && keep(self.analysis.cuts[index].value))
            .collect()
    }

    /// Adds a step, if there are `cuts`. `claim` is given their least and greatest values.
    fn add(&mut self, name: &'static str, cuts: Vec<Index>, claim: &dyn Fn(u32, u32) -> Claim) -> bool {
        let values = self.values(&cuts);
        let (Some(&low), Some(&high)) = (values.iter().min(), values.iter().max()) else { return false };
        cuts.iter().for_each(|&index| self.seen[index] = true);
        self.reasons.push(Reason { name, cuts, claim: claim(low, high) });
        true
    }

    fn strand(&mut self, name: &'static str, group: Group, odd: bool) -> Vec<Index> {
        let all = &self.analysis.cuts;
        let cuts = strand(all, group, odd);
        self.add(name, cuts.clone(), &|_, _| Claim::Strand { group, odd, runs: runs(all, &cuts) });
        cuts
    }

    fn block(&mut self) -> bool {
        self.add("left", self.group(Group::Left), &|low, high| Claim::Block { low, high })
    }

    /// Adds the stretch that the cuts so far cover, and returns its top.
    fn cover(&mut self, name: &'static str) -> u32 {
        let free = mex(&self.values(&self.seen_where(&|_| true)));
        self.add(name, self.seen_where(&|value| value < free), &|_, top| Claim::Covers { top });
        free.saturating_sub(1)
    }
}
