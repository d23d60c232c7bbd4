// What stands for a figure in HTML: inside its element until the script runs, or in its place for pandoc.

import { layOutFigure } from "../../drawing/layout/figure.ts";
import { roomOf } from "../../drawing/layout/figure-room.ts";
import { THEMES } from "../../drawing/views/theme.ts";
import { captionOn, printedBlocks } from "../../export/print/blocks.ts";
import { readOnlyScreen } from "../../modes/index.ts";
import type { State } from "../../state/state.ts";
import { sentence } from "../../text/markup.ts";
import { type Piece, type Tree, tagged, toFile, toMarkup, withAttributes } from "../../text/tree.ts";
import { staticSvg } from "./static-figure.ts";

/** Marks what has been put inside an element, so that a second run replaces it. */
export const MARK = "data-picture";

/** The author's words are for a reader without scripts. For the others they would only flash, and move the page. */
const UNTIL_DEFINED = `chocolate-grundy:not(:defined):has(>[${MARK}=figure])`;
const STYLE = `<style>@media(scripting:enabled){${UNTIL_DEFINED}{display:block;visibility:hidden;line-height:0}${UNTIL_DEFINED}>[${MARK}]~*{display:none}}</style>`;

/** Pandoc takes `var` for code, and our heading would join the document's contents. */
const PLAINER_TAGS: Record<string, string> = { var: "em", h2: "strong" };

/** For someone else's document, which has none of our styles. `picture` gives what stands for a drawing. */
function plainer(piece: Piece, picture: (svg: Tree) => Tree): Piece[] {
  if (typeof piece === "string") return [piece];
  const { tag } = piece;
  if (tag === "svg") return [picture(piece)];
  const children = piece.children.flatMap((child) => plainer(child, picture));
  return tag === "span" || tag === "p" ? children : [tagged(PLAINER_TAGS[tag] ?? tag, children)];
}

const onWhite = (svg: Tree): Tree =>
  withAttributes(svg, { style: "max-width:100%;height:auto;background:#fff" });

const htmlOf = (piece: Piece, picture = onWhite): string => plainer(piece, picture).map(toMarkup).join("");
const textHtml = (text: string): string => htmlOf(sentence(text));

/** A `div` only groups paragraphs, such as a picture and its captions. */
const paragraphsOf = (blocks: Tree[]): Piece[] =>
  blocks.flatMap((block) => (block.tag === "div" ? block.children : [block]));

/** Spans only, since the element may stand in a paragraph. */
const box = (style: string, content = ""): string => `<span style="display:block;${style}">${content}</span>`;
const paragraph = (content: Piece): string => box("margin:.5em 0", htmlOf(content));

export function staticHtml(state: State): string {
  const screen = readOnlyScreen(state);
  if (!screen.parts) {
    // A lesson's or a table's first picture will do. An exercise needs all its questions.
    const content = state.settings.mode === "practice" ? printedBlocks(state) : [staticSvg(state)];
    return `<span ${MARK}="app"><noscript>${paragraphsOf(content).map(paragraph).join("")}</noscript></span>`;
  }

  const room = roomOf(screen, layOutFigure(screen).size);
  const style = `display:block;align-self:center;width:${room.width};max-width:100%;height:auto;min-height:0;font-family:inherit`;
  const picture = toMarkup(withAttributes(staticSvg(state), { style }));
  const later = (screen.step && screen.captions?.slice(screen.step.number).flat().filter(Boolean)) || [];
  const captions = `${captionOn(screen).map(textHtml).join("<br>")}<noscript>${later.map((text) => paragraph(sentence(text))).join("")}</noscript>`;
  const spacer = box(`float:left;padding-top:${room.words}`);
  const words = screen.panel
    ? box(
        "display:flow-root;flex:none",
        spacer + box("max-width:36em;margin:auto;padding-top:.5em", captions),
      )
    : "";
  const font = `font:max(1em,12px)/1.42 var(--grundy-font,${THEMES.page.font})`;
  const layout = "display:flex;flex-direction:column;justify-content:center;height:100%;visibility:visible";
  return `<span ${MARK}="figure" style="${layout};${font}">${STYLE}${picture}${words}</span>`;
}

function image(svg: Tree): Tree {
  const file = Buffer.from(toFile(svg, { style: undefined })).toString("base64");
  const { width, "aria-label": alt } = svg.attributes;
  return tagged("img", [], { src: `data:image/svg+xml;base64,${file}`, width, alt });
}

export function printedHtml(state: State): string {
  const paragraphs = paragraphsOf(printedBlocks(state));
  return paragraphs.map((content) => `<p>${htmlOf(content, image)}</p>`).join("");
}
