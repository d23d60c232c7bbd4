// A set's results as text to hand in: for reading, and as one line of a spreadsheet.

import type { Position } from "../../engine/records.ts";
import type { Settings } from "../../settings/schema.ts";
import { runOf } from "../../state/merge.ts";
import type { Attempt } from "../../state/work.ts";
import { pair, triple } from "../../text/notation.ts";
import type { Say } from "../../text/say.ts";
import type { Context } from "../mode.ts";
import { EXERCISES, hasStrip } from "./exercises/index.ts";
import type { QuestionSet } from "./set.ts";
import { attemptAt, indicesOf, scoreOf } from "./set.ts";

/** Says which questions these are, so that a teacher can match a sheet to its key. */
export function setName(t: Say, { exercise, seed, k, questions }: Settings): string {
  const kind = questions || EXERCISES[exercise].isTriangle ? "plain" : "numbered";
  return t(`set.${kind}${k > 1 ? ".k" : ""}`, { exercise: t(`exercise.${exercise}`), number: seed, k });
}

export const questionName = ({ exercise }: Settings, question: Position): string =>
  hasStrip(exercise) ? triple(question) : pair(question);

/** Tells a set from any other, where that has no number: by its first and its last question. */
export function fullSetName(t: Say, settings: Settings, { questions, first, exercise }: QuestionSet): string {
  const name = setName(t, settings);
  if (!settings.questions && !exercise.isTriangle) return name;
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

export const runText = (t: Say, set: QuestionSet): string | undefined =>
  set.work.run && t("results.run", { ...set.work.run, total: scoreOf(set).total });

/** On one line, whatever was pasted into it. */
export const tidyName = (name = ""): string => name.replace(/[\s\p{Cc}]+/gu, " ").trim();

/** A spreadsheet takes a cell that starts with one of these for a formula, or for a quotation that runs on. */
const asText = (name: string): string => (/^[=+\-@"]/.test(name.normalize("NFKC")) ? `'${name}` : name);

export function spreadsheet(
  { t, settings, passing }: Context,
  set: QuestionSet,
): { header: string; line: string } {
  const { score, total } = scoreOf(set);
  const columns = [
    [t("column.name"), asText(tidyName(passing.name))],
    [t("column.set"), fullSetName(t, settings, set)],
    [t("column.score"), score],
    [t("column.total"), total],
    [t("column.run"), runOf(set.work)],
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
