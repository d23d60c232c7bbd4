// Actions, which are what a reader asks for, and the changes that they lead to.

import type { Bar, Choice, Span } from "../engine/records.ts";
import type { GrundyEvents } from "../types.ts";
import type { Name, Settings } from "./settings/schema.ts";
import type { ModeName } from "./settings/vocabulary.ts";
import type { Ui } from "./ui.ts";
import type { Copy, Work } from "./work.ts";

export interface Download {
  name: string;
  type: string;
  make(): string | Uint8Array<ArrayBuffer> | HTMLCanvasElement;
}

/** An action that the browser carries out. It does not change the state. */
export type Effect =
  { type: "print" } | { type: "copy"; text: string } | { type: "download"; file: Download };

export type Action =
  | Effect
  // In every mode. `set` changes settings, and `show` only what is displayed.
  | ({ type: "set"; settings: Partial<Settings> } & Partial<Ui>)
  | ({ type: "show" } & Partial<Ui>)
  | { type: "open"; mode: ModeName; settings?: Partial<Settings> }
  | { type: "zoom"; zoom: Span | undefined }
  | { type: "dismiss"; names: Name[] }
  // From the picture. `select` is a click, `jump` an arrow key or a typed cell, `markRange` a drag, and `choose` a
  // groove.
  | { type: "select"; bar: Bar; inexact?: boolean }
  | { type: "jump"; bar: Bar | undefined; byArrow?: boolean }
  | { type: "markRange"; from: Bar; to: Bar; adds?: boolean }
  | { type: "choose"; choice: Choice }
  // Steps of a lesson or of a cell's argument. With no name, `step` closes the argument. `back` returns to the last
  // cell.
  | ({ type: "step"; name: string | undefined } & Pick<Change, "lesson" | "motionMs">)
  | { type: "back" }
  // Questions.
  | { type: "type"; text: string }
  | { type: "check"; none?: boolean }
  | { type: "reveal" }
  | { type: "concede" }
  | { type: "question"; index: number }
  | { type: "tick"; number: number }
  | { type: "finish" }
  | { type: "handIn" }
  | { type: "restart" }
  | { type: "reseed" }
  | { type: "toggleKey" }
  // Saved work. `resume` and `afresh` answer the offer of it. `handOver` is the next student, who may have a saved copy.
  | { type: "resume"; copy: Copy }
  | { type: "afresh" }
  | { type: "handOver"; copy?: Copy }
  | { type: "forget" }
  // Games. `rewind` goes back to where a game was lost.
  | { type: "hint" }
  | { type: "rewind" }
  | { type: "undo" };

export type Send = (action: Action) => void;

/** A public event's name and detail. */
export type PublicEvent = {
  [Type in keyof GrundyEvents]: [Type, GrundyEvents[Type]["detail"]];
}[keyof GrundyEvents];

/** The result of an action: the fields to change in each part of the state. */
export interface Change extends Partial<Ui> {
  settings?: Partial<Settings>;
  work?: Partial<Work>;
  events?: PublicEvent[];
  /** The length of its animation. */
  motionMs?: number | undefined;
}
