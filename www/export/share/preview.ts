// Shows what Figure only, or a picture's file, will give.

import { html, nothing } from "lit-html";
import { readOnlyScreen } from "../../modes/index.ts";
import { isFigureScreen } from "../../modes/mode.ts";
import { blocks } from "../../modes/panel/words.ts";
import { difference } from "../../state/settings/text.ts";
import { stateOf } from "../../state/state.ts";
import { sentence } from "../../text/markup.ts";
import { captionOn, drawingOf, figureBackground, svgOf } from "../print/picture.ts";
import { type ExportRequest, themeOf } from "./formats.ts";

/** A file has the screen as it is. A live figure opens from its settings alone, and may have words too. */
export function preview(request: ExportRequest, isFile: boolean): unknown {
  const { t, settings } = request;
  if (!isFile && !settings.show.length) return nothing;
  const screen = isFile ? request.screen : readOnlyScreen(stateOf({ texts: difference(settings) }));
  const theme = themeOf({ ...request, screen });
  const words = isFile ? [] : captionOn(screen).slice(0, 1);
  const background = isFigureScreen(screen) ? figureBackground(theme) : theme.background;
  return html`<div class="preview" role="group" aria-label=${t("share.preview")} .style=${`background:${background};color:${theme.ink}`}>
    ${blocks([svgOf(drawingOf(t, screen), theme), ...words.map((text) => sentence(text))])}
  </div>`;
}
