// Resumes a student's work from the course, and keeps the course up to date with it.

import type { App } from "../../app/app.ts";
import type { Action } from "../../state/actions.ts";
import type { Settings } from "../../state/settings/schema.ts";
import { applyChange, stateOf } from "../../state/state.ts";
import { roundOf, withSet } from "../../state/work.ts";
import type { Message } from "../../text/say.ts";
import { withCopy } from "../storage/merge.ts";
import type { CourseRecord } from "../storage/suspend-data.ts";
import { resume, suspend } from "../storage/suspend-data.ts";
import { Delivery, type Trouble } from "./delivery.ts";
import { joinOtherTabs } from "./other-tabs.ts";
import { emptyRecord, mergedRecord, recordAfter, scormValues } from "./record.ts";
import { findPlayer, isFromHistory, Session, STATUS } from "./session.ts";

const warn = (app: App, warning: Message | undefined): void => app.updateSilently({ messages: { warning } });

/** Drops all the work from the screen, and says to open the activity again. */
function showEnded(app: App): void {
  const { lang, theme } = app.state.settings;
  app.load(
    applyChange(stateOf({ texts: { lang, theme, controls: "none" } }), { saving: { hasEnded: true } }),
  );
}

/** `packaged` has the settings that the package was made with. */
export function reportToCourse(app: App, packaged: Settings): void {
  const player = findPlayer();
  if (!player) warnOfNoCourse(app, packaged);
  else if (isFromHistory(player)) showEnded(app);
  else runSession(app, packaged, new Session(player));
}

/** Tells the student at their first result, and again at the end. */
function warnOfNoCourse(app: App, packaged: Settings): void {
  let record = emptyRecord(packaged);
  app.listeners.push((action) => {
    const before = record;
    record = recordAfter(record, packaged, app.state, !!action);
    const isFirstResult = before.best === undefined && record.best !== undefined;
    if (isFirstResult || record.isComplete !== before.isComplete) warn(app, ["course.missing"]);
  });
}

/** Calls `finish` when the page is left. The back/forward cache may show it again, perhaps to someone else. */
function endOnLeaving(app: App, finish: () => void): void {
  window.addEventListener("pagehide", () => {
    finish();
    showEnded(app);
  });
}

function runSession(app: App, packaged: Settings, session: Session): void {
  const { data, mode, status, score } = session.launch;
  const empty = emptyRecord(packaged);
  const saved = data ? resume(data) : undefined;
  const isUnreadable = typeof saved === "string";
  const resumed = typeof saved === "object" && saved.task === empty.task ? saved : undefined;
  if (isUnreadable) warn(app, [saved]);
  if (resumed) {
    const work = withSet(app.state.work, resumed.task, resumed.set);
    app.updateSilently({ work, settings: resumed.step ? { step: resumed.step } : {} });
  }

  if (mode === "browse" || mode === "review") {
    // Moodle would turn "not attempted" into "completed" at the end.
    if (mode === "browse" && status === "not attempted") session.commit({ [STATUS]: "browsed" });
    warn(app, ["course.review"]);
    endOnLeaving(app, () => session.finish());
    return;
  }
  const grade = { ...empty, best: Number(score) || undefined, isComplete: session.wasComplete };
  const record = { ...mergedRecord(resumed ?? empty, grade), attemptId: resumed?.attemptId ?? Math.random() };
  const save = keepUpToDate(app, packaged, session, record);
  // Work that could not be read is left alone until the student does something.
  if (!isUnreadable) save();
}

/** Saves after every change. Returns the function that does so. */
function keepUpToDate(app: App, packaged: Settings, session: Session, first: CourseRecord): () => void {
  let record = first;
  let lastSent: string | undefined;

  /** What the student was last told. One who dismisses a warning is told again at the end, and not after every answer. */
  let told: { trouble?: Trouble | undefined; isComplete?: boolean } = {};
  const delivery = new Delivery(session, (trouble) => {
    const isNews = trouble !== told.trouble || (trouble && record.isComplete !== told.isComplete);
    told = { trouble, isComplete: record.isComplete };
    if (!isNews) return;
    app.updateSilently({ saving: { isBehind: !!trouble }, messages: { warning: trouble && [trouble] } });
  });

  const save = (action?: Action): void => {
    if (session.hasEnded) return;
    record = recordAfter(record, packaged, app.state, !!action);
    if (suspend(record) === lastSent) return;
    lastSent = suspend(record);
    delivery.send(scormValues(record, packaged));
    tellOtherTabs();
  };

  const tellOtherTabs = joinOtherTabs(session.launch.student, {
    record: () => record,
    onSaved(other) {
      if (session.hasEnded) return;
      app.updateSilently({ work: withCopy(app.state.work, other.task, other.set) });
      record = mergedRecord(record, other);
      save();
    },
    onNewAttempt() {
      delivery.finish();
      showEnded(app);
    },
  });

  window.addEventListener("online", () => delivery.retry());
  endOnLeaving(app, () => delivery.finish());
  app.updateSilently({
    saving: { savedBy: "course", graded: { key: record.task, round: roundOf(record.set) } },
  });
  app.listeners.push(save);
  return save;
}
