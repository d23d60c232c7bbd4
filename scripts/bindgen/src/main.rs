//! Writes the JavaScript bindings: `bindgen <wasm file> <output folder>`.
//! As a workspace member it shares Cargo.lock, so it always matches the engine's wasm-bindgen.

use std::error::Error;
use std::fs;
use std::mem::replace;
use std::path::Path;
use wasm_bindgen_cli_support::Bindgen;

/// The wasm is in the script, and is always passed the same way. These let the minifier drop the other ways,
/// and a stand-in for `encodeInto`, which every supported browser has.
const SHORTCUTS: [(&str, &str); 5] = [
    ("__wbg_load(await module_or_path,", "WebAssembly.instantiate(module_or_path,"),
    ("(typeof module_or_path === 'string' ||", "(false) if ("),
    ("(Object.getPrototypeOf(module_or_path) === Object.prototype)", "(true)"),
    ("(Object.getPrototypeOf(module) === Object.prototype)", "(true)"),
    ("(!('encodeInto' in cachedTextEncoder))", "(false)"),
];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm, folder] = arguments.as_slice() else {
        return Err("usage: bindgen <wasm file> <output folder>".into());
    };
    let mut output = Bindgen::new()
        .input_path(wasm)
        .out_name("bindings")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;

    // The names of imports and exports are spelt out in both files, and compress badly.
    let mut edits: Vec<_> = SHORTCUTS.iter().map(|&(old, new)| (old.to_owned(), new.to_owned())).collect();
    for (index, import) in output.wasm_mut().imports.iter_mut().enumerate() {
        let long = replace(&mut import.name, format!("i{index}"));
        edits.push((format!(" {long}:"), format!(" i{index}:")));
    }
    let mut exports = Vec::new();
    for (index, export) in output.wasm_mut().exports.iter_mut().enumerate() {
        let long = replace(&mut export.name, format!("e{index}"));
        exports.push((format!("wasm.{long}"), format!("wasm.e{index}")));
    }
    output.emit(folder)?;

    let path = Path::new(folder).join("bindings.js");
    let mut script = fs::read_to_string(&path)?;
    for (old, new) in edits {
        if script.matches(&old).count() != 1 {
            return Err(format!("the bindings do not have `{old}` exactly once").into());
        }
        script = script.replace(&old, &new);
    }
    // The longest first, since one name may begin another.
    exports.sort_by_key(|(long, _)| std::cmp::Reverse(long.len()));
    for (long, short) in exports {
        script = script.replace(&long, &short);
    }
    Ok(fs::write(path, script)?)
}
