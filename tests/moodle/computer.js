// A student's computer: a Chromium with a profile and a cache on disk, which outlast quitting it.
// Nothing here may use Playwright's routing, since that turns the cache off.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, test } from "@playwright/test";
import { Tab } from "./tab.js";

/** Moodle serves uploaded files from here. Errors in its own pages are not ours to mend. */
const isOurs = (text) => text.includes("/pluginfile.php/");
const CONTINUE_WHERE_YOU_LEFT_OFF = { session: { restore_on_startup: 1 } };

export class Computer {
  profile = mkdtempSync(join(tmpdir(), "chocolate-grundy-profile-"));
  errors = [];

  constructor(moodle, { hasBackForwardCache, continuesLastSession }) {
    Object.assign(this, { moodle, hasBackForwardCache });
    if (!continuesLastSession) return;
    mkdirSync(join(this.profile, "Default"));
    writeFileSync(join(this.profile, "Default", "Preferences"), JSON.stringify(CONTINUE_WHERE_YOU_LEFT_OFF));
  }

  /** Starts the browser, and returns its first tab. */
  async start() {
    const { launchOptions, viewport } = test.info().project.use;
    this.browser = await chromium.launchPersistentContext(this.profile, {
      ...launchOptions,
      ignoreDefaultArgs: this.hasBackForwardCache ? ["--disable-back-forward-cache"] : [],
      viewport,
      reducedMotion: "reduce",
    });
    this.browser.on("weberror", (report) => {
      const { stack = "" } = report.error();
      if (isOurs(stack)) this.errors.push(stack);
    });
    this.browser.on("console", (message) => {
      if (message.type() === "error" && isOurs(message.location().url)) this.errors.push(message.text());
    });
    return new Tab(this.browser.pages()[0], this.moodle);
  }

  async newTab() {
    return new Tab(await this.browser.newPage(), this.moodle);
  }

  setOffline(isOffline) {
    return this.browser.setOffline(isOffline);
  }

  async quit() {
    await this.browser?.close();
  }

  async remove() {
    await this.quit();
    rmSync(this.profile, { recursive: true, maxRetries: 5 });
  }
}
