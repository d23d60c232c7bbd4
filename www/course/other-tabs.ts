// The same student's other tabs on this package. A course gives each only a copy of the record as it was at the launch.

/** Calls `heard` with each record that they save. Returns a way to tell them this tab's `record`. */
export function joinOtherTabs(
  student: string,
  record: () => string,
  heard: (data: string) => void,
): () => void {
  if (!student) return () => undefined;
  const channel = new BroadcastChannel(JSON.stringify(["chocolate-grundy", location.pathname, student]));
  const tell = (): void => channel.postMessage(record());
  channel.onmessage = ({ data }) => (data ? heard(data) : tell());
  // An empty message asks the others for what they have, which the course may have lost.
  channel.postMessage("");
  window.addEventListener("pagehide", () => channel.close());
  return tell;
}
