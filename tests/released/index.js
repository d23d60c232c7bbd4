// What a build of commit fc88bfb stored and named. These files are records: never edit or rewrite them.
import { readFileSync } from "node:fs";

const read = (name) => JSON.parse(readFileSync(new URL(`fc88bfb-${name}.json`, import.meta.url), "utf8"));

/** `history.state` at the address `link`, and the heading that was on screen. */
export const HISTORY_ENTRIES = read("history");

/** A course's record for the package made from `link`, and the heading that it resumed at. */
export const COURSE_RECORDS = read("suspend-data");

/** Each small cell's argument, as its link and its steps' names. */
export const ARGUMENTS = Object.entries(read("arguments")).flatMap(([k, lists]) =>
  Object.entries(lists).flatMap(([names, cells]) =>
    cells.split(" ").map((cell) => ({ link: `k=${k}&cell=${cell}`, names: names.split(" ") })),
  ),
);
