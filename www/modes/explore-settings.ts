// The fold in Explore where the table is set up.

import type { TemplateResult } from "lit-html";
import { type BarShape, lastRowFor, shapeOf } from "../engine/rules.ts";
import type { Table } from "../engine/table.ts";
import type { Settings } from "../state/settings/schema.ts";
import { COLOURING_NAMES, HIDEABLE, hasColouring, toggled } from "../state/settings/vocabulary.ts";
import type { Context } from "./mode.ts";
import { checkbox, folded } from "./panel/controls.ts";
import { field, fields, stairField } from "./panel/fields.ts";

/** The triangle holds the paper's examples. The square shows XOR's blocks up to 16 by 16, and is readable on a phone. */
const DEFAULT_MAX_Z: Record<BarShape, number> = { stairs: 26, rectangle: 15 };

export const defaultMaxZ = (k: number): number => DEFAULT_MAX_Z[shapeOf(k)];

export function settingsForm(context: Context, table: Table): TemplateResult {
  const { settings, t, send } = context;
  const { cell, k, hide } = settings;
  const choices = COLOURING_NAMES.filter((view) => hasColouring(k, view)).map(
    (view) => [view, t(`view.${view}`)] as const,
  );
  const set = (settings: Partial<Settings>): void => send({ type: "set", settings });
  const resize = (maxZ = defaultMaxZ(k)): void =>
    set({ "max-z": maxZ, cell: cell && lastRowFor(cell) <= maxZ ? cell : undefined });
  const hiding = (what: "value" | "formula"): TemplateResult =>
    checkbox(t(`hide.${what}`), hide.includes(what), () => set({ hide: toggled(HIDEABLE, hide, what) }));
  return folded(t("control.settings"), () =>
    fields(
      field(context, "cell", t("field.cell"), {
        placeholder: "10, 17",
        apply: (bar) => send({ type: "jump", bar }),
      }),
      field(context, "max-z", t("field.maxZ"), { value: table.maxZ, apply: resize }),
      field(context, "view", t("field.view"), { choices }),
      stairField(context),
      hiding("value"),
      hiding("formula"),
    ),
  );
}
