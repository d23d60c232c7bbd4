// `npm run bench`, or `npm run bench -- fill frames` for some parts. docs/performance.md has the methods.
import { cpus } from "node:os";
import { fail, say } from "../scripts/lib/shell.mjs";
import { summarise } from "./lib/report.mjs";

const PARTS = ["fill", "load", "click", "frames", "memory", "size"];

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !PARTS.includes(name));
if (unknown) fail(`There is no part called "${unknown}". The parts are: ${PARTS.join(", ")}.`);

await import("../scripts/build.mjs");
say("Measuring");
console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}`);
// Imported only now, since they need the packages and the build.
for (const name of asked.length ? asked : PARTS) await (await import(`./parts/${name}.mjs`)).measure();
summarise();
