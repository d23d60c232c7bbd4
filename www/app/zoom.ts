// When a reader's zoom gives way to the camera's own choice.

import { sameBar } from "../engine/records.ts";
import type { Layout } from "../layout/brief.ts";
import type { Action } from "../state/actions.ts";
import type { State } from "../state/state.ts";
import { applied } from "../state/state.ts";
import { showsWhole } from "../views/camera.ts";

/** Lays out the screen of a state. Nothing, if the element has no box yet. */
export type Trial = (state: State) => Layout | undefined;

/** `next` without its zoom, if the camera would show the same by itself, or would frame a newly picked cell. */
export function withoutNeedlessZoom(before: State, next: State, action: Action, trial: Trial): State {
  const { zoom, cell } = next.settings;
  const hasPicked = !!cell && !sameBar(cell, before.settings.cell);
  // A phrase's zoom is its author's choice.
  if (!zoom || action.type === "phrase" || !(hasPicked || action.type === "zoom")) return next;

  const unzoomed = applied(next, { settings: { zoom: undefined } });
  const free = trial(unzoomed);
  if (hasPicked && free?.readable === "argument") return unzoomed;
  const isWhole = (layout: Layout | undefined): boolean => !!layout?.geometry && showsWhole(layout.geometry);
  return isWhole(free) && isWhole(trial(next)) ? unzoomed : next;
}
