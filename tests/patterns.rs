//! The sieve, and each statement of the proof by hand in docs/mathematics.md, against a table filled by mex.

use chocolate_grundy::teach::sieve::sieve;
use chocolate_grundy::{Game, Table};
use std::collections::BTreeSet;

const LAST_ROW: u32 = 120;

/// Long enough for every column up to `LAST_ROW` to pass its run of threes.
fn table() -> Table {
    Game::default().fill_table(4 * LAST_ROW).unwrap()
}

fn values(table: &Table, cells: impl Iterator<Item = (u32, u32)>) -> BTreeSet<u32> {
    cells.map(|(y, z)| table.get(y, z).unwrap()).collect()
}

/// The diagonal down to (y, y), and column y down to the row before `z`.
fn diagonal_and_above(table: &Table, y: u32, z: u32) -> BTreeSet<u32> {
    values(table, (0..z).map(|w| (y.min(w), w)))
}

fn left(table: &Table, y: u32, z: u32) -> BTreeSet<u32> {
    values(table, (0..y).map(|v| (v, z)))
}

fn cells(parity: u32) -> impl Iterator<Item = (u32, u32)> {
    (0..=LAST_ROW).flat_map(|z| (0..=z).map(move |y| (y, z))).filter(move |(y, z)| (y + z) % 2 == parity)
}

#[test]
fn the_sieve_gives_the_table_that_the_mex_does() {
    for k in 0..=8 {
        let game = Game::new(k).unwrap();
        let table = game.fill_table(30).unwrap();
        let placed = sieve(game, 30);
        assert_eq!(placed.len(), table.values().len());
        assert!(placed.iter().all(|cell| table.get(cell.y, cell.z) == Some(cell.value)));
        assert!(placed.is_sorted_by_key(|cell| (cell.value, cell.z)));
    }
}

#[test]
fn a_value_on_the_diagonal_stops_and_the_others_run_on() {
    let placed = sieve(Game::default(), 40);
    for value in 0..20 {
        let cells: Vec<_> = placed.iter().filter(|cell| cell.value == value).collect();
        match cells.iter().find(|cell| cell.y == cell.z) {
            Some(landing) => assert_eq!((cells.len() as u32, value % 3 == 1), (landing.y + 1, false)),
            None => {
                let j = value / 3;
                assert_eq!((value % 3, cells.last().unwrap().z), (1, 40));
                assert!(cells.iter().all(|cell| cell.y < 2 * j || cell.z == cell.y + 2 * j + 1));
            }
        }
    }
}

#[test]
fn the_two_formulas_hold() {
    let table = table();
    for (y, z) in cells(0) {
        assert_eq!(table.get(y, z), Some(z + y.div_ceil(2)));
    }
    for (y, z) in cells(1) {
        let j = (z - y) / 2;
        assert_eq!(table.get(y, z), Some((3 * j + 1).min(2 * j + 1 + y / 2)));
    }
}

#[test]
fn the_diagonal_and_a_column_hold_each_number_once() {
    let table = table();
    for y in 0..=LAST_ROW {
        let d = y + y.div_ceil(2);
        assert_eq!(diagonal_and_above(&table, y, y + 1), (0..=d).filter(|n| n % 3 != 1).collect());
        let strand = |from: u32| (from..=3 * LAST_ROW).step_by(2).map(|z| table.get(y, z).unwrap());
        assert!(strand(y + 2).zip((d + 2..).step_by(2)).all(|(held, stated)| held == stated));
        let odd = (1..=d).step_by(3).chain((d + 1..).step_by(2));
        assert!(strand(y + 1).zip(odd).all(|(held, stated)| held == stated));
    }
}

#[test]
fn an_odd_cell_has_every_smaller_number_above_it_and_only_larger_ones_to_its_left() {
    let table = table();
    for (y, z) in cells(1) {
        let g = table.get(y, z).unwrap();
        let upper = diagonal_and_above(&table, y, z);
        assert!((0..g).all(|n| upper.contains(&n)) && !upper.contains(&g));
        assert!(g <= z - y.div_ceil(2));
        assert!(left(&table, y, z).iter().all(|&value| value > g));
    }
}

#[test]
fn an_even_cell_gets_from_its_row_all_that_its_column_lacks() {
    let table = table();
    for (y, z) in cells(0) {
        let (g, j) = (table.get(y, z).unwrap(), (z - y) / 2);
        let (upper, row) = (diagonal_and_above(&table, y, z), left(&table, y, z));
        assert!(upper.union(&row).all(|&value| value < g));
        let lacking: BTreeSet<_> = (0..g).filter(|n| !upper.contains(n)).collect();
        let below = values(&table, (z + 1..=4 * LAST_ROW).step_by(2).map(|w| (y, w)));
        assert_eq!(lacking, below.range(..g).copied().collect());
        let is_supplied = |n: &u32| n % 3 == 1 || *n >= 3 * (y / 2) + 3;
        assert!(lacking.iter().all(is_supplied));
        assert!(lacking.is_subset(&row));

        // The row's even cells, and its odd ones, as the proof lists them.
        assert_eq!(values(&table, (y % 2..y).step_by(2).map(|v| (v, z))), (z + y % 2..g).collect());
        let odd = (j..z.div_ceil(2)).map(|i| (3 * i + 1).min(i + z.div_ceil(2)));
        assert_eq!(values(&table, (1 - y % 2..y).step_by(2).map(|v| (v, z))), odd.collect());
        if z > 2 * y + 1 {
            assert_eq!(row, (g - y..g).collect());
        } else {
            assert!((3 * j + 1..g).filter(is_supplied).all(|n| row.contains(&n)));
        }
    }
}
