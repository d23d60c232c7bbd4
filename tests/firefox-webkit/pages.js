// The pages under test, each with a first script that keeps its errors. WebKit's driver has no log to read.
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../../scripts/lib/shell.mjs";

function keepErrors() {
  const errors = [];
  window.pageErrors = errors;
  // In the capture phase, so that a file which fails to load counts too.
  addEventListener("error", (event) => errors.push(event.message ?? `Cannot load ${event.target.src}`), true);
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  console.error = (...parts) => errors.push(parts.join(" "));
}

/** Writes the app, the course page and a host with a frame into a new folder, which it returns. */
export function writePages() {
  const folder = mkdtempSync(join(tmpdir(), "chocolate-grundy-engines-"));
  for (const name of ["dist", "docs", "tests/firefox-webkit"])
    mkdirSync(join(folder, name), { recursive: true });
  copyFileSync(join(root, "dist/chocolate-grundy.js"), join(folder, "dist/chocolate-grundy.js"));
  for (const path of ["dist/index.html", "docs/course.html", "tests/firefox-webkit/frame.html"]) {
    const page = readFileSync(join(root, path), "utf8");
    writeFileSync(
      join(folder, path),
      page.replace('<meta charset="utf-8">', `$&<script>(${keepErrors})()</script>`),
    );
  }
  return folder;
}
