// A SCORM 1.2 run-time that is as unforgiving as Moodle's, Open edX's or Chamilo's. It uses nothing outside itself, so a page can run it too.

/**
 * One launch. `record` is the server's, by element, and `takes()` says what becomes of a commit: true, false,
 * "lost", which Moodle reports as true, or a list, in which a closing page's commit waits to be delivered.
 * `faults` lists each call that the run-time refused. `cached` is the older record that a player from the cache holds.
 */
export function launch(record, takes, mode = "normal", student = "7", platform = "moodle", cached = record) {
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

  const status = cached["cmi.core.lesson_status"] ?? "not attempted";
  // The page gets a copy, and never hears what another tab saves.
  const model = {
    ...cached,
    "cmi.core.session_time": "",
    "cmi.core.lesson_status": status,
    "cmi.core.lesson_mode":
      platform === "moodle" && status === "completed" && mode === "normal" ? "review" : mode,
    "cmi.core.student_id": student,
    "cmi.suspend_data": cached["cmi.core.exit"] === "suspend" ? (cached["cmi.suspend_data"] ?? "") : "",
  };
  const count = () => Object.keys(model).filter((name) => /^cmi.interactions.\d+.id$/.test(name)).length;
  let sent = { ...model };
  let stage = "new";
  const faults = [];

  const isNumber = (text) => !!text?.trim() && !Number.isNaN(Number(text));
  /** As PHP compares, for which "12 " is "12". */
  const isLooselySame = (one, other) =>
    one === other || (isNumber(one) && isNumber(other) && Number(one) === Number(other));
  /** In Open edX each of these blocks the page, and may come back empty. */
  const slowReads = [];
  const store = (changed, hasTime) => {
    for (const [name, text] of changed) if (!isLooselySame(record[name], text)) record[name] = text;
    // Open edX publishes a grade only for a complete attempt. Chamilo adds up the time at every commit.
    const isComplete = record["cmi.core.lesson_status"] === "completed";
    if (platform !== "edx" || isComplete) record.grade = record["cmi.core.score.raw"];
    // Moodle gives 0 to a complete attempt with no score.
    if (platform === "moodle" && isComplete) record.grade ??= "0";
    if (hasTime) record.timesAdded = (record.timesAdded ?? 0) + 1;
  };
  const commit = () => {
    const changed = Object.entries(model).filter(([name, text]) => text !== sent[name]);
    const hasTime = !!model["cmi.core.session_time"];
    // Whether or not it gets through.
    sent = { ...model };
    const fate = takes();
    if (Array.isArray(fate)) fate.push(() => store(changed, hasTime));
    if (fate === true) store(changed, hasTime);
    return `${fate !== false}`;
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
      // Moodle keeps a score as a number, so "075" is no change from "75".
      model[name] = platform === "moodle" && name.includes(".score.") ? `${Number(text)}` : text;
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
