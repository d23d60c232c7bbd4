// Reports a student's progress with the package's one task to the course, and resumes it.
import type { App } from "../app/app.ts";
import { placeInLesson } from "../modes/examples.ts";
import { scoreOf, setOf } from "../modes/practice/set.ts";
import type { Settings } from "../settings/schema.ts";
import { type State, stateOf } from "../state/state.ts";
import type { SetWork } from "../state/work.ts";
import { openCourse } from "./scorm.ts";
import { resume, type Suspended, suspend } from "./suspend-data.ts";

const FULL = 100;
const NO_ANSWERS: SetWork = { attempts: {} };

interface Progress extends Omit<Suspended, "best"> {
  /** Out of 100. Absent until there is something to score. */
  score: number | undefined;
  complete: boolean;
}

/** How far the student is with the task that `built` sets. `used` says that they have done anything at all. */
function progressOf(built: Settings, { settings, work }: State, used: boolean): Progress {
  const { mode, example = "intro" } = built;
  if (mode === "practice") {
    const set = setOf({ settings: built, work });
    const { score, total, complete } = scoreOf(set);
    const begun =
      complete || Object.values(set.work.attempts).some(({ result, mistake }) => result || mistake);
    const onIt = settings.mode === mode && setOf({ settings, work }).key === set.key;
    const percent = Math.round((FULL * FULL * score) / total) / FULL;
    return {
      task: set.key,
      step: onIt ? settings.step : undefined,
      set: set.work,
      score: begun ? percent : undefined,
      complete,
    };
  }
  const onIt = mode === "examples" && settings.mode === mode && (settings.example ?? "intro") === example;
  const place = onIt && placeInLesson(settings);
  const complete = mode === "examples" ? !!place && place.index === place.steps.length - 1 : used;
  const task = mode === "examples" ? example : mode;
  return {
    task,
    step: onIt ? settings.step : undefined,
    set: NO_ANSWERS,
    score: complete ? FULL : undefined,
    complete,
  };
}

/** `reloaded` says that the page has restored its own work, which is newer than the course's. */
export function reportToCourse(app: App, built: Settings, reloaded: boolean): void {
  const course = openCourse();
  const data = course?.get("cmi.suspend_data");
  const saved = data ? resume(data) : undefined;
  const { task } = progressOf(built, app.state, false);
  const resumed = typeof saved === "object" && saved.task === task ? saved : undefined;
  if (typeof saved === "string") app.warn([saved]);
  if (resumed && !reloaded) {
    const { texts, work } = app.state;
    app.load(
      stateOf(resumed.step ? { ...texts, step: resumed.step } : texts, {
        ...work,
        sets: { [task]: resumed.set },
      }),
    );
  }
  if (course) window.addEventListener("pagehide", course.finish);
  if (course && ["browse", "review"].includes(course.get("cmi.core.lesson_mode"))) {
    app.warn(["saved.review"]);
    return;
  }

  // A later attempt never lowers the record.
  let best = Math.max(Number(course?.get("cmi.core.score.raw")) || 0, resumed?.best ?? 0);
  const wasDone = ["completed", "passed"].includes(course?.get("cmi.core.lesson_status") ?? "");
  // These stay true, so that what the course refused is offered again with the next answer.
  let used = false;
  let scored = false;
  let complete = false;
  let failed = false;
  let sent = "";
  const save = (byReader: boolean): void => {
    used ||= byReader;
    const progress = progressOf(built, app.state, used);
    scored ||= progress.score !== undefined;
    complete ||= progress.complete;
    best = Math.max(best, progress.score ?? 0);
    const values = {
      ...(scored && {
        "cmi.core.score.min": "0",
        "cmi.core.score.max": `${FULL}`,
        "cmi.core.score.raw": `${best}`,
      }),
      ...(!wasDone && { "cmi.core.lesson_status": complete ? "completed" : "incomplete" }),
      "cmi.suspend_data": suspend({ ...progress, best }),
      // Set every time, since a closing tab may never get to say so.
      "cmi.core.exit": "suspend",
    };
    const news = JSON.stringify(values);
    if (news === sent) return;
    sent = news;
    const fails = !course?.save(values) && scored;
    // A student who has dismissed the warning is told again at the end, and not after every answer.
    if (fails !== failed || (fails && complete))
      app.warn(fails ? [course ? "saved.refused" : "saved.noCourse"] : undefined);
    failed = fails;
  };
  app.listeners.push(save);
  // Work that a newer version saved is left alone until the student does something.
  if (typeof saved !== "string") save(false);
}
