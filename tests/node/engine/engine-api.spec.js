import { expect, test } from "@playwright/test";
import { explain, fillTable, grundy, winningMoves } from "../../../dist/engine.js";
import { groups, naive } from "../../naive.js";

test("fillTable is plain data that matches the naive solver", () => {
  for (let k = 1; k <= 8; k++) {
    const table = fillTable(60, { k });
    expect(Object.keys(table)).toEqual(["k", "maxZ", "values", "rowStarts"]);
    expect(table.values).toBeInstanceOf(Uint16Array);
    const expected = [];
    for (let z = 0; z <= 60; z++) for (let y = 0; y <= z / k; y++) expected.push(naive(y, z, k));
    expect([...table.values]).toEqual(expected);
    expect([table.get(3, 59), table.values[table.rowStarts[59] + 3], grundy(3, 59, { k })]).toEqual(
      Array(3).fill(naive(3, 59, k)),
    );
  }
});

test("a table outlives later calls", () => {
  const small = fillTable(26);
  expect(fillTable(4096).get(4096, 4096)).toBe(grundy(4096, 4096));
  expect(structuredClone(small).values).toEqual(fillTable(26).values);
});

test("explain has its seven fields and no more", () => {
  const cells = (bars, values) => values.map((value, index) => ({ ...bars(index), value }));
  const { Diagonal, Above, Left } = groups(10, 17);
  expect(explain(10, 17)).toStrictEqual({
    y: 10,
    z: 17,
    k: 1,
    value: 10,
    diagonal: cells((index) => ({ y: index, z: index }), Diagonal),
    above: cells((index) => ({ y: 10, z: 11 + index }), Above),
    left: cells((index) => ({ y: index, z: 17 }), Left),
  });
});

test("winningMoves gives the positions left", () => {
  expect(winningMoves(12, 10, 17)).toStrictEqual([
    { x: 10, y: 10, z: 17 },
    { x: 12, y: 8, z: 8 },
  ]);
  expect(winningMoves(10, 10, 17)).toEqual([]);
});

test("bad arguments are named, and the engine works afterwards", () => {
  const table = fillTable(5);
  const calls = [
    ["maxZ", (bad) => fillTable(bad)],
    ["y", (bad) => explain(bad, 9)],
    ["z", (bad) => explain(0, bad)],
    ["y", (bad) => grundy(bad, 9)],
    ["z", (bad) => grundy(0, bad)],
    ["x", (bad) => winningMoves(bad, 0, 0)],
    ["y", (bad) => table.get(bad, 5)],
    ["z", (bad) => table.get(0, bad)],
    ["k", (bad) => grundy(0, 0, { k: bad })],
  ];
  for (const [name, call] of calls) {
    const message = new RegExp(`^${name} must be a whole number from \\d+ to \\d+, not `);
    for (const bad of [-1, 1.5, Number.NaN, Number.POSITIVE_INFINITY, 2 ** 32 + 5, 2 ** 31]) {
      expect(() => call(bad)).toThrow(RangeError);
      expect(() => call(bad)).toThrow(message);
    }
    for (const bad of ["3", null, 3n, [3], true, Symbol("3"), Object.create(null)]) {
      expect(() => call(bad)).toThrow(TypeError);
      expect(() => call(bad)).toThrow(message);
    }
  }
  expect(() => fillTable(4097)).toThrow("from 0 to 4096, not 4097");
  expect(() => table.get(0, 6)).toThrow("z must be a whole number from 0 to 5");
  expect(() => explain(5, 9, { k: 2 })).toThrow("y cannot exceed z/k");
  expect(() => explain(1, 2, { K: 2 })).toThrow('unknown option "K"');
  for (const bad of [2, null, "k", [2], new Map([["k", 2]]), new URLSearchParams("k=2")]) {
    expect(() => explain(1, 2, bad)).toThrow(TypeError);
    expect(() => explain(1, 2, bad)).toThrow("options must be an object");
  }
  expect(grundy(10, 26, { k: undefined })).toBe(31);
});
