// A game so far, worked out from the settings and the reader's moves.

import type { Contest, Played, Position } from "../../engine/records.ts";
import { lastY } from "../../engine/rules.ts";
import { contestOf, type Table, tableOf, turnAt } from "../../engine/table.ts";
import { STARTERS } from "../../state/settings/vocabulary.ts";
import type { State } from "../../state/state.ts";
import { triple } from "../../text/notation.ts";

const DEFAULT: Position = { x: 3, y: 2, z: 5 };
export const PLAYERS = { computer: ["you", "computer"], human: ["one", "two"] } as const;

export interface Match extends Contest {
  key: string;
  table: Table;
  start: Position;
  hints: number;
  players: (typeof PLAYERS)[keyof typeof PLAYERS];
}

/** The game after `moves`, or those in the reader's work, and the computer's reply if that is due. */
export function matchOf({ settings, work }: Pick<State, "settings" | "work">, moves?: Position[]): Match {
  const { cell, strip, k, opponent, first, "max-z": maxZ = 0 } = settings;
  const { y, z } = cell ?? { y: Math.min(DEFAULT.y, lastY(DEFAULT.z, k)), z: DEFAULT.z };
  const table = tableOf(Math.max(maxZ, z), k);
  const lost = strip === undefined && turnAt(table, { x: DEFAULT.x, y, z }).position.wins;
  const start = { x: strip ?? DEFAULT.x + Number(lost), y, z };
  const key = `${[triple(start), k, opponent, first]}`;
  const saved = work.game?.key === key ? work.game : undefined;
  const path = [start, ...(moves ?? saved?.moves ?? [])];
  const after = (path: Position[]): Contest => contestOf(table, path, STARTERS.indexOf(first));
  const contest = after(path);
  const reply =
    opponent === "computer" && contest.player === 1 && contest.turn.moves[contest.turn.reply ?? -1];
  return {
    ...(reply ? after([...path, reply]) : contest),
    key,
    table,
    start,
    // The hints are about the table.
    hints: settings.hide.includes("table") ? 0 : (saved?.hints ?? 0),
    players: PLAYERS[opponent],
  };
}

/** The place of the last move that a person made, or −1. */
export const lastByPerson = ({ played, players }: Match): number =>
  played.map(({ player }) => players[player] !== "computer").lastIndexOf(true);

/** In a game that a person has lost, the last move at which they could still have won, and its place. */
export function slipOf({ played, players, slip }: Match): (Played & { index: number }) | undefined {
  const move = slip === undefined ? undefined : played[slip];
  if (slip === undefined || !move || players[move.player] === "computer") return undefined;
  return { ...move, index: slip };
}
