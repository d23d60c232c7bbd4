// Lays a screen out, as a figure or as the whole app. This is the one place that chooses between them.

import type { Scope } from "../input/scope.ts";
import type { Pictures } from "../layout/brief.ts";
import { layOutFigure } from "../layout/figure.ts";
import { type FigureRoom, roomOf } from "../layout/figure-room.ts";
import { layOut } from "../layout/layout.ts";
import { screenOf } from "../modes/index.ts";
import type { Context, Screen } from "../modes/mode.ts";
import { appShell } from "../shell/app-shell.ts";
import { figureShell } from "../shell/figure-shell.ts";
import { hasHeader } from "../shell/header.ts";
import type { Host } from "../shell/host.ts";
import type { State } from "../state/state.ts";
import type { Theme } from "../views/theme.ts";

export interface Wanted {
  state: State;
  authored: State;
  /** Puts a figure back as its author wrote it, if it has been changed. */
  reset?: (() => void) | undefined;
}

export interface Shown {
  context: Context;
  screen: Screen;
  layout: Pictures;
  theme: Theme;
  /** Makes the DOM's template. */
  shell(): unknown;
  /** The app has a ratio of device pixels for its canvases. A figure has its room, and the screen that decided it. */
  ratio?: number;
  figure?: { room: FigureRoom; authored: State; screen: Screen };
}

export function arrange(
  host: Host,
  scope: Scope,
  context: Context,
  screen: Screen,
  { state, authored, reset }: Wanted,
  before: Shown | undefined,
): Shown {
  const { settings, t } = context;
  if (screen.parts) {
    const known =
      before?.figure?.authored === authored && before.context.t === t ? before.figure.screen : undefined;
    const written = known ?? (state === authored ? screen : screenOf({ ...context, ...authored }));
    const first = written.parts ? written : screen;
    const viewing = { context, screen, scope, layout: layOutFigure(screen, first) };
    const room = roomOf(first, viewing.layout.size);
    const shell = (): unknown => figureShell(viewing, host, room, reset);
    return {
      ...viewing,
      shell,
      theme: host.figureTheme(settings.theme),
      figure: { room, authored, screen: first },
    };
  }

  const measured = (scrolls: boolean): Shown => {
    const { box, fontSize, theme, ratio } = host.measure(settings.theme, scrolls);
    const layout = layOut(box, fontSize, screen, hasHeader(context));
    // A scroll bar takes some of the width.
    if (!scrolls && layout.size.height > box.height) return measured(true);
    const shell = (): unknown => appShell({ context, screen, scope, layout }, host, theme);
    return { context, screen, layout, theme, ratio, shell };
  };
  if (settings.mode !== before?.context.settings.mode && host.frame.style.overflowY) host.frame.scrollTop = 0;
  return measured(false);
}
