// The actions that reach outside the element. Each comes back as a word on how it went.

import type { Download, Effect, Passing } from "../state/actions.ts";
import type { Host } from "./host.ts";
import { forgetAll } from "./storage.ts";

/** Safari reads a download's address only after it has asked the user. */
const DOWNLOAD_PATIENCE_MS = 60_000;

/** Resolves to whether there was memory for it. */
async function download({ name, type, make }: Download): Promise<boolean> {
  const content = make();
  const blob =
    content instanceof HTMLCanvasElement
      ? await new Promise<Blob | null>((resolve) => content.toBlob(resolve))
      : new Blob([content], { type });
  if (!blob) return false;
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_PATIENCE_MS);
  return true;
}

export async function perform(effect: Effect, host: Host, sheet: () => unknown): Promise<Passing> {
  switch (effect.type) {
    case "forget":
      forgetAll();
      return { notice: ["kept.cleared"], offered: undefined };
    case "print":
      return { notice: host.print(sheet()) ? undefined : ["share.printBlocked"] };
    case "copy": {
      const copied = await host.copy(effect.text);
      return {
        notice: [copied ? "share.copied" : "share.copyBlocked"],
        uncopied: copied ? undefined : effect.text,
      };
    }
    case "download":
      if (!(await download(effect.file))) return { notice: ["failure.memory"] };
      return { notice: ["share.saved", effect.file], isUnsure: host.isFramed() };
  }
}
