// The list of things that `highlight` draws the eye to, to and from text.

import type { Bar, Group } from "../../engine/records.ts";
import type { Reader } from "./readers.ts";
import { hasThousands, wholeNumber } from "./typing.ts";

export type Highlight =
  ({ kind: "cell" | "cut" } & Bar) | { kind: "row" | "column" | "value"; number: number } | { kind: Group };

const MOST_HIGHLIGHTS = 200;

/** Each item, or else the next word. Tidying has taken the list's outermost brackets, so a cell may lack one. */
const ITEM = new RegExp(
  [
    String.raw`(?<many>row|col|value)(?:umn)?s[ =:]*(?<numbers>\d+(?:(?:[ ,;]|and)+\d+)*)(?![\w.-])`,
    String.raw`(?<one>row|col|value)(?:umn)?[ =:]*(?<number>\d+(?:[, '_]\d{3})?(?:\.0)?)(?![\w.-])`,
    String.raw`(?<group>diagonal|above|left)\b`,
    String.raw`(?<cut>cut(?: to)?[ =:]*)?g?(?<bracket>[([{])? ?(?<y>\d+) ?[,; ] ?(?<z>\d+)(?: ?[)\]}]|(?=[ ;]|$))`,
    String.raw`(?<filler>and|the|cells?)\b`,
    String.raw`[([{][^)\]}]*.?|(?:row|col|value)\w*[ =:]*[^ ,;]*|[^ ,;]+`,
  ].join("|"),
  "g",
);

/** The numbers after "rows". Nothing if they could also be one number, as "1,200" could. */
function listedNumbers(text: string): number[] | undefined {
  const parts = text.match(/\d+/g) ?? [];
  const asOne = wholeNumber(text);
  if (asOne === undefined) return hasThousands(parts) ? undefined : parts.map(Number);
  return parts.length === 1 || hasThousands(parts) ? [asOne] : undefined;
}

/** The good items still count, so that one slip does not blank a figure. */
export const readHighlights: Reader<Highlight[]> = (text, refuse) => {
  const items: Highlight[] = [];
  const unknown: string[] = [];
  let followsNumber = false;
  for (const match of text.matchAll(ITEM)) {
    const { many, numbers = "", one, number = "", group, cut, bracket, y, z = "" } = match.groups ?? {};
    const word = many ?? one;
    const kind = (word === "col" ? "column" : word) as "row" | "column" | "value";
    const listed = many ? listedNumbers(numbers) : [wholeNumber(number) ?? Number(number)];
    if (!listed || (y && hasThousands([y, z]))) refuse("problem.thousands");
    else if (word && !listed.some(Number.isNaN)) items.push(...listed.map((number) => ({ kind, number })));
    else if (group) items.push({ kind: group as Group });
    // In "row 9, 10, 11" the last two may be rows, or a cell.
    else if (y && (bracket || cut || !followsNumber))
      items.push({ kind: cut ? "cut" : "cell", y: Number(y), z: Number(z) });
    else if (!match.groups?.filler) unknown.push(match[0]);
    followsNumber = !!word;
  }
  if (items.length > MOST_HIGHLIGHTS) return refuse("problem.highlightTooMany", { limit: MOST_HIGHLIGHTS });
  if (unknown.length) refuse("problem.highlightUnknown", { items: { and: unknown } });
  return items;
};

export function writeHighlight(item: Highlight): string {
  if ("y" in item) return `${item.kind === "cut" ? "cut " : ""}(${item.y},${item.z})`;
  return "number" in item ? `${item.kind} ${item.number}` : item.kind;
}

export const writeHighlights = (items: Highlight[]): string => items.map(writeHighlight).join();
