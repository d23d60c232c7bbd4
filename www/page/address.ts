import type { App } from "../app.ts";
import { NAMES, type Texts } from "../settings/schema.ts";
import { difference, overlay, readLink, writeLink } from "../settings/text.ts";

/** WebKit throws after 100 changes of address in 10 seconds. */
const PAUSE_MS = 120;

type Shown = Record<"state" | "mode" | "hash", string>;

/** Reads the address now and whenever it changes. Returns the function to call after each render. */
export function followAddress(app: App, attributes: Texts): () => void {
  const base = overlay(attributes, readLink(location.search));
  const unset = Object.fromEntries(NAMES.map((name) => [name, ""]));
  /** What the address stands for. It is unknown until what was read has been rendered. */
  let shown: Shown | undefined;
  let [queued, pauseEnds] = [false, 0];
  const now = (): Shown => ({
    state: JSON.stringify(app.linkSettings),
    mode: app.settings.mode,
    hash: location.hash,
  });

  const read = (): void => {
    shown = undefined;
    app.load({ ...unset, ...overlay(base, readLink(location.hash)) });
  };
  const write = (): void => {
    queued = false;
    // A new address that is still waiting to be read must not be written over.
    if (shown?.hash !== location.hash) return;
    // Back returns to the last mode. A frame must not add to its host's history.
    const method =
      shown.mode !== app.settings.mode && window.parent === window ? "pushState" : "replaceState";
    try {
      history[method](
        history.state,
        "",
        location.href.replace(/#.*/, "") + writeLink(difference(app.linkSettings, base)),
      );
    } catch {
      // A sandboxed srcdoc frame has no address to keep.
    }
    [shown, pauseEnds] = [now(), performance.now() + PAUSE_MS];
  };
  window.addEventListener("hashchange", read);
  read();

  return () => {
    shown ??= now();
    // An address that was typed stays as typed, mistakes and all, until something changes.
    if (queued || shown.state === now().state) return;
    queued = true;
    // After the frame, which changing the address would delay.
    requestAnimationFrame(() => setTimeout(write, pauseEnds - performance.now()));
  };
}
