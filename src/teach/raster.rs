//! Turns part of the table into pixels.

use super::Bar;
use super::patterns::Case;
use crate::Table;

/// How many cells one pixel stands for.
#[derive(Clone, Copy, Debug)]
pub struct Block {
    /// Cells across.
    pub columns: u32,
    /// Cells down.
    pub rows: u32,
}

/// A rectangle of pixels, each standing for a block of cells.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    /// The first cell.
    pub first: Bar,
    /// Pixels across.
    pub width: u32,
    /// Pixels down.
    pub height: u32,
    /// The cells in one pixel.
    pub block: Block,
}

/// What a pixel's colour stands for.
#[derive(Clone, Copy, Debug)]
pub enum Shading {
    /// The mean of its cells' values, out of `top`. Neighbours alternate high and low, so picking
    /// one cell would draw moiré.
    Value {
        /// The value at the end of the colours.
        top: u32,
    },
    /// The case of one of its cells. Pixels take even and odd cells in turn, so all four cases show.
    Case,
    /// The band of value of one of its cells on a sheet. There is a band for each colour.
    Sheet {
        /// The parity of y + z.
        odd: bool,
        /// The value at the end of the last band.
        top: u32,
    },
}

/// RGBA pixels, clear where there is no cell to show. `colours` is a list of RGB triples.
pub fn raster(table: &Table, window: Window, shading: Shading, colours: &[u8]) -> Vec<u8> {
    let colours = colours.as_chunks::<3>().0;
    let mut pixels = vec![[0; 4]; (window.width * window.height) as usize];
    let mut sums = vec![0; (window.width * window.block.columns) as usize];
    for (line, row) in pixels.chunks_mut(window.width as usize).zip(0..) {
        let first = Bar { y: window.first.y, z: window.first.z + row * window.block.rows };
        if let Shading::Value { top } = shading {
            let lengths: Vec<usize> = (0..window.block.rows)
                .map(|down| add_row(&mut sums, table, first.y, first.z + down))
                .collect();
            average_line(line, &mut sums, &lengths, (colours.len() - 1) as f32 / top.max(1) as f32, colours);
            continue;
        }
        for (pixel, column) in line.iter_mut().zip(0..) {
            let corner = Bar { y: first.y + column * window.block.columns, z: first.z };
            let shade = if let Shading::Sheet { odd, top } = shading {
                let bar = sample(table, corner, window.block, odd);
                bar.map(|bar| table.value(bar) as usize * colours.len() / (top as usize + 1))
            } else {
                let odd = (corner.y / window.block.columns + corner.z / window.block.rows) % 2 == 1;
                let bar = sample(table, corner, window.block, odd);
                bar.or_else(|| sample(table, corner, window.block, !odd)).map(|bar| Case::of(bar) as usize)
            };
            if let Some([red, green, blue]) = shade.map(|shade| colours[shade]) {
                *pixel = [red, green, blue, u8::MAX];
            }
        }
    }
    pixels.into_flattened()
}

/// A cell of the block at `corner` whose y + z has this parity, if there is one. It looks near the lower left corner,
/// which is inside the table if any cell is.
#[inline(always)]
fn sample(table: &Table, corner: Bar, block: Block, odd: bool) -> Option<Bar> {
    let (y, z) = (corner.y, (corner.z + block.rows - 1).min(table.max_z()));
    if z < corner.z {
        None
    } else if ((y + z) % 2 == 1) == odd {
        table.get(y, z).and(Some(Bar { y, z }))
    } else if z > corner.z && table.get(y, z - 1).is_some() {
        Some(Bar { y, z: z - 1 })
    } else {
        (block.columns > 1 && table.get(y + 1, z).is_some()).then_some(Bar { y: y + 1, z })
    }
}

/// Adds row `z` to `sums`, from column `y` on, and returns how many cells that was.
// This and `average_line` are not inlined: a browser swaps in optimised wasm only between calls.
#[inline(never)]
fn add_row(sums: &mut [u32], table: &Table, y: u32, z: u32) -> usize {
    let row = table.row(z).get(y as usize..).unwrap_or_default();
    let length = row.len().min(sums.len());
    // In fours, since a build for size unrolls no loop by itself.
    let (sum_fours, sum_rest) = sums[..length].as_chunks_mut::<4>();
    let (fours, rest) = row[..length].as_chunks::<4>();
    for (sum, four) in sum_fours.iter_mut().zip(fours) {
        sum[0] += u32::from(four[0]);
        sum[1] += u32::from(four[1]);
        sum[2] += u32::from(four[2]);
        sum[3] += u32::from(four[3]);
    }
    sum_rest.iter_mut().zip(rest).for_each(|(sum, &value)| *sum += u32::from(value));
    length
}

/// Colours each pixel, as opaque as the table covers it, and clears `sums`. `lengths` are those of its rows.
#[inline(never)]
fn average_line(line: &mut [[u8; 4]], sums: &mut [u32], lengths: &[usize], scale: f32, colours: &[[u8; 3]]) {
    let across = sums.len() / line.len();
    let (whole, shortest) = (across * lengths.len(), lengths.iter().copied().min().unwrap_or(0));
    for (x, pixel) in line.iter_mut().enumerate() {
        let (start, end) = (x * across, (x + 1) * across);
        let cells = if end <= shortest {
            whole
        } else {
            lengths.iter().map(|&length| length.min(end).saturating_sub(start)).sum()
        };
        if cells == 0 {
            break;
        }
        let mean = sums[start..end].iter_mut().map(std::mem::take).sum::<u32>() as f32 / cells as f32;
        let [red, green, blue] = colours[(mean * scale + 0.5) as usize];
        *pixel = [red, green, blue, (255 * cells / whole) as u8];
    }
}
