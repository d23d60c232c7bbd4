// Writes dist/course-downloads.js, which a copy of the released docs/course.html loads to offer its downloads.
// A page on disk can neither download nor fetch the files beside it, but it can run a script.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.mjs";

const FILES = ["index.html", "chocolate-grundy.js"];

export function writeDownloads() {
  const dist = join(root, "dist");
  const texts = Object.fromEntries(FILES.map((name) => [name, readFileSync(join(dist, name), "utf8")]));
  writeFileSync(join(dist, "course-downloads.js"), `offerDownloads(${JSON.stringify(texts)});\n`);
}
