import { settingNamed } from "../../state/settings/text.ts";
import { checkedState, staticFile } from "./static-figure.ts";

/**
 * A figure's SVG. `settings` are its attributes, such as `{ cell: "2,5", "max-z": "6", show: "table bar" }`.
 * A bad setting throws an error that names it.
 */
export function figureSvg(settings: Record<string, string>): string {
  const parameters = Object.entries(settings).map(([name, text]) => [name, `${text ?? ""}`] as const);
  const state = checkedState(parameters);
  const unknown = parameters.find(([name]) => !settingNamed(name));
  if (unknown) throw new Error(`There is no setting “${unknown[0]}”.`);
  return staticFile(state);
}
