// A game so far, worked out from the settings and the reader's moves.

import type { Bar, Contest, Played, Position } from "../../engine/records.ts";
import { lastRowFor, lastY } from "../../engine/rules.ts";
import { contestOf, type Table, tableOf, turnAt } from "../../engine/table.ts";
import { STARTERS } from "../../state/settings/vocabulary.ts";
import type { State } from "../../state/state.ts";
import { triple } from "../../text/notation.ts";
import { isLost } from "../lessons/game.ts";

const DEFAULT_START: Position = { x: 3, y: 2, z: 5 };
/** The names of players 0 and 1, for each value of the setting `opponent`. */
export const PLAYERS = { computer: ["you", "computer"], human: ["one", "two"] } as const;

export interface CurrentGame extends Contest {
  /** Names the start and the players, so that saved moves are never replayed in another game. */
  key: string;
  table: Table;
  start: Position;
  /** How far Hint has gone on this turn: 0, or one of `HINT`. */
  hintLevel: number;
  players: (typeof PLAYERS)[keyof typeof PLAYERS];
}

/** The default strip is one longer where it would give the first player a lost position. */
function defaultStrip(table: Table, bar: Bar): number {
  const turn = turnAt(table, { ...bar, x: DEFAULT_START.x });
  return isLost(turn) ? DEFAULT_START.x + 1 : DEFAULT_START.x;
}

/** The game after `moves`, which by default are the saved ones. If it is then the computer's turn, it has moved too. */
export function currentGame(
  { settings, work }: Pick<State, "settings" | "work">,
  moves?: Position[],
): CurrentGame {
  const { cell, strip, k, opponent, first, "max-z": maxZ = 0 } = settings;
  const { y, z } = cell ?? { y: Math.min(DEFAULT_START.y, lastY(DEFAULT_START.z, k)), z: DEFAULT_START.z };
  const table = tableOf(Math.max(maxZ, lastRowFor({ y, z })), k);
  const start = { x: strip ?? defaultStrip(table, { y, z }), y, z };
  const key = [triple(start), k, opponent, first].join();
  const saved = work.game?.key === key ? work.game : undefined;
  const players = PLAYERS[opponent];

  const positions = [start, ...(moves ?? saved?.moves ?? [])];
  const firstPlayer = STARTERS.indexOf(first);
  let contest = contestOf(table, positions, firstPlayer);
  const bestMove = contest.turn.moves[contest.turn.reply ?? -1];
  if (bestMove && players[contest.player] === "computer")
    contest = contestOf(table, [...positions, bestMove], firstPlayer);

  // The hints are about the table.
  const hintLevel = settings.hide.includes("table") ? 0 : (saved?.hints ?? 0);
  return { ...contest, key, table, start, hintLevel, players };
}

/** The index of the last move that a person made, or −1. */
export const indexOfLastHumanMove = ({ played, players }: CurrentGame): number =>
  played.findLastIndex(({ player }) => players[player] !== "computer");

/** In a game that a person has lost: the last move at which they could still have won, and its index. */
export function lastMissedWin({
  played,
  players,
  slip,
}: CurrentGame): (Played & { index: number }) | undefined {
  if (slip === undefined) return undefined;
  const move = played[slip] as Played;
  return players[move.player] === "computer" ? undefined : { ...move, index: slip };
}
