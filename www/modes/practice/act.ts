// What a student's actions do to their work on a set.

import { sameChocolate } from "../../engine/records.ts";
import type { Action, Change, PublicEvent } from "../../state/actions.ts";
import type { State } from "../../state/state.ts";
import type { Attempt, SetWork } from "../../state/work.ts";
import { roundOf, withSet } from "../../state/work.ts";
import type { Asked } from "./exercises/exercise.ts";
import { picked } from "./picker.ts";
import { askedOf, attemptAt, type QuestionSet, scoreOf, setOf } from "./set.ts";
import { answerOffer, handOver } from "./students.ts";

const LARGEST_NEW_SEED = 9999;

/** A change in which `work` is the whole of this set's new work. */
type SetChange = Omit<Change, "work"> & { work?: SetWork };

export function act(state: State, action: Action, random: number): Change | undefined {
  if (state.practice.teacherView === "picker")
    return action.type === "select" ? picked(state, action.bar) : undefined;
  if (state.problems.questions) return undefined;
  const set = setOf(state);
  if (action.type === "afresh") return answerOffer(state, set);
  if (action.type === "resume") return answerOffer(state, set, action.copy);
  if (action.type === "handOver") return handOver(state, set, action.copy);
  const change = onSet(set, action, random) ?? onQuestion(state, set, action);
  if (!change?.work) return change && { ...change, work: {} };

  const { student = random } = state.work;
  const work = { ...change.work, id: change.work.id ?? student };
  const { score, total, complete } = scoreOf({ ...set, work });
  const { exercise, seed } = state.settings;
  const events = change.events ?? [];
  if (complete && work.reported !== score) {
    work.reported = score;
    events.push(["grundy-complete", { exercise, seed, score, total }]);
  }
  return { ...change, work: { ...withSet(state.work, set.key, work), student }, events };
}

/** Handles the actions that move between questions, or begin or end the set. */
function onSet(set: QuestionSet, action: Action, random: number): SetChange | undefined {
  const { work, first, seed = 0 } = set;
  const goTo = (index: number, from: SetWork): SetChange => {
    const place = set.exercise.flow.goTo(index);
    return { settings: place.settings, work: { ...from, ...place.work, watching: undefined } };
  };
  switch (action.type) {
    case "question":
      return goTo(action.index, { ...work, finished: false });
    case "finish":
      return goTo(set.index, { ...work, finished: true });
    case "handIn":
      return { work: { ...work, handedIn: true } };
    case "restart": {
      const round = { number: roundOf(work) + 1, firstScore: work.round?.firstScore ?? scoreOf(set).score };
      return goTo(first, { id: work.id, round, attempts: {} });
    }
    case "forget":
      return { settings: set.exercise.flow.goTo(first).settings, messages: { notice: ["kept.cleared"] } };
    case "reseed": {
      const other = 1 + ((seed + Math.floor(random * (LARGEST_NEW_SEED - 1))) % LARGEST_NEW_SEED);
      return { settings: { seed: other } };
    }
    case "step":
      return { work: { ...work, watching: action.name } };
    default:
      return undefined;
  }
}

/** Handles the actions on the question that is showing. */
function onQuestion(state: State, set: QuestionSet, action: Action): SetChange | undefined {
  const asked = askedOf(set);
  const { attempt, answered, needed } = asked;
  const { showWhy } = set.exercise;
  if (action.type === "concede") return { work: withAttempt(set, { result: "shown" }, needed) };
  if (needed.length) return undefined;
  if (action.type === "reveal") {
    const work = withAttempt(set, { result: attempt.result ?? "shown", checked: !!attempt.solved });
    return showWhy === "steps" ? { work: { ...work, watching: "cuts" } } : { work, ...showWhy };
  }
  if (answered) return undefined;
  if (action.type === "check") return checked(state, set, asked, action.none);
  if (action.type === "tick") {
    const { ticked = [] } = attempt;
    const others = ticked.filter((number) => number !== action.number);
    return {
      work: withAttempt(set, { ticked: others.length < ticked.length ? others : [...others, action.number] }),
    };
  }
  const draft = action.type === "type" ? { typed: action.text } : markedBy(action, set, asked);
  return draft && { work: withAttempt(set, { ...draft, checked: false }) };
}

/** The set's work, with `patch` applied to the attempts at `indices`. */
function withAttempt(set: QuestionSet, patch: Attempt, indices = [set.index]): SetWork {
  const attempts = { ...set.work.attempts };
  for (const index of indices) {
    const attempt = attemptAt(set, index);
    attempts[index] = { ...attempt, ...patch, edits: (attempt.edits ?? 0) + 1 };
  }
  return { ...set.work, attempts };
}

/** The marks after a click or a drag. Marking what is already marked unmarks it. */
function markedBy(action: Action, { exercise }: QuestionSet, asked: Asked): Attempt | undefined {
  const marks = exercise.marksOf?.(asked, action);
  if (!marks) return undefined;
  const { marked = [] } = asked.attempt;
  const others = marked.filter((old) => !marks.some((mark) => sameChocolate(mark, old)));
  const wereAllMarked = others.length + marks.length === marked.length;
  const onlyAdds = action.type === "markRange" && action.adds;
  return { marked: wereAllMarked && !onlyAdds ? others : [...others, ...marks] };
}

/** Marks the draft. `none` answers that no move wins. */
function checked({ settings }: State, set: QuestionSet, asked: Asked, none?: boolean): SetChange {
  const { exercise, seed } = settings;
  const { index, questions } = set;
  const { attempt } = asked;
  // An empty list counts as an answer only when the student has pressed "None wins".
  const marked = none ? [] : attempt.marked?.length ? attempt.marked : undefined;
  const { correct, mistake, number } = set.exercise.grade({ ...asked, attempt: { ...attempt, marked } });
  const draft = { marked, checked: true };
  if (correct === undefined) return { work: withAttempt(set, draft) };

  const answer = number ?? marked ?? [];
  const detail = { exercise, seed, question: index + 1, correct, answer, ...(mistake && { mistake }) };
  const events: PublicEvent[] = [["grundy-answer", detail]];
  if (!correct) {
    const firstMistake = attempt.mistake ? {} : { mistake, wrongAnswer: answer };
    return { work: withAttempt(set, { ...draft, ...firstMistake }), events };
  }
  const result = attempt.result ?? (attempt.mistake ? "later" : "first");
  const work = withAttempt(set, { ...draft, solved: true, result });
  const { flow } = set.exercise;
  const goesOn = !flow.canSkip && index + 1 < questions.length;
  return { work: goesOn ? { ...work, ...flow.goTo(index + 1).work } : work, events };
}
