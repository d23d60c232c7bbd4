// Starts each browser through a driver that is already here, so that Selenium never looks for one to download.
import { spawn } from "node:child_process";
import { Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { onPath } from "../../scripts/lib/shell.mjs";

const FIREFOX_PREFERENCES = {
  // The driver relaxes this, and a page could then pass from disk although it fails for a student.
  "security.fileuri.strict_origin_policy": true,
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.region.network.url": "",
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
};

export const BROWSERS = {
  Firefox: {
    driver: process.env.GECKODRIVER_PATH,
    // A release build ignores the settings server above without this.
    variables: { MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    capabilities: {
      "moz:firefoxOptions": {
        binary: onPath("firefox-esr", "firefox"),
        args: ["-headless"],
        prefs: FIREFOX_PREFERENCES,
      },
    },
  },
  // The driver starts MiniBrowser, which has no updates or telemetry.
  WebKit: { driver: "WebKitWebDriver", capabilities: {} },
};

export async function launch({ driver, variables, capabilities }) {
  const port = await findFreePort("127.0.0.1");
  const address = `http://127.0.0.1:${port}`;
  const server = spawn(driver, [`--port=${port}`], {
    env: { ...process.env, ...variables },
    stdio: "ignore",
  });
  try {
    await waitForServer(address, 60_000);
    const browser = WebDriver.createSession(
      new Executor(new HttpClient(address)),
      new Capabilities(capabilities),
    );
    await browser.manage().window().setRect({ width: 1280, height: 900 });
    return { browser, close: () => browser.quit().finally(() => server.kill()) };
  } catch (error) {
    server.kill();
    throw error;
  }
}
