// Compiles the engine and writes its bindings into www/engine/generated.
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { WASM_TARGET } from "./setup.mjs";
import { output, root, run, say } from "./shell.mjs";

/** Letters and digits only, which no host's text filter takes for markup. */
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const BASE = 58;

/** For wasm-opt. Not --traps-never-happen: running out of memory is a trap, and the element reports it. */
const SHRINKING = [
  ...["-Oz", "--gufa", "-Oz", "--converge", "--zero-filled-memory", "--low-memory-unused"],
  // It would undo the engine's #[inline(never)], and a first fill would then never get optimised code.
  "--skip-pass=inlining-optimizing",
];

/**
 * The module that www/engine/wasm.ts unpacks. Each byte is written as its rank by frequency: one digit
 * below BASE, and before it one of the spare digits if it is larger. Unlike base64 this spells a byte
 * the same way everywhere, so a server's gzip finds the repeats and the script needs no inflater.
 * @param {Uint8Array} wasm
 */
function packedModule(wasm) {
  const tally = Array.from({ length: 256 }, (_, byte) => ({ byte, count: 0 }));
  for (const byte of wasm) /** @type {{ count: number }} */ (tally[byte]).count++;
  const ranked = tally.sort((one, other) => other.count - one.count).map(({ byte }) => byte);
  /** @param {number} rank */
  const spell = (rank) =>
    (rank < BASE ? "" : DIGITS.charAt(BASE - 1 + Math.floor(rank / BASE))) + DIGITS.charAt(rank % BASE);
  const text = Array.from(wasm, (byte) => spell(ranked.indexOf(byte))).join("");
  return `export const DIGITS: string = "${DIGITS}";
export const BASE: number = ${BASE};
export const ranked: number[] = [${ranked}];
export const packed: string = "${text}";
`;
}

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

  const wasm = join(folder, "bindings_bg.wasm");
  run(process.execPath, ["node_modules/binaryen/bin/wasm-opt", wasm, ...SHRINKING, "-o", wasm]);
  writeFileSync(join(folder, "packed.ts"), packedModule(readFileSync(wasm)));
}
