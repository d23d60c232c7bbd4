import { register } from "node:module";
import { defineConfig } from "@playwright/test";
import { findBrowser, QUIET_FLAGS } from "../scripts/lib/browser.mjs";
import "./node/dom.js";

register("./node/load-wasm.js", import.meta.url);

/** This list replaces Playwright's own. The first line halves the cost of a new tab, and the rest keeps what Playwright needs. */
const UNWANTED = [
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,SpareRendererForSitePerProcess",
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,PaintHolding",
  "ThirdPartyStoragePartitioning,MediaRouter,DialMediaRouteProvider,OptimizationHints,Translate",
];

export default defineConfig({
  outputDir: "../target/playwright",
  snapshotPathTemplate: "golden/{arg}{ext}",
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  workers: 2,
  timeout: 120_000,
  reporter: "dot",
  projects: [
    { name: "node", testDir: "node" },
    {
      name: "chromium",
      testDir: "browser",
      use: {
        viewport: { width: 1280, height: 800 },
        actionTimeout: 10_000,
        launchOptions: {
          executablePath: await findBrowser(),
          args: [...QUIET_FLAGS, "--disable-gpu", `--disable-features=${UNWANTED}`],
        },
      },
    },
  ],
});
