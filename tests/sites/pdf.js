// What is on the pages of a PDF, by Poppler.
import { execFileSync } from "node:child_process";
import { expect } from "@playwright/test";

const WHITE = 245;

/** Each page's text, with its white space made plain. */
export const pagesOf = (file) =>
  execFileSync("pdftotext", ["-layout", file, "-"], { encoding: "utf8" })
    .split("\f")
    .slice(0, -1)
    .map((text) => text.replace(/\s+/g, " ").trim());

/** The distance from a page's ink to its nearest edge, as a share of the page's width. */
function marginOf(file, page) {
  const image = execFileSync("pdftoppm", [
    "-gray",
    "-scale-to",
    "400",
    "-f",
    `${page}`,
    "-l",
    `${page}`,
    file,
  ]);
  const [width, height] = image.toString("latin1", 0, 20).split(/\s/).slice(1, 3).map(Number);
  let nearest = width;
  image.subarray(-width * height).forEach((grey, index) => {
    const x = index % width;
    const y = Math.floor(index / width);
    if (grey < WHITE) nearest = Math.min(nearest, x, y, width - 1 - x, height - 1 - y);
  });
  return nearest / width;
}

export function expectInkInside(file, margin) {
  for (let page = pagesOf(file).length; page > 0; page--)
    expect(marginOf(file, page), `${file}, page ${page}`).toBeGreaterThan(margin);
}
