// Everything that a reader can ask for, and what can come of it.

import type { Bar, Break, Position, Span } from "../engine/records.ts";
import type { Name, Settings, Texts } from "../settings/schema.ts";
import type { Problem } from "../settings/text.ts";
import type { Control, ModeName, Part } from "../settings/vocabulary.ts";
import type { Message } from "../text/say.ts";
import type { GrundyEvents } from "../types.ts";
import type { Work } from "./work.ts";

export type Format = "link" | "iframe" | "script" | "html" | "scorm" | "svg" | "png" | "csv" | "latex";

/** The share dialog, and what a teacher last chose in it. */
export interface Sharing {
  isOpen?: boolean;
  format?: Format;
  controls?: readonly Control[];
  /** With any, only a figure is shared. */
  parts?: readonly Part[];
  /** Homework has its own, since the other modes show its answers. */
  homeworkControls?: readonly Control[];
}

/** What is showing for the moment, and is neither linked to nor saved. */
export interface Passing {
  /** Whether a lesson is playing by itself. */
  auto?: boolean;
  /** Whether the list of lessons is showing. */
  isListing?: boolean;
  /** The zoom that an argument has put aside, until it is closed. */
  zoomBefore?: Span | undefined;
  /** The moves that Restart has just taken back. */
  restarted?: Position[] | undefined;
  /** What was last typed into a field and refused. */
  refused?: (Problem & { name: Name }) | undefined;
  /** A word about what has just happened. */
  notice?: Message | undefined;
  /** A teacher's screen, in place of the questions. */
  desk?: "worksheet" | "picker" | undefined;
  /** The strip that goes with each cell that a teacher picks. */
  pickedStrip?: number;
  withoutKey?: boolean;
  /** What the host has refused, or may have without a word, so that the content has to be shown. */
  blocked?: "copy" | "download" | undefined;
  /** Stays until it is dismissed, as a word about saving must. */
  warning?: Message | undefined;
  sharing?: Sharing | undefined;
}

export interface Download {
  name: string;
  type: string;
  make(): string | Uint8Array<ArrayBuffer> | HTMLCanvasElement;
}

/** What is asked of the browser, and changes no state by itself. */
export type Effect =
  { type: "print" } | { type: "copy"; text: string } | { type: "download"; file: Download };

export type Action =
  // In every mode.
  | { type: "set"; settings: Partial<Settings>; passing?: Passing }
  | { type: "open"; mode: ModeName; settings?: Partial<Settings> }
  | { type: "show"; passing: Passing }
  | { type: "zoom"; zoom: Span | undefined }
  | { type: "dismiss"; names: Name[] }
  | { type: "phrase"; texts: Texts }
  | { type: "effect"; effect: Effect }
  // From the picture. `jump` is an arrow key or a typed cell, and `sweep` a run of cells.
  | { type: "select"; bar: Bar; inexact?: boolean }
  | { type: "jump"; bar: Bar | undefined }
  | { type: "sweep"; from: Bar; to: Bar; adds?: boolean }
  | { type: "choose"; choice: Break }
  // Arguments. With no name, `step` leaves the argument.
  | { type: "step"; name: string | undefined; motionMs?: number; auto?: boolean }
  | { type: "retrace" }
  // Questions.
  | { type: "type"; text: string }
  | { type: "check"; none?: boolean }
  | { type: "reveal" }
  | { type: "concede" }
  | { type: "question"; index: number }
  | { type: "finish" }
  | { type: "restart" }
  // Games. `rewind` keeps that many moves.
  | { type: "hint" }
  | { type: "rewind"; moves: number }
  | { type: "undo" };

export const effect = (effect: Effect): Action => ({ type: "effect", effect });

export type Send = (action: Action) => void;

export type Report = {
  [Type in keyof GrundyEvents]: [Type, GrundyEvents[Type]["detail"]];
}[keyof GrundyEvents];

/** What a mode makes of an action. */
export interface Change {
  settings?: Partial<Settings>;
  work?: Partial<Work>;
  passing?: Passing;
  reports?: Report[];
  /** How long the change takes to show. */
  motionMs?: number | undefined;
}
