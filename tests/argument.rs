//! Every claim that a caption is made from, for every cell, against the naive solver.

mod common;

use chocolate_grundy::Game;
use chocolate_grundy::teach::analysis::{Analysis, analyse};
use chocolate_grundy::teach::argument::{Claim, argue};
use chocolate_grundy::teach::patterns::{column_strands, equal_cells, row_strands};
use chocolate_grundy::teach::runs::Run;
use chocolate_grundy::teach::{Cut, Group};
use common::{bars, naive_mex, naive_table};
use std::collections::BTreeSet;

fn sorted(cuts: &[Cut]) -> Vec<u32> {
    let mut values: Vec<u32> = cuts.iter().map(|cut| cut.value).collect();
    values.sort_unstable();
    values
}

/// Checks that each run is arithmetic, and returns their members.
fn members(cell: &Analysis, runs: &[Run]) -> Vec<usize> {
    for run in runs {
        for pair in run.cuts.windows(2) {
            assert_eq!(cell.cuts[pair[1]].value as i32 - cell.cuts[pair[0]].value as i32, run.step);
        }
    }
    runs.iter().flat_map(|run| run.cuts.clone()).collect()
}

fn check_argument(cell: &Analysis) {
    let all = |keep: &dyn Fn(&Cut) -> bool| cell.cuts.iter().copied().filter(keep).collect::<Vec<_>>();
    let reasons = argue(cell);
    let mut seen = BTreeSet::new();
    for reason in &reasons {
        let unseen = seen.len();
        seen.extend(reason.cuts.iter().copied());
        let cuts: Vec<Cut> = reason.cuts.iter().map(|&index| cell.cuts[index]).collect();
        let values = sorted(&cuts);
        let so_far = || seen.iter().map(|&index| cell.cuts[index].value);
        let at = format!("step {} of ({}, {}), k = {}", reason.name, cell.y, cell.z, cell.k);
        if cell.k > 1 {
            assert!(
                matches!(reason.claim, Claim::Spans { .. } | Claim::Covers { .. } | Claim::Gap { .. }),
                "{at}"
            );
        }
        match reason.claim {
            Claim::SkipsThirds { high } => {
                assert_eq!(cuts, all(&|cut| cut.group == Group::Diagonal), "{at}");
                assert_eq!(values, (0..=high).filter(|number| number % 3 != 1).collect::<Vec<_>>(), "{at}");
            }
            Claim::Strand { group, odd, ref runs } => {
                assert_eq!(cuts, all(&|cut| cut.group == group && ((cut.y + cut.z) % 2 == 1) == odd), "{at}");
                assert_eq!(members(cell, runs), reason.cuts, "{at}");
                assert!(runs.len() <= 3, "{at}");
            }
            Claim::Spans { group, low, high } => {
                assert_eq!(cuts, all(&|cut| cut.group == group), "{at}");
                assert_eq!((values[0], values[values.len() - 1]), (low, high), "{at}");
            }
            Claim::Block { low, high } => {
                assert_eq!(cuts, all(&|cut| cut.group == Group::Left), "{at}");
                assert_eq!(values, (low..=high).collect::<Vec<_>>(), "{at}");
            }
            Claim::Covers { top } => {
                assert_eq!((naive_mex(values), naive_mex(so_far())), (top + 1, top + 1), "{at}");
                assert_eq!(seen.len(), unseen, "{at}");
            }
            Claim::Parity { top, odd } => {
                assert_eq!(cuts, all(&|cut| cut.group != Group::Left && cut.value > top), "{at}");
                assert!(values.iter().all(|value| (value % 2 == 1) == odd), "{at}");
                assert!(((top + 1) % 2 == 1) != odd && naive_mex(so_far()) == top + 1, "{at}");
            }
            Claim::RunStops { top, last } => {
                assert_eq!(cuts, all(&|cut| cut.group == Group::Above && (cut.y + cut.z) % 2 == 1), "{at}");
                assert_eq!(values, (1..=top).step_by(3).collect::<Vec<_>>(), "{at}");
                assert_eq!(values.last().copied(), last, "{at}");
                assert_eq!(
                    (last.map_or(1, |last| last + 3), naive_mex(so_far())),
                    (top + 1, top + 1),
                    "{at}"
                );
            }
            Claim::Beyond { top, low } => {
                assert!(values[0] == low && low > top + 1 && naive_mex(so_far()) == top + 1, "{at}");
                assert!(cuts.iter().all(|cut| cut.group != Group::Diagonal), "{at}");
                assert_eq!(seen.len(), cell.cuts.len(), "{at}");
            }
            Claim::Gap { value } => {
                assert_eq!((value, naive_mex(so_far())), (cell.value, cell.value), "{at}");
                assert_eq!(cuts, all(&|cut| cut.value > value), "{at}");
                assert_eq!((unseen, seen.len()), (cell.cuts.len(), cell.cuts.len()), "{at}");
            }
        }
    }
    let names: BTreeSet<&str> = reasons.iter().map(|reason| reason.name).collect();
    assert!(names.len() == reasons.len() && reasons.len() <= 9);
    assert_eq!(reasons.last().unwrap().name, "gap");
}

#[test]
fn every_claim_holds() {
    for k in 0..=8 {
        let (table, naive) = (Game::new(k).unwrap().fill_table(150).unwrap(), naive_table(k, 150));
        for (y, z) in bars(k, 150) {
            let cell = analyse(&table, y, z).unwrap();
            assert!(cell.cuts.iter().all(|cut| cut.value == naive[cut.z as usize][cut.y as usize]));
            check_argument(&cell);
        }
    }
}

#[test]
fn the_largest_cells_need_no_more_steps() {
    let table = Game::default().fill_table(4096).unwrap();
    for y in [0, 1000, 1001, 2047, 2048, 3000, 3001, 4095, 4096] {
        check_argument(&analyse(&table, y, 4096).unwrap());
    }
}

#[test]
fn step_three_runs_end_at_their_landmarks() {
    let table = Game::default().fill_table(301).unwrap();
    for line in 1..=150 {
        for (strands, cells) in
            [(column_strands(&table, line), 302 - line), (row_strands(&table, line), line + 1)]
        {
            assert!(strands.threes.iter().zip((1..).step_by(3)).all(|(cell, value)| cell.value == value));
            assert_eq!(strands.threes.last().copied(), strands.end);
            assert!(strands.odd.first().is_none_or(|next| next.value != strands.end.unwrap().value + 3));
            assert_eq!(strands.even.len() + strands.threes.len() + strands.odd.len(), cells as usize);
        }
    }
}

#[test]
fn equal_cells_are_all_found() {
    let (table, naive) = (Game::default().fill_table(60).unwrap(), naive_table(1, 60));
    for value in 0..=91 {
        let expected = bars(1, 60).filter(|&(y, z)| naive[z as usize][y as usize] == value);
        assert!(equal_cells(&table, value).iter().map(|cell| (cell.y, cell.z)).eq(expected));
    }
}
