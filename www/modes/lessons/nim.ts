// The lesson on Nim. A rectangle is two heaps, its table is XOR, and with the strip there are three heaps.

import { allHiddenBut, type Board, lineOf, marked, type Scene, sceneOf } from "../../drawing/views/scene.ts";
import type { Bar, Move, Position, Turn } from "../../engine/records.ts";
import { analyse, cellAt, equalCells, type Table, tableOf, turnAt } from "../../engine/table.ts";
import type { Reply } from "../../state/work.ts";
import { equation, tinted, triple } from "../../text/notation.ts";
import type { Say } from "../../text/say.ts";
import { gameScene, moveLeaving, moveName, OPPONENT, READER, sceneOfMoves, winningMoves } from "./game.ts";
import type { Lesson, Replied, Step } from "./steps.ts";
import { heapBlocks, largestBlock } from "./xor.ts";

/** The table is 8 by 8. This is the side of each of its quarters. */
const QUARTER = 4;
const FIRST_BAR: Position = { x: 0, y: 3, z: 5 };
const SQUARE: Position = { x: 0, y: 4, z: 4 };
/** 5 XOR 6 is 3, which cannot be mistaken for 5 + 6 or 6 − 5. */
const BAR: Bar = { y: 5, z: 6 };
const IN_FAR_CORNER: Bar = { y: 5, z: 7 };
/** Beside `BAR`, these strips give one winning move, and three. */
const STRIPS = { oneMove: 2, threeMoves: 7 };

const range = (from: number, length: number): number[] => Array.from({ length }, (_, index) => from + index);

/** The cells of the quarter whose top left cell is (y, z). */
const quarterAt = (y: number, z: number): Bar[] =>
  range(z, QUARTER).flatMap((z) => range(y, QUARTER).map((y) => ({ y, z })));

type Name =
  | "heaps"
  | "copy"
  | "positions"
  | "mex"
  | "doubling"
  | "corner"
  | "xor"
  | "three"
  | "one-move"
  | "three-moves"
  | "impartial"
  | "theorem"
  | "stairs";

const stepOf = (t: Say, name: Name, caption: string, scene: Scene, picture: Step["picture"]): Step => ({
  name,
  title: t(`nim.${name}.title`),
  caption,
  scene,
  picture,
});

/** The move that the reader chose. A reply that is no move, from damaged work, is taken as leaving all as it is. */
const chosenMove = (turn: Turn, reply: Reply): Move => moveLeaving(turn, reply) ?? turn.position;

/** The steps about two heaps: the chocolate, and copying. */
function twoHeapSteps(table: Table, t: Say): Step[] {
  const afterOpponent = { ...SQUARE, z: 2 };
  const turn = turnAt(table, afterOpponent);
  const sceneOfMove = (from: Position, to: Position, player: number): Scene => {
    const scene = sceneOfMoves(t, table, [from, to], player);
    return { ...scene, board: { ...scene.board, roomFor: SQUARE } };
  };
  const questionScene = sceneOfMove(SQUARE, afterOpponent, OPPONENT);
  const respondTo = (reply: Reply): Replied => {
    const move = chosenMove(turn, reply);
    if (!move.wins) {
      const scene = { ...questionScene, displayedCut: move };
      return { isRight: false, caption: t("nim.copy.wrong", { bar: reply }), scene };
    }
    const caption = t(reply.shown ? "nim.copy.shown" : "nim.copy.right", { bar: move });
    return { isRight: true, caption, scene: sceneOfMove(afterOpponent, move, READER) };
  };
  const question = { solution: winningMoves(turn)[0] as Move, respondTo };
  const asking = t("nim.copy", { from: SQUARE, bar: afterOpponent });
  return [
    stepOf(t, "heaps", t("nim.heaps", FIRST_BAR), gameScene(table, turnAt(table, FIRST_BAR)), "board-alone"),
    { ...stepOf(t, "copy", asking, questionScene, "board-alone"), question },
  ];
}

/** The steps about the table: its zeros, one mex, and how it doubles. */
function tableSteps(table: Table, t: Say): Step[] {
  const step = (name: Name, caption: string, parts: Partial<Scene>): Step =>
    stepOf(t, name, caption, sceneOf(table, { shading: "plain", ...parts }), "table-alone");

  const cell = analyse(table, BAR);
  const { cuts, value } = cell;
  const withOptionsLit = { cell, lit: cuts, shading: "unnumbered" } as const;
  const mex = {
    ...step("mex", t("nim.mex"), {
      ...withOptionsLit,
      asks: true,
      hidden: allHiddenBut(cuts),
      moving: cuts,
      line: lineOf(cuts),
    }),
    title: t("cell.question", { bar: BAR }),
    answered: step("mex", t("nim.mex.right", { value, equation: equation(cell) }), {
      ...withOptionsLit,
      line: lineOf(cuts, { covered: value, gap: true }),
    }),
  };

  const first = quarterAt(0, 0);
  const beside = [...quarterAt(QUARTER, 0), ...quarterAt(0, QUARTER)];
  const marks = [...marked("related", first), ...marked("highlight", beside)];
  const threeQuarters = { marks, hidden: allHiddenBut([...first, ...beside]) };
  // The first quarter holds the values from 0 to `top`.
  const sizes = { size: QUARTER, top: QUARTER - 1 };
  const twin = { y: IN_FAR_CORNER.y - QUARTER, z: IN_FAR_CORNER.z - QUARTER };
  const found = t("nim.corner.right", {
    last: 2 * QUARTER - 1,
    twin,
    equation: equation(cellAt(table, IN_FAR_CORNER)),
  });
  const corner = {
    ...step("corner", t("nim.corner", sizes), { ...threeQuarters, cell: IN_FAR_CORNER, asks: true }),
    title: t("cell.question", { bar: IN_FAR_CORNER }),
    answered: step("corner", found, {
      cell: IN_FAR_CORNER,
      marks: [...marks, ...marked("related", quarterAt(QUARTER, QUARTER)), ...marked("outlined", [twin])],
    }),
  };
  return [
    step("positions", t("nim.positions", { zero: tinted(0, "marked") }), {
      marks: marked("highlight", equalCells(table, 0)),
    }),
    mex,
    step("doubling", t("nim.doubling", sizes), threeQuarters),
    corner,
  ];
}

/** The steps on XOR, three heaps and the theorem. They draw each heap as blocks of 4, 2 and 1. */
function xorSteps(table: Table, t: Say): Step[] {
  const withBlocks = (position: Position, board: Partial<Board> = {}): Scene => {
    const turn = turnAt(table, position);
    const scene = gameScene(table, turn);
    return { ...scene, board: { ...scene.board, blocks: heapBlocks(t, turn.position), ...board } };
  };
  const step = (name: Name, caption: string, scene: Scene): Step =>
    stepOf(t, name, caption, scene, "board-alone");

  /** The reader finds a winning move. After a wrong one, the blocks show what it would leave. */
  const findTheMove = (name: "one-move" | "three-moves", x: number): Step => {
    const start = { ...BAR, x };
    const turn = turnAt(table, start);
    const respondTo = (reply: Reply): Replied => {
      const move = chosenMove(turn, reply);
      const facts = {
        move: moveName(t, move),
        position: triple(move),
        total: move.total,
        block: largestBlock(move.total),
      };
      const blocks = heapBlocks(t, move);
      if (!move.wins)
        return {
          isRight: false,
          caption: t("nim.wrong", facts),
          scene: { ...withBlocks(start, { blocks }), displayedCut: move },
        };
      const { played } = sceneOfMoves(t, table, [start, move], READER).board;
      const caption = t(reply.shown ? "nim.shown" : "nim.right", facts);
      const all = winningMoves(turn).map((other) => moveName(t, other));
      const aside =
        all.length > 1 ? t("game.winners", { count: all.length, moves: { and: all } }) : undefined;
      return { isRight: true, caption, aside, scene: withBlocks(move, { played, roomFor: start }) };
    };
    const question = { solution: winningMoves(turn)[0] as Move, respondTo };
    const block = largestBlock(turn.position.total);
    // All the smaller blocks together are one short of it.
    const caption = t(`nim.${name}`, { block, smaller: block - 1 });
    return { ...step(name, caption, withBlocks(start)), question };
  };

  const withoutStrip = turnAt(table, { ...BAR, x: 0 }).position;
  const pPosition = { ...BAR, x: withoutStrip.value };
  return [
    step(
      "xor",
      t("nim.xor", { ...withoutStrip, size: QUARTER }),
      withBlocks(withoutStrip, { blocks: heapBlocks(t, withoutStrip, ["y", "z"]) }),
    ),
    step("three", t("nim.three", pPosition), withBlocks(pPosition)),
    findTheMove("one-move", STRIPS.oneMove),
    findTheMove("three-moves", STRIPS.threeMoves),
    step("impartial", t("nim.impartial"), withBlocks(pPosition, { blocks: undefined })),
    step("theorem", t("nim.theorem"), withBlocks(pPosition)),
  ];
}

/** With stairs, at k = 1, a value is no longer the XOR. */
function stairsStep(rectangleTable: Table, t: Say): Step {
  const table = tableOf(rectangleTable.maxZ, 1);
  const cell = analyse(table, { y: 1, z: 1 });
  const { cuts, value } = cell;
  const caption = t("nim.stairs", { equation: equation(cell), xor: cellAt(rectangleTable, cell).value });
  const line = lineOf(cuts, { covered: value, gap: true });
  return stepOf(
    t,
    "stairs",
    caption,
    sceneOf(table, { shading: "plain", cell, lit: cuts, displayedCut: cuts[0], line }),
    undefined,
  );
}

export const nim: Lesson = {
  // No stairs: every bar is a rectangle.
  k: 0,
  maxZ: 2 * QUARTER - 1,
  about: (t) => t("lesson.nim.about"),
  emblem: "M0 22v-6h9V4h18v18z",
  leadsToPlay: true,
  steps: (table, t) => [
    ...twoHeapSteps(table, t),
    ...tableSteps(table, t),
    ...xorSteps(table, t),
    stairsStep(table, t),
  ],
};
