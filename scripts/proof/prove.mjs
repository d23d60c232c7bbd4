// `npm run prove`: proves with Z3 that the closed form is the Grundy number for every odd k.
// The mathematics is in the .smt2 files, and docs/mathematics.md explains it.
import { fileURLToPath } from "node:url";
import { ensurePackages } from "../lib/setup.mjs";
import { proveClaims } from "./claims.mjs";
import { compareWithEngine } from "./engine.mjs";
import { proveFacts } from "./facts.mjs";
import { Z3 } from "./z3.mjs";

async function main() {
  if (process.argv.length > 2) throw new Error("npm run prove takes no arguments: it covers every odd k.");
  ensurePackages(fileURLToPath(new URL(".", import.meta.url)));
  // A dist/ that is already there may hold an older engine.
  await import("../build.mjs");

  const start = performance.now();
  const z3 = await Z3.start();
  console.log(`\n${z3.version}`);
  await proveFacts(z3);
  await proveClaims(z3);
  await compareWithEngine(z3);

  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  console.log(`${seconds} s: ${z3.effort}`);
  console.log("The closed form is the Grundy number of every bar: it holds for every odd k.");
}

// Failure until shown otherwise, even if Z3 dies without a word.
process.exitCode = 1;
try {
  await main();
  process.exitCode = 0;
} catch (error) {
  console.error(`Not proved. ${error instanceof Error ? error.message : error}`);
}
// Z3's worker threads would keep Node running.
process.exit();
