// When a zoom applies, when it ends, and when it moves to follow the selected cell.

import type { View } from "../drawing/layout/types.ts";
import { cameraShowing, showsCell, zoomOf } from "../drawing/views/camera.ts";
import { type Span, sameBar } from "../engine/records.ts";
import { tableKey } from "../engine/table.ts";
import type { Action } from "../state/actions.ts";
import type { Settings, Texts } from "../state/settings/schema.ts";
import { settingText } from "../state/settings/text.ts";
import type { State } from "../state/state.ts";
import type { Screen } from "./mode.ts";

/** In a lesson a zoom is for one step, so it applies only if the settings name the step. */
export const zoomInUse = ({ mode, step, zoom }: Settings): Span | undefined =>
  mode === "examples" && !step ? undefined : zoom;

/** A phrase that points at something else ends its figure's zoom, which might hide that. */
export const cancelsAuthoredZoom = ({ cell, step, highlight }: Texts): boolean =>
  !!(cell || step || highlight);

/** A state, and what it shows. */
export interface Shown {
  state: State;
  screen: Screen;
}

/** Names what a zoom was made for: one table, at one step or question. */
function zoomKey({ state, screen }: Shown): string {
  const { mode, example, step, exercise, seed } = state.settings;
  return [mode, example, step, exercise, seed, screen.step?.name, tableKey(screen.scene.table)].join();
}

/** The zoom that `after` should have, once `action` has led there from `before`. `view` is how `after` is laid out. */
export function zoomAfter(
  action: Action,
  before: Shown,
  after: Shown,
  view: View | undefined,
): Span | undefined {
  const { zoom } = after.state.settings;
  const isNewZoom = settingText("zoom", zoom) !== settingText("zoom", before.state.settings.zoom);
  if (isNewZoom) return zoom;
  if (zoomKey(after) !== zoomKey(before)) return undefined;

  const { cell } = after.screen.scene;
  const isCellChosen = action.type === "jump" || !sameBar(cell, before.screen.scene.cell);
  if (!view || !cell || !isCellChosen || action.type === "back") return zoom;
  // With no zoom, Explore shows all the new cell's options at full size. That beats a zoom made for the last cell.
  if (view.readable === "argument" && after.screen.cells === "jump") return undefined;
  if (showsCell(view.geometry, cell)) return zoom;
  return zoomOf({ ...view.geometry, camera: cameraShowing(view.geometry, cell) }, view.zoomPlot);
}
