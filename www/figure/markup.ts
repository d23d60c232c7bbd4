// What stands for a figure in HTML: inside its element until the script runs, or in its place for pandoc.

import { layOutFigure } from "../layout/figure.ts";
import { roomOf } from "../layout/figure-room.ts";
import { stillScreen } from "../modes/index.ts";
import { captionOn, paperOf } from "../paper/paper.ts";
import type { Block } from "../parts/blocks.ts";
import type { State } from "../state/state.ts";
import { type Piece, piecesOf } from "../text/markup.ts";
import { escaped, type Tree, toFile, toMarkup, withAttributes } from "../text/tree.ts";
import { THEMES } from "../views/theme.ts";
import { pictureOf } from "./still.ts";

/** Marks what has been put inside an element, so that a second run replaces it. */
export const MARK = "data-picture";

/** The author's words are for a reader without scripts. For the others they would only flash, and move the page. */
const UNTIL_DEFINED = `chocolate-grundy:not(:defined):has(>[${MARK}=figure])`;
const STYLE = `<style>@media(scripting:enabled){${UNTIL_DEFINED}{display:block;visibility:hidden;line-height:0}${UNTIL_DEFINED}>[${MARK}]~*{display:none}}</style>`;

const pieceHtml = (piece: Piece): string => {
  if (typeof piece === "string") return escaped(piece);
  const content = piece.children.map(pieceHtml).join("");
  const tag = piece.tag === "var" ? "em" : piece.tag;
  return tag === "span" ? content : `<${tag}>${content}</${tag}>`;
};

const textHtml = (text: string): string => piecesOf(text).map(pieceHtml).join("");

/** The content of each paragraph. */
function paragraphsOf(block: Block, picture: (svg: Tree, scale: number) => string): string[] {
  switch (block.kind) {
    case "heading":
      return [`<strong>${textHtml(block.text)}</strong>`];
    case "text":
      return [textHtml(block.text)];
    case "list": {
      const count = (index: number): string =>
        block.counter === "A" ? String.fromCharCode(65 + index) : `${index + 1}`;
      return block.lines.map((line, index) => `${count(index)}. ${textHtml(line)}`);
    }
    case "picture": {
      const label = block.label ? `${textHtml(block.label)}<br>` : "";
      const drawn = block.svg.attributes.height ? [label + picture(block.svg, block.scale ?? 1)] : [];
      return [...drawn, ...(block.caption ?? []).map(textHtml)];
    }
  }
}

/** Spans only, since the element may stand in a paragraph. */
const box = (style: string, content = ""): string => `<span style="display:block;${style}">${content}</span>`;
const spaced = (paragraphs: string[]): string =>
  paragraphs.map((content) => box("margin:.5em 0", content)).join("");

export function stillHtml(state: State): string {
  const screen = stillScreen(state);
  if (!screen.parts) {
    const onWhite = (svg: Tree): string =>
      toMarkup(withAttributes(svg, { style: "max-width:100%;height:auto;background:#fff" }));
    // A lesson's or a table's first picture will do. An exercise needs all its questions.
    const paragraphs =
      state.settings.mode === "practice"
        ? paperOf(state).flatMap((block) => paragraphsOf(block, onWhite))
        : [onWhite(pictureOf(state))];
    return `<span ${MARK}="app"><noscript>${spaced(paragraphs)}</noscript></span>`;
  }

  const room = roomOf(screen, layOutFigure(screen).size);
  const style = `display:block;align-self:center;width:${room.width};max-width:100%;height:auto;min-height:0;font-family:inherit`;
  const picture = toMarkup(withAttributes(pictureOf(state), { style }));
  const later = (screen.step && screen.captions?.slice(screen.step.number).flat().filter(Boolean)) || [];
  const captions = `${captionOn(screen).map(textHtml).join("<br>")}<noscript>${spaced(later.map(textHtml))}</noscript>`;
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

export function paperHtml(state: State): string {
  const image = (svg: Tree, scale: number): string => {
    const file = Buffer.from(toFile(svg, { style: undefined })).toString("base64");
    const alt = escaped(`${svg.attributes["aria-label"] ?? ""}`);
    return `<img src="data:image/svg+xml;base64,${file}" width="${Math.round(Number(svg.attributes.width) * scale)}" alt="${alt}">`;
  };
  return paperOf(state)
    .flatMap((block) => paragraphsOf(block, image).map((content) => `<p>${content}</p>`))
    .join("");
}
