// One session with a course's SCORM 1.2 run-time, from LMSInitialize to LMSFinish. Nothing here throws.

type Api = Record<
  "LMSInitialize" | "LMSGetValue" | "LMSSetValue" | "LMSCommit" | "LMSFinish",
  (...texts: string[]) => unknown
>;

/** The course's window that holds the run-time. */
export type Player = Window & { API: Api };

/** SCORM values by the name of their element, such as "cmi.core.score.raw". */
export type Values = Record<string, string>;

export const STATUS = "cmi.core.lesson_status";
export const SCORE = "cmi.core.score.raw";
export const SUSPEND_DATA = "cmi.suspend_data";

function playerAbove(window: Window | null): Player | undefined {
  if (!window) return undefined;
  try {
    if ((window as Partial<Player>).API?.LMSInitialize) return window as Player;
  } catch {
    // Reading a window of another origin throws, but its parent may still be ours.
  }
  return window.parent === window ? undefined : playerAbove(window.parent);
}

/** Undefined if the page is not in a course. */
export const findPlayer = (): Player | undefined =>
  playerAbove(window) ?? playerAbove(window.top?.opener ?? null);

/**
 * True if the browser's Back or Forward, or a restored tab, loaded the player. Moodle writes the student's record into
 * that page, so a copy from the browser's cache has an old record, which may be another student's.
 */
export function isFromHistory({ performance, location }: Player): boolean {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const withoutFragment = (address: string): string => address.replace(/#.*/, "");
  // A course that changes pages by script has moved on since that load, and has fetched the record itself.
  return load?.type === "back_forward" && withoutFragment(load.name) === withoutFragment(location.href);
}

/** A course need not support these, so its refusal of one is no failure. */
const isOptional = (name: string): boolean => /interactions|score\.m/.test(name);

/** As SCORM writes a length of time: "00:12:05". */
function timespan(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => `${part}`.padStart(2, "0")).join(":");
}

export class Session {
  /** What the course held at the launch. It is read only once, since in Open edX each read blocks the page. */
  readonly launch: { mode: string; status: string; score: string; data: string; student: string };
  private api: Api | undefined;
  private readonly lastSet: Values = {};

  constructor(player: Player) {
    this.api = player.API;
    // After a reload some courses are running already and refuse this, so only the saving is judged.
    this.call("LMSInitialize", "");
    const get = (name: string): string => this.call("LMSGetValue", name);
    this.launch = {
      mode: get("cmi.core.lesson_mode"),
      status: get(STATUS),
      score: get(SCORE),
      data: get(SUSPEND_DATA),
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

  private changedIn(values: Values): [name: string, value: string][] {
    const isLocked = (name: string): boolean => name === STATUS && this.wasComplete;
    return Object.entries(values).filter(([name, value]) => value !== this.lastSet[name] && !isLocked(name));
  }

  /** Returns false if the course refuses a value that matters. */
  private set(values: Values): boolean {
    let isTaken = true;
    for (const [name, value] of this.changedIn(values)) {
      if (this.call("LMSSetValue", name, value) === "true" || isOptional(name)) this.lastSet[name] = value;
      else isTaken = false;
    }
    return isTaken;
  }

  /** Has the next commit set this value, even if it has not changed. */
  setAgain(name: string): void {
    delete this.lastSet[name];
  }

  /** Commits the values that have changed. False means that the course refused. True is no proof that they arrived. */
  commit(values: Values): boolean {
    if (!this.changedIn(values).length) return true;
    const areSet = this.set(values);
    return this.call("LMSCommit", "") === "true" && areSet;
  }

  /** Ends the session, which commits `values`. The time is sent only here, since Chamilo adds it up at every commit. */
  finish(values: Values = {}): void {
    this.set({ ...values, "cmi.core.session_time": timespan(performance.now()) });
    this.call("LMSFinish", "");
    this.api = undefined;
  }
}
