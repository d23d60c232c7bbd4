// The attributes that only the filter reads: `caption`, `width`, and `id` as a label.

import type { Figure } from "../elements.ts";
import { attribute, type Page, placeOf } from "../html.ts";

/** A width on paper. */
export interface Width {
  amount: number;
  /** A percentage is one of the column's width. */
  unit: "pt" | "em" | "%";
}

export interface Label {
  id?: string | undefined;
  /** Markdown. */
  caption?: string | undefined;
  width?: Width | undefined;
}

/** The units of pandoc's images. A bare number is in pixels. */
const POINTS: Record<string, number> = { cm: 72 / 2.54, mm: 72 / 25.4, in: 72, inch: 72, pt: 1, px: 0.75 };

function readWidth(text: string): Width | undefined {
  const [, digits, unit = "px"] = /^(\d*\.?\d+) *([a-z]+|%)?$/.exec(text.toLowerCase()) ?? [];
  const amount = Number(digits);
  if (!(amount > 0)) return undefined;
  if (unit === "em" || unit === "%") return { amount, unit };
  return Object.hasOwn(POINTS, unit) ? { amount: amount * (POINTS[unit] as number), unit: "pt" } : undefined;
}

export function labelsOf(page: Page, figures: Figure[]): Label[] {
  const taken = new Set<string>();
  return figures.map(({ element }) => {
    const given = (name: string): string | undefined => attribute(element, name)?.trim() || undefined;
    const fault = (cause: string): Error => new Error(`${placeOf(page, element)}: ${cause}`);
    const id = given("id");
    const caption = given("caption");
    const widthText = given("width");
    const width = widthText === undefined ? undefined : readWidth(widthText);
    if (widthText && !width)
      throw fault(
        `Cannot use width “${widthText}”. It must be a length such as 6cm, or a share such as 50%.`,
      );
    if (id && caption) {
      if (taken.has(id)) throw fault(`Two figures with captions have the id “${id}”. Each needs its own.`);
      taken.add(id);
    }
    return { id, caption, width };
  });
}
