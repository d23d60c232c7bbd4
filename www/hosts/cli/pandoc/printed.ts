// A figure on paper, as plain data for the filter to set in a document's own terms.

import { FIGURE_EM } from "../../../drawing/layout/figure.ts";
import { printedBlocks } from "../../../export/print/blocks.ts";
import { toFileWithBackground } from "../../../export/print/picture.ts";
import { columnsFor, PAGE_WIDTH, printedSteps } from "../../../export/print/steps.ts";
import type { State } from "../../../state/state.ts";
import type { Piece, Tree } from "../../../text/tree.ts";
import { paragraphsOf, plainHtml } from "../plain-html.ts";
import type { Width } from "./labels.ts";

interface Picture {
  svg: string;
  alt: string;
  /** Its own size, in ems of the text. */
  width: number;
  height: number;
}

/** A picture, a paragraph of HTML, or a step, which has both. */
interface Item {
  picture?: Picture;
  html?: string;
  /** True for words that lead to a picture, so that no page may end after them. */
  keepsWithNext?: boolean;
}

export interface Printed {
  items: Item[];
  /** Only for steps: how many go side by side, and whether they may run on to another page. */
  columns?: number;
  isLong?: boolean;
  isWorksheet?: boolean;
}

const POINTS_PER_EM = 11;
/** In ems: a taller figure would leave too large a gap, if it went to the next page whole. */
const TALLEST_UNBROKEN = 36;
/** In ems: the usual height of a step's words. */
const WORDS_HEIGHT = 4;

const isPicture = (piece: Piece): boolean => typeof piece !== "string" && piece.tag === "svg";

function pictureOf(svg: Tree): Picture {
  const { width, height, "aria-label": alt } = svg.attributes;
  return {
    svg: toFileWithBackground(svg, "#ffffff"),
    alt: `${alt ?? ""}`,
    width: Number(width) / FIGURE_EM,
    height: Number(height) / FIGURE_EM,
  };
}

/** A worksheet's small table shares a paragraph with its number. */
function itemsOf(paragraph: Piece): Item[] {
  if (typeof paragraph === "string") return [{ html: plainHtml(paragraph) }];
  if (isPicture(paragraph)) return [{ picture: pictureOf(paragraph) }];
  if (!paragraph.children.some(isPicture)) return [{ html: plainHtml(paragraph) }];
  return paragraph.children
    .filter((child) => typeof child === "string" || child.tag !== "br")
    .flatMap(itemsOf);
}

function inEms({ amount, unit }: Width): number {
  if (unit === "%") return (amount / 100) * PAGE_WIDTH;
  return unit === "pt" ? amount / POINTS_PER_EM : amount;
}

export function printedOf(state: State, width: Width | undefined): Printed {
  const steps = printedSteps(state);
  if (!steps) {
    const all = printedBlocks(state).flatMap(paragraphsOf).flatMap(itemsOf);
    const lastPicture = all.findLastIndex(({ picture }) => picture);
    const items = all.map((item, index) => ({
      ...item,
      keepsWithNext: !item.picture && index < lastPicture,
    }));
    return { items, isWorksheet: state.settings.mode === "practice" };
  }
  const columns = columnsFor(steps, width && inEms(width));
  const items = steps.map(({ svg, words }) => ({ picture: pictureOf(svg), html: plainHtml(words) }));
  const rowHeight = Math.max(...items.map(({ picture }) => picture.height)) + WORDS_HEIGHT;
  return { items, columns, isLong: Math.ceil(steps.length / columns) * rowHeight > TALLEST_UNBROKEN };
}
