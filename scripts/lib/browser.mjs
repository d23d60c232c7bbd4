// Finds or fetches a Chromium for the tests and the benchmarks.
import { existsSync } from "node:fs";
import { attempt, fail, onPath, output, say } from "./shell.mjs";

export const PLAYWRIGHT = "node_modules/@playwright/test/cli.js";

export const QUIET_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];

/** The path of a browser that is already here, if there is one. */
export async function findBrowser() {
  const setting = process.env.CHROMIUM_PATH;
  if (setting)
    return existsSync(setting) ? setting : fail(`CHROMIUM_PATH is ${setting}, and no such file exists.`);
  const { chromium } = await import("@playwright/test");
  const installed = onPath("chromium", "google-chrome", "chromium-browser", "chrome", "msedge");
  return [installed, chromium.executablePath()].find((path) => path && existsSync(path));
}

export async function ensureBrowser() {
  const found = await findBrowser();
  if (found) return found;
  say("Downloading Playwright's Chromium");
  attempt(process.execPath, [PLAYWRIGHT, "install", "chromium", "--no-shell"]);
  const downloaded = await findBrowser();
  // On a bare Linux the download can lack the libraries that it needs.
  if (downloaded && (process.platform !== "linux" || output(downloaded, ["--version"]))) return downloaded;

  if (process.getuid?.() === 0 && onPath("apt-get")) {
    say("Installing Debian's chromium");
    process.env.DEBIAN_FRONTEND = "noninteractive";
    attempt("apt-get", ["update"]);
    attempt("apt-get", ["install", "-y", "--no-install-recommends", "chromium"]);
  }
  return (
    onPath("chromium") ??
    fail(`No browser could be found or fetched. Run one of these, then try again:

  npx playwright install --with-deps chromium
  sudo apt-get install chromium

Or set CHROMIUM_PATH to the full path of Chrome, Chromium or Edge.`)
  );
}
