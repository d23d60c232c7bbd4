// Reads and writes the setting `highlight`, such as "row 9, (4,5), diagonal".

import type { Bar, Group } from "../../engine/records.ts";
import type { Reader } from "./readers.ts";
import { hasThousands, wholeNumber } from "./typing.ts";

export type Highlight =
  ({ kind: "cell" | "cut" } & Bar) | { kind: "row" | "column" | "value"; number: number } | { kind: Group };

const MOST_HIGHLIGHTS = 200;

/** "row", "col", "column" or "value", and what may stand between that and a number. */
const KIND = "(?<kind>row|col|value)(?:umn)?";
const EQUALS = "[ =:]*";
const NUMBER_ENDS = String.raw`(?![\w.-])`;

/** The forms of an item, in the order in which they are tried. The text has been tidied, so it is in lower case. */
const FORMS = {
  /** "rows 2, 3 and 5" */
  several: String.raw`${KIND}s${EQUALS}(?<numbers>\d+(?:(?:[ ,;]|and)+\d+)*)${NUMBER_ENDS}`,
  /** "row 9", "col=4" or "value 1,024" */
  single: String.raw`${KIND}${EQUALS}(?<number>\d+(?:[, '_]\d{3})?(?:\.0)?)${NUMBER_ENDS}`,
  group: String.raw`(?<group>diagonal|above|left)\b`,
  /** "(4, 5)", "g(4;5)", "4,5" or "cut to (1,1)". Tidying removes the list's outer brackets, so one may be missing. */
  cell: String.raw`(?<cut>cut(?: to)?${EQUALS})?g?(?<bracket>[([{])? ?(?<y>\d+) ?[,; ] ?(?<z>\d+)(?: ?[)\]}]|(?=[ ;]|$))`,
  /** Words and signs that only join items. */
  filler: String.raw`(?:and|the|cells?)\b|[ ,;]+`,
  /** Anything else: a bracket with its contents, a kind with its bad number, or one word. */
  unknown: String.raw`[([{][^)\]}]*.?|(?:row|col|value)\w*${EQUALS}[^ ,;]*|[^ ,;]+`,
};

interface Token {
  form: keyof typeof FORMS;
  text: string;
  fields: Record<string, string | undefined>;
}

const PATTERNS = Object.entries(FORMS).map(([form, source]) => ({
  form,
  pattern: new RegExp(`^(?:${source})`),
}));

function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  let rest = text;
  while (rest) {
    for (const { form, pattern } of PATTERNS) {
      const match = pattern.exec(rest);
      if (!match) continue;
      if (form !== "filler")
        tokens.push({ form: form as Token["form"], text: match[0], fields: match.groups ?? {} });
      rest = rest.slice(match[0].length);
      break;
    }
  }
  return tokens;
}

/** The numbers after "rows". Undefined if they could be read in two ways, as "1,20" could. */
function listedNumbers(text: string): number[] | undefined {
  const parts = text.match(/\d+/g) ?? [];
  const asOne = wholeNumber(text);
  if (asOne === undefined) return hasThousands(parts) ? undefined : parts.map(Number);
  return parts.length === 1 || hasThousands(parts) ? [asOne] : undefined;
}

/** A token's items, or why it has none. */
function itemsOf(
  { form, fields }: Token,
  previous: Token | undefined,
): Highlight[] | "thousands" | "unknown" {
  const { numbers = "", number = "", y = "", z = "" } = fields;
  const kind = (fields.kind === "col" ? "column" : fields.kind) as "row" | "column" | "value";
  if (form === "several") return listedNumbers(numbers)?.map((number) => ({ kind, number })) ?? "thousands";
  if (form === "group") return [{ kind: fields.group as Group }];
  if (form === "single") {
    const read = wholeNumber(number);
    return read === undefined ? "unknown" : [{ kind, number: read }];
  }
  if (form !== "cell") return "unknown";
  if (hasThousands([y, z])) return "thousands";
  // In "row 9, 10, 11" the last two may be rows, or a cell.
  const isAmbiguous = !!previous?.fields.kind && !fields.bracket && !fields.cut;
  return isAmbiguous ? "unknown" : [{ kind: fields.cut ? "cut" : "cell", y: Number(y), z: Number(z) }];
}

/** The good items still count, so that one slip does not blank a figure. */
export const readHighlights: Reader<Highlight[]> = (text, refuse) => {
  const items: Highlight[] = [];
  const unknown: string[] = [];
  const tokens = tokensOf(text);
  for (const [index, token] of tokens.entries()) {
    const read = itemsOf(token, tokens[index - 1]);
    if (read === "thousands") refuse("problem.thousands");
    else if (read === "unknown") unknown.push(token.text);
    else items.push(...read);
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
