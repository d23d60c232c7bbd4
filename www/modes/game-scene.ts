import { type LiveTable, sameBar } from "../engine/table.ts";
import type { Bar, Cut, Move, Turn } from "../engine/wasm.ts";
import { marked, type Scene } from "../scene.ts";

/** The table beside a game: the bar's cell, its options, and if asked the cells whose value is the strip's length. */
export function gameScene(
  table: LiveTable,
  { position, moves }: Turn,
  matches: boolean,
): Omit<Scene, "board"> {
  const lit = moves.filter((move): move is Move & Cut => move.group !== undefined);
  const marks = matches ? marked("match", table.equalCells(position.x)) : [];
  return {
    table,
    shading: "quiet",
    cell: position,
    lit,
    focus: matches ? new Set() : undefined,
    marks,
    choices: moves,
  };
}

export function moveTo({ moves }: Turn, bar: Bar): Move | undefined {
  return moves.find((move) => move.group && sameBar(move, bar));
}

export const winningMoves = ({ moves }: Turn): Move[] => moves.filter((move) => move.wins);
