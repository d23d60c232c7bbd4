// What released builds stored and named. The files are records: never edit or rewrite them.
import { readFileSync } from "node:fs";

const read = (name) => JSON.parse(readFileSync(new URL(`${name}.json`, import.meta.url), "utf8"));
const fromEach = (commits, kind) =>
  commits.flatMap((commit) =>
    read(`${commit}-${kind}`).map((sample) => ({ ...sample, name: `${sample.name} (${commit})` })),
  );

/** `history.state` at the address `link`, and the heading that was on screen. */
export const HISTORY_ENTRIES = fromEach(["fc88bfb", "ec5577e", "1bd42c6"], "history");

/** A course's record for the package made from `link`, and the heading that it resumed at. */
export const COURSE_RECORDS = fromEach(["fc88bfb", "ec5577e", "1bd42c6"], "suspend-data");

/** Local storage after some work on `link`, and the heading that Continue led to. */
export const STORED_SETS = fromEach(["ec5577e", "1bd42c6"], "storage");

/** Each small cell's argument, as its link and its steps' names. */
export const ARGUMENTS = Object.entries(read("fc88bfb-arguments")).flatMap(([k, lists]) =>
  Object.entries(lists).flatMap(([names, cells]) =>
    cells.split(" ").map((cell) => ({ link: `k=${k}&cell=${cell}`, names: names.split(" ") })),
  ),
);
