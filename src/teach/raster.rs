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

/// RGBA pixels, as opaque as the table covers them. `ramp` is a list of RGB triples.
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
    // The sum of the levels in each of the table's columns, down one line of pixels.
    let mut levels = vec![0u32; width * block];
    let mut lengths = vec![0; block];

    for (line, first_z) in pixels.chunks_mut(width * 4).zip((window.z..).step_by(block)) {
        for (length, z) in lengths.iter_mut().zip(first_z..) {
            let row = table.row(z).get(window.y as usize..).unwrap_or_default();
            *length = row.len().min(levels.len());
            match shading {
                Shading::Value { .. } => add_values(&mut levels, row),
                Shading::Case => add_cases(&mut levels[..*length], Bar { y: window.y, z }),
            }
        }
        shade_line(line, &mut levels, &lengths, shades_per_level, ramp);
    }
    pixels
}

// This and `shade_line` are not inlined: a browser swaps in optimised wasm only between calls.
#[inline(never)]
fn add_values(levels: &mut [u32], row: &[u16]) {
    levels.iter_mut().zip(row).for_each(|(level, &value)| *level += u32::from(value));
}

fn add_cases(levels: &mut [u32], Bar { y, z }: Bar) {
    levels.iter_mut().zip(y..).for_each(|(level, y)| *level += Case::of(Bar { y, z }) as u32);
}

/// Colours each pixel that has any cells, and clears its `levels`. `lengths` are those of the line's rows.
#[inline(never)]
fn shade_line(line: &mut [u8], levels: &mut [u32], lengths: &[usize], shades_per_level: f32, ramp: &[u8]) {
    let (block, ramp) = (lengths.len(), ramp.as_chunks::<3>().0);
    let shortest = lengths.iter().copied().min().unwrap_or(0);
    for (x, pixel) in line.as_chunks_mut::<4>().0.iter_mut().enumerate() {
        let (start, end) = (x * block, (x + 1) * block);
        let cells = if end <= shortest {
            block * block
        } else {
            lengths.iter().map(|&length| length.min(end).saturating_sub(start)).sum()
        };
        if cells == 0 {
            break;
        }
        let mean = levels[start..end].iter_mut().map(std::mem::take).sum::<u32>() as f32 / cells as f32;
        let [red, green, blue] = ramp[(mean * shades_per_level + 0.5) as usize];
        *pixel = [red, green, blue, (255 * cells / (block * block)) as u8];
    }
}
