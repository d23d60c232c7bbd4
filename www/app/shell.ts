// The element's DOM, each part in its rectangle. The canvases are made once and stay, whatever the mode.
import { html, nothing, type TemplateResult } from "lit-html";
import { sameChocolate, valuesOf } from "../engine/records.ts";
import { lastCell } from "../engine/table.ts";
import {
  anyKey,
  boardKey,
  cursorOf,
  pointAlong,
  pointAtCell,
  tableKey,
  ZOOM_STEP,
} from "../input/keyboard.ts";
import type { Scope } from "../input/scope.ts";
import { ALL_TOOLS, type Layout } from "../layout/brief.ts";
import { NARROW } from "../layout/tall.ts";
import type { Context, Screen } from "../modes/mode.ts";
import { button } from "../parts/controls.ts";
import { useKey } from "../parts/keys.ts";
import { words } from "../parts/words.ts";
import { plain } from "../text/say.ts";
import { runsOf } from "../text/sets.ts";
import { numeralSize, showsWhole } from "../views/camera.ts";
import { captionOf } from "../views/caption.ts";
import { blockOf } from "../views/heatmap.ts";
import { stillAt } from "../views/motion.ts";
import { hasRamp, legendName } from "../views/plate.ts";
import { SHADINGS } from "../views/shadings.ts";
import { type Rect, rect } from "../views/shapes.ts";
import { cellId, gridRows } from "./grid.ts";
import { slabArea } from "./stage.ts";

/** In ems: a header with room for its tabs at full size, one with room for its title too, and a height for generous spacing. */
const ROOMY = { tabs: 23.5, header: 50, column: 33 };

export interface Shell {
  context: Context;
  screen: Screen;
  layout: Layout;
  scope: Scope;
  header: unknown;
  notices: unknown;
  /** In place of the picture and the panel. */
  sheet: unknown;
  dialog: unknown;
}

const at = (area: Rect | undefined): string =>
  area?.height
    ? `left:${area.x}px;top:${area.y}px;width:${area.width}px;height:${area.height}px`
    : "display:none";

const noteScroll = (event: Event): void => (event.target as Element).classList.add("scrolled");

export function shell(parts: Shell): TemplateResult {
  const { context, screen, layout, scope, sheet, dialog } = parts;
  const { size, text, panel } = layout;
  const header = sheet ? { ...layout.header, x: 0, width: size.width } : layout.header;
  const classes = [
    size.width < NARROW * text && "narrow",
    header.width >= ROOMY.header * text && "broad",
    header.width < ROOMY.tabs * text && "tight",
    size.height >= ROOMY.column * text && panel.x > 0 && "roomy",
  ];
  const { line } = screen.scene;
  const taken = line && runsOf(valuesOf(line.placed)).join("; ");

  return html`<div class="app ${classes.filter(Boolean).join(" ")}" lang=${context.t.lang} .style=${`width:${size.width}px;height:${size.height}px;font-size:${text}px`}
    @keydown=${(event: KeyboardEvent) => anyKey(scope, event)}>
    <div class="app-focus" tabindex="-1" ?inert=${!!dialog}>
      <div class="header" .style=${at(header)}>${parts.header}</div>
      <div class="stage" ?hidden=${!!sheet}>
        ${table(parts)}${overTable(parts)}${chocolate(parts)}
        <div class="line-box" .style=${at(line && layout.line)} role="img" aria-label=${taken ? context.t("line.spoken", { values: taken }) : context.t("line.spoken.empty")}>
          <canvas class="numbers" width="0" height="0"></canvas><span class="outline chip-outline"></span>
        </div>
        <div class="panel" .style=${at(panel)} role="group" tabindex="0" aria-label=${screen.title} @scroll=${noteScroll}>${sheet ? nothing : [parts.notices, screen.panel]}</div>
        <div class="foot" .style=${at(layout.foot)}>${screen.foot}</div>
        <div class="flights" aria-hidden="true"></div>
      </div>
      ${sheet && html`<div class="sheet" .style=${at(rect(0, header.height, size.width, size.height - header.height))}>${parts.notices}${sheet}</div>`}
    </div>
    ${dialog}
    <p class="unseen" role="status" .textContent=${plain(screen.spoken.join(" "))}></p>
  </div>`;
}

function table({ context: { t }, screen: { scene, cells }, layout, scope }: Shell): TemplateResult {
  const cursor = cursorOf(scope) ?? { y: 0, z: 0 };
  const last = lastCell(scene.table);
  // Where the arrow keys do not select, the cursor shows while the keyboard is in the table.
  const tabbed = (event: KeyboardEvent): unknown =>
    event.key === "Tab" && cells !== "jump" && pointAtCell(scope, cursor);
  return html`<div class="plot ${cells ? "picks" : ""}" .style=${at(layout.table)} role="grid" tabindex="0" aria-label=${t("table.label")}
    aria-rowcount=${last.z + 1} aria-colcount=${last.y + 1} aria-activedescendant=${cellId(cursor)}
    @keyup=${tabbed} @blur=${() => scope.point({ cursor: scope.pointer().cursor })}
    @keydown=${(event: KeyboardEvent) => useKey(event, (key) => tableKey(scope, key, event.shiftKey))}>
    <div class="slide" aria-hidden="true">
      <canvas class="heatmap" width="0" height="0"></canvas><canvas class="highlights" width="0" height="0"></canvas>
      <span class="outline cell-outline"><span class="loupe" translate="no"></span></span>
    </div>
    ${gridRows(t, scene, cursor)}
  </div>`;
}

/** The camera's buttons and the legend. */
function overTable({ context, screen, layout, scope: { lens } }: Shell): TemplateResult | undefined {
  const { t, send, settings } = context;
  const { scene, zoom, cells } = screen;
  const { geometry } = layout;
  if (!geometry) return undefined;
  const whole = showsWhole(geometry);
  const small = numeralSize(geometry, 2) < geometry.numeral;
  const fiddly = cells === "mark" && geometry.camera.height < 2 * geometry.numeral;
  // Where all three buttons would cover cells, marking gets the two that zoom, and reading gets the other.
  const zooms = zoom || fiddly || (small && (whole || (layout.tools?.width ?? 0) >= ALL_TOOLS * layout.text));
  const framing = whole
    ? zoom && scene.cell && button(t("table.argument"), () => send({ type: "zoom", zoom: undefined }))
    : (zoom || !fiddly) && button(t("table.whole"), lens.showWhole);

  const block = blockOf(geometry.camera, scene.shading);
  const sheets = SHADINGS[scene.shading].isSheet;
  const averages = block.columns * block.rows > 1;
  const sheetButton = (name: "even" | "odd"): TemplateResult =>
    button(
      t(`view.${name}`),
      () => send({ type: "set", settings: { view: settings.view === name ? "values" : name } }),
      { pressed: settings.view === name },
    );
  const keyed = hasRamp(scene) && (scene.shading !== "quiet" || (averages && cells === "jump"));
  return html`<div class="tools" .style=${at(layout.tools)}>${framing || nothing}
      ${zooms ? [button("−", () => lens.zoom(1 / ZOOM_STEP), { label: t("table.zoomOut"), off: whole }), button("+", () => lens.zoom(ZOOM_STEP), { label: t("table.zoomIn") })] : nothing}
    </div>
    ${
      keyed && layout.legend
        ? html`<div class="legend ${layout.legend === layout.line ? "in-band" : ""}" .style=${at(layout.legend)}>
          <span ${words(legendName(t, scene, block))}></span>
          <span translate="no"><span>0</span><i class=${scene.shading}></i><span .textContent=${scene.table.largest}></span></span>
          ${(averages || sheets) && cells === "jump" ? html`<span class="tabs">${sheetButton("even")}${sheetButton("odd")}</span>` : nothing}
        </div>`
        : nothing
    }`;
}

/** With cuts to choose from, the chocolate is a slider through its grooves. */
function chocolate({ context: { t }, screen: { scene, knife }, layout, scope }: Shell): TemplateResult {
  const { choices, board } = scene;
  const { choice } = scope.pointer();
  const caption = captionOf(t, scene, stillAt(scene, 1, { choice }));
  const slides = !!knife || choices.length > 0;
  const ifSlider = <Value>(value: Value): Value | typeof nothing => (slides ? value : nothing);
  const area = slabArea(layout);
  const outer = layout.board ?? layout.inset;
  const isMarked = knife?.label === "mark" && board.picked?.some((move) => sameChocolate(move, choice));
  const off = choices.length === 0;
  return html`<div class="bar-box ${knife ? "picks" : ""}" .style=${at(area)} role=${slides ? "slider" : "img"} tabindex=${ifSlider(0)} aria-label=${slides ? t("board.label") : caption}
      aria-valuemax=${ifSlider(choices.length)} aria-valuenow=${ifSlider(choices.findIndex((other) => sameChocolate(other, choice)) + 1)}
      aria-valuetext=${ifSlider(isMarked ? `${caption}, ${t("mark.picked")}` : caption)}
      @keydown=${(event: KeyboardEvent) => useKey(event, (key) => boardKey(scope, key))}><canvas class="bar" width="0" height="0"></canvas></div>
    <p class="bar-caption" aria-hidden="true" .style=${at(area && outer && { ...area, y: area.y + area.height, height: outer.height - area.height })}></p>
    <div class="knife" .style=${at(layout.knife)}>
      <p class="knife-caption" aria-hidden="true"></p>
      ${
        knife &&
        html`${button("‹", () => pointAlong(scope, -1), { label: t("board.previous"), off })}${button("›", () => pointAlong(scope, 1), { label: t("board.next"), off })}
        ${button(t(isMarked ? "board.unmark" : `board.${knife.label}`), () => boardKey(scope, "Enter"), { off: !choice })}`
      }
    </div>`;
}
