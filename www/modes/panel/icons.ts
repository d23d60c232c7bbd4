// Icons, as SVG paths, and buttons that have one.

import type { TemplateResult } from "lit-html";
import { html, nothing } from "lit-html";

const ICONS = {
  share: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
  language: "M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  fullScreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  back: "M15 5l-7 7 7 7",
  reset: "M5 4v5h5M5 9a8 8 0 1 1-1 4",
};

type IconName = keyof typeof ICONS;

export const icon = (name: IconName): TemplateResult =>
  html`<svg class="icon ${name}-icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]}></path></svg>`;

export function iconButton(
  name: IconName,
  label: string,
  press: () => void,
  kind = "",
  off = false,
): TemplateResult {
  return html`<button type="button" class="with-icon ${kind}" aria-label=${label} title=${label}
    aria-disabled=${off ? "true" : nothing} @click=${() => off || press()}>${icon(name)}</button>`;
}
