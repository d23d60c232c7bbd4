// The four parts that a figure can show, which the setting `show` lists.

import { GROUPS } from "../../engine/records.ts";
import type { Highlight } from "./highlights.ts";
import type { ModeName, Part } from "./vocabulary.ts";

interface PartFacts {
  /** The modes that have it. */
  modes: ModeName[];
  /** True if Explore can show it only for a selected cell. */
  needsCell: boolean;
  /** False if it is only words. */
  isPicture: boolean;
  /** The kinds of highlight that show on it. */
  highlights: readonly Highlight["kind"][];
}

export const PART_FACTS: Record<Part, PartFacts> = {
  table: {
    modes: ["explore", "examples", "play"],
    needsCell: false,
    isPicture: true,
    highlights: ["cell", "cut", "row", "column", "value", ...GROUPS],
  },
  bar: { modes: ["explore", "examples", "play"], needsCell: true, isPicture: true, highlights: ["cut"] },
  line: { modes: ["explore", "examples"], needsCell: true, isPicture: true, highlights: GROUPS },
  steps: { modes: ["explore", "examples", "play"], needsCell: true, isPicture: false, highlights: [] },
};

export const isInMode = (part: Part, mode: ModeName): boolean => PART_FACTS[part].modes.includes(mode);

export const lacksCell = (part: Part, mode: ModeName, hasCell: boolean): boolean =>
  mode === "explore" && !hasCell && PART_FACTS[part].needsCell;
