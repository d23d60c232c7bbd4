// Turns keys into actions, and keeps the keys that we use from the host page.

import { barAt, ORIGIN, showsCell } from "../../drawing/views/camera.ts";
import { optionAt } from "../../drawing/views/scene.ts";
import { clamp, middle } from "../../drawing/views/shapes.ts";
import { type Bar, sameChocolate } from "../../engine/records.ts";
import { rowWidth } from "../../engine/table.ts";
import { claimKey } from "../../modes/panel/keys.ts";
import type { InputContext } from "./context.ts";

const FAR = Number.MAX_SAFE_INTEGER;
const ARROWS: Record<string, Bar> = {
  ArrowLeft: { y: -1, z: 0 },
  ArrowRight: { y: 1, z: 0 },
  ArrowUp: { y: 0, z: -1 },
  ArrowDown: { y: 0, z: 1 },
  Home: { y: -FAR, z: 0 },
  End: { y: FAR, z: 0 },
};
export const ZOOM_STEP = 2;
/** A Page key goes along this share of the grooves. */
const PAGE_SHARE = 0.1;

export const isConfirmKey = (key: string): boolean => key === "Enter" || key === " ";

/** The cell that the keyboard and a screen reader are on. */
export const cursorOf = ({ screen, pointer }: Pick<InputContext, "screen" | "pointer">): Bar | undefined =>
  screen().cells === "jump" ? screen().scene.cell : (pointer().cursor ?? screen().scene.cell);

/** Where the keyboard starts when it is on no cell: at the top of the table, or in the middle of a zoom. */
export function firstInView({ panZoom }: InputContext): Bar {
  const { geometry } = panZoom;
  if (!geometry || showsCell(geometry, ORIGIN)) return ORIGIN;
  return barAt(geometry, middle(geometry.plot), Number.MAX_SAFE_INTEGER) ?? ORIGIN;
}

export const pointAtCell = ({ screen, point }: InputContext, cell: Bar): void =>
  point({ cell, cursor: cell, choice: optionAt(screen().scene, cell) });

export function handleTableKey(input: InputContext, key: string, shift: boolean): boolean {
  const { send, panZoom } = input;
  const { scene, cells } = input.screen();
  const arrow = ARROWS[key];
  const cursor = cursorOf(input);
  const { y, z } = cursor ?? firstInView(input);
  if (arrow) {
    const row = clamp(z + (cursor ? arrow.z : 0), 0, scene.table.maxZ);
    const to = { y: clamp(y + (cursor ? arrow.y : 0), 0, rowWidth(scene.table, row) - 1), z: row };
    if (cells === "jump") send({ type: "jump", bar: to, byArrow: true });
    else pointAtCell(input, to);
    if (cells === "mark" && shift) send({ type: "markRange", from: { y, z }, to, adds: true });
    panZoom.follow(to);
  } else if (key === "+" || key === "=") panZoom.zoom(ZOOM_STEP, cursor);
  else if (key === "-") panZoom.zoom(1 / ZOOM_STEP, cursor);
  else if (key === "0" && !input.screen().hasAnswerBox) panZoom.showWhole();
  else if (isConfirmKey(key) && cells) send({ type: "select", bar: { y, z } });
  else return false;
  return true;
}

/** Points at the next or the previous groove, going round at the ends. */
export function pointAtNextGroove(
  input: InputContext,
  by: number,
  choices = input.screen().scene.choices,
): void {
  const at = choices.findIndex((choice) => sameChocolate(choice, input.pointer().choice));
  const to = at < 0 && by < 0 ? choices.length + by : at + by;
  const index =
    Math.abs(by) === 1 ? (to + choices.length) % choices.length : clamp(to, 0, choices.length - 1);
  input.point({ choice: choices[index] });
}

export function handleChocolateKey(input: InputContext, key: string): boolean {
  const { scene, keys, cells, cutAction } = input.screen();
  const { choice } = input.pointer();
  const level = scene.choices.filter((choice) => choice.group === "left");
  const page = Math.max(2, Math.round(scene.choices.length * PAGE_SHARE));
  // In a lesson the Page keys step, for a presenter's remote.
  const pages = keys?.PageDown ? {} : { PageUp: page, PageDown: -page };
  const by = ({ ArrowLeft: -1, ArrowRight: 1, Home: -FAR, End: FAR, ...pages } as Record<string, number>)[
    key
  ];
  if (by) pointAtNextGroove(input, by);
  else if (key === "ArrowUp" || key === "ArrowDown")
    pointAtNextGroove(input, key === "ArrowUp" ? 1 : -1, level.length ? level : undefined);
  else if (!isConfirmKey(key)) return false;
  else if (choice && (cells || cutAction)) input.send({ type: "choose", choice });
  return true;
}

/** Handles every key pressed in the element, as it bubbles out. */
export function handleKey({ screen, send }: InputContext, event: KeyboardEvent, app: ParentNode): void {
  const target = event.target as Element;
  const inDialog = !!target.closest("dialog");
  const typing = inDialog || target.matches("input:not([type=checkbox], [type=range]), select, textarea");
  const native = target.matches("button, summary, a, input") && isConfirmKey(event.key);
  // A digit goes to the answer's box, wherever the keyboard is.
  const answers =
    !typing &&
    screen().hasAnswerBox &&
    /^\d$/.test(event.key) &&
    !event.ctrlKey &&
    !event.metaKey &&
    !event.altKey;
  if (answers) app.querySelector<HTMLElement>(".answer")?.focus();
  // A presenter's remote sends Page Up and Page Down. They step a lesson even from a text box or a menu.
  const clicker = event.key.startsWith("Page") && !inDialog;
  if ((!typing || clicker) && !native && !event.defaultPrevented) {
    claimKey(event, (key) => {
      const action = screen().keys?.[key];
      if (action && action !== "ignore") send(action);
      return !!action;
    });
  }
  // Hosts cannot see into the shadow root, and slide decks act even on a key whose default is prevented.
  if ((typing && !clicker) || native || answers || event.defaultPrevented) event.stopPropagation();
}
