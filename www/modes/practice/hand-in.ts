// A set's results as text to hand in: for reading, and as one line of a spreadsheet.

import type { Position } from "../../engine/records.ts";
import type { Settings } from "../../settings/schema.ts";
import type { Attempt } from "../../state/work.ts";
import { roundOf } from "../../state/work.ts";
import { pair, triple } from "../../text/notation.ts";
import type { Say } from "../../text/say.ts";
import type { Context } from "../mode.ts";
import { hasStrip } from "./exercises/index.ts";
import type { QuestionSet } from "./set.ts";
import { attemptAt, indicesOf, scoreOf } from "./set.ts";

/** Says which questions these are, so that a teacher can match a sheet to its key. */
export function setName(t: Say, { exercise, k }: Settings, { seed }: QuestionSet): string {
  const kind = seed === undefined ? "plain" : "numbered";
  return t(`set.${kind}${k > 1 ? ".k" : ""}`, { exercise: t(`exercise.${exercise}`), number: seed ?? 0, k });
}

export const questionName = ({ exercise }: Settings, question: Position): string =>
  hasStrip(exercise) ? triple(question) : pair(question);

/** Tells a set from any other, where that has no number: by its first and its last question. */
export function fullSetName(t: Say, settings: Settings, set: QuestionSet): string {
  const { questions, first, seed } = set;
  const name = setName(t, settings, set);
  if (seed !== undefined) return name;
  const [from, to] = [first, questions.length - 1].map((index) =>
    questionName(settings, questions[index] as Position),
  );
  return t("set.span", { name, from: `${from}`, to: `${to}`, total: questions.length - first });
}

/** An open question was skipped, or if it has a mistake, left unfinished. */
export const outcomeOf = ({
  result,
  mistake,
}: Attempt): NonNullable<Attempt["result"]> | "skipped" | "unfinished" =>
  result ?? (mistake ? "unfinished" : "skipped");

export const roundText = (t: Say, set: QuestionSet): string | undefined =>
  set.work.round && t("results.round", { ...set.work.round, total: scoreOf(set).total });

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
    ...indicesOf(set).map((index) => [
      `${index + 1}. ${questionName(settings, set.questions[index] as Position)}`,
      t(`results.${outcomeOf(attemptAt(set, index))}`),
    ]),
  ];
  return {
    header: columns.map(([name]) => name).join("\t"),
    line: columns.map(([, cell]) => cell).join("\t"),
  };
}
