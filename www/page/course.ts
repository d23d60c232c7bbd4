// Reports a student's progress to the course, and resumes it. The course's record alone decides what that is.

import type { App } from "../app/app.ts";
import type { QuestionSet } from "../modes/practice/set.ts";
import { setOf } from "../modes/practice/set.ts";
import type { Settings } from "../settings/schema.ts";
import type { Report } from "../state/actions.ts";
import { mergedSet, withSet } from "../state/merge.ts";
import { stateOf } from "../state/state.ts";
import { interaction } from "./interactions.ts";
import { joinOtherTabs } from "./other-tabs.ts";
import { progressWith } from "./progress.ts";
import type { Fault } from "./saved-work.ts";
import type { Course, Values } from "./scorm.ts";
import { openCourse } from "./scorm.ts";
import type { Suspended } from "./suspend-data.ts";
import { resume, suspend } from "./suspend-data.ts";

const RETRY_MS = 15_000;

/** What suspend data has for this task. */
function recorded(data: string | undefined, task: string): Suspended | Fault | undefined {
  const saved = data ? resume(data) : undefined;
  return typeof saved === "object" && saved.task !== task ? undefined : saved;
}

/** A course need not count them, and then our own count goes on from the last visit. */
function interactionsSoFar(course: Course | undefined): number {
  const count = course?.get("cmi.interactions._count") ?? "";
  if (/^\d+$/.test(count)) return Number(count);
  const saved = resume(course?.get("cmi.suspend_data") ?? "");
  return (typeof saved === "object" && saved.logged) || 0;
}

/** Ends the session with the page. One that returns from the back/forward cache can only say so. */
function finishWithPage(app: App, course: Course, lastWord: () => void): void {
  window.addEventListener("pagehide", () => {
    lastWord();
    course.finish();
  });
  window.addEventListener("pageshow", ({ persisted }) => persisted && app.warn(["course.ended"]));
}

/** A teacher's preview, or a look back at a finished attempt. */
function onlyLook(app: App, course: Course): void {
  // Moodle would turn "not attempted" into "completed" at the end.
  const isPreview =
    course.get("cmi.core.lesson_mode") === "browse" &&
    course.get("cmi.core.lesson_status") === "not attempted";
  if (isPreview) course.save({ "cmi.core.lesson_status": "browsed" });
  app.warn(["course.review"]);
  finishWithPage(app, course, () => undefined);
}

export function reportToCourse(app: App, built: Settings): void {
  const course = openCourse();
  const { task } = progressWith(built, app.state, false);
  const saved = recorded(course?.get("cmi.suspend_data"), task);
  if (typeof saved === "string") app.warn([saved]);
  if (typeof saved === "object") {
    const { texts, work } = app.state;
    app.load(stateOf(saved.step ? { ...texts, step: saved.step } : texts, withSet(work, task, saved.set)));
  }
  if (course && ["browse", "review"].includes(course.get("cmi.core.lesson_mode"))) {
    onlyLook(app, course);
    return;
  }
  if (course) app.amend({ passing: { keeper: "course" } });
  // Work that a newer version saved is left alone until the student does something.
  report(app, built, course, typeof saved !== "string");
}

function report(app: App, built: Settings, course: Course | undefined, startsAtOnce: boolean): void {
  let logged = interactionsSoFar(course);
  // These only ever grow, so that neither a later run nor a failed commit takes anything back.
  let best = 0;
  let used = false;
  let scored = false;
  let complete = false;
  let sent = "";
  let hasFailed = false;
  let hasEnded = false;
  let retry: number | undefined;

  /** Another tab may have written to the record, and what it has is never replaced by less. */
  const catchUp = (data: string | undefined): void => {
    const { task, set } = progressWith(built, app.state, used);
    const other = recorded(data, task);
    best = Math.max(best, Number(course?.get("cmi.core.score.raw")) || 0);
    if (typeof other !== "object") return;
    best = Math.max(best, other.best);
    complete ||= !!other.set.handedIn;
    const merged = mergedSet(set, other.set);
    if (merged !== set) app.amend({ work: withSet(app.state.work, task, merged) });
  };

  const valuesNow = (): Values => {
    const progress = progressWith(built, app.state, used);
    scored ||= progress.score !== undefined;
    complete ||= progress.complete;
    best = Math.max(best, progress.score ?? 0);
    const status = course?.get("cmi.core.lesson_status");
    complete ||= status === "completed";
    return {
      ...(scored && {
        "cmi.core.score.min": "0",
        "cmi.core.score.max": "100",
        "cmi.core.score.raw": `${best}`,
      }),
      ...(status !== "passed" && { "cmi.core.lesson_status": complete ? "completed" : "incomplete" }),
      "cmi.suspend_data": suspend({ ...progress, best, logged }),
      // Set from the start, since a closing tab may never get to say so.
      "cmi.core.exit": "suspend",
    };
  };

  const send = (values: Values): void => {
    const fails = !course?.save(values);
    clearTimeout(retry);
    if (fails && course) retry = window.setTimeout(() => send({}), RETRY_MS);
    const isNews = (fails && scored) !== hasFailed;
    hasFailed = fails && scored;
    // A student who has dismissed the warning is told again at the end, and not after every answer.
    if (isNews || (hasFailed && complete))
      app.warn(hasFailed ? [course ? "course.refused" : "course.missing"] : undefined);
  };

  const save = (byReader: boolean, reports: Report[]): void => {
    used ||= byReader;
    if (hasEnded) {
      if (reports.length) app.warn(["course.ended"]);
      return;
    }
    catchUp(course?.get("cmi.suspend_data"));
    const set = app.state.settings.mode === "practice" ? setOf(app.state) : undefined;
    const isOwn = set?.key === progressWith(built, app.state, used).task;
    const answers = isOwn ? reports.filter((report) => report[0] === "grundy-answer") : [];
    const entries = answers.map(([, detail]) => interaction(logged++, set as QuestionSet, detail));
    const values: Values = Object.assign(valuesNow(), ...entries);
    const news = JSON.stringify([values["cmi.suspend_data"], complete]);
    if (news === sent) return;
    sent = news;
    send(values);
    tellOtherTabs(values["cmi.suspend_data"] as string);
  };

  const tellOtherTabs = joinOtherTabs(course, (data) => {
    catchUp(data);
    save(false, []);
  });

  app.listeners.push(save);
  if (startsAtOnce) save(false, []);
  if (!course) return;
  finishWithPage(app, course, () => {
    // For the time, and for anything that is still unsaved.
    if (!hasEnded) send({ "cmi.core.exit": "suspend" });
    clearTimeout(retry);
    hasEnded = true;
  });
}
