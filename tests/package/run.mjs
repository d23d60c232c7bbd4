// `npm run test:package`: installs the package outside the checkout, as its users would, and uses it.
import { join } from "node:path";
import { ensurePackages } from "../../scripts/lib/setup.mjs";
import { root } from "../../scripts/lib/shell.mjs";
import { runSuite } from "../sites/suite.mjs";

// The build may put a toolchain on PATH. An install from git has to find that for itself.
const path = process.env.PATH;
await import("../../scripts/build.mjs");
process.env.USER_PATH = path;
ensurePackages(join(root, "tests", "package"));
await runSuite("package");
