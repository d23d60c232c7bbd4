// `npm run test:moodle -- FOLDER [filters]`: runs the SCORM package in a real Moodle, whose source is in FOLDER.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { ensureBrowser, PLAYWRIGHT } from "../../scripts/lib/browser.mjs";
import { fail, run, say } from "../../scripts/lib/shell.mjs";
import { ensureInstalled } from "./site/install.js";
import { checkPrograms } from "./site/programs.js";

const [folder = "", ...filters] = process.argv.slice(2);
// npm runs this in the checkout, wherever the command was typed.
const source = resolve(process.env.INIT_CWD ?? ".", folder);
if (!folder || !existsSync(join(source, "mod", "scorm", "version.php"))) {
  fail(`Give the folder of a Moodle's source, which is the one that holds mod/scorm:

  npm run test:moodle -- FOLDER [Playwright's filters]`);
}

checkPrograms();
await import("../../scripts/build.mjs");
process.env.CHROMIUM_PATH = await ensureBrowser();
process.env.MOODLE_INSTALLED = await ensureInstalled(source);
say("Running the tests in tests/moodle");
run(process.execPath, [PLAYWRIGHT, "test", "--config=tests/moodle/playwright.config.js", ...filters]);
