// `npm test`: builds, lints, checks types, and runs the Rust, Node and browser tests.
import { ensureBrowser, PLAYWRIGHT } from "./lib/browser.mjs";
import { WASM_TARGET } from "./lib/setup.mjs";
import { attempt, fail, output, run, say } from "./lib/shell.mjs";

await import("./build.mjs");
process.env.CHROMIUM_PATH = await ensureBrowser();

if (!output("cargo", ["clippy", "--version"]) || !output("cargo", ["fmt", "--version"])) {
  say("Adding clippy and rustfmt");
  if (!attempt("rustup", ["component", "add", "clippy", "rustfmt"])) {
    fail("clippy or rustfmt is missing. Run this, then try again:\n\n  rustup component add clippy rustfmt");
  }
}

say("Linting");
run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "--deny=warnings"]);
run("cargo", ["clippy", "--locked", `--target=${WASM_TARGET}`, "--", "--deny=warnings"]);
run(process.execPath, ["node_modules/@biomejs/biome/bin/biome", "ci", "--error-on-warnings"]);

say("Checking types");
run(process.execPath, ["node_modules/typescript/bin/tsc"]);

say("Running the Rust tests");
run("cargo", ["test", "--locked"]);

say("Running the Node and browser tests");
run(process.execPath, [PLAYWRIGHT, "test", "--config=tests", ...process.argv.slice(2)]);
