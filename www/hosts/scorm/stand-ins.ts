// Moodle commits only the values that have changed since its last commit, even if that one was lost. To make it send a
// value again, we commit a different one, a stand-in, and then the true one.

import type { Values } from "./session.ts";
import { SUSPEND_DATA } from "./session.ts";

/**
 * A grade's stand-in is what the course is known to hold, so it is never a score that the student did not have.
 * Moodle compares numbers as numbers, so "075" would not do for "75", nor "12 " for "12".
 */
function standIn(name: string, value: string, held = ""): string {
  switch (name.split(".").at(-1)) {
    case "suspend_data":
      return `${value} `;
    case "raw":
      return held;
    // Moodle reads an empty number as 0, which is the true minimum.
    case "min":
      return "1";
    case "lesson_status":
      return "incomplete";
    // These three may not be empty.
    case "id":
      return value.toUpperCase();
    case "type":
      return "performance";
    case "result":
      return "unanticipated";
    default:
      return "";
  }
}

/** Stand-ins for those of `wanted` that the course may lack. `held` is what it is known to have. */
export function standInsFor(wanted: Values, held: Values): Values {
  // The suspend data can change and change back, so its being the same proves nothing.
  const doubtful = Object.entries(wanted).filter(
    ([name, value]) => value !== held[name] || name === SUSPEND_DATA,
  );
  return Object.fromEntries(doubtful.map(([name, value]) => [name, standIn(name, value, held[name])]));
}
