// Finds or fetches what a build needs: the npm packages and Rust's wasm target.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { attempt, fail, onPath, output, root, run, say } from "./shell.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
export const cacheFolder = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "chocolate-grundy");

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

/** Installs a folder's packages unless they are there at their pinned versions. @param {string} [folder] */
export function ensurePackages(folder = root) {
  const { dependencies, devDependencies } = readJson(join(folder, "package.json"));
  const installed = Object.entries({ ...dependencies, ...devDependencies }).every(([name, version]) => {
    const manifest = join(folder, "node_modules", name, "package.json");
    return existsSync(manifest) && readJson(manifest).version === version;
  });
  if (installed) return;
  say(`Installing npm packages in ${folder}`);
  // Without --ignore-scripts this would set off `prepare`, which would come back here.
  run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund", "--no-dry-run"], folder);
}

function hasWasmTarget() {
  return existsSync(output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]));
}

export function ensureWasmTarget() {
  if (hasWasmTarget()) return;
  const toolchain = join(cacheFolder, `rust-${CONDA_RUST}`);
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
  const create = ["create", "-y", "-p", toolchain, "-c", "conda-forge", ...packages];

  if (!existsSync(toolchain) && onPath("rustup")) {
    say("Adding Rust's wasm target with rustup");
    if (attempt("rustup", ["target", "add", WASM_TARGET]) && hasWasmTarget()) return;
  }
  // It must come first on PATH: its cargo, called by full path, would find the other rustc.
  process.env.PATH = [join(toolchain, "bin"), join(toolchain, "Library", "bin"), process.env.PATH].join(
    delimiter,
  );
  if (hasWasmTarget()) return;
  if (onPath("micromamba")) {
    say(`Fetching Rust with the wasm target from conda-forge, into ${toolchain} (about 2 GB)`);
    if (attempt("micromamba", create) && hasWasmTarget()) return;
  }
  fail(`Rust's ${WASM_TARGET} target is missing and could not be fetched. Run one of these, then try again:

  rustup target add ${WASM_TARGET}
  micromamba ${create.join(" ")}

rustup comes from https://rustup.rs.`);
}
