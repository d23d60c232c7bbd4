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
  let { hash } = location;
  let { mode } = app.settings;
  let pause: "none" | "quiet" | "owed" = "none";

  const read = (): void => {
    [written, hash] = [undefined, location.hash];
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
    // Back returns to the last mode. A frame must not add to its host's history.
    const leaves = mode !== app.settings.mode && window.parent === window;
    [written, mode] = [fragment, app.settings.mode];
    // A new address that is still waiting to be read must not be written over.
    if (!changed || hash !== location.hash) return;
    try {
      history[leaves ? "pushState" : "replaceState"](
        history.state,
        "",
        location.href.replace(/#.*/, "") + fragment,
      );
    } catch {
      // A sandboxed srcdoc frame has no address to keep.
    }
    [pause, hash] = ["quiet", location.hash];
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
