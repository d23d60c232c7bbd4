// The ways in which the table's cells are filled.
import type { MeasureName } from "../engine/table.ts";
import { ramp, type Theme } from "./theme.ts";

export interface Shading {
  measure: MeasureName;
  /** The RGB triples that the engine chooses from. */
  colours(theme: Theme): Uint8Array;
  /** Whether the numerals recede, in one pale ink. */
  isQuiet?: boolean;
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

export type ShadingName = "values" | "quiet" | "cases" | "even" | "odd";

export const SHADINGS: Record<ShadingName, Shading> = {
  values: { measure: "Value", colours: (theme) => ramp(theme["ramp-values"], RAMP_SHADES) },
  quiet: { measure: "Value", colours: (theme) => ramp(theme["ramp-quiet"], RAMP_SHADES), isQuiet: true },
  cases: {
    measure: "Case",
    colours: ({ evenFar, oddFar, oddNear, evenNear }) => ramp([evenFar, oddFar, oddNear, evenNear].join(), 4),
  },
  even: { measure: "EvenSheet", colours: bands, isSheet: true },
  odd: { measure: "OddSheet", colours: bands, isSheet: true },
};
