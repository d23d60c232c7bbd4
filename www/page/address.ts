import type { App } from "../app.ts";
import { NAMES, type Texts } from "../settings/schema.ts";
import { difference, overlay, readLink, writeLink } from "../settings/text.ts";

/** WebKit throws after 100 changes of address in 10 seconds. */
const PAUSE_MS = 150;

/** Reads the address now and whenever it changes. Returns the function that writes it. */
export function followAddress(app: App, attributes: Texts): () => void {
  const base = overlay(attributes, readLink(location.search));
  const unset = Object.fromEntries(NAMES.map((name) => [name, ""]));
  /** The fragment for what is on screen. It is unknown until what was read has been rendered. */
  let written: string | undefined;
  let pause: "none" | "quiet" | "owed" = "none";

  const read = (): void => {
    written = undefined;
    app.load({ ...unset, ...overlay(base, readLink(location.hash)) });
  };
  const write = (): void => {
    if (pause !== "none" && written !== undefined) {
      pause = "owed";
      return;
    }
    const fragment = writeLink(difference(app.linkSettings, base));
    // An address that was typed stays as typed, mistakes and all, until something changes.
    const changed = written !== undefined && fragment !== written;
    written = fragment;
    if (!changed) return;
    try {
      history.replaceState(history.state, "", location.href.replace(/#.*/, "") + fragment);
    } catch {
      // A sandboxed srcdoc frame has no address to keep.
    }
    pause = "quiet";
    setTimeout(() => {
      const owed = pause === "owed";
      pause = "none";
      if (owed) write();
    }, PAUSE_MS);
  };
  window.addEventListener("hashchange", read);
  read();
  return write;
}
