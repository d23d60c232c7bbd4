// Compiles the engine and writes its bindings into www/engine/generated.
import { dirname, join } from "node:path";
import { WASM_TARGET } from "./setup.mjs";
import { output, root, run, say } from "./shell.mjs";

/** The folders that hold the downloaded crates. @param {{ source: string | null, manifest_path: string }[]} packages */
function dependencyFolders(packages) {
  const downloaded = packages.filter(({ source }) => source);
  return [...new Set(downloaded.map((crate) => dirname(dirname(crate.manifest_path))))];
}

export function buildWasm() {
  say("Compiling the engine to WebAssembly");
  const platform = `--filter-platform=${WASM_TARGET}`;
  const metadata = JSON.parse(output("cargo", ["metadata", "--locked", platform, "--format-version=1"]));
  // Panic messages name source files, and must not carry this machine's folders into dist.
  const flags = dependencyFolders(metadata.packages).map((folder) => `--remap-path-prefix=${folder}=`);
  const config = `target.${WASM_TARGET}.rustflags=${JSON.stringify(flags)}`;
  // Cargo skips link-time optimisation if it builds the rlib too.
  const only = ["--crate-type=cdylib", `--target=${WASM_TARGET}`];
  run("cargo", ["rustc", "--locked", "--profile=wasm", ...only, "--config", config]);

  say("Writing the bindings (the first time, this compiles their generator)");
  const compiled = join(metadata.target_directory, WASM_TARGET, "wasm", "chocolate_grundy.wasm");
  const folder = join(root, "www", "engine", "generated");
  run("cargo", ["run", "--locked", "--quiet", "--package=bindgen", "--", compiled, folder]);
}
