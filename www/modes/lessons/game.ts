// Scenes and sentences of the full game, for Play, its exercise and its lesson.

import { type Scene, sceneOf } from "../../drawing/views/scene.ts";
import {
  type Bar,
  type Chocolate,
  type Contest,
  type Cut,
  type Move,
  sameBar,
  sameChocolate,
  type Turn,
} from "../../engine/records.ts";
import type { BarShape } from "../../engine/rules.ts";
import type { Table } from "../../engine/table.ts";
import type { Say } from "../../text/say.ts";

export const MOVE_MS = 700;

export const optionsOf = ({ moves }: Turn): (Move & Cut)[] =>
  moves.filter((move): move is Move & Cut => move.group !== undefined);

export const winningMoves = ({ moves }: Turn): Move[] => moves.filter((move) => move.wins);

export const moveTo = (turn: Turn, bar: Bar): Move | undefined =>
  optionsOf(turn).find((move) => sameBar(move, bar));

export const moveLeaving = ({ moves }: Turn, left: Chocolate | undefined): Move | undefined =>
  moves.find((move) => sameChocolate(move, left));

/** The chocolate with its strip, and the table with the bar's cell and its options. */
export function gameScene(table: Table, turn: Turn): Scene {
  const { position, moves } = turn;
  const board = { bar: position, strip: position.x };
  return sceneOf(table, { cell: position, lit: optionsOf(turn), choices: moves, board });
}

export type Player = "you" | "computer" | "opponent" | "one" | "two";

export const movedText = (t: Say, who: Player, move: Move): string =>
  move.group ? t(`moved.${who}.bar`, { bar: move }) : t(`moved.${who}.strip`, move);

/** The position that a game has reached, after its last `count` moves have been shown. */
export function playedScene(
  t: Say,
  table: Table,
  { played, turn }: Contest,
  count: number,
  showsCuts: boolean,
  players: readonly [Player, Player] = ["you", "opponent"],
): Scene {
  const scene = gameScene(table, turn);
  const shown = played.slice(played.length - count).map((move) => ({
    ...move,
    caption: movedText(t, players[move.player] as Player, move.to),
    // The opponent's groove is shown before the piece breaks off, since the reader did not choose it.
    showsCutFirst: showsCuts && move.player === 1,
  }));
  return { ...scene, board: { ...scene.board, played: shown } };
}

/** A move in a few words, such as "strip to 4". */
export const moveName = (t: Say, move: Move): string =>
  move.group ? t("move.bar", { bar: move }) : t("move.strip", move);

/** Every winning move of a turn, and why they win. */
export function winningMovesText(t: Say, turn: Turn, shape: BarShape): string[] {
  const from = turn.position;
  const moves = winningMoves(turn);
  if (moves.length === 0) return [t(`game.noWinner.${shape}`, from)];
  const raising = shape === "stairs" && moves.find((move) => move.value > from.value);
  return [
    t("game.winners", { count: moves.length, moves: { and: moves.map((move) => moveName(t, move)) } }),
    t(`game.balance.${shape}`),
    ...(raising ? [t("game.raises", { bar: raising, from: from.value, to: raising.value })] : []),
  ];
}
