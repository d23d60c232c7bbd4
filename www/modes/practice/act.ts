// What a student's actions do to their work on a set.

import { sameChocolate } from "../../engine/records.ts";
import type { Action, Change, Report } from "../../state/actions.ts";
import { runOf, withSet } from "../../state/merge.ts";
import type { Attempt, SetWork } from "../../state/work.ts";
import type { Given } from "../mode.ts";
import type { Asked } from "./exercises/exercise.ts";
import { picked } from "./picker.ts";
import { askedOf, attemptAt, openIndices, type QuestionSet, scoreOf, setOf } from "./set.ts";

export function act(given: Given, action: Action): Change | undefined {
  if (given.passing.desk === "picker")
    return action.type === "select" ? picked(given, action.bar) : undefined;
  const set = setOf(given);
  const { isTriangle, shows } = set.exercise;
  const asked = askedOf(given.settings, set);
  const { attempt, answered, needed } = asked;
  const goTo = (index: number, patch: Partial<SetWork>): Change => {
    return {
      ...saved(given, set, { watching: undefined, at: isTriangle ? index : undefined, ...patch }),
      settings: { zoom: undefined, ...(!isTriangle && { step: index ? `${index + 1}` : undefined }) },
    };
  };

  switch (action.type) {
    case "question":
      return goTo(action.index, { finished: false });
    case "finish":
      return goTo(set.first, { finished: true });
    case "handIn":
      return saved(given, set, { handedIn: true });
    case "restart": {
      const run = { number: runOf(set.work) + 1, firstScore: set.work.run?.firstScore ?? scoreOf(set).score };
      return goTo(set.first, {
        run,
        attempts: {},
        finished: false,
        reported: undefined,
        handedIn: undefined,
      });
    }
    case "resume": {
      const [open] = openIndices({ ...set, work: action.set });
      const index = isTriangle ? action.set.at : (open ?? set.index);
      return goTo(index ?? set.first, {
        ...action.set,
        watching: undefined,
        finished: action.set.finished || open === undefined,
      });
    }
    case "concede":
      return saved(given, set, amended(set, needed, { result: "shown" }));
    case "step":
      return {
        ...saved(given, set, { watching: action.name }),
        settings: { zoom: undefined },
        passing: { auto: !!action.auto },
        motionMs: action.motionMs,
      };
  }
  if (needed.length) return undefined;
  if (action.type === "reveal") {
    const shown = amended(set, [set.index], { result: attempt.result ?? "shown", checked: !!attempt.solved });
    return {
      ...saved(given, set, { ...shown, watching: shows === "steps" ? "cuts" : undefined }),
      motionMs: shows === "steps" ? 0 : shows.motionMs,
    };
  }
  if (answered) return undefined;
  if (action.type === "tick") {
    const { ticked = [] } = attempt;
    const others = ticked.filter((number) => number !== action.number);
    return saved(
      given,
      set,
      amended(set, [set.index], {
        ticked: others.length < ticked.length ? others : [...others, action.number],
      }),
    );
  }
  if (action.type === "check") return checked(given, set, asked, action.none);
  const draft = action.type === "type" ? { typed: action.text } : markedBy(action, set, asked);
  return draft && saved(given, set, amended(set, [set.index], { ...draft, checked: false }));
}

/** The set's attempts, with `patch` laid over some of them. */
function amended(set: QuestionSet, indices: number[], patch: Attempt): Pick<SetWork, "attempts"> {
  const attempts = { ...set.work.attempts };
  for (const index of indices) attempts[index] = { ...attemptAt(set, index), ...patch };
  return { attempts };
}

/** Saves a change to the set, and announces the score if the set is complete and that is news. */
function saved(given: Given, set: QuestionSet, patch: Partial<SetWork>, reports: Report[] = []): Change {
  const { exercise, seed } = given.settings;
  const work = { ...set.work, ...patch };
  work.id ??= Math.random();
  const { score, total, complete } = scoreOf({ ...set, work });
  if (complete && work.reported !== score) {
    work.reported = score;
    reports.push(["grundy-complete", { exercise, seed, score, total }]);
  }
  return { work: withSet(given.work, set.key, work), reports };
}

/** The marks after a click or a sweep, if that marks anything. */
function markedBy(action: Action, { exercise }: QuestionSet, asked: Asked): Attempt | undefined {
  const marks = exercise.marksOf?.(asked, action);
  if (!marks) return undefined;
  const { marked = [] } = asked.attempt;
  const others = marked.filter((old) => !marks.some((mark) => sameChocolate(mark, old)));
  const wereAllMarked = others.length + marks.length === marked.length;
  const onlyAdds = action.type === "sweep" && action.adds;
  return { marked: wereAllMarked && !onlyAdds ? others : [...others, ...marks] };
}

/** Marks the draft. `none` answers that no move wins. */
function checked(given: Given, set: QuestionSet, asked: Asked, none?: boolean): Change {
  const { exercise, seed } = given.settings;
  const { index, questions } = set;
  const { attempt } = asked;
  // Only `none` makes an answer of no marks.
  const marked = none ? [] : attempt.marked?.length ? attempt.marked : undefined;
  const { correct, mistake, number } = set.exercise.mark({ ...asked, attempt: { ...attempt, marked } });
  const outcome: Attempt = correct
    ? { solved: true, result: attempt.result ?? (attempt.mistake ? "later" : "first") }
    : { mistake: attempt.mistake ?? mistake };
  const patch: Partial<SetWork> = amended(set, [index], { ...outcome, marked, checked: true });
  if (correct === undefined) return saved(given, set, patch);

  // The triangle goes on by itself, so that it can be typed without a pause.
  if (correct && set.exercise.isTriangle && index + 1 < questions.length) patch.at = index + 1;
  const answer = number ?? marked ?? [];
  return saved(given, set, patch, [
    ["grundy-answer", { exercise, seed, question: index + 1, correct, answer, ...(mistake && { mistake }) }],
  ]);
}
