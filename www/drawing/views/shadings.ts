// The ways of colouring the table.
import type { Block, MeasureName } from "../../engine/table.ts";
import type { Say } from "../../text/say.ts";
import { ramp, type Theme } from "./theme.ts";

export interface Shading {
  measure: MeasureName;
  /** The RGB triples that the engine chooses from. */
  colours(theme: Theme): Uint8Array;
  /** Whether the numerals are in one pale ink, and not in black and white. */
  isQuiet?: boolean;
  /** The numerals' size as a share of the usual. With 0 there are none. */
  numerals?: number;
  /** Whether all cells have one colour, which then needs no legend. */
  isFlat?: boolean;
  /** Whether every second cell is left blank. */
  isSheet?: boolean;
}

const RAMP_SHADES = 256;
const BANDS = 16;
/** Every second band is this much darker, so that the edges between bands show. */
const BAND_SHADE = 0.8;

function bands(theme: Theme): Uint8Array {
  const isDarkened = (channel: number): boolean => Math.floor(channel / 3) % 2 === 1;
  return ramp(theme["ramp-values"], BANDS).map((level, at) => (isDarkened(at) ? level * BAND_SHADE : level));
}

const quiet = (theme: Theme): Uint8Array => ramp(theme["ramp-quiet"], RAMP_SHADES);

export type ShadingName = "values" | "quiet" | "faint" | "plain" | "unnumbered" | "cases" | "even" | "odd";

export const SHADINGS: Record<ShadingName, Shading> = {
  values: { measure: "Value", colours: (theme) => ramp(theme["ramp-values"], RAMP_SHADES) },
  quiet: { measure: "Value", colours: quiet, isQuiet: true },
  faint: { measure: "Value", colours: quiet, isQuiet: true, numerals: 0.82 },
  plain: { measure: "Value", colours: quiet, isQuiet: true, isFlat: true },
  // Only the cells that are lit or marked have numerals.
  unnumbered: { measure: "Value", colours: quiet, isFlat: true, numerals: 0 },
  cases: {
    measure: "Case",
    colours: ({ evenFar, oddFar, oddNear, evenNear }) => ramp([evenFar, oddFar, oddNear, evenNear].join(), 4),
  },
  even: { measure: "EvenSheet", colours: bands, isSheet: true },
  odd: { measure: "OddSheet", colours: bands, isSheet: true },
};

/** False for flat colours, and while a value is hidden, since the end of the scale could give it away. */
export const needsColourScale = ({ shading, hidden }: { shading: ShadingName; hidden?: unknown }): boolean =>
  SHADINGS[shading].measure !== "Case" && !SHADINGS[shading].isFlat && !hidden;

/** The colour scale's name, which says if each pixel is an average of several cells. */
export const colourScaleName = (t: Say, shading: ShadingName, block: Block): string =>
  block.columns * block.rows > 1 && SHADINGS[shading].measure === "Value"
    ? t("legend.averaged", { ...block })
    : t("legend.values");
