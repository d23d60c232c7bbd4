// Lays a screen out, as a figure or as the whole app. This is the one place that chooses between them.

import { layOutFigure } from "../drawing/layout/figure.ts";
import { type FigureRoom, roomOf } from "../drawing/layout/figure-room.ts";
import { layOut } from "../drawing/layout/layout.ts";
import type { Theme } from "../drawing/views/theme.ts";
import { stillScreen } from "../modes/index.ts";
import type { Context, Screen } from "../modes/mode.ts";
import type { Scope } from "./input/context.ts";
import { appShell } from "./shell/app-shell.ts";
import type { Viewing } from "./shell/boxes.ts";
import { figureShell } from "./shell/figure-shell.ts";
import { hasHeader } from "./shell/header.ts";
import type { Host } from "./shell/host.ts";

export interface Shown extends Viewing {
  theme: Theme;
  /** Makes the DOM's template. */
  shell(): unknown;
  /** The app has a ratio of device pixels for its canvases. A figure has its room in the page. */
  ratio?: number;
  room?: FigureRoom;
}

export function arrange(host: Host, scope: Scope, context: Context, screen: Screen, before?: Shown): Shown {
  const { settings } = context;
  if (screen.parts) {
    const isAsWritten = settings === context.authored.settings && context.work === context.authored.work;
    const written = isAsWritten ? screen : stillScreen(context.authored);
    const authored = written.parts ? written : screen;
    const viewing = { context, screen, scope, layout: layOutFigure(screen, authored) };
    const room = roomOf(authored, viewing.layout.size);
    const shell = (): unknown => figureShell(viewing, host, room);
    return { ...viewing, shell, theme: host.figureTheme(settings.theme), room };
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
