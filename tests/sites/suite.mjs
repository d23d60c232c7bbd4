// Runs a folder's Playwright tests apart from `npm test`, with the same browser and settings.
import { ensureBrowser, PLAYWRIGHT } from "../../scripts/lib/browser.mjs";
import { run, say } from "../../scripts/lib/shell.mjs";

export async function runSuite(name) {
  process.env.CHROMIUM_PATH = await ensureBrowser();
  say(`Running the tests in tests/${name}`);
  const options = ["--config=tests/sites/playwright.config.js", `--project=${name}`];
  run(process.execPath, [PLAYWRIGHT, "test", ...options, ...process.argv.slice(2)]);
}
