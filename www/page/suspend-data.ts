// A student's place in a course's `cmi.suspend_data`, which holds 4,096 characters. docs/formats.md has the format.
import { isCount, isNumber, isSetWork, isText, optional } from "../state/shape.ts";
import { type Attempt, MISTAKES, type SetWork, WORK_VERSION } from "../state/work.ts";
import { type Fault, versionFault } from "./saved-work.ts";

export interface Suspended {
  /** Names the questions or the lesson, so that work on others is not taken for this. */
  task: string;
  /** The best score so far, out of 100. */
  best: number;
  step: string | undefined;
  /** How many entries have gone into `cmi.interactions`, for a course that does not say. */
  logged?: number | undefined;
  set: SetWork;
}

/** One letter for each result. A capital says that the right answer was given. */
const LETTERS = { f: "first", l: "later", s: "shown" } as const;
const ATTEMPT = /^([flsFLS]?)([0-7]?)$/;

function packed({ result, solved, mistake }: Attempt = {}): string {
  const letter = result?.[0] ?? "";
  return (solved ? letter.toUpperCase() : letter) + (mistake ? MISTAKES.indexOf(mistake) : "");
}

function unpacked(text: string): Attempt {
  const [, letter = "", digit] = ATTEMPT.exec(text) as RegExpExecArray;
  const result = LETTERS[letter.toLowerCase() as keyof typeof LETTERS];
  const mistake = digit ? MISTAKES[Number(digit)] : undefined;
  return { ...(result && { result, solved: letter < "a" }), ...(mistake && { mistake }) };
}

export function suspend({ task, best, step, logged, set }: Suspended): string {
  const length = Math.max(-1, ...Object.keys(set.attempts).map(Number)) + 1;
  const answers = Array.from({ length }, (_, index) => packed(set.attempts[index])).join();
  const { at, finished, reported, run, handedIn } = set;
  return JSON.stringify({
    version: WORK_VERSION,
    task,
    best,
    step,
    at,
    finished,
    reported,
    run,
    handedIn,
    logged,
    answers,
  });
}

export function resume(text: string): Suspended | Fault {
  try {
    const { version, task, best, step, at, finished, reported, run, handedIn, logged, answers } =
      JSON.parse(text);
    const fault = versionFault(version);
    if (fault) return fault;
    const attempts = { ...(answers as string).split(",").map(unpacked) };
    const set = { attempts, at, finished, reported, run, handedIn };
    const hasScore = isNumber(best) && best >= 0 && best <= 100;
    const hasStep = step === undefined || (isText(step) && /^[a-z\d-]*$/.test(step));
    return isSetWork(set) && isText(task) && hasScore && hasStep && optional(isCount)(logged)
      ? { task, best, step, logged, set }
      : "saved.damaged";
  } catch {
    return "saved.damaged";
  }
}
