// Everything that a reader can ask for, and what can come of it.

import type { Bar, Break, Span } from "../engine/records.ts";
import type { GrundyEvents } from "../types.ts";
import type { Name, Settings, Texts } from "./settings/schema.ts";
import type { ModeName } from "./settings/vocabulary.ts";
import type { Ui } from "./ui.ts";
import type { SetWork, Work } from "./work.ts";

export interface Download {
  name: string;
  type: string;
  make(): string | Uint8Array<ArrayBuffer> | HTMLCanvasElement;
}

/** What is asked of the browser. None of these changes the state by itself. */
export type Effect =
  { type: "print" } | { type: "copy"; text: string } | { type: "download"; file: Download };

export type Action =
  | Effect
  // In every mode. `show` can set a setting's text, even text that has to be refused.
  | ({ type: "set"; settings: Partial<Settings> } & Partial<Ui>)
  | ({ type: "show"; texts?: Texts } & Partial<Ui>)
  | { type: "open"; mode: ModeName; settings?: Partial<Settings> }
  | { type: "zoom"; zoom: Span | undefined }
  | { type: "dismiss"; names: Name[] }
  // From the picture. `jump` is an arrow key or a typed cell, and `sweep` a drag across cells.
  | { type: "select"; bar: Bar; inexact?: boolean }
  | { type: "jump"; bar: Bar | undefined }
  | { type: "sweep"; from: Bar; to: Bar; adds?: boolean }
  | { type: "choose"; choice: Break }
  // Arguments. With no name, `step` closes the argument.
  | ({ type: "step"; name: string | undefined } & Pick<Change, "lesson" | "motionMs">)
  | { type: "back" }
  // Questions. `afresh` is a new student, and `forget` clears all saved work.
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
  | { type: "reseed" }
  | { type: "afresh" }
  | { type: "forget" }
  // Games. `rewind` goes back to where a game was lost.
  | { type: "hint" }
  | { type: "rewind" }
  | { type: "undo" };

export type Send = (action: Action) => void;

/** A public event's name and detail. */
export type Report = {
  [Type in keyof GrundyEvents]: [Type, GrundyEvents[Type]["detail"]];
}[keyof GrundyEvents];

/** What a mode makes of an action: the fields to change in each part of the state. */
export interface Change extends Partial<Ui> {
  settings?: Partial<Settings>;
  work?: Partial<Work>;
  reports?: Report[];
  /** How long the change takes to show. */
  motionMs?: number | undefined;
}
