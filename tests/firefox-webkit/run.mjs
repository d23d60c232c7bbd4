// `npm run test:engines`: a short suite in Firefox and WebKitGTK, which Playwright cannot drive as installed.
import { join } from "node:path";
import { ensurePackages } from "../../scripts/lib/setup.mjs";
import { fail, onPath, root, run, say } from "../../scripts/lib/shell.mjs";
import { ensureConda } from "../sites/conda.mjs";

const PROGRAMS = {
  "firefox-esr": ["firefox-esr", "firefox"],
  "webkit2gtk-driver": ["WebKitWebDriver"],
  xvfb: ["xvfb-run"],
  xauth: ["xauth"],
};
const missing = Object.keys(PROGRAMS).filter((name) => !onPath(...PROGRAMS[name]));
if (missing.length > 0) {
  fail(`These tests need Linux, with Firefox, WebKitGTK's driver and Xvfb. On Debian, run this, then try again:

  sudo apt-get install ${missing.join(" ")}`);
}

await import("../../scripts/build.mjs");
ensurePackages(join(root, "tests", "firefox-webkit"));
process.env.GECKODRIVER_PATH =
  onPath("geckodriver") ?? join(ensureConda("geckodriver", "0.37.1"), "bin", "geckodriver");

say("Running the tests in Firefox and WebKit");
// WebKitGTK has no headless mode.
const screen = ["--auto-servernum", "--server-args=-screen 0 1440x1100x24"];
run("xvfb-run", [...screen, process.execPath, "--test-reporter=spec", "tests/firefox-webkit/suite.js"]);
