// The lesson on Nim. A rectangle is two heaps, its table is XOR, and with the strip there are three heaps.

import { allHiddenBut, type Board, lineOf, marked, type Scene, sceneOf } from "../../drawing/views/scene.ts";
import type { Bar, Move, Position } from "../../engine/records.ts";
import { analyse, cellAt, contestOf, equalCells, type Table, tableOf, turnAt } from "../../engine/table.ts";
import type { Reply } from "../../state/work.ts";
import { equation, tinted, triple } from "../../text/notation.ts";
import type { Say } from "../../text/say.ts";
import { gameScene, moveLeaving, moveName, playedScene, winningMoves } from "./game.ts";
import type { Lesson, Replied, Step } from "./steps.ts";
import { heapBlocks, largestBlock } from "./xor.ts";

/** The side of the block that is doubled. */
const HALF = 4;
const FIRST_BAR: Position = { x: 0, y: 3, z: 5 };
const SQUARE: Position = { x: 0, y: 4, z: 4 };
/** Its value is neither the sum nor the difference. */
const BAR: Bar = { y: 5, z: 6 };
const IN_FAR_CORNER: Bar = { y: 5, z: 7 };
/** Beside `BAR`, these strips give one winning move, and three. */
const STRIPS = { oneMove: 2, threeMoves: 7 };

const range = (from: number, length: number): number[] => Array.from({ length }, (_, index) => from + index);

/** The cells of the block whose top left cell is (y, z). */
const blockAt = (y: number, z: number): Bar[] =>
  range(z, HALF).flatMap((z) => range(y, HALF).map((y) => ({ y, z })));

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

/** The steps about two heaps: the chocolate, and copying. */
function twoHeapSteps(table: Table, t: Say): Step[] {
  const cut = { ...SQUARE, z: 2 };
  const turn = turnAt(table, cut);
  const afterMove = (from: Position, to: Position, player: number): Scene => {
    const scene = playedScene(t, table, contestOf(table, [from, to], player), 1, player === 1);
    return { ...scene, board: { ...scene.board, room: SQUARE } };
  };
  const asked = afterMove(SQUARE, cut, 1);
  const after = (given: Reply): Replied => {
    const move = moveLeaving(turn, given) ?? turn.position;
    if (!move.wins)
      return {
        isRight: false,
        caption: t("nim.copy.wrong", { bar: given }),
        scene: { ...asked, shown: move },
      };
    const caption = t(given.shown ? "nim.copy.shown" : "nim.copy.right", { bar: move });
    return { isRight: true, caption, scene: afterMove(cut, move, 0) };
  };
  const question = { solution: winningMoves(turn)[0] as Move, after };
  return [
    stepOf(t, "heaps", t("nim.heaps", FIRST_BAR), gameScene(table, turnAt(table, FIRST_BAR)), "board-alone"),
    { ...stepOf(t, "copy", t("nim.copy", { from: SQUARE, bar: cut }), asked, "board-alone"), question },
  ];
}

/** The steps about the table: its zeros, one mex, and how it doubles. */
function tableSteps(table: Table, t: Say): Step[] {
  const step = (name: Name, caption: string, parts: Partial<Scene>): Step =>
    stepOf(t, name, caption, sceneOf(table, { shading: "plain", ...parts }), "table-alone");

  const cell = analyse(table, BAR);
  const { cuts, value } = cell;
  const options = { cell, lit: cuts, shading: "ground" } as const;
  const mex = {
    ...step("mex", t("nim.mex"), {
      ...options,
      asks: true,
      hidden: allHiddenBut(cuts),
      moving: cuts,
      line: lineOf(cuts),
    }),
    title: t("cell.question", { bar: BAR }),
    answered: step("mex", t("nim.mex.right", { value, equation: equation(cell) }), {
      ...options,
      line: lineOf(cuts, { covered: value, gap: true }),
    }),
  };

  const first = blockAt(0, 0);
  const beside = [...blockAt(HALF, 0), ...blockAt(0, HALF)];
  const marks = [...marked("related", first), ...marked("highlight", beside)];
  const threeBlocks = { marks, hidden: allHiddenBut([...first, ...beside]) };
  const sizes = { size: HALF, top: HALF - 1 };
  const twin = { y: IN_FAR_CORNER.y - HALF, z: IN_FAR_CORNER.z - HALF };
  const found = t("nim.corner.right", {
    last: 2 * HALF - 1,
    twin,
    equation: equation(cellAt(table, IN_FAR_CORNER)),
  });
  const corner = {
    ...step("corner", t("nim.corner", sizes), { ...threeBlocks, cell: IN_FAR_CORNER, asks: true }),
    title: t("cell.question", { bar: IN_FAR_CORNER }),
    answered: step("corner", found, {
      cell: IN_FAR_CORNER,
      marks: [...marks, ...marked("related", blockAt(HALF, HALF)), ...marked("outlined", [twin])],
    }),
  };
  return [
    step("positions", t("nim.positions", { zero: tinted(0, "marked") }), {
      marks: marked("highlight", equalCells(table, 0)),
    }),
    mex,
    step("doubling", t("nim.doubling", sizes), threeBlocks),
    corner,
  ];
}

/** The steps with blocks: XOR, three heaps, and the theorem. */
function xorSteps(table: Table, t: Say): Step[] {
  const withBlocks = (position: Position, board: Partial<Board> = {}): Scene => {
    const turn = turnAt(table, position);
    const scene = gameScene(table, turn);
    return { ...scene, board: { ...scene.board, blocks: heapBlocks(t, turn.position), ...board } };
  };
  const step = (name: Name, caption: string, scene: Scene): Step =>
    stepOf(t, name, caption, scene, "board-alone");

  /** The reader finds a winning move. After a wrong one, the blocks show what it would leave. */
  const asked = (name: "one-move" | "three-moves", x: number): Step => {
    const start = { ...BAR, x };
    const turn = turnAt(table, start);
    const after = (given: Reply): Replied => {
      const move = moveLeaving(turn, given) ?? turn.position;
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
          scene: { ...withBlocks(start, { blocks }), shown: move },
        };
      const { played } = playedScene(t, table, contestOf(table, [start, move], 0), 1, false).board;
      const caption = t(given.shown ? "nim.shown" : "nim.right", facts);
      const all = winningMoves(turn).map((other) => moveName(t, other));
      const aside =
        all.length > 1 ? t("game.winners", { count: all.length, moves: { and: all } }) : undefined;
      return { isRight: true, caption, aside, scene: withBlocks(move, { played, room: start }) };
    };
    const question = { solution: winningMoves(turn)[0] as Move, after };
    return { ...step(name, t(`nim.${name}`), withBlocks(start)), question };
  };

  const alone = turnAt(table, { ...BAR, x: 0 }).position;
  const lost = { ...BAR, x: alone.value };
  return [
    step(
      "xor",
      t("nim.xor", { ...alone, size: HALF }),
      withBlocks(alone, { blocks: heapBlocks(t, alone, ["y", "z"]) }),
    ),
    step("three", t("nim.three", lost), withBlocks(lost)),
    asked("one-move", STRIPS.oneMove),
    asked("three-moves", STRIPS.threeMoves),
    step("impartial", t("nim.impartial"), withBlocks(lost, { blocks: undefined })),
    step("theorem", t("nim.theorem"), withBlocks(lost)),
  ];
}

function stairsStep(square: Table, t: Say): Step {
  const table = tableOf(square.maxZ, 1);
  const cell = analyse(table, { y: 1, z: 1 });
  const { cuts, value } = cell;
  const caption = t("nim.stairs", { equation: equation(cell), xor: cellAt(square, cell).value });
  const line = lineOf(cuts, { covered: value, gap: true });
  return stepOf(
    t,
    "stairs",
    caption,
    sceneOf(table, { shading: "plain", cell, lit: cuts, shown: cuts[0], line }),
    undefined,
  );
}

export const nim: Lesson = {
  k: 0,
  maxZ: 2 * HALF - 1,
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
