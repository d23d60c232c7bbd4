// A set's results as text to hand in: for reading, and as one line of a spreadsheet.

import type { Position } from "../../engine/records.ts";
import { shapeOf } from "../../engine/rules.ts";
import { DEFAULTS, type Settings } from "../../state/settings/schema.ts";
import type { Attempt } from "../../state/work.ts";
import { roundOf } from "../../state/work.ts";
import { pair, triple } from "../../text/notation.ts";
import type { Say } from "../../text/say.ts";
import type { Context } from "../mode.ts";
import { hasStrip } from "./exercises/index.ts";
import type { Item, QuestionSet } from "./set.ts";
import { itemsOf, scoreOf } from "./set.ts";

/** Says which questions these are, so that a teacher can match a sheet to its key. */
export function setName(t: Say, { exercise, k }: Settings, { seed }: QuestionSet): string {
  const kind = seed === undefined ? "plain" : "numbered";
  const name = t(`set.${kind}`, { exercise: t(`exercise.${exercise}`), number: seed ?? 0 });
  return k === DEFAULTS.k ? name : t(`set.${shapeOf(k)}`, { name, k });
}

const questionName = ({ exercise }: Settings, question: Position): string =>
  hasStrip(exercise) ? triple(question) : pair(question);

/** A set's name, with its first and last questions if it has no number. */
export function fullSetName(t: Say, settings: Settings, set: QuestionSet): string {
  const { questions, first, seed } = set;
  const name = setName(t, settings, set);
  if (seed !== undefined) return name;
  const names = questions.slice(first).map((question) => questionName(settings, question));
  return t("set.span", { name, from: `${names[0]}`, to: `${names.at(-1)}`, total: names.length });
}

/**
 * One line of the results, named like "2. (3, 8)". An open question is "unfinished" after a mistake, and otherwise
 * "skipped".
 */
export type Row = Item & { name: string; outcome: NonNullable<Attempt["result"]> | "skipped" | "unfinished" };

export const rowsOf = (settings: Settings, set: QuestionSet): Row[] =>
  itemsOf(set).map((item) => ({
    ...item,
    name: `${item.index + 1}. ${questionName(settings, item.question)}`,
    outcome: item.attempt.result ?? (item.attempt.mistake ? "unfinished" : "skipped"),
  }));

/** The name that was typed for this work. The next student at the computer has other work, and so no name yet. */
export const nameOn = ({ practice: { signature } }: Context, { work }: QuestionSet): string =>
  signature && signature.id === work.id ? signature.name : "";

/** On one line, whatever was pasted into it. */
export const tidyName = (name: string): string => name.replace(/[\s\p{Cc}]+/gu, " ").trim();

/** A spreadsheet takes a cell that starts with one of these for a formula, or for a quotation that runs on. */
const asText = (name: string): string => (/^[=+\-@"]/.test(name.normalize("NFKC")) ? `'${name}` : name);

export function spreadsheet(context: Context, set: QuestionSet): { header: string; line: string } {
  const { t, settings } = context;
  const { score, total } = scoreOf(set);
  const columns = [
    // Mail and chat would drop a tab at the start, and every column would shift.
    [t("column.name"), asText(tidyName(nameOn(context, set))) || t("column.noName")],
    [t("column.set"), fullSetName(t, settings, set)],
    [t("column.score"), score],
    [t("column.total"), total],
    [t("column.round"), roundOf(set.work)],
    ...rowsOf(settings, set).map(({ name, outcome }) => [name, t(`results.${outcome}`)]),
    // Last, so that the other columns match the lines of a sheet that lacks this one.
    [t("column.firstScore"), set.work.round?.firstScore ?? score],
  ];
  return {
    header: columns.map(([name]) => name).join("\t"),
    line: columns.map(([, cell]) => cell).join("\t"),
  };
}
