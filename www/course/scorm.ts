// One session with a course's SCORM 1.2 run-time. Nothing here throws.

type Api = Record<
  "LMSInitialize" | "LMSGetValue" | "LMSSetValue" | "LMSCommit" | "LMSFinish",
  (...texts: string[]) => unknown
>;

export type Values = Record<string, string>;

/**
 * The nearest `API` from this window upwards. Reading a window of another origin throws, but its parent may
 * still be ours.
 */
function findApi(window: Window | null): Api | undefined {
  if (!window) return undefined;
  try {
    const { API } = window as { API?: Api };
    if (API?.LMSInitialize) return API;
  } catch {}
  return window.parent === window ? undefined : findApi(window.parent);
}

/** A course need not support these, so its refusal of one is no failure. */
const isOptional = (name: string): boolean => /interactions|session_time|score\.m/.test(name);
const isInteraction = (name: string): boolean => name.startsWith("cmi.interactions");

const SCORE_STEP = 0.01;

/** A value that Moodle sees as different, and that says as nearly as possible the same. */
function standIn(name: string, value: string): string {
  switch (name.replace(/.*\./, "")) {
    // Moodle compares numbers as numbers, so "075" would be no change from "75".
    case "raw":
    case "max":
      return Math.abs(Number(value) - SCORE_STEP).toFixed(2);
    case "min":
      return value;
    case "lesson_status":
      return "incomplete";
    case "exit":
      return "logout";
    case "id":
      return value.toUpperCase();
    case "type":
      return "performance";
    case "result":
      return value === "correct" ? "1" : "0";
    default:
      return `${value} `;
  }
}

function timespan(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => `${part}`.padStart(2, "0")).join(":");
}

export class Course {
  /** What the course held at the launch. It is read only once, since in Open edX each read blocks the page. */
  readonly launch: { mode: string; status: string; score: number; data: string; student: string };
  /** What each element was last set to. */
  private readonly latest: Values = {};

  /** Nothing, if the page is not in a course. */
  static find(): Course | undefined {
    const api = findApi(window) ?? findApi(window.top?.opener ?? null);
    return api && new Course(api);
  }

  private constructor(private api: Api | undefined) {
    // After a reload some courses are running already and refuse this, so only the saving is judged.
    this.call("LMSInitialize", "");
    const get = (name: string): string => this.call("LMSGetValue", name);
    const score = Number(get("cmi.core.score.raw"));
    this.launch = {
      mode: get("cmi.core.lesson_mode"),
      status: get("cmi.core.lesson_status"),
      // Anything less is a stand-in for 0.
      score: score > SCORE_STEP ? score : 0,
      data: get("cmi.suspend_data"),
      student: get("cmi.core.student_id"),
    };
  }

  get hasEnded(): boolean {
    return !this.api;
  }

  /** True if the course had the attempt as done at the launch. Its status is then left alone. */
  get wasComplete(): boolean {
    return ["completed", "passed"].includes(this.launch.status);
  }

  private call(name: keyof Api, ...texts: string[]): string {
    try {
      return `${this.api?.[name](...texts) ?? ""}`;
    } catch {
      return "";
    }
  }

  /** Commits the values that have changed. Returns false if the course refuses, but true is no proof. */
  send(values: Values): boolean {
    const isNews = ([name, value]: [string, string]): boolean =>
      value !== this.latest[name] && !(this.wasComplete && name === "cmi.core.lesson_status");
    const news = Object.entries(values).filter(isNews);
    if (!news.length) return true;
    const refused = news.filter(([name, value]) => this.call("LMSSetValue", name, value) !== "true");
    Object.assign(this.latest, values);
    const failed = refused.filter(([name]) => !isOptional(name));
    for (const [name] of failed) delete this.latest[name];
    return this.call("LMSCommit", "") === "true" && !failed.length;
  }

  /**
   * Commits every value again, whatever became of earlier commits. Moodle sends only what has changed since its last
   * commit, even if that one was lost. So each value is first changed to a stand-in, and then back.
   * `between` runs after the stand-ins have been sent.
   */
  resend(values: Values, between = (): void => undefined): boolean {
    const entries = Object.entries(values);
    // Open edX may not say what the status is, and would take a stand-in for it at its word.
    const isWanted = ([name]: string[]): boolean => name !== "cmi.core.lesson_status" || !!this.launch.status;
    // The grade goes by itself and first: a page that is closing may send only 64 KB.
    const grade = entries.filter(([name]) => !isInteraction(name));
    const batches = [grade, entries.filter(([name]) => isInteraction(name))].filter((batch) => batch.length);
    const taken = batches.map((batch) => {
      this.send(
        Object.fromEntries(batch.map(([name, value]) => [name, standIn(name, value)]).filter(isWanted)),
      );
      between();
      for (const [name] of batch) delete this.latest[name];
      return this.send(Object.fromEntries(batch));
    });
    return taken.every(Boolean);
  }

  /** The time is sent only here, since Chamilo adds it up at every commit. The course is never called again. */
  finish(): void {
    this.call("LMSSetValue", "cmi.core.session_time", timespan(performance.now()));
    this.call("LMSFinish", "");
    this.api = undefined;
  }
}
