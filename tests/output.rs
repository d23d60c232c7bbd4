//! Pixels and written sets.

mod common;

use chocolate_grundy::Game;
use chocolate_grundy::teach::Bar;
use chocolate_grundy::teach::raster::{Block, Shading, Window, raster};
use chocolate_grundy::teach::written::{Progression, progressions};
use common::naive_table;

const BLOCKS: [(u32, u32); 5] = [(1, 1), (2, 2), (8, 8), (1, 4), (2, 8)];

/// Calls `check` with each pixel and the y, z and value of its cells. Colour number n is grey n.
fn each_pixel(shading: Shading, colours: u8, mut check: impl FnMut(&[u8], &[(u32, u32, u32)], u32)) {
    let (table, naive) = (Game::default().fill_table(100).unwrap(), naive_table(1, 100));
    let greys: Vec<u8> = (0..=colours).flat_map(|shade| [shade; 3]).collect();
    for (across, down) in BLOCKS {
        let block = Block { columns: across, rows: down };
        let window = Window { first: Bar { y: 16, z: 24 }, width: 13, height: 12, block };
        for (index, pixel) in (0..).zip(raster(&table, window, shading, &greys).chunks(4)) {
            let (y, z) = (16 + index % 13 * across, 24 + index / 13 * down);
            let places = (z..z + down).flat_map(|z| (y..y + across).map(move |y| (y, z)));
            let cells: Vec<_> =
                places.filter_map(|(y, z)| Some((y, z, *naive.get(z as usize)?.get(y as usize)?))).collect();
            check(pixel, &cells, across * down);
        }
    }
}

#[test]
fn a_pixel_of_values_is_the_mean_of_its_cells() {
    each_pixel(Shading::Value { top: 255 }, 255, |pixel, cells, whole| {
        let mean =
            (f64::from(cells.iter().map(|cell| cell.2).sum::<u32>()) / cells.len() as f64).round() as u8;
        let covered = (255 * cells.len() as u32 / whole) as u8;
        assert_eq!(pixel, if cells.is_empty() { [0; 4] } else { [mean, mean, mean, covered] });
    });
}

#[test]
fn a_pixel_of_cases_is_the_case_of_one_of_its_cells_and_all_four_show() {
    let mut seen = [false; 4];
    each_pixel(Shading::Case, 3, |pixel, cells, whole| {
        let case = |&(y, z, _): &(u32, u32, u32)| {
            [[0, 3], [1, 2]][(y + z) as usize % 2][usize::from(z <= 2 * y + 1)]
        };
        assert_eq!(pixel[3], if cells.is_empty() { 0 } else { 255 });
        assert!(cells.is_empty() || cells.iter().any(|cell| case(cell) == pixel[0]));
        seen[pixel[0] as usize] |= whole == 64 && !cells.is_empty();
    });
    assert_eq!(seen, [true; 4]);
}

#[test]
fn a_pixel_of_a_sheet_is_the_band_of_one_of_its_cells_on_that_sheet() {
    for odd in [false, true] {
        each_pixel(Shading::Sheet { odd, top: 159 }, 15, |pixel, cells, _| {
            let mut on_sheet = cells.iter().filter(|(y, z, _)| ((y + z) % 2 == 1) == odd).peekable();
            assert_eq!(pixel[3], if on_sheet.peek().is_some() { 255 } else { 0 });
            assert!(pixel[3] == 0 || on_sheet.any(|cell| cell.2 / 10 == u32::from(pixel[0])));
        });
    }
}

#[test]
fn the_examples_are_written_with_the_papers_runs() {
    let run = |first, last, step| Progression { first, last, step };
    assert_eq!(progressions(&[1, 17, 4, 19, 7, 21]), [run(1, 7, 3), run(17, 21, 2)]);
    assert_eq!(progressions(&[17, 18, 16, 19, 15, 20, 14, 21, 13, 22]), [run(13, 22, 1)]);
    assert_eq!(progressions(&[]), []);
    let column = [1, 17, 4, 19, 7, 21, 10, 23, 13, 25, 16, 27, 18, 29, 20];
    assert_eq!(progressions(&column), [run(1, 16, 3), run(18, 20, 2), run(17, 29, 2)]);
}

#[test]
fn thousands_of_options_take_few_progressions_and_lose_no_value() {
    for k in 0..=8 {
        let stair = k.max(1);
        for (y, z) in [(4096 / stair, 4096), (1001 / stair, 4095), (3000 / stair, 3731), (341, 2730)] {
            let cell = Game::new(k).unwrap().explain(y, z).unwrap();
            for group in [cell.diagonal, cell.above, cell.left] {
                let mut values: Vec<u32> = group.iter().map(|option| option.value).collect();
                let written = progressions(&values);
                assert!(written.len() <= 24, "({y}, {z}), k = {k}: {}", written.len());
                let mut terms: Vec<u32> = written
                    .iter()
                    .flat_map(|run| (run.first..=run.last).step_by(run.step as usize))
                    .collect();
                terms.sort_unstable();
                values.sort_unstable();
                values.dedup();
                assert_eq!(terms, values);
            }
        }
    }
}
