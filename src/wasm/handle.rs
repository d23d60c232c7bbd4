//! What the page calls, beyond the public functions. A `Handle` keeps a table in wasm memory, and answers questions
//! about it.

use super::to_js_object;
use crate::teach::analysis::analyse;
use crate::teach::practice::grading;
use crate::teach::practice::questions::{self, Exercise};
use crate::teach::raster::{Block, Shading, Window, raster};
use crate::teach::turn::turn;
use crate::teach::{Bar, argument, contest, patterns, sieve, written};
use crate::{Game, Position, Table, limits};
use js_sys::{Uint8ClampedArray, Uint16Array, Uint32Array};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

type JsResult = Result<JsValue, JsValue>;

#[derive(serde::Serialize, tsify::Tsify)]
struct Limits {
    k: limits::Limit,
    z: u32,
    x: u32,
    /// The last row that a question may have.
    practice: u32,
}

#[wasm_bindgen(unchecked_return_type = "Limits")]
pub fn limits() -> JsResult {
    to_js_object(&Limits { k: limits::K, z: limits::Z.max, x: limits::X.max, practice: questions::LAST_ROW })
}

/// The largest y that row `z` has, up to `max_y`, since a rectangle's rows have no end.
#[wasm_bindgen(js_name = lastY)]
pub fn last_y(z: u32, k: u32, max_y: u32) -> Result<u32, JsValue> {
    Ok(Game::new(k)?.last_y(z, max_y))
}

#[wasm_bindgen(js_name = hasStairs)]
pub fn has_stairs(k: u32) -> Result<bool, JsValue> {
    Ok(Game::new(k)?.has_stairs())
}

#[wasm_bindgen]
pub fn mex(values: &[u32]) -> u32 {
    crate::teach::mex(values)
}

#[wasm_bindgen(unchecked_return_type = "Progression[]")]
pub fn progressions(values: &[u32]) -> JsResult {
    to_js_object(&written::progressions(values))
}

/// The height of each of the bar's columns, in squares.
#[wasm_bindgen]
pub fn heights(y: u32, z: u32, k: u32) -> Result<Vec<u32>, JsValue> {
    let game = Game::new(k)?;
    Ok((0..=z).map(|column| game.shortened(Bar { y, z }, column).y + 1).collect())
}

/// A seed's questions. `fill_to` is the last row of the exercise Fill in.
#[wasm_bindgen(unchecked_return_type = "Position[]")]
pub fn questions(exercise: Exercise, seed: u32, k: u32, fill_to: u32) -> JsResult {
    to_js_object(&questions::questions(Game::new(k)?, exercise, seed, fill_to))
}

/// The cells in the order in which the lesson on patterns fills them: all the 0s, then all the 1s, and so on.
#[wasm_bindgen(js_name = sieve, unchecked_return_type = "Cell[]")]
pub fn sieved(max_z: u32) -> JsResult {
    to_js_object(&sieve::sieve(Game::default(), max_z))
}

/// What the colours of a raster stand for.
#[wasm_bindgen]
pub enum Measure {
    Value,
    /// Which of the paper's four examples a cell is like.
    Case,
    /// The values of only those cells where y + z is even.
    EvenSheet,
    OddSheet,
}

#[wasm_bindgen]
pub struct Handle(Table);

impl Handle {
    pub fn new(table: Table) -> Self {
        Self(table)
    }
}

#[wasm_bindgen]
impl Handle {
    #[wasm_bindgen(getter)]
    pub fn k(&self) -> u32 {
        self.0.game().k()
    }

    #[wasm_bindgen(getter, js_name = maxZ)]
    pub fn max_z(&self) -> u32 {
        self.0.max_z()
    }

    /// A copy of every value.
    pub fn values(&self) -> Uint16Array {
        self.0.values().into()
    }

    #[wasm_bindgen(js_name = rowStarts)]
    pub fn row_starts(&self) -> Uint32Array {
        self.0.row_starts().into()
    }

    pub fn largest(&self) -> u16 {
        // Unrolled by hand for speed, since a build for size does not unroll loops.
        let (fours, rest) = self.0.values().as_chunks();
        let largest = rest.iter().fold(0, |largest, &value| largest.max(value));
        fours.iter().fold(largest, |largest, &[a, b, c, d]| largest.max(a.max(b).max(c.max(d))))
    }

    /// The values in a rectangle of cells, row after row, with 0 outside the table.
    pub fn window(&self, y: u32, z: u32, width: u32, height: u32) -> Vec<u32> {
        (0..width * height).map(|at| self.0.get(y + at % width, z + at / width).unwrap_or(0)).collect()
    }

    /// An image of part of the table. `area` is the first cell's y and z, the image's width and height in pixels, and the
    /// columns and rows that one pixel covers. `colours` is RGB bytes, from the value 0 to the value `top`.
    pub fn raster(
        &self,
        area: &[u32],
        measure: Measure,
        top: u32,
        colours: &[u8],
    ) -> Result<ImageData, JsValue> {
        let [y, z, width, height, columns, rows] = std::array::from_fn(|index| area[index]);
        let shading = match measure {
            Measure::Value => Shading::Value { top },
            Measure::Case => Shading::Case,
            Measure::EvenSheet => Shading::Sheet { odd: false, top },
            Measure::OddSheet => Shading::Sheet { odd: true, top },
        };
        let window = Window { first: Bar { y, z }, width, height, block: Block { columns, rows } };
        let pixels = raster(&self.0, window, shading, colours);
        // A copy: the ImageData outlives this call, and a view of wasm memory would not.
        ImageData::new_with_js_u8_clamped_array(&Uint8ClampedArray::from(&pixels[..]), width)
    }

    #[wasm_bindgen(unchecked_return_type = "Analysis")]
    pub fn analyse(&self, y: u32, z: u32) -> JsResult {
        to_js_object(&analyse(&self.0, y, z)?)
    }

    #[wasm_bindgen(unchecked_return_type = "ArgumentStep[]")]
    pub fn argue(&self, y: u32, z: u32) -> JsResult {
        to_js_object(&argument::argue(&analyse(&self.0, y, z)?))
    }

    #[wasm_bindgen(js_name = columnStrands, unchecked_return_type = "Strands")]
    pub fn column_strands(&self, y: u32) -> JsResult {
        to_js_object(&patterns::column_strands(&self.0, y))
    }

    #[wasm_bindgen(js_name = rowStrands, unchecked_return_type = "Strands")]
    pub fn row_strands(&self, z: u32) -> JsResult {
        to_js_object(&patterns::row_strands(&self.0, z))
    }

    #[wasm_bindgen(js_name = equalCells, unchecked_return_type = "Cell[]")]
    pub fn equal_cells(&self, value: u32) -> JsResult {
        to_js_object(&patterns::equal_cells(&self.0, value))
    }

    #[wasm_bindgen(unchecked_return_type = "Turn")]
    pub fn turn(&self, x: u32, y: u32, z: u32) -> JsResult {
        to_js_object(&turn(&self.0, x, y, z)?)
    }

    /// `positions` is x, y, z of the start, and then of what each move leaves. `first_player` is 0 or 1.
    #[wasm_bindgen(unchecked_return_type = "Contest")]
    pub fn contest(&self, positions: &[u32], first_player: u32) -> JsResult {
        let path: Vec<_> = positions.as_chunks().0.iter().map(|&[x, y, z]| Position { x, y, z }).collect();
        to_js_object(&contest::contest(&self.0, path[0], first_player, &path[1..])?)
    }

    #[wasm_bindgen(js_name = gradeValue, unchecked_return_type = "Verdict")]
    pub fn grade_value(&self, y: u32, z: u32, answer: u32) -> JsResult {
        to_js_object(&grading::grade_value(&analyse(&self.0, y, z)?, answer))
    }

    /// `marked` is y, z, y, z, …
    #[wasm_bindgen(js_name = gradeOptions, unchecked_return_type = "Verdict")]
    pub fn grade_options(&self, y: u32, z: u32, marked: &[u32]) -> JsResult {
        let marked: Vec<Bar> = marked.chunks_exact(2).map(|pair| Bar { y: pair[0], z: pair[1] }).collect();
        to_js_object(&grading::grade_options(&analyse(&self.0, y, z)?, &marked))
    }

    /// `marked` is indices into the turn's moves.
    #[wasm_bindgen(js_name = gradeMoves, unchecked_return_type = "Verdict")]
    pub fn grade_moves(&self, x: u32, y: u32, z: u32, marked: &[usize]) -> JsResult {
        to_js_object(&grading::grade_moves(&turn(&self.0, x, y, z)?, marked))
    }
}
