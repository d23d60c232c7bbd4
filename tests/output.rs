//! Pixels and exported text.

mod common;

use chocolate_grundy::Game;
use chocolate_grundy::teach::export::{csv, latex};
use chocolate_grundy::teach::raster::{Shading, Window, raster};
use common::naive_table;

#[test]
fn a_pixel_is_the_mean_of_its_cells() {
    let (table, naive) = (Game::default().fill_table(100).unwrap(), naive_table(1, 100));
    let greys: Vec<u8> = (0..=255).flat_map(|shade| [shade; 3]).collect();
    for block in [1, 2, 8] {
        let window = Window { y: 16, z: 24, width: 13, height: 12, block };
        let pixels = raster(&table, window, Shading::Value { top: 255 }, &greys);
        for (index, pixel) in (0..).zip(pixels.chunks(4)) {
            let (y, z) = (16 + index % 13 * block, 24 + index / 13 * block);
            let rows = naive.iter().skip(z as usize).take(block as usize);
            let cells: Vec<u32> =
                rows.flat_map(|row| row.iter().copied().skip(y as usize).take(block as usize)).collect();
            let mean = (f64::from(cells.iter().sum::<u32>()) / cells.len() as f64).round() as u8;
            let covered = (255 * cells.len() as u32 / (block * block)) as u8;
            assert_eq!(pixel, if cells.is_empty() { [0; 4] } else { [mean, mean, mean, covered] });
        }
    }
}

#[test]
fn csv_is_rectangular_and_keeps_hidden_cells_back() {
    let table = Game::default().fill_table(2).unwrap();
    assert_eq!(csv(&table, 0..0).unwrap(), "z\\y,0,1,2\r\n0,0,,\r\n1,1,2,\r\n2,2,1,3\r\n");
    assert_eq!(csv(&table, 4..6).unwrap(), "z\\y,0,1,2\r\n0,0,,\r\n1,1,2,\r\n2,2,?,?\r\n");
    assert!(latex(&table, 4..5).unwrap().contains("2 & 2 & ? & 3 \\\\\n"));
}

#[test]
fn exports_past_their_limits_are_refused() {
    let table = Game::default().fill_table(1025).unwrap();
    assert!(csv(&table, 0..0).unwrap_err().to_string().contains("0 to 1024, not 1025"));
    assert!(latex(&table, 0..0).unwrap_err().to_string().contains("0 to 40, not 1025"));
}
