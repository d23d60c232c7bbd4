// Lays a screen out, as a figure or as the whole app. This is the one place that chooses between them.

import type { Scope } from "../input/scope.ts";
import { layOutFigure } from "../layout/figure.ts";
import { type FigureRoom, roomOf } from "../layout/figure-room.ts";
import { layOut } from "../layout/layout.ts";
import { stillScreen } from "../modes/index.ts";
import type { Context, Screen } from "../modes/mode.ts";
import { appShell } from "../shell/app-shell.ts";
import type { Viewing } from "../shell/boxes.ts";
import { figureShell } from "../shell/figure-shell.ts";
import { hasHeader } from "../shell/header.ts";
import type { Host } from "../shell/host.ts";
import type { Theme } from "../views/theme.ts";

export interface Shown extends Viewing {
  theme: Theme;
  /** Makes the DOM's template. */
  shell(): unknown;
  /** The app has a ratio of device pixels for its canvases. A figure has its room, and the screen that decided it. */
  ratio?: number;
  figure?: { room: FigureRoom; authored: Screen };
}

/** A figure's screen as its author wrote it. That is worked out again only for new attributes or a new language. */
function authoredScreen({ authored, settings, work, t }: Context, screen: Screen, before?: Shown): Screen {
  if (before?.figure && before.context.authored === authored && before.context.t === t)
    return before.figure.authored;
  const written = settings === authored.settings && work === authored.work ? screen : stillScreen(authored);
  return written.parts ? written : screen;
}

export function arrange(host: Host, scope: Scope, context: Context, screen: Screen, before?: Shown): Shown {
  const { settings } = context;
  if (screen.parts) {
    const authored = authoredScreen(context, screen, before);
    const viewing = { context, screen, scope, layout: layOutFigure(screen, authored) };
    const room = roomOf(authored, viewing.layout.size);
    const shell = (): unknown => figureShell(viewing, host, room);
    return { ...viewing, shell, theme: host.figureTheme(settings.theme), figure: { room, authored } };
  }

  const measured = (scrolls: boolean): Shown => {
    const { box, fontSize, theme, ratio } = host.measure(settings.theme, scrolls);
    const layout = layOut(box, fontSize, screen, hasHeader(context));
    // A scroll bar takes some of the width.
    if (!scrolls && layout.size.height > box.height) return measured(true);
    const viewing = { context, screen, scope, layout };
    return { ...viewing, theme, ratio, shell: () => appShell(viewing, host, theme) };
  };
  if (settings.mode !== before?.context.settings.mode && host.frame.style.overflowY) host.frame.scrollTop = 0;
  return measured(false);
}
