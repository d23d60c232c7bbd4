// A cell that asks for its value before it tells: with `hide=value`, and in the introduction.

import type { Bar } from "../engine/records.ts";
import { sameBar } from "../engine/records.ts";
import type { Table } from "../engine/table.ts";
import type { Action, Change } from "../state/actions.ts";
import type { Work } from "../state/work.ts";
import type { Grading } from "./grading.ts";
import { gradeTyped } from "./grading.ts";

/** The reader's answer for this cell. It has a `grading` once it has been checked. */
export function attemptOn(table: Table, { asked }: Work, cell: Bar): Work["asked"] & { grading?: Grading } {
  if (!asked || !sameBar(asked.cell, cell)) return { cell };
  return asked.checked ? { ...asked, grading: gradeTyped(table, cell, asked.typed) } : asked;
}

/** Handles the actions `type`, `check` and `reveal`. */
export function answering(table: Table, work: Work, { y, z }: Bar, action: Action): Change | undefined {
  const cell = { y, z };
  const { grading: _, ...asked } = attemptOn(table, work, cell);
  const withAttempt = (draft: Partial<Work["asked"]>): Change => ({
    work: { asked: { ...asked, ...draft } },
  });
  if (action.type === "type") return withAttempt({ typed: action.text, checked: false });
  if (action.type === "reveal") return withAttempt({ revealed: true });
  if (action.type !== "check") return undefined;
  return withAttempt({ checked: true, revealed: !!gradeTyped(table, cell, asked.typed).correct });
}
