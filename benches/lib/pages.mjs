// Our own pages, as an author would write them.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/lib/shell.mjs";
import { timedPage } from "./site.mjs";

export const LARGE_Z = 1024;
export const OUR_SCRIPT = { "ours.js": readFileSync(join(root, "dist", "chocolate-grundy.js")) };
const ALL_READY = `Promise.all([...document.querySelectorAll("chocolate-grundy")].map((each) => each.ready))`;
const PROSE = `<p>${"A cut leaves a smaller bar, and that bar has a value of its own. ".repeat(4)}</p>`;

/** @param {string[]} figures */
export const inProse = (figures) =>
  `<main style="max-width: 640px; margin: auto">${PROSE}${figures.map((each) => each + PROSE).join("")}</main>`;

/** @param {string} attributes */
export const element = (attributes) => `<chocolate-grundy ${attributes}></chocolate-grundy>`;

/** Drawn when every element is ready. @param {string} body */
export const scriptedPage = (body) => timedPage(`<script src="ours.js"></script>${body}`, ALL_READY);

/** The page with its pictures put in by the command. @param {string} body */
export function rendered(body) {
  const command = [join(root, "dist", "command.js"), "render", "-"];
  return execFileSync(process.execPath, command, { input: body, encoding: "utf8", maxBuffer: 2 ** 26 });
}

/** Drawn when its pictures are. @param {string} body */
export const picturedPage = (body) => timedPage(`<script defer src="ours.js"></script>${rendered(body)}`);

export const LARGE_TABLE = scriptedPage(element(`max-z="${LARGE_Z}" style="height: 800px"`));
