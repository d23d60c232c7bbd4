//! The functions behind `chocolate-grundy/engine`.

use super::arguments::{bar, game, whole};
use super::handle::Handle;
use super::to_js_object;
use crate::limits::{self, Limit};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = fillTable)]
pub fn fill_table(max_z: &JsValue, options: &JsValue) -> Result<Handle, JsValue> {
    Ok(Handle::new(game(options)?.fill_table(whole(max_z, limits::MAX_Z)?)?))
}

/// Throws unless the table with this `max_z` and these `options` has the cell (y, z).
#[wasm_bindgen(js_name = checkCell)]
pub fn check_cell(y: &JsValue, z: &JsValue, max_z: u32, options: &JsValue) -> Result<(), JsValue> {
    bar(game(options)?, y, z, Limit::up_to("z", max_z)).map(drop)
}

#[wasm_bindgen]
pub fn explain(y: &JsValue, z: &JsValue, options: &JsValue) -> Result<JsValue, JsValue> {
    let game = game(options)?;
    let bar = bar(game, y, z, limits::Z)?;
    to_js_object(&game.explain(bar.y, bar.z)?)
}

#[wasm_bindgen]
pub fn grundy(y: &JsValue, z: &JsValue, options: &JsValue) -> Result<u32, JsValue> {
    let game = game(options)?;
    Ok(game.value(bar(game, y, z, limits::FORMULA_Z)?))
}

#[wasm_bindgen(js_name = winningMoves)]
pub fn winning_moves(x: &JsValue, y: &JsValue, z: &JsValue, options: &JsValue) -> Result<JsValue, JsValue> {
    let game = game(options)?;
    let x = whole(x, limits::X)?;
    let bar = bar(game, y, z, limits::Z)?;
    to_js_object(&game.winning_moves(x, bar.y, bar.z)?)
}
