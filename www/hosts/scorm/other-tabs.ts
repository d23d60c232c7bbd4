// The same student's other tabs on this package. A course gives each only a copy of the record as it was at the launch.

import { type CourseRecord, resume, suspend } from "../storage/suspend-data.ts";

interface Tab {
  record(): CourseRecord;
  /** Another tab has saved more work on this attempt. */
  onSaved(other: CourseRecord): void;
  /** Another tab has been launched on a different attempt, so this one is over. */
  onNewAttempt(): void;
}

/** Returns a function that tells the other tabs this tab's record. */
export function joinOtherTabs(student: string, tab: Tab): () => void {
  if (!student) return () => undefined;
  const channel = new BroadcastChannel(JSON.stringify(["chocolate-grundy", location.pathname, student]));
  const tell = (isLaunch: boolean): void => channel.postMessage({ saved: suspend(tab.record()), isLaunch });

  channel.onmessage = ({ data: { saved, isLaunch } }) => {
    const other = resume(saved);
    const isSameAttempt = typeof other === "object" && other.attemptId === tab.record().attemptId;
    if (!isSameAttempt) {
      if (isLaunch) tab.onNewAttempt();
    } else if (isLaunch) {
      // The new tab may lack work that the course never got.
      tell(false);
    } else tab.onSaved(other);
  };
  tell(true);
  window.addEventListener("pagehide", () => channel.close());
  return () => tell(false);
}
