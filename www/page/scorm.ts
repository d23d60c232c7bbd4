// A course's SCORM 1.2 run-time.

type Api = Record<
  "LMSInitialize" | "LMSGetValue" | "LMSSetValue" | "LMSCommit" | "LMSFinish",
  (...texts: string[]) => unknown
>;

export type Values = Record<string, string>;

/** One session with a course. None of these throws. */
export interface Course {
  get(name: string): string;
  /** Sets the values, and any that the course has not taken yet, and commits. Returns whether it has them all now. */
  save(values: Values): boolean;
  /** After this the course is never called again. */
  finish(): void;
}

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

/** For an element that has never been saved: a value that it may take, and that we never save. By default, nothing. */
const STAND_INS: Values = { lesson_status: "browsed", id: "pending", type: "performance", result: "neutral" };

/** Another text for an element, which takes nothing back if it is the last that the course hears. */
function standIn(name: string, wanted: string, recorded: string | undefined): string {
  if (name === "cmi.suspend_data") return `${wanted} `;
  if (name === "cmi.core.score.raw") return wanted === "100" ? "100.0" : `0${wanted}`;
  return recorded ?? STAND_INS[name.replace(/.*\./, "")] ?? "";
}

/** A course need not support these, so its refusal of one is no failure. */
const isOptional = (name: string): boolean => /interactions|session_time|score\.m/.test(name);

const isGrade = (name: string): boolean => /score\.raw|lesson_status/.test(name);

function timespan(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => `${part}`.padStart(2, "0")).join(":");
}

export function openCourse(): Course | undefined {
  let api = findApi(window) ?? findApi(window.top?.opener ?? null);
  if (!api) return undefined;
  const call = (name: keyof Api, ...texts: string[]): string => {
    try {
      return `${api?.[name](...texts) ?? ""}`;
    } catch {
      return "";
    }
  };
  const get = (name: string): string => call("LMSGetValue", name);
  /** What each element was last set to. */
  const latest: Values = {};
  const commit = (values: Values): boolean => {
    const all = Object.entries({ ...values, "cmi.core.session_time": timespan(performance.now()) });
    const news = all.filter(([name, value]) => !isGrade(name) && value !== latest[name]);
    // Some courses save a whole row for each value, in parallel, and so lose some. The grade goes last, and every time.
    const grade = all.filter(([name]) => isGrade(name));
    const refused = [...news, ...grade].filter(
      ([name, value]) => call("LMSSetValue", name, value) !== "true",
    );
    Object.assign(latest, values);
    for (const [name] of refused) delete latest[name];
    return call("LMSCommit", "") === "true" && refused.every(([name]) => isOptional(name));
  };

  // After a reload some courses are running already and refuse this, so only the saving is judged.
  call("LMSInitialize", "");
  const status = get("cmi.core.lesson_status");
  const data = get("cmi.suspend_data");
  /** What the course's record is known to hold. */
  const record: Values = {
    ...(status !== "not attempted" && { "cmi.core.lesson_status": status }),
    ...(data && { "cmi.core.exit": "suspend" }),
  };
  /** What was in a commit that failed. */
  let unsaved: Values = {};

  return {
    get,
    save(values) {
      const wanted = { ...unsaved, ...values };
      // Moodle sends only what has changed since its last commit, even if that one failed. So what was lost is first
      // set to something else, and can then change again.
      const lost = Object.keys(unsaved).map((name) => [
        name,
        standIn(name, wanted[name] ?? "", record[name]),
      ]);
      if (lost.length) commit(Object.fromEntries(lost));
      const isSaved = commit(wanted);
      if (isSaved) Object.assign(record, wanted);
      unsaved = isSaved ? {} : wanted;
      return isSaved;
    },
    finish() {
      call("LMSFinish", "");
      api = undefined;
    },
  };
}
