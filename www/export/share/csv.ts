// The table as text for other programs.

import { isHidden, type Scene } from "../../drawing/views/scene.ts";
import { SHADINGS } from "../../drawing/views/shadings.ts";
import { among, type Bar } from "../../engine/records.ts";
import { lastCell, rowWidth, valuesIn } from "../../engine/table.ts";

/** 1,026 columns and 2.6 MB, which spreadsheets still open at once. */
export const CSV_MAX_Z = 1024;

/**
 * A header of y values, then a line for each z up to `last`. A hidden value is a question mark, and the other
 * sheet is blank but for the cells in `kept`.
 */
export function grid(
  scene: Scene,
  last: Bar,
  corner: string,
  decorate = (text: string, _bar: Bar): string => text,
  kept: Bar[] = [],
): string[][] {
  const columns = Array.from({ length: last.y + 1 }, (_, y) => y);
  const { shading } = scene;
  const isKept = among(kept);
  const isShown = (y: number, z: number): boolean =>
    !SHADINGS[shading].isSheet || ((y + z) % 2 === 1) === (shading === "odd") || isKept({ y, z });
  const rows = Array.from({ length: last.z + 1 }, (_, z) => {
    const values = valuesIn(scene.table, { y: 0, z }, columns.length, 1);
    const width = rowWidth(scene.table, z);
    return [
      `${z}`,
      ...columns.map((y) =>
        y < width && isShown(y, z)
          ? decorate(isHidden(scene, { y, z }) ? "?" : `${values[y]}`, { y, z })
          : "",
      ),
    ];
  });
  return [[corner, ...columns.map(String)], ...rows];
}

export const csv = (scene: Scene): string =>
  grid(scene, lastCell(scene.table), `z\\y (k = ${scene.table.k})`)
    .map((row) => `${row}\r\n`)
    .join("");
