import { defineConfig } from "@playwright/test";
import { QUIET_FLAGS } from "../../scripts/lib/browser.mjs";

export default defineConfig({
  outputDir: "../../target/playwright-moodle",
  // Some cases stop the web server or break the database.
  workers: 1,
  timeout: 120_000,
  // Long enough for the page's next try at saving.
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 900 },
    actionTimeout: 30_000,
    launchOptions: { executablePath: process.env.CHROMIUM_PATH, args: [...QUIET_FLAGS, "--disable-gpu"] },
  },
});
