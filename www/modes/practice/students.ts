// Whose work a tab holds. Computers are shared, so saved work is offered, and is resumed only if the student chooses it.

import type { Change } from "../../state/actions.ts";
import type { State } from "../../state/state.ts";
import { type Copy, hasProgress, type Work } from "../../state/work.ts";
import { openIndices, type QuestionSet } from "./set.ts";

/** Other people's saved work on this set, or this student's from an earlier visit. */
export const copiesOf = ({ saving: { copies = [] } }: State, set: QuestionSet): Copy[] =>
  copies.filter(({ key }) => key === set.key);

export const hasAnyProgress = ({ sets }: Work): boolean => Object.values(sets).some(hasProgress);

/** True if the student must first say whether one of the copies is theirs. */
export function mustAsk(state: State, set: QuestionSet): boolean {
  const { declined = [], setAside = [] } = state.work;
  const isUndecided = ({ set: { id } }: Copy): boolean => !declined.some((other) => other === id);
  // Once the student has answered anything, only work that was in this very tab is still asked about.
  const candidates = hasAnyProgress(state.work)
    ? setAside.filter(({ key }) => key === set.key)
    : copiesOf(state, set);
  return !hasProgress(set.work) && candidates.some(isUndecided);
}

/** Every id that has been offered or declined, and any `others`, except for the student who is `staying`. */
function declining(
  { work, saving: { copies = [] } }: State,
  staying?: number,
  others: (number | undefined)[] = [],
): number[] {
  const ids = new Set([...(work.declined ?? []), ...copies.map(({ set }) => set.id), ...others]);
  return [...ids].filter((id): id is number => id !== undefined && id !== staying);
}

/** Opens `copy` where it was left, beside the `sets` that stay. */
function continuing(set: QuestionSet, copy: Copy, sets: Work["sets"]): Change {
  const [firstOpen] = openIndices({ ...set, work: copy.set });
  const { settings, work } = set.exercise.flow.goTo(copy.set.at ?? firstOpen ?? set.first);
  const finished = copy.set.finished || firstOpen === undefined;
  const resumed = { ...copy.set, ...work, finished, watching: undefined };
  return { settings, work: { sets: { ...sets, [set.key]: resumed }, student: copy.set.id } };
}

/** The student says that `copy` is theirs, or with none that they are starting afresh. Their other answers stay. */
export function answerOffer(state: State, set: QuestionSet, copy?: Copy): Change {
  const others = Object.entries(state.work.sets).filter(
    ([key, work]) => key !== set.key && hasProgress(work),
  );
  const sets = Object.fromEntries(others);
  const change = copy
    ? continuing(set, copy, sets)
    : { ...set.exercise.flow.goTo(set.first), work: { sets } };
  return { ...change, work: { ...change.work, declined: declining(state, copy?.set.id) } };
}

/** The tabs' settings, without the step or the question that each had reached. In Fill in, `step` is the teacher's. */
function atTheirStart(left: Work["left"]): Work["left"] {
  const tabs = Object.entries(left).map(([tab, texts]) => [
    tab,
    tab === "fill" ? texts : { ...texts, step: "" },
  ]);
  return Object.fromEntries(tabs);
}

/** Clears all that the last student did in this tab. What is in local storage stays there for them. */
export function handOver(state: State, set?: QuestionSet, copy?: Copy): Change {
  const { work } = state;
  const lastIds = [work.student, ...Object.values(work.sets).map(({ id }) => id)];
  const cleared: Partial<Work> = {
    left: atTheirStart(work.left),
    trail: [],
    asked: undefined,
    game: undefined,
    replacedGame: undefined,
    replies: {},
    sets: {},
    student: undefined,
    declined: declining(state, copy?.set.id, lastIds),
    setAside: work.setAside?.filter((other) => other.set.id === copy?.set.id),
  };
  const next: Change =
    set && copy ? continuing(set, copy, {}) : { settings: set?.exercise.flow.goTo(set.first).settings };
  return { ...next, work: { ...cleared, ...next.work }, practice: { signature: undefined } };
}
