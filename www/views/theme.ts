// The colours live in styles/theme.css. This reads them for the canvases.
const COLOURS = [
  "muted",
  "rule",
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
  "ramp-values",
  "ramp-quiet",
  "ramp-cases",
] as const;

export type Theme = Record<(typeof COLOURS)[number] | "ink" | "paper" | "font", string> & {
  fontSize: number;
};

/** Returns `previous` itself if nothing has changed, so that layers can compare themes cheaply. */
export function readTheme(element: Element, previous?: Theme): Theme {
  const style = getComputedStyle(element);
  const theme = {
    ...Object.fromEntries(COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`).trim()])),
    ink: style.color,
    paper: style.backgroundColor,
    font: style.fontFamily,
    fontSize: Number.parseFloat(style.fontSize),
  } as Theme;
  return previous && JSON.stringify(previous) === JSON.stringify(theme) ? previous : theme;
}

/** The red, green and blue of #rgb or #rrggbb. */
export function channels(hex: string): number[] {
  const digits = hex.trim().slice(1);
  const full = digits.length === 3 ? digits.replace(/./g, "$&$&") : digits;
  return [0, 2, 4].map((at) => Number.parseInt(full.slice(at, at + 2), 16));
}

/** 256 RGB triples through a list of colours. */
export function ramp(stops: string): Uint8Array {
  const colours = stops.split(",").map(channels);
  return new Uint8Array(256 * 3).map((_, index) => {
    const place = (Math.floor(index / 3) / 255) * (colours.length - 1);
    const [from = 0, to = 0] = [Math.floor(place), Math.ceil(place)].map(
      (stop) => colours[stop]?.[index % 3],
    );
    return Math.round(from + (to - from) * (place % 1));
  });
}

/** Black or white, whichever stands out more. One of them always has a contrast of 4.5 to 1. */
export function inkOn([red = 0, green = 0, blue = 0]: Iterable<number>): string {
  const linear = (level: number): number =>
    level <= 10 ? level / 3294.6 : ((level / 255 + 0.055) / 1.055) ** 2.4;
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) > 0.179 ? "#000" : "#fff";
}
