// The same student's other tabs on this package. A course gives each a copy of the record, as it was at the launch.

import type { Course } from "./scorm.ts";

/** Calls `heard` with what they save. Returns a way to tell them what this one saves. */
export function joinOtherTabs(
  course: Course | undefined,
  heard: (data: string) => void,
): (data: string) => void {
  const student = course?.get("cmi.core.student_id");
  if (!student) return () => undefined;
  const channel = new BroadcastChannel(JSON.stringify(["chocolate-grundy", location.pathname, student]));
  let isOpen = true;
  channel.onmessage = ({ data }) => heard(data);
  window.addEventListener("pagehide", () => {
    isOpen = false;
    channel.close();
  });
  return (data) => isOpen && channel.postMessage(data);
}
