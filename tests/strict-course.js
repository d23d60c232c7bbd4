// A SCORM 1.2 run-time that is as unforgiving as Moodle's, Open edX's or Chamilo's. It uses nothing outside itself, so a page can run it too.

/**
 * One launch. `record` is the server's, by element, and `takes()` says what becomes of a commit: true, false,
 * or "lost", which Moodle reports as true. `faults` lists each call that the run-time refused.
 */
export function launch(record, takes, mode = "normal", student = "7", platform = "moodle") {
  const decimal = (text) => /^\d{1,3}(\.\d{1,2})?$/.test(text) && +text <= 100;
  const oneOf = (words) => (text) => words.split(",").includes(text);
  const WRITABLE = {
    "cmi.core.lesson_status": oneOf("passed,completed,failed,incomplete,browsed"),
    "cmi.core.score.raw": (text) => !text || decimal(text),
    "cmi.core.score.min": (text) => !text || decimal(text),
    "cmi.core.score.max": (text) => !text || decimal(text),
    "cmi.core.exit": oneOf("time-out,suspend,logout,"),
    "cmi.core.session_time": (text) => /^\d{2,4}:[0-5]\d:[0-5]\d(\.\d\d?)?$/.test(text),
    "cmi.suspend_data": (text) => text.length <= 4096,
    "cmi.interactions.n.id": (text) => /^[!-~]{1,255}$/.test(text),
    "cmi.interactions.n.type": oneOf(
      "true-false,choice,fill-in,matching,performance,sequencing,likert,numeric",
    ),
    "cmi.interactions.n.student_response": (text) => text.length <= 255,
    "cmi.interactions.n.correct_responses.0.pattern": (text) => text.length <= 255,
    "cmi.interactions.n.result": (text) =>
      oneOf("correct,wrong,unanticipated,neutral")(text) || decimal(text),
  };

  const status = record["cmi.core.lesson_status"] ?? "not attempted";
  // The page gets a copy, and never hears what another tab saves.
  const model = {
    ...record,
    "cmi.core.session_time": "",
    "cmi.core.lesson_status": status,
    "cmi.core.lesson_mode":
      platform === "moodle" && status === "completed" && mode === "normal" ? "review" : mode,
    "cmi.core.student_id": student,
    "cmi.suspend_data": record["cmi.core.exit"] === "suspend" ? (record["cmi.suspend_data"] ?? "") : "",
  };
  const count = () => Object.keys(model).filter((name) => /^cmi.interactions.\d+.id$/.test(name)).length;
  let sent = { ...model };
  let stage = "new";
  const faults = [];

  const isNumber = (text) => !!text?.trim() && !Number.isNaN(Number(text));
  const isSame = (one, other) =>
    one === other || (isNumber(one) && isNumber(other) && Number(one) === Number(other));
  /** In Open edX each of these blocks the page, and may come back empty. */
  const slowReads = [];
  const commit = () => {
    const changed = Object.entries(model).filter(([name, text]) => !isSame(text, sent[name]));
    // Whether or not it gets through.
    sent = { ...model };
    const fate = takes();
    if (fate !== true) return `${fate === "lost"}`;
    Object.assign(record, Object.fromEntries(changed));
    // Open edX publishes a grade only for a complete attempt. Chamilo adds up the time at every commit.
    if (platform !== "edx" || record["cmi.core.lesson_status"] === "completed")
      record.grade = record["cmi.core.score.raw"];
    if (model["cmi.core.session_time"]) record.timesAdded = (record.timesAdded ?? 0) + 1;
    return "true";
  };
  const calls = {
    LMSInitialize() {
      stage = "running";
      return "true";
    },
    LMSGetValue(name) {
      if (platform === "edx" && /score|status/.test(name) && slowReads.push(name)) return "";
      if (name === "cmi.interactions._count") return `${count()}`;
      return /interactions|exit|session_time/.test(name) ? undefined : (model[name] ?? "");
    },
    LMSSetValue(name, text) {
      const index = Number(/\.(\d+)\./.exec(name)?.[1] ?? 0);
      if (index > count() || !WRITABLE[name.replace(/\.\d+\./, ".n.")]?.(text)) return undefined;
      model[name] = text;
      // Open edX sends whatever is set, even if it is no change.
      if (platform === "edx") delete sent[name];
      return "true";
    },
    LMSCommit: commit,
    LMSFinish() {
      if (model["cmi.core.lesson_status"] === "not attempted") model["cmi.core.lesson_status"] = "completed";
      stage = "finished";
      return commit();
    },
  };
  const strictly = ([name, call]) => [
    name,
    (...texts) => {
      const isInTurn = stage === (name === "LMSInitialize" ? "new" : "running");
      const areTexts = texts.length > 0 && texts.every((text) => typeof text === "string");
      const result = isInTurn && areTexts ? call(...texts) : undefined;
      if (result === undefined) faults.push(`${name}(${texts}) while ${stage}`);
      return result ?? "false";
    },
  ];
  return { API: Object.fromEntries(Object.entries(calls).map(strictly)), faults, slowReads };
}
