// The room that a figure takes in a page, as CSS. The live figure and its still picture use the same, so nothing moves.

import { shapeOf } from "../../engine/rules.ts";
import { textLength } from "../../text/say.ts";
import { clamp, mix, type Size, toHundredths } from "../views/shapes.ts";
import { FIGURE_EM } from "./figure.ts";
import { BUTTON_ROW } from "./sizes.ts";
import type { LayoutRequest } from "./types.ts";

/** Lengths in ems. The words get a column of a width between these two. */
const COLUMN = { narrow: 19, wide: 36 };
const TEXT = { line: 1.42, letter: 0.53, slack: 2.5, above: 0.5 };
/** In a low window the picture shrinks, but to no less than this share. */
const LEAST_SHARE = 0.6;
/** In pixels. */
const RESET_WIDTH = 24;

/** The reset button stands at the top right. Only a triangle with nothing beside it leaves that corner free. */
function gutterOf({ parts = [], scene, zoom }: LayoutRequest): number {
  const isTriangle = parts.includes("table") && shapeOf(scene.table.k) === "stairs" && !zoom;
  return isTriangle && !parts.includes("bar") ? 0 : RESET_WIDTH;
}

/**
 * An estimate of the height of the longest step's words and its buttons, in ems, in a column that is `column` ems
 * wide.
 */
function wordsHeight({ captions = [], parts }: LayoutRequest, column: number): number {
  if (!parts?.includes("steps")) return 0;
  const linesOf = (text: string): number => Math.ceil((textLength(text) * TEXT.letter + TEXT.slack) / column);
  const lines = captions.map((paragraphs) => paragraphs.reduce((sum, text) => sum + linesOf(text), 0));
  return toHundredths(Math.max(...lines, 1) * TEXT.line + TEXT.above + BUTTON_ROW);
}

export interface FigureRoom {
  /** CSS lengths: the width of the picture, the room to keep on its right, and a padding as tall as the words. */
  width: string;
  gutter: string;
  words: string;
  /** The figure's size in pixels, in a column of this width, with text of 16 px. */
  sizeAt(column: number): Size;
}

export function roomOf(authored: LayoutRequest, picture: Size): FigureRoom {
  const most = wordsHeight(authored, COLUMN.narrow);
  const least = wordsHeight(authored, COLUMN.wide);
  // A percentage of padding is one of the width, so the height falls in a straight line as the column widens.
  const slope = (most - least) / (COLUMN.wide - COLUMN.narrow);
  const words = `clamp(${least}em, ${toHundredths(most + slope * COLUMN.narrow)}em - ${toHundredths(100 * slope)}%, ${most}em)`;

  const full = picture.width / FIGURE_EM;
  // The picture, its caption and Next have to fit the window together.
  const fitting = `(100svh - ${most + 1}em) * ${toHundredths(picture.width / (picture.height || 1))}`;
  const width = most ? `clamp(${toHundredths(full * LEAST_SHARE)}em, ${fitting}, ${full}em)` : `${full}em`;

  const gutter = gutterOf(authored);
  const sizeAt = (column: number): Size => {
    const along = clamp((column / FIGURE_EM - COLUMN.narrow) / (COLUMN.wide - COLUMN.narrow), 0, 1);
    const scale = Math.min(1, (column - gutter) / picture.width);
    const height = picture.height * scale + mix(most, least, along) * FIGURE_EM;
    return {
      width: Math.max(picture.width + gutter, most ? COLUMN.wide * FIGURE_EM : 0),
      height: Math.ceil(height),
    };
  };
  return { width, gutter: `${gutter}px`, words, sizeAt };
}
