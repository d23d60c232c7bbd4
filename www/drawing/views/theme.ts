// The colours of the pictures and of the style sheet. A colour is "#rrggbb" or "currentColor", and one that is
// see-through has its opacity after it, as in "#1d9a58 20%".
import palettes from "./palettes.json" with { type: "json" };

export type Colour = keyof typeof palettes.light;
export type Theme = Record<Colour | "font", string>;

const light: Theme = { ...palettes.light, font: "Roboto, system-ui, sans-serif" };

export const THEMES = {
  light,
  dark: { ...light, ...palettes.dark },
  /** For a figure in someone's page, which may be light or dark: see-through tints, and the page's own ink. */
  page: { ...light, ...palettes.page },
  /** For a photocopier. */
  worksheet: { ...light, ...palettes.worksheet },
} satisfies Record<string, Theme>;

/** A host may change a theme's ink and background, but not its cells. */
export const isDark = (theme: Theme): boolean => theme.blank === THEMES.dark.blank;

/** The red, green, blue and opacity of a colour, each from 0 to 255. */
export function channels(colour: string): number[] {
  const [hex = "", opacity = "100"] = colour.trim().split(" ");
  const levels = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  return [...levels, Math.round(Number.parseFloat(opacity) * 2.55)];
}

export function colourOf([red = 0, green = 0, blue = 0, alpha = 255]: Iterable<number>): string {
  const hex = [red, green, blue].map((level) => level.toString(16).padStart(2, "0")).join("");
  return alpha === 255 ? `#${hex}` : `#${hex} ${Math.round(alpha / 2.55)}%`;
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

/** Black or white, whichever stands out more on `fill`. By WCAG's formula, one always has a contrast of 4.5 to 1. */
export function inkOn(fill: string): string {
  if (fill.includes("%")) return "currentColor";
  const [red = 0, green = 0, blue = 0] = channels(fill);
  const linear = (level: number): number =>
    level <= 10 ? level / 3294.6 : ((level / 255 + 0.055) / 1.055) ** 2.4;
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) > 0.179 ? "#000" : "#fff";
}
