// Scenes and sentences of the full game, for Play, its exercise and its lesson.

import { type Scene, sceneOf } from "../../drawing/views/scene.ts";
import {
  type Bar,
  type Chocolate,
  type Contest,
  type Cut,
  isBarCut,
  type Move,
  type Position,
  sameBar,
  sameChocolate,
  type Turn,
} from "../../engine/records.ts";
import type { BarShape } from "../../engine/rules.ts";
import { contestOf, type Table } from "../../engine/table.ts";
import type { Say } from "../../text/say.ts";

export const MOVE_MS = 700;

/** The two players of a lesson's game. */
export const READER = 0;
export const OPPONENT = 1;

/** True for a P-position. The engine's `wins` is about the player who moved *to* a position, so the other has lost. */
export const isLost = ({ position }: Turn): boolean => position.wins;

export const optionsOf = ({ moves }: Turn): (Move & Cut)[] => moves.filter(isBarCut);

export const winningMoves = ({ moves }: Turn): Move[] => moves.filter((move) => move.wins);

/** The cut of the bar that leaves `bar`, if there is one. */
export const moveTo = (turn: Turn, bar: Bar): Move | undefined =>
  optionsOf(turn).find((move) => sameBar(move, bar));

/** The move, on the bar or the strip, that leaves `remaining`. */
export const moveLeaving = ({ moves }: Turn, remaining: Chocolate | undefined): Move | undefined =>
  moves.find((move) => sameChocolate(move, remaining));

/** The chocolate with its strip, and the table with the bar's cell and its options. */
export function gameScene(table: Table, turn: Turn): Scene {
  const { position, moves } = turn;
  const board = { bar: position, strip: position.x };
  return sceneOf(table, { cell: position, lit: optionsOf(turn), choices: moves, board });
}

export type PlayerName = "you" | "computer" | "opponent" | "one" | "two";

export const movedText = (t: Say, who: PlayerName, move: Move): string =>
  isBarCut(move) ? t(`moved.${who}.bar`, { bar: move }) : t(`moved.${who}.strip`, move);

/** The position that a game has reached, with an animation of its last `count` moves. */
export function playedScene(
  t: Say,
  table: Table,
  { played, turn }: Contest,
  count: number,
  players: readonly [PlayerName, PlayerName],
): Scene {
  const scene = gameScene(table, turn);
  const animated = played.slice(played.length - count).map((move) => ({
    ...move,
    caption: movedText(t, players[move.player] as PlayerName, move.to),
    // The opponent's groove is shown before the piece breaks off, since the reader did not choose it.
    showsCutFirst: players[move.player] === "computer" || players[move.player] === "opponent",
  }));
  return { ...scene, board: { ...scene.board, played: animated } };
}

/** In a lesson: an animation of the moves through `positions`, the first of which is made by `firstPlayer`. */
export function sceneOfMoves(t: Say, table: Table, positions: Position[], firstPlayer: number): Scene {
  const game = contestOf(table, positions, firstPlayer);
  return playedScene(t, table, game, game.played.length, ["you", "opponent"]);
}

/** A move in a few words, such as "strip to 4". */
export const moveName = (t: Say, move: Move): string =>
  isBarCut(move) ? t("move.bar", { bar: move }) : t("move.strip", move);

/** Every winning move of a turn, and why they win. */
export function winningMovesText(t: Say, turn: Turn, shape: BarShape): string[] {
  const from = turn.position;
  const moves = winningMoves(turn);
  if (moves.length === 0) return [t(`game.noWinner.${shape}`, from)];
  // Students expect a move to lower the bar's value, so one that raises it gets a sentence.
  const raising = shape === "stairs" && moves.find((move) => move.value > from.value);
  return [
    t("game.winners", { count: moves.length, moves: { and: moves.map((move) => moveName(t, move)) } }),
    t(`game.balance.${shape}`),
    ...(raising ? [t("game.raises", { bar: raising, from: from.value, to: raising.value })] : []),
  ];
}
