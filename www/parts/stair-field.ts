import type { TemplateResult } from "lit-html";
import { engine } from "../engine/wasm.ts";
import type { Host } from "../modes/mode.ts";
import { hasView } from "../settings/schema.ts";
import { explore } from "../strings/interface.ts";
import { field } from "./controls.ts";

/** The menu for k. The cell and the colouring go along with it as far as they can. */
export function stairField(host: Host): TemplateResult {
  const { min, max } = engine().limits().k;
  const choices = Array.from({ length: max - min + 1 }, (_, index): [string, string] => [
    `${min + index}`,
    `${min + index}`,
  ]);
  const apply = (k: number): void => {
    const { cell, view } = host.settings;
    const fitted = cell && { y: Math.min(cell.y, engine().lastY(cell.z, k)), z: cell.z };
    host.change({ k, cell: fitted, step: undefined, view: hasView(k, view) ? view : "values" });
  };
  return field(host, "k", explore.fields.k, { choices, apply });
}
