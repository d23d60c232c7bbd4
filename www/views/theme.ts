// The colours live in styles/theme.css. These are the ones that the views draw with.
export const COLOURS = [
  "muted",
  "rule",
  "edge",
  "blank",
  "cell-ink",
  "diagonal",
  "above",
  "left",
  "diagonal-pale",
  "above-pale",
  "left-pale",
  "found",
  "found-pale",
  "landmark",
  "landmark-pale",
  "strand",
  "chocolate",
  "chocolate-top",
  "eaten",
  "bitter",
  "evenFar",
  "oddFar",
  "oddNear",
  "evenNear",
  "ramp-values",
  "ramp-quiet",
] as const;

export type Colour = (typeof COLOURS)[number] | "ink" | "paper";
export type Theme = Record<Colour | "font", string>;

/** The red, green and blue of #rgb or #rrggbb. */
export function channels(hex: string): number[] {
  const digits = hex.trim().slice(1);
  const full = digits.length === 3 ? digits.replace(/./g, "$&$&") : digits;
  return [0, 2, 4].map((at) => Number.parseInt(full.slice(at, at + 2), 16));
}

/** `count` RGB triples, evenly spaced through a list of colours. */
export function ramp(stops: string, count: number): Uint8Array {
  const colours = stops.split(",").map(channels);
  return new Uint8Array(count * 3).map((_, index) => {
    const place = (Math.floor(index / 3) / (count - 1)) * (colours.length - 1);
    const level = (stop: number): number => colours[stop]?.[index % 3] ?? 0;
    const from = level(Math.floor(place));
    return Math.round(from + (level(Math.ceil(place)) - from) * (place % 1));
  });
}

/** Black or white, whichever stands out more. By WCAG's formula, one of them always has a contrast of 4.5 to 1. */
export function inkOn([red = 0, green = 0, blue = 0]: Iterable<number>): string {
  const linear = (level: number): number =>
    level <= 10 ? level / 3294.6 : ((level / 255 + 0.055) / 1.055) ** 2.4;
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) > 0.179 ? "#000" : "#fff";
}
