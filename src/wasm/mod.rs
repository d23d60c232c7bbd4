//! The only module that knows JavaScript.

mod arguments;
mod handle;
mod public;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    // Left alone, a panic would trap, which the page could not tell from running out of memory.
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        wasm_bindgen::throw_str(&panic.to_string());
    }));
}

impl From<crate::Error> for JsValue {
    fn from(error: crate::Error) -> Self {
        js_sys::RangeError::new(&error.0).into()
    }
}

/// A plain JavaScript object, which needs no freeing.
fn to_js_object(value: &impl serde::Serialize) -> Result<JsValue, JsValue> {
    Ok(serde_wasm_bindgen::to_value(value)?)
}
