// The element's DOM. The canvases are made once and stay, whatever the mode.
import { html, nothing, type TemplateResult } from "lit-html";
import type { App } from "../app.ts";
import { MODES, type Name } from "../settings/schema.ts";
import { frame, views } from "../strings/interface.ts";
import { board } from "../strings/play.ts";
import { problems } from "../strings/problems.ts";
import { button, plain, tabs } from "./controls.ts";
import { cellId, gridRows } from "./grid.ts";
import { useKey } from "./keys.ts";

export function shell(app: App): TemplateResult {
  const { view, settings, share } = app;
  const { line } = view.scene;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const followsSystem = settings.theme === "auto" || matchMedia("(forced-colors: active)").matches;
  const dark = !app.printing && (followsSystem ? prefersDark : settings.theme === "dark");
  const mood = [dark && "dark", app.printing && "printing", view.sheet && "has-sheet"]
    .filter(Boolean)
    .join(" ");

  return html`<div class="outer ${mood}" lang="en"><div class="frame"><div class="app" @keydown=${(event: KeyboardEvent) => app.input.anyKey(event)}>
    <div class="app-focus" tabindex="-1" ?inert=${share.isOpen}>
      ${header(app)}${notices(app)}
      <div class="stage" data-layout=${view.layout} ?hidden=${!!view.sheet}>
        ${table(app)}${chocolate(app)}
        <div class="line"><div class="line-box" role="img" aria-label=${views.numberLine(line?.covered ?? 0)}><canvas class="numbers"></canvas><span class="outline chip-outline" hidden></span></div></div>
        <div class="panel" role="group" aria-label=${view.title}>${view.panel}</div>
        <div class="flights" aria-hidden="true"></div>
      </div>
      ${view.sheet ?? nothing}
    </div>
    ${share.isOpen ? share.render() : nothing}
    <p class="unseen" role="status">${plain(view.announcement)}</p>
  </div></div></div>`;
}

function header(app: App): TemplateResult | typeof nothing {
  const { mode } = app.settings;
  // A mode that the reader was put in is always there to go back to.
  const modes = MODES.filter((name) => app.allows(name) || name === mode || app.state.hasLeft(name));
  if (modes.length < 2 && !app.allows("share")) return nothing;
  return html`<div class="header">
    <strong>${frame.title}</strong>
    ${
      modes.length > 1
        ? tabs(
            frame.modes,
            modes,
            mode,
            (name) => frame.controls[name],
            (name) => app.open(name),
          )
        : nothing
    }
    ${app.allows("share") ? html`<button type="button" class="share" aria-haspopup="dialog" @click=${() => app.share.open()}>${frame.controls.share}</button>` : nothing}
  </div>`;
}

function notices(app: App): TemplateResult | typeof nothing {
  const messages = { ...app.view.messages, ...app.state.messages };
  const names = Object.keys(messages) as Name[];
  const dismiss = (): void => {
    app.state.dismiss(names);
    app.update();
  };
  if (names.length === 0) return nothing;
  return html`<div class="notices"><div role="alert">${names.map((name) => html`<p>${messages[name]}</p>`)}</div>${button(problems.dismiss, dismiss)}</div>`;
}

function table(app: App): TemplateResult {
  const { input } = app;
  const { scene } = app.view;
  const cursor = input.cursor ?? { y: 0, z: 0 };
  const { maxZ, largest } = scene.table;
  const focus = (event: FocusEvent): void => input.tableFocus(event);
  // The ramp's end would give a hidden value away.
  const keyed = scene.shading !== "cases" && !scene.hidden;
  return html`<div class="table">
    <div class="plot" role="grid" tabindex="0" aria-label=${views.table} aria-rowcount=${maxZ + 1} aria-colcount=${scene.table.width(maxZ)}
      aria-activedescendant=${cellId(cursor)} @focus=${focus} @blur=${focus}
      @keydown=${(event: KeyboardEvent) => useKey(event, (key) => input.tableKey(key))}>
      <canvas class="heatmap" aria-hidden="true"></canvas><canvas class="highlights" aria-hidden="true"></canvas>
      <span class="outline cell-outline" hidden></span>
      ${gridRows(scene, cursor)}
    </div>
    <div class="corner">
      <div class="legend" ?hidden=${!keyed}><span class="legend-name"></span><span>0<i class=${scene.shading}></i>${keyed ? largest : nothing}</span></div>
      <div class="zoom">
        ${button("−", () => input.zoom(0.5), { label: views.zoomOut })}${button("+", () => input.zoom(2), { label: views.zoomIn })}${button(views.fit, () => input.zoom("fit"))}
      </div>
    </div>
  </div>`;
}

/** Beside the table the chocolate is a picture. In a game it is a slider through the grooves. */
function chocolate(app: App): TemplateResult {
  const { input, pointed, view } = app;
  const { choices } = view.scene;
  const { caption } = view.scene.board(1);
  const playable = view.chooseLabel !== undefined;
  const ifPlayable = <Value>(value: Value): Value | typeof nothing => (playable ? value : nothing);
  const off = choices.length === 0;
  return html`<div class="chocolate">
    <div class="bar-box" role=${playable ? "slider" : "img"} tabindex=${ifPlayable(0)} aria-label=${playable ? board.label : caption}
      aria-valuemax=${ifPlayable(choices.length)} aria-valuenow=${ifPlayable(pointed ? choices.indexOf(pointed) + 1 : 0)} aria-valuetext=${ifPlayable(caption)}
      @keydown=${(event: KeyboardEvent) => useKey(event, (key) => input.boardKey(key))}><canvas class="bar"></canvas></div>
    <div class="under">
      <p class="bar-caption" aria-hidden="true"></p>
      ${ifPlayable(html`<div class="row">
        ${button("‹", () => input.pointAlong(-1), { label: board.previous, off })}${button("›", () => input.pointAlong(1), { label: board.next, off })}
        ${button(view.chooseLabel ?? "", () => input.boardKey("Enter"), { off: !pointed })}
      </div>`)}
    </div>
  </div>`;
}
