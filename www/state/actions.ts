// Everything that a reader can ask for, and what can come of it.

import type { Bar, Break, Position, Span } from "../engine/records.ts";
import type { Name, Settings, Texts } from "../settings/schema.ts";
import type { Problem } from "../settings/text.ts";
import type { Control, ModeName, Part } from "../settings/vocabulary.ts";
import type { Message } from "../text/say.ts";
import type { GrundyEvents } from "../types.ts";
import type { SetWork, Work } from "./work.ts";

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

/** A set's work as the browser keeps it. `savedAt` is in milliseconds since 1970. */
export interface Kept {
  key: string;
  savedAt: number;
  set: SetWork;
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
  /** The text that the clipboard refused, which then has to be shown. */
  uncopied?: string | undefined;
  /** Whether a download was made in a frame, which may have blocked it without a word. */
  isUnsure?: boolean;
  /** Stays until it is dismissed, as a word about saving must. */
  warning?: Message | undefined;
  sharing?: Sharing | undefined;
  /** Who keeps the answers when the tab closes. */
  keeper?: "browser" | "course" | undefined;
  /** Earlier work on one set, by anyone at this browser, which the student may take up. The latest comes first. */
  offered?: Kept[] | undefined;
  /** What the student has called themselves in the results. It is never saved. */
  name?: string | undefined;
}

export interface Download {
  name: string;
  type: string;
  make(): string | Uint8Array<ArrayBuffer> | HTMLCanvasElement;
}

/** What is asked of the browser, and changes no state by itself. */
export type Effect =
  | { type: "forget" }
  | { type: "print" }
  | { type: "copy"; text: string }
  | { type: "download"; file: Download };

export type Action =
  // In every mode. `write` sets a setting's text, even one that cannot be used as it is.
  | { type: "set"; settings: Partial<Settings>; passing?: Passing }
  | { type: "open"; mode: ModeName; settings?: Partial<Settings> }
  | { type: "show"; passing: Passing }
  | { type: "zoom"; zoom: Span | undefined }
  | { type: "dismiss"; names: Name[] }
  | { type: "write"; texts: Texts; passing?: Passing }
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
  | { type: "tick"; number: number }
  | { type: "resume"; set: SetWork }
  | { type: "finish" }
  | { type: "handIn" }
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
