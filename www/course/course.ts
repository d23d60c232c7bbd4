// Resumes a student's work from the course, and keeps the course up to date with it.

import type { App } from "../app/app.ts";
import { withCopy } from "../saving/merge.ts";
import type { CourseRecord } from "../saving/suspend-data.ts";
import { resume, suspend } from "../saving/suspend-data.ts";
import type { Settings } from "../settings/schema.ts";
import type { Action } from "../state/actions.ts";
import { withSet } from "../state/work.ts";
import type { Message } from "../text/say.ts";
import { joinOtherTabs } from "./other-tabs.ts";
import { emptyRecord, mergedRecord, recordAfter, valuesOf } from "./record.ts";
import { Course } from "./scorm.ts";

const RETRY_MS = 15_000;
const BEACON_GAP_MS = 120;

const warn = (app: App, warning: Message | undefined): void => app.amend({ messages: { warning } });

/** `built` has the settings that the package was made with. */
export function reportToCourse(app: App, built: Settings): void {
  const course = Course.find();
  const empty = emptyRecord(built);
  if (!course) {
    warnOfNoCourse(app, built, empty);
    return;
  }
  const { data, mode, status, score } = course.launch;
  const saved = data ? resume(data) : undefined;
  const resumed = typeof saved === "object" && saved.task === empty.task ? saved : undefined;
  if (typeof saved === "string") warn(app, [saved]);
  if (resumed) {
    const work = withSet(app.state.work, resumed.task, resumed.set);
    app.amend({ work, settings: resumed.step ? { step: resumed.step } : {} });
  }
  // A page that returns from the back/forward cache has already ended its session.
  window.addEventListener("pageshow", ({ persisted }) => persisted && warn(app, ["course.ended"]));

  if (mode === "browse" || mode === "review") {
    // Moodle would turn "not attempted" into "completed" at the end.
    if (mode === "browse" && status === "not attempted") course.send({ "cmi.core.lesson_status": "browsed" });
    warn(app, ["course.review"]);
    window.addEventListener("pagehide", () => course.finish());
    return;
  }
  const known = { ...empty, best: score || undefined, isComplete: course.wasComplete };
  // Work that could not be read is left alone until the student does something.
  keepUpToDate(app, built, course, mergedRecord(resumed ?? empty, known), typeof saved !== "string");
}

/** Tells the student at their first result, and again at the end. */
function warnOfNoCourse(app: App, built: Settings, empty: CourseRecord): void {
  let record = empty;
  app.listeners.push((action) => {
    const before = record;
    record = recordAfter(record, built, app.state, !!action);
    const isFirstResult = before.best === undefined && record.best !== undefined;
    if (isFirstResult || record.isComplete !== before.isComplete) warn(app, ["course.missing"]);
  });
}

/**
 * A closing page sends its commits as beacons, and a server may handle those in any order. It gets no timer either,
 * so the only way to keep a stand-in from arriving last is to wait here.
 */
function letBeaconLand(): void {
  const end = performance.now() + BEACON_GAP_MS;
  while (performance.now() < end);
}

function keepUpToDate(
  app: App,
  built: Settings,
  course: Course,
  first: CourseRecord,
  startsAtOnce: boolean,
): void {
  let record = first;
  /** The suspend data that was last sent. */
  let sent: string | undefined;
  let retry: number | undefined;

  /** With `whole`, or after any trouble, nothing that was sent before is taken to have arrived. */
  const save = (whole: boolean): void => {
    const wasBehind = !!app.state.saving.isBehind;
    const values = valuesOf(record, built);
    const isTaken = whole || wasBehind ? course.resend(values) : course.send(values);
    sent = suspend(record);
    // Offline, Moodle says "true" and loses the commit.
    const isBehind = !isTaken || !navigator.onLine;
    window.clearTimeout(retry);
    if (isBehind) retry = window.setTimeout(() => save(true), RETRY_MS);
    app.amend({ saving: { isBehind } });
    // A student who has dismissed the warning is told again at the end, and not after every answer.
    if (isBehind === wasBehind && !(isBehind && record.isComplete)) return;
    warn(app, isBehind ? [navigator.onLine ? "course.refused" : "course.offline"] : undefined);
  };

  const follow = (action?: Action): void => {
    if (course.hasEnded) {
      if (action?.type === "check") warn(app, ["course.ended"]);
      return;
    }
    const wasComplete = record.isComplete;
    record = recordAfter(record, built, app.state, !!action);
    if (suspend(record) === sent) return;
    save(action?.type === "handIn" || record.isComplete !== wasComplete);
    tellOtherTabs();
  };

  const hear = (data: string): void => {
    const other = resume(data);
    if (typeof other === "string" || other.task !== record.task) return;
    app.amend({ work: withCopy(app.state.work, other.task, other.set) });
    record = mergedRecord(record, other);
    follow();
  };
  const tellOtherTabs = joinOtherTabs(course.launch.student, () => suspend(record), hear);

  const onNetworkChange = (): unknown => course.hasEnded || sent === undefined || save(true);
  window.addEventListener("online", onNetworkChange);
  window.addEventListener("offline", onNetworkChange);
  window.addEventListener("pagehide", () => {
    window.clearTimeout(retry);
    if (sent !== undefined) course.resend(valuesOf(record, built), letBeaconLand);
    course.finish();
  });
  app.amend({ saving: { keeper: "course" } });
  app.listeners.push(follow);
  if (startsAtOnce) follow();
}
