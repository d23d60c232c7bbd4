// Lays a screen out, as a figure or as the whole app. This is the one place that chooses between them.

import { layOutFigure } from "../drawing/layout/figure.ts";
import { type FigureRoom, roomOf } from "../drawing/layout/figure-room.ts";
import { layOut } from "../drawing/layout/layout.ts";
import type { Theme } from "../drawing/views/theme.ts";
import { readOnlyScreen } from "../modes/index.ts";
import { type Context, isFigureScreen, type Screen } from "../modes/mode.ts";
import type { InputContext } from "./input/context.ts";
import { appShell } from "./shell/app-shell.ts";
import type { ShellContext } from "./shell/boxes.ts";
import { figureShell } from "./shell/figure-shell.ts";
import { hasHeader } from "./shell/header.ts";
import type { Host } from "./shell/host.ts";

/** A screen with its layout, ready to render. */
export interface Arranged extends ShellContext {
  theme: Theme;
  /** Makes the lit-html template. */
  template(): unknown;
  /** For the app: device pixels to a CSS pixel, for its canvases. */
  ratio?: number;
  /** For a figure: the room that it takes in the page. */
  room?: FigureRoom;
}

/** The screen as the author wrote it, which decides a figure's size. */
function authoredScreen({ settings, work, authored }: Context, screen: Screen): Screen {
  if (settings === authored.settings && work === authored.work) return screen;
  const written = readOnlyScreen(authored);
  return written.parts ? written : screen;
}

function arrangeFigure(host: Host, input: InputContext, context: Context, screen: Screen): Arranged {
  const authored = authoredScreen(context, screen);
  const shellContext = { context, screen, input, layout: layOutFigure(screen, authored) };
  const room = roomOf(authored, shellContext.layout.size);
  const theme = host.figureTheme(context.settings.theme);
  return { ...shellContext, theme, room, template: () => figureShell(shellContext, host, room) };
}

function arrangeApp(
  host: Host,
  input: InputContext,
  context: Context,
  screen: Screen,
  scrolls = false,
): Arranged {
  const { box, fontSize, theme, ratio } = host.measure(context.settings.theme, scrolls);
  const layout = layOut(box, fontSize, screen, hasHeader(context));
  // A layout that is taller than its box needs a scroll bar, which takes some of the width.
  if (!scrolls && layout.size.height > box.height) return arrangeApp(host, input, context, screen, true);
  const shellContext = { context, screen, input, layout };
  return { ...shellContext, theme, ratio, template: () => appShell(shellContext, host, theme) };
}

export const arrange = (host: Host, input: InputContext, context: Context, screen: Screen): Arranged =>
  isFigureScreen(screen)
    ? arrangeFigure(host, input, context, screen)
    : arrangeApp(host, input, context, screen);
