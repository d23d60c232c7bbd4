//! Marks an answer, and finds the mistake behind a wrong one.

use crate::teach::analysis::Analysis;
use crate::teach::runs::select;
use crate::teach::turn::Turn;
use crate::teach::{Bar, Group, Index, mex};

/// What an answer shows. Indices are into the analysis's cuts, or the turn's moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "camelCase")
)]
#[allow(missing_docs)] // Each variant's comment names its fields.
pub enum Verdict {
    /// Nothing is wrong.
    Right,
    /// The number given is the value that `cut` leaves.
    Taken { cut: Index, habit: Option<Habit> },
    /// No cut reaches the number given, but the same is true of a smaller one.
    NotSmallest { habit: Option<Habit> },
    /// The marked `bar` is the one being cut, or larger than it in y or z.
    NotSmaller { bar: Bar },
    /// The marked `bar` is smaller, but takes two cuts.
    TwoCuts { bar: Bar },
    /// `missing` options are not marked. Some are in `group`, and all of that group if `whole`.
    MissedCut { group: Group, whole: bool, missing: usize },
    /// The marked move `index` does not win.
    Loses { index: Index },
    /// A winning move is not marked. It cuts the `strip`, or else the bar.
    MissedMove { strip: bool },
}

/// A wrong rule that gives the number which the student gave. That may be chance, so it is only a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub enum Habit {
    /// The largest option plus one.
    LargestPlusOne,
    /// The mex without the group of the cut that takes this number.
    LeftOutGroup,
    /// y XOR z. Not guessed for an option's value, which is as likely to have been overlooked.
    Xor,
}

/// Marks `answer` as the value of the analysed cell.
pub fn grade_value(analysis: &Analysis, answer: u32) -> Verdict {
    if answer == analysis.value {
        return Verdict::Right;
    }
    let cuts = &analysis.cuts;
    let values = || cuts.iter().map(|cut| cut.value);
    let mex_without = |group: Group| {
        let kept: Vec<u32> = cuts.iter().filter(|cut| cut.group != group).map(|cut| cut.value).collect();
        mex(&kept)
    };
    let taken = values().position(|value| value == answer);
    let habit = if values().max().is_some_and(|largest| answer == largest + 1) {
        Some(Habit::LargestPlusOne)
    } else if taken.is_some_and(|cut| mex_without(cuts[cut].group) == answer) {
        Some(Habit::LeftOutGroup)
    } else if taken.is_none() && answer == analysis.y ^ analysis.z {
        Some(Habit::Xor)
    } else {
        None
    };
    match taken {
        Some(cut) => Verdict::Taken { cut, habit },
        None => Verdict::NotSmallest { habit },
    }
}

/// Marks `marked` as the options of the analysed cell.
pub fn grade_options(analysis: &Analysis, marked: &[Bar]) -> Verdict {
    let cuts = &analysis.cuts;
    if let Some(&bar) = marked.iter().find(|&&bar| cuts.iter().all(|cut| cut.bar() != bar)) {
        let smaller = bar.y <= analysis.y && bar.z < analysis.z;
        return if smaller { Verdict::TwoCuts { bar } } else { Verdict::NotSmaller { bar } };
    }
    let missed = select(cuts, &|cut| !marked.contains(&cut.bar()));
    let Some(group) = missed.first().map(|&index| cuts[index].group) else { return Verdict::Right };
    let whole = cuts.iter().all(|other| other.group != group || !marked.contains(&other.bar()));
    Verdict::MissedCut { group, whole, missing: missed.len() }
}

/// Marks `marked` as the winning moves. An empty list says that there is none.
pub fn grade_moves(turn: &Turn, marked: &[Index]) -> Verdict {
    let wrong = |wins: bool| {
        (0..turn.moves.len()).find(|&index| turn.moves[index].wins == wins && marked.contains(&index) != wins)
    };
    match (wrong(false), wrong(true)) {
        (Some(index), _) => Verdict::Loses { index },
        (None, Some(index)) => Verdict::MissedMove { strip: turn.moves[index].group.is_none() },
        (None, None) => Verdict::Right,
    }
}
