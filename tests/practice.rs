//! Seeded questions and their grading.

mod common;

use chocolate_grundy::Game;
use chocolate_grundy::teach::analysis::analyse;
use chocolate_grundy::teach::patterns::Case;
use chocolate_grundy::teach::practice::grading::{Habit, Verdict, grade_moves, grade_options, grade_value};
use chocolate_grundy::teach::practice::questions::{Exercise, questions};
use chocolate_grundy::teach::turn::turn;
use chocolate_grundy::teach::{Bar, Group};
use common::{bars, naive_options, naive_table, seeded};
use proptest::prelude::*;

const SEEDED: [Exercise; 3] = [Exercise::Options, Exercise::Value, Exercise::Moves];

fn set(k: u32, exercise: Exercise, seed: u32) -> Vec<(u32, u32, u32)> {
    questions(Game::new(k).unwrap(), exercise, seed, 7)
        .iter()
        .map(|asked| (asked.x, asked.y, asked.z))
        .collect()
}

/// Teachers' links depend on these. If this fails, mend the generator, never the numbers.
#[test]
fn a_seed_gives_the_same_questions_in_every_release() {
    assert_eq!(
        set(1, Exercise::Options, 1),
        [(0, 1, 2), (0, 4, 4), (0, 2, 7), (0, 2, 8), (0, 10, 11), (0, 16, 16), (0, 4, 18), (0, 10, 23)]
    );
    assert_eq!(
        set(1, Exercise::Value, 1),
        [(0, 2, 3), (0, 4, 4), (0, 1, 6), (0, 2, 8), (0, 7, 12), (0, 11, 15), (0, 7, 17), (0, 11, 26)]
    );
    assert_eq!(
        set(1, Exercise::Moves, 1),
        [(4, 2, 3), (6, 4, 4), (8, 1, 6), (8, 3, 9), (14, 6, 10), (2, 1, 15), (14, 7, 18), (2, 12, 25)]
    );
    let mut digest = 0u64;
    for k in 1..=8 {
        for seed in (0..200).chain([u32::MAX]) {
            for (x, y, z) in SEEDED.iter().flat_map(|&exercise| set(k, exercise, seed)) {
                digest = digest.wrapping_mul(1_000_003).wrapping_add(u64::from(x << 16 | y << 8 | z));
            }
        }
    }
    assert_eq!(digest, 6595955609079975272);
}

#[test]
fn fill_asks_every_cell_in_order() {
    assert!(set(1, Exercise::Fill, 5).iter().map(|&(_, y, z)| (y, z)).eq(bars(1, 7)));
}

#[test]
fn a_wrong_value_is_traced_to_its_habit() {
    let table = Game::default().fill_table(17).unwrap();
    let cell = analyse(&table, 10, 17).unwrap();
    let taken_by = |y, z, habit| Verdict::Taken {
        cut: cell.cuts.iter().position(|cut| cut.bar() == Bar { y, z }).unwrap(),
        habit,
    };
    assert_eq!(grade_value(&cell, 9), taken_by(6, 6, None));
    assert_eq!(grade_value(&cell, 0), taken_by(0, 0, Some(Habit::LeftOutGroup)));
    assert_eq!(grade_value(&cell, 1), taken_by(10, 11, Some(Habit::LeftOutGroup)));
    assert_eq!(grade_value(&cell, 23), Verdict::NotSmallest { habit: Some(Habit::LargestPlusOne) });
    assert_eq!(grade_value(&cell, 10 ^ 17), Verdict::NotSmallest { habit: Some(Habit::Xor) });
    // 7 XOR 12 is 11, which an option has too.
    let chance = grade_value(&analyse(&table, 7, 12).unwrap(), 7 ^ 12);
    assert!(matches!(chance, Verdict::Taken { habit: None, .. }));
    assert_eq!(grade_value(&cell, u32::MAX), Verdict::NotSmallest { habit: None });
}

#[test]
fn only_the_mex_is_right_and_each_reason_is_true() {
    let (table, naive) = (Game::default().fill_table(26).unwrap(), naive_table(1, 26));
    for (y, z) in bars(1, 26) {
        let (cell, value) = (analyse(&table, y, z).unwrap(), naive[z as usize][y as usize]);
        for answer in 0..60 {
            match grade_value(&cell, answer) {
                Verdict::Right => assert_eq!(answer, value),
                Verdict::Taken { cut, .. } => assert_eq!(cell.cuts[cut].value, answer),
                Verdict::NotSmallest { .. } => {
                    assert!(value < answer && cell.cuts.iter().all(|cut| cut.value != answer));
                }
                other => panic!("{other:?}"),
            }
        }
    }
}

#[test]
fn wrong_options_are_named() {
    let cell = analyse(&Game::default().fill_table(5).unwrap(), 2, 4).unwrap();
    let grade = |bars: &[(u32, u32)]| {
        grade_options(&cell, &bars.iter().map(|&(y, z)| Bar { y, z }).collect::<Vec<_>>())
    };
    assert_eq!(grade(&naive_options(1, 2, 4)), Verdict::Right);
    assert_eq!(
        grade(&[(0, 4), (1, 4), (2, 3)]),
        Verdict::MissedCut { group: Group::Diagonal, whole: true, missing: 3 }
    );
    assert_eq!(
        grade(&[(0, 4), (1, 4), (2, 3), (2, 2)]),
        Verdict::MissedCut { group: Group::Diagonal, whole: false, missing: 2 }
    );
    assert_eq!(grade(&[(1, 3)]), Verdict::TwoCuts { bar: Bar { y: 1, z: 3 } });
    for (y, z) in [(2, 4), (3, 3), (0, 5)] {
        assert_eq!(grade(&[(y, z)]), Verdict::NotSmaller { bar: Bar { y, z } });
    }
}

#[test]
fn wrong_moves_are_named() {
    let table = Game::default().fill_table(17).unwrap();
    let won = turn(&table, 12, 10, 17).unwrap();
    let find = |x, y, z| won.moves.iter().position(|to| (to.x, to.y, to.z) == (x, y, z)).unwrap();
    let (strip, bar, blunder) = (find(10, 10, 17), find(12, 8, 8), find(12, 0, 0));
    assert_eq!(grade_moves(&won, &[bar, strip]), Verdict::Right);
    assert_eq!(grade_moves(&won, &[]), Verdict::MissedMove { strip: true });
    assert_eq!(grade_moves(&won, &[strip]), Verdict::MissedMove { strip: false });
    assert_eq!(grade_moves(&won, &[strip, bar, blunder]), Verdict::Loses { index: blunder });
    assert_eq!(grade_moves(&turn(&table, 10, 10, 17).unwrap(), &[]), Verdict::Right);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_set_grows_and_covers_every_case(seed: u32, k in 1..=8u32) {
        for exercise in SEEDED {
            let asked = set(k, exercise, seed);
            prop_assert!(asked.windows(2).all(|pair| pair[0].2 < pair[1].2) && asked[0].2 <= 3 && asked[7].2 > 20);
            prop_assert!(asked.iter().all(|&(_, y, z)| y <= z / k));
            let covers = |case| asked.iter().any(|&(_, y, z)| Case::of(Bar { y, z }) == case);
            prop_assert!(k > 1 || Case::ALL.into_iter().all(covers));
        }
        let game = Game::new(k).unwrap();
        let is_lost = |&(x, y, z): &(u32, u32, u32)| game.winning_moves(x, y, z).unwrap().is_empty();
        prop_assert_eq!(set(k, Exercise::Moves, seed).into_iter().filter(is_lost).count(), 2);
    }
}
