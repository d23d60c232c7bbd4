// What stands inside an element until the script runs: its picture, in the room that the live figure will take.

import { layOutFigure } from "../../drawing/layout/figure.ts";
import { roomOf } from "../../drawing/layout/figure-room.ts";
import { THEMES } from "../../drawing/views/theme.ts";
import { printedBlocks } from "../../export/print/blocks.ts";
import { captionOn } from "../../export/print/picture.ts";
import { readOnlyScreen } from "../../modes/index.ts";
import { isFigureScreen, type Screen } from "../../modes/mode.ts";
import type { State } from "../../state/state.ts";
import { sentence } from "../../text/markup.ts";
import { type Piece, toMarkup, withAttributes } from "../../text/tree.ts";
import type { Edit } from "./edits.ts";
import type { Figure } from "./elements.ts";
import { attribute, startTagOf } from "./html.ts";
import { paragraphsOf, plainHtml } from "./plain-html.ts";
import { staticSvg } from "./static-figure.ts";

/** Marks what has been put inside an element, so that a second run replaces it. */
const MARK = "data-picture";

/** How Google, Pagefind, MkDocs Material and Sphinx are told to pass over text. */
const UNINDEXED = 'data-nosnippet data-pagefind-ignore data-search-exclude class="no-search"';
const unindexed = (content: string): string =>
  `<span ${UNINDEXED} style="display:contents">${content}</span>`;

const waiting = (kind: string): string => `chocolate-grundy:not(:defined):has(>[${MARK}=${kind}])`;
const whileWaiting = (...rules: string[]): string =>
  `<style>@media(scripting:enabled){${rules.join("")}}</style>`;

/** The author's words are for a reader without scripts. For the others they would only flash, and move the page. */
const FIGURE_STYLE = whileWaiting(
  `${waiting("figure")}{display:block;visibility:hidden;line-height:0}`,
  `${waiting("figure")}>[${MARK}]~*{display:none}`,
);

/** The height that `.sizer`, in layout.css, gives the whole app. */
const APP_HEIGHT = "max(66.667%,min(80%,960000px - 100000%),min(42.5em,620000px - 100000%))";
const APP_STYLE = whileWaiting(
  `${waiting("app")}{display:flow-root}`,
  `${waiting("app")}::before{content:"";float:left;font-size:medium;padding-top:${APP_HEIGHT}}`,
);

/** Without scripts, no buttons will come. */
const NO_SPACER = unindexed(`<style>@media(scripting:none){[${MARK}] [data-spacer]{display:none}}</style>`);

/** Spans only, since the element may stand in a paragraph. */
const box = (style: string, content = ""): string => `<span style="display:block;${style}">${content}</span>`;
const paragraph = (content: Piece): string => box("margin:.5em 0", plainHtml(content));

function appHtml(state: State): string {
  // A lesson's or a table's first picture will do. An exercise needs all its questions.
  const content = state.settings.mode === "practice" ? printedBlocks(state) : [staticSvg(state)];
  const paragraphs = content.flatMap(paragraphsOf).map(paragraph).join("");
  return `<span ${MARK}="app" ${UNINDEXED}>${APP_STYLE}<noscript>${paragraphs}</noscript></span>`;
}

/** The present step's words, and for a reader without scripts the later steps' too. */
function wordsHtml(screen: Screen, height: string): string {
  const present = captionOn(screen).map((text) => plainHtml(sentence(text)));
  const laterSteps = (screen.step && screen.captions?.slice(screen.step.number)) || [];
  const later = laterSteps
    .flat()
    .filter(Boolean)
    .map((text) => paragraph(sentence(text)));
  const words = `${present.join("<br>")}<noscript>${later.join("")}</noscript>`;
  const spacer = `${NO_SPACER}<span data-spacer style="float:left;padding-top:${height}"></span>`;
  return box(
    "display:flow-root;flex:none",
    spacer + box("max-width:36em;margin:auto;padding-top:.5em", words),
  );
}

function figureHtml(state: State, screen: Screen): string {
  const room = roomOf(screen, layOutFigure(screen).size);
  const size = `width:${room.width};max-width:calc(100% - ${room.gutter});margin-right:${room.gutter};height:auto;min-height:0`;
  const style = `display:block;align-self:center;${size};font-family:inherit`;
  const picture = unindexed(FIGURE_STYLE + toMarkup(withAttributes(staticSvg(state), { style })));
  const words = screen.panel ? wordsHtml(screen, room.words) : "";
  const font = `font:max(1em,12px)/1.42 var(--grundy-font,${THEMES.page.font})`;
  const layout = "display:flex;flex-direction:column;justify-content:center;height:100%;visibility:visible";
  return `<span ${MARK}="figure" dir="ltr" style="${layout};${font}">${picture}${words}</span>`;
}

/** Puts the picture first in its element, or in the place of an earlier one. */
export function pictureEdit({ element, state }: Figure): Edit {
  const { endOffset } = startTagOf(element);
  const old = element.childNodes.find((child) => attribute(child, MARK) !== undefined)?.sourceCodeLocation;
  const screen = readOnlyScreen(state);
  return {
    from: old?.startOffset ?? endOffset,
    to: old?.endOffset ?? endOffset,
    text: isFigureScreen(screen) ? figureHtml(state, screen) : appHtml(state),
  };
}
