// The actions that reach outside the element. Each ends with a message that says how it went.

import { allocating, isOutOfMemory } from "../engine/memory.ts";
import type { Screen } from "../modes/mode.ts";
import type { Action, Download, Effect } from "../state/actions.ts";
import type { Ui } from "../state/ui.ts";
import type { Host } from "./shell/host.ts";

/** Safari reads a download's address only after it has asked the user. */
const DOWNLOAD_PATIENCE_MS = 60_000;

async function blobOf({ type, make }: Download): Promise<Blob | null> {
  try {
    const content = make();
    if (!(content instanceof HTMLCanvasElement)) return new Blob([content], { type });
    return await new Promise((resolve) => allocating(() => content.toBlob(resolve)));
  } catch (fault) {
    if (isOutOfMemory(fault)) return null;
    throw fault;
  }
}

/** Resolves to false if there was no memory for the file. */
async function download(file: Download): Promise<boolean> {
  const blob = await blobOf(file);
  if (!blob) return false;
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_PATIENCE_MS);
  return true;
}

/** Resolves to whether the browser allowed it. */
async function copy(root: ShadowRoot, text: string): Promise<boolean> {
  root.querySelector<HTMLTextAreaElement>("textarea[readonly]")?.select();
  try {
    await root.ownerDocument.defaultView?.navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export const isEffect = (action: Action): action is Effect =>
  ["print", "copy", "download"].includes(action.type);

export async function perform(effect: Effect, host: Host, screen: Screen | undefined): Promise<Partial<Ui>> {
  switch (effect.type) {
    // Nothing is awaited before this: Firefox on iOS prints only during the press itself.
    case "print":
      return { messages: { notice: host.print(screen?.fullPage) ? undefined : ["share.printBlocked"] } };
    case "copy":
      return (await copy(host.root, effect.text))
        ? { messages: { notice: ["share.copied"], uncopied: undefined } }
        : { messages: { notice: ["share.copyBlocked"], uncopied: effect.text } };
    case "download": {
      if (!(await download(effect.file))) return { messages: { notice: ["share.noMemory"] } };
      const window = host.root.ownerDocument.defaultView;
      return {
        messages: { notice: ["share.saved", effect.file] },
        share: { mayBeBlocked: window?.parent !== window },
      };
    }
  }
}
