//! The lists that the paper prints in Examples 5.3 to 5.6.

use chocolate_grundy::teach::analysis::analyse;
use chocolate_grundy::teach::patterns::{Case, column_strands, row_strands};
use chocolate_grundy::{Cell, Game};

/// `groups` is L11, L12 and L13, each in the paper's parts.
fn check(y: u32, z: u32, value: u32, case: Case, groups: [&[&[u32]]; 3]) {
    let table = Game::default().fill_table(z).unwrap();
    assert_eq!(table.get(y, z), Some(value));
    assert_eq!(analyse(&table, y, z).unwrap().case, Some(case));
    let why = Game::default().explain(y, z).unwrap();
    assert_eq!(why.value, value);
    for (cells, parts) in [why.diagonal, why.above, why.left].iter().zip(groups) {
        let values: Vec<u32> = cells.iter().map(|cell| cell.value).collect();
        assert_eq!(values.len(), parts.concat().len());
        for part in parts {
            let in_table_order: Vec<u32> =
                values.iter().copied().filter(|value| part.contains(value)).collect();
            assert_eq!(in_table_order, *part);
        }
    }
}

#[test]
fn example_5_3() {
    check(
        10,
        26,
        31,
        Case::EvenFar,
        [
            &[&[0, 2, 3, 5, 6, 8, 9, 11, 12, 14, 15]],
            &[&[1, 4, 7, 10, 13, 16], &[18, 20], &[17, 19, 21, 23, 25, 27, 29]],
            &[&[26, 27, 28, 29, 30], &[25, 24, 23, 22, 21]],
        ],
    );
}

#[test]
fn example_5_4() {
    check(
        11,
        26,
        20,
        Case::OddFar,
        [
            &[&[0, 2, 3, 5, 6, 8, 9, 11, 12, 14, 15, 17]],
            &[&[1, 4, 7, 10, 13, 16, 18], &[19, 21, 23, 25, 27, 29, 31]],
            &[&[26, 27, 28, 29, 30, 31], &[25, 24, 23, 22, 21]],
        ],
    );
}

#[test]
fn example_5_5() {
    check(
        10,
        17,
        10,
        Case::OddNear,
        [
            &[&[0, 2, 3, 5, 6, 8, 9], &[11, 12, 14, 15]],
            &[&[1, 4, 7], &[17, 19, 21]],
            &[&[17, 16, 15, 14, 13], &[18, 19, 20, 21, 22]],
        ],
    );
}

#[test]
fn example_5_6() {
    check(
        13,
        19,
        26,
        Case::EvenNear,
        [
            &[&[0, 2, 3, 5, 6, 8, 9], &[11, 12, 14, 15, 17, 18, 20]],
            &[&[1, 4, 7], &[22, 24]],
            &[&[19, 18, 17, 16, 15, 13, 10], &[20, 21, 22, 23, 24, 25]],
        ],
    );
}

#[test]
fn landmarks_of_remark_5_1_and_example_5_6() {
    let table = Game::default().fill_table(26).unwrap();
    assert_eq!(column_strands(&table, 10).end, Some(Cell { y: 10, z: 21, value: 16 }));
    assert_eq!(row_strands(&table, 25).end, Some(Cell { y: 12, z: 25, value: 19 }));
    let row: Vec<u32> = row_strands(&table, 19).threes.iter().map(|cell| cell.value).collect();
    assert_eq!(row, [1, 4, 7, 10, 13]);
}
