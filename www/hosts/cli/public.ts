import { settingNamed } from "../../state/settings/text.ts";
import { checkedState, svgFileText } from "./static-figure.ts";

/**
 * A figure's SVG. `settings` are its attributes, such as `{ cell: "2,5", "max-z": "6", show: "table bar" }`.
 * A bad setting throws an error that names it.
 */
export function figureSvg(settings: Record<string, string>): string {
  // Plain JavaScript may pass a number or null.
  const parameters = Object.entries(settings).map(([name, text]) => [name, `${text ?? ""}`] as const);
  const state = checkedState(parameters);
  // That has already named any misspelt setting, with its right spelling. Any other name is unknown.
  const unknown = parameters.find(([name]) => !settingNamed(name));
  if (unknown) throw new Error(`There is no setting “${unknown[0]}”.`);
  return svgFileText(state);
}
