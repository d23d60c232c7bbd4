//! The fill, the closed form and `explain`, against a naive solver and each other.

mod common;

use chocolate_grundy::{Cell, Game};
use common::{bars, naive_mex, naive_options, naive_table, seeded};
use proptest::prelude::*;
use std::collections::{BTreeSet, HashMap, HashSet};

#[test]
fn fill_matches_the_naive_solver() {
    for k in 0..=8 {
        let naive = naive_table(k, 140);
        // Every size, because the bit sets' lengths depend on it.
        for max_z in 0..=140 {
            let table = Game::new(k).unwrap().fill_table(max_z).unwrap();
            let values: Vec<u32> = table.values().iter().map(|&value| value.into()).collect();
            let expected: Vec<u32> = bars(k, max_z).map(|(y, z)| naive[z as usize][y as usize]).collect();
            assert_eq!(values, expected, "k = {k}, maxZ = {max_z}");
        }
    }
}

#[test]
fn closed_form_matches_the_largest_fill() {
    for k in 0..=8 {
        let game = Game::new(k).unwrap();
        let table = game.fill_table(4096).unwrap();
        assert_eq!(bars(k, 4096).find(|&(y, z)| table.get(y, z) != game.grundy(y, z).ok()), None, "k = {k}");
    }
}

/// The value of a piece of chocolate, found by breaking its squares along each groove. (0, 0) is the bitter square.
fn value_by_breaking(squares: BTreeSet<(u32, u32)>, known: &mut HashMap<BTreeSet<(u32, u32)>, u32>) -> u32 {
    if let Some(&value) = known.get(&squares) {
        return value;
    }
    let mut pieces = HashSet::new();
    for &(row, column) in &squares {
        pieces.insert(squares.iter().copied().filter(|square| square.0 < row).collect::<BTreeSet<_>>());
        pieces.insert(squares.iter().copied().filter(|square| square.1 < column).collect());
    }
    let with_bitter = pieces.into_iter().filter(|piece| piece.contains(&(0, 0)));
    let value = naive_mex(with_bitter.map(|piece| value_by_breaking(piece, known)));
    known.insert(squares, value);
    value
}

#[test]
fn a_rectangle_has_the_value_found_by_breaking_it() {
    let table = Game::new(0).unwrap().fill_table(17).unwrap();
    let mut known = HashMap::new();
    for (y, z) in bars(0, 17) {
        let squares = (0..=y).flat_map(|row| (0..=z).map(move |column| (row, column))).collect();
        assert_eq!(table.get(y, z), Some(value_by_breaking(squares, &mut known)), "({y}, {z})");
    }
}

#[test]
fn the_largest_square_is_y_xor_z_and_has_no_diagonal() {
    let game = Game::new(0).unwrap();
    let table = game.fill_table(4096).unwrap();
    assert_eq!(table.values().len(), 4097 * 4097);
    assert_eq!(bars(0, 4096).find(|&(y, z)| table.get(y, z) != Some(y ^ z)), None);
    let why = game.explain(6, 5).unwrap();
    assert_eq!((why.value, why.diagonal.len(), why.above.len(), why.left.len()), (3, 0, 5, 6));
}

#[test]
fn a_table_knows_its_shape() {
    let table = Game::new(2).unwrap().fill_table(4).unwrap();
    assert_eq!((table.game().k(), table.max_z()), (2, 4));
    assert_eq!(table.row_starts(), [0, 1, 2, 4, 6, 9]);
    assert_eq!([table.get(2, 3), table.get(0, 5), table.get(0, u32::MAX)], [None; 3]);
}

#[test]
fn errors_name_the_argument_and_its_range() {
    let game = Game::default();
    let cases = [
        (Game::new(0).unwrap().explain(4097, 0).err(), "y must be a whole number from 0 to 4096, not 4097"),
        (Game::new(9).err(), "k must be a whole number from 0 to 8, not 9"),
        (game.fill_table(4097).err(), "maxZ must be a whole number from 0 to 4096, not 4097"),
        (game.explain(0, 4097).err(), "z must be a whole number from 0 to 4096, not 4097"),
        (game.explain(17, 10).err(), "y must be a whole number from 0 to 10, not 17"),
        (game.grundy(0, 1_000_000_001).err(), "z must be a whole number from 0 to 1000000000"),
        (game.winning_moves(8193, 0, 0).err(), "x must be a whole number from 0 to 8192, not 8193"),
    ];
    for (error, start) in cases {
        assert!(error.as_ref().is_some_and(|error| error.to_string().starts_with(start)), "{error:?}");
    }
}

#[test]
fn closed_form_reaches_its_limit() {
    let (game, z) = (Game::default(), 1_000_000_000);
    assert_eq!([game.grundy(0, z), game.grundy(z - 1, z), game.grundy(z, z)], [Ok(z), Ok(1), Ok(z / 2 * 3)]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn explain_lists_each_option_once_in_its_group(k in 1..=8u32, z in 0..=4096u32, seed: u32) {
        let (game, y) = (Game::new(k).unwrap(), seed % (z / k + 1));
        let why = game.explain(y, z).unwrap();
        let all: Vec<Cell> = [&why.left[..], &why.diagonal, &why.above].concat();
        prop_assert_eq!(all.iter().map(|cell| (cell.y, cell.z)).collect::<Vec<_>>(), naive_options(k, y, z));
        prop_assert!(why.diagonal.iter().all(|cell| cell.y == cell.z / k && cell.z <= k * y));
        prop_assert!(why.above.iter().all(|cell| cell.y == y && cell.z > k * y));
        prop_assert!(why.left.iter().all(|cell| cell.z == z));
        prop_assert_eq!(why.value, naive_mex(all.iter().map(|cell| cell.value)));
        prop_assert_eq!(Ok(why.value), game.grundy(y, z));
    }
}
