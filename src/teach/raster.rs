//! Turns part of the table into pixels.

use super::Bar;
use super::patterns::Case;
use crate::Table;

/// A rectangle of pixels, each standing for `block` × `block` cells.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    /// The first cell's y.
    pub y: u32,
    /// The first cell's z.
    pub z: u32,
    /// Pixels across.
    pub width: u32,
    /// Pixels down.
    pub height: u32,
    /// Cells along one pixel's side.
    pub block: u32,
}

/// What a cell's place on the colour ramp stands for.
#[derive(Clone, Copy, Debug)]
pub enum Shading {
    /// Its value, out of `top`.
    Value {
        /// The value at the end of the ramp.
        top: u32,
    },
    /// Its case. The four are evenly spaced.
    Case,
}

/// RGBA pixels, transparent outside the table. `ramp` is a list of RGB triples.
///
/// Neighbouring cells alternate high and low, so picking one cell for a pixel would draw moiré.
/// Each pixel shows the mean of all its cells.
pub fn raster(table: &Table, window: Window, shading: Shading, ramp: &[u8]) -> Vec<u8> {
    let (width, block) = (window.width as usize, window.block as usize);
    let top = match shading {
        Shading::Value { top } => top.max(1),
        Shading::Case => Case::ALL.len() as u32 - 1,
    };
    let shades_per_level = (ramp.len() / 3 - 1) as f32 / top as f32;
    let mut pixels = vec![0; width * window.height as usize * 4];
    // The levels and the number of cells in each of the table's columns, down one line of pixels.
    let mut levels = vec![0u32; width * block];
    let mut counts = vec![0u32; width];

    for (line, first_z) in pixels.chunks_mut(width * 4).zip((window.z..).step_by(block)) {
        levels.fill(0);
        counts.fill(0);
        for z in first_z..first_z + window.block {
            let row = table.row(z).get(window.y as usize..).unwrap_or_default();
            let row = &row[..row.len().min(levels.len())];
            match shading {
                Shading::Value { .. } => add_values(&mut levels[..row.len()], row),
                Shading::Case => (levels[..row.len()].iter_mut().zip(window.y..))
                    .for_each(|(level, y)| *level += Case::of(Bar { y, z }) as u32),
            }
            counts.iter_mut().zip(row.chunks(block)).for_each(|(count, cells)| *count += cells.len() as u32);
        }
        for ((pixel, levels), &count) in line.chunks_mut(4).zip(levels.chunks(block)).zip(&counts) {
            if count > 0 {
                let mean = levels.iter().sum::<u32>() as f32 / count as f32;
                let shade = 3 * (mean * shades_per_level + 0.5) as usize;
                pixel.copy_from_slice(&[ramp[shade], ramp[shade + 1], ramp[shade + 2], u8::MAX]);
            }
        }
    }
    pixels
}

fn add_values(levels: &mut [u32], row: &[u16]) {
    for (level, &value) in levels.iter_mut().zip(row) {
        *level += u32::from(value);
    }
}
