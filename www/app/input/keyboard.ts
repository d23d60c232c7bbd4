// Turns keys into actions, and keeps the keys that we use from the host page.

import { barAt, ORIGIN, showsCell } from "../../drawing/views/camera.ts";
import { optionAt } from "../../drawing/views/scene.ts";
import { clamp, middle } from "../../drawing/views/shapes.ts";
import { type Bar, sameChocolate } from "../../engine/records.ts";
import { rowWidth } from "../../engine/table.ts";
import { useKey } from "../../modes/panel/keys.ts";
import type { Scope } from "./context.ts";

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

export const confirms = (key: string): boolean => key === "Enter" || key === " ";

/** The cell that the keyboard and a screen reader are on. */
export const cursorOf = ({ screen, pointer }: Pick<Scope, "screen" | "pointer">): Bar | undefined =>
  screen().cells === "jump" ? screen().scene.cell : (pointer().cursor ?? screen().scene.cell);

/** Where the keyboard starts when it is on no cell: at the top of the table, or in the middle of a zoom. */
export function firstInView({ lens }: Scope): Bar {
  const { geometry } = lens;
  if (!geometry || showsCell(geometry, ORIGIN)) return ORIGIN;
  return barAt(geometry, middle(geometry.plot), Number.MAX_SAFE_INTEGER) ?? ORIGIN;
}

export const pointAtCell = ({ screen, point }: Scope, cell: Bar): void =>
  point({ cell, cursor: cell, choice: optionAt(screen().scene, cell) });

export function tableKey(scope: Scope, key: string, shift: boolean): boolean {
  const { send, lens } = scope;
  const { scene, cells } = scope.screen();
  const arrow = ARROWS[key];
  const cursor = cursorOf(scope);
  const { y, z } = cursor ?? firstInView(scope);
  if (arrow) {
    const row = clamp(z + (cursor ? arrow.z : 0), 0, scene.table.maxZ);
    const to = { y: clamp(y + (cursor ? arrow.y : 0), 0, rowWidth(scene.table, row) - 1), z: row };
    if (cells === "jump") send({ type: "jump", bar: to });
    else pointAtCell(scope, to);
    if (cells === "mark" && shift) send({ type: "sweep", from: { y, z }, to, adds: true });
    lens.follow(to);
  } else if (key === "+" || key === "=") lens.zoom(ZOOM_STEP, cursor);
  else if (key === "-") lens.zoom(1 / ZOOM_STEP, cursor);
  else if (key === "0" && !scope.screen().typed) lens.showWhole();
  else if (confirms(key) && cells) send({ type: "select", bar: { y, z } });
  else return false;
  return true;
}

/** Points at the next or the previous groove, going round at the ends. */
export function pointAlong(scope: Scope, by: number, choices = scope.screen().scene.choices): void {
  const at = choices.findIndex((choice) => sameChocolate(choice, scope.pointer().choice));
  const to = at < 0 && by < 0 ? choices.length + by : at + by;
  const index =
    Math.abs(by) === 1 ? (to + choices.length) % choices.length : clamp(to, 0, choices.length - 1);
  scope.point({ choice: choices[index] });
}

export function boardKey(scope: Scope, key: string): boolean {
  const { scene, keys, cells, knife } = scope.screen();
  const { choice } = scope.pointer();
  const level = scene.choices.filter((choice) => choice.group === "left");
  const page = Math.max(2, Math.round(scene.choices.length * PAGE_SHARE));
  // A clicker goes on stepping a lesson.
  const pages = keys?.PageDown ? {} : { PageUp: page, PageDown: -page };
  const by = ({ ArrowLeft: -1, ArrowRight: 1, Home: -FAR, End: FAR, ...pages } as Record<string, number>)[
    key
  ];
  if (by) pointAlong(scope, by);
  else if (key === "ArrowUp" || key === "ArrowDown")
    pointAlong(scope, key === "ArrowUp" ? 1 : -1, level.length ? level : undefined);
  else if (!confirms(key)) return false;
  else if (choice && (cells || knife)) scope.send({ type: "choose", choice });
  return true;
}

/** Every key pressed inside the element passes through here, on its way out. */
export function anyKey({ screen, send }: Scope, event: KeyboardEvent, app: ParentNode): void {
  const target = event.target as Element;
  const inDialog = !!target.closest("dialog");
  const typing = inDialog || target.matches("input:not([type=checkbox], [type=range]), select, textarea");
  const native = target.matches("button, summary, a, input") && confirms(event.key);
  // A digit goes to the answer's box, wherever the keyboard is.
  const answers =
    !typing && screen().typed && /^\d$/.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey;
  if (answers) app.querySelector<HTMLElement>(".answer")?.focus();
  // A clicker's keys mean nothing to a text box or a menu.
  const clicker = event.key.startsWith("Page") && !inDialog;
  if ((!typing || clicker) && !native && !event.defaultPrevented) {
    useKey(event, (key) => {
      const action = screen().keys?.[key];
      if (action && action !== "ignore") send(action);
      return !!action;
    });
  }
  // Hosts cannot see into the shadow root, and slide decks act even on a key whose default is prevented.
  if ((typing && !clicker) || native || answers || event.defaultPrevented) event.stopPropagation();
}
