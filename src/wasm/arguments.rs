//! Reads arguments strictly. Left to itself, wasm would wrap 2³² + 5 round to 5 and turn "3" into 3.

use crate::Game;
use crate::game::Bar;
use crate::limits::{self, Limit};
use js_sys::{Array, Object, RangeError, Reflect, TypeError};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    // Printing a float in Rust would add 10 KB.
    #[wasm_bindgen(js_name = String)]
    fn to_text(value: &JsValue) -> String;

    /// Such as "[object Map]", whichever frame or realm the value comes from.
    #[wasm_bindgen(js_namespace = ["Object", "prototype", "toString"], js_name = call)]
    fn tag(value: &JsValue) -> String;
}

fn describe(value: &JsValue) -> String {
    if value.as_f64().is_some() || value.is_null() || value.is_undefined() {
        to_text(value)
    } else if value.is_object() && !Array::is_array(value) {
        tag(value)
    } else {
        let kind = if Array::is_array(value) { "array".into() } else { to_text(&value.js_typeof()) };
        format!("a value of type {kind}")
    }
}

pub fn whole(value: &JsValue, limit: Limit) -> Result<u32, JsValue> {
    let refusal = || limit.refuse(&describe(value)).0;
    match value.as_f64() {
        Some(number) if f64::from(number as u32) == number => Ok(limit.check(number as u32)?),
        Some(_) => Err(RangeError::new(&refusal()).into()),
        None => Err(TypeError::new(&refusal()).into()),
    }
}

pub fn bar(game: Game, y: &JsValue, z: &JsValue, z_limit: Limit) -> Result<Bar, JsValue> {
    let z = whole(z, z_limit)?;
    // A whole y that is too large goes on to the rules, whose message says why.
    let y = whole(y, Limit::up_to("y", u32::MAX))
        .or_else(|_| whole(y, Limit::up_to("y", game.last_y(z, z_limit.max))))?;
    Ok(game.bar(y, z, z_limit)?)
}

pub fn game(options: &JsValue) -> Result<Game, JsValue> {
    if options.is_undefined() {
        return Ok(Game::default());
    }
    if tag(options) != "[object Object]" {
        let message = format!("options must be an object such as {{ k: 2 }}, not {}", describe(options));
        return Err(TypeError::new(&message).into());
    }
    let mut names = Object::keys(options.unchecked_ref::<Object>()).into_iter().map(|name| to_text(&name));
    if let Some(name) = names.find(|name| name != "k") {
        return Err(TypeError::new(&format!("unknown option \"{name}\": options may hold only k")).into());
    }
    let k = Reflect::get(options, &"k".into())?;
    if k.is_undefined() { Ok(Game::default()) } else { Ok(Game::new(whole(&k, limits::K)?)?) }
}
