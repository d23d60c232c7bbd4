// A cell that asks for its value before it tells: with `hide=value`, and in the introduction.

import type { Bar } from "../engine/records.ts";
import { sameBar } from "../engine/records.ts";
import type { Table } from "../engine/table.ts";
import type { Action, Change } from "../state/actions.ts";
import type { Work } from "../state/work.ts";
import type { Marking } from "./value-marking.ts";
import { markTyped } from "./value-marking.ts";

const askedAbout = ({ asked }: Work, cell: Bar): Work["asked"] =>
  sameBar(asked?.cell, cell) ? asked : undefined;

export interface Attempted {
  typed: string | undefined;
  marking: Marking | undefined;
  /** Whether the value may be shown. */
  isRevealed: boolean;
}

export function attemptOn(table: Table, work: Work, cell: Bar): Attempted {
  const { typed, checked, revealed = false } = askedAbout(work, cell) ?? {};
  return { typed, marking: checked ? markTyped(table, cell, typed) : undefined, isRevealed: revealed };
}

/** What typing, checking and giving up do. */
export function answering(table: Table, work: Work, { y, z }: Bar, action: Action): Change | undefined {
  const cell = { y, z };
  const asked = askedAbout(work, cell);
  const amended = (draft: Partial<Work["asked"]>): Change => ({
    work: { asked: { ...asked, cell, ...draft } },
  });
  if (action.type === "type") return amended({ typed: action.text, checked: false });
  if (action.type === "reveal") return amended({ revealed: true });
  if (action.type !== "check") return undefined;
  return amended({ checked: true, revealed: !!markTyped(table, cell, asked?.typed).correct });
}
