// Short-lived state of the interface, such as messages and open dialogs. A link does not carry it.

import type { Message } from "../text/say.ts";
import type { Name } from "./settings/schema.ts";
import type { Problem, Problems } from "./settings/text.ts";
import type { Control, Part } from "./settings/vocabulary.ts";
import type { Copy } from "./work.ts";

export interface Messages {
  /** What has just happened, such as "Copied". The reader's next action clears it. */
  notice?: Message | undefined;
  /** Stays until it is dismissed, such as "This browser cannot save your work". */
  warning?: Message | undefined;
  /** What was last typed into a field and refused. */
  refused?: (Problem & { name: Name }) | undefined;
  /** The author's settings that have no effect, and the first name that was misspelt or repeated. */
  unused?: Problems | undefined;
  fault?: Message | undefined;
  /** Text that the clipboard refused, which is then shown to be copied by hand. */
  uncopied?: string | undefined;
}

export interface LessonUi {
  isPlaying?: boolean | undefined;
  /** True while the list of lessons is showing. */
  isListing?: boolean | undefined;
}

export interface ExploreUi {
  /** True if an arrow key chose the selected cell. A run of arrow keys is one step for Back. */
  isArrowing?: boolean;
}

export interface PracticeUi {
  /** A teacher's screen, in place of the questions. */
  teacherView?: "worksheet" | "picker" | undefined;
  /** The strip that goes with each cell that a teacher picks. */
  pickedStrip?: number;
  /** The list of questions that a teacher is typing. Any other action applies it. */
  typedQuestions?: string | undefined;
  /** True while the student is asked whether to clear all saved work. */
  isClearing?: boolean;
  /** The name typed on the results, and the id of the work that it was typed for. It is never saved. */
  signature?: { name: string; id: number | undefined } | undefined;
}

export type Format = "link" | "iframe" | "script" | "html" | "scorm" | "svg" | "png" | "csv" | "latex";

/** The share dialog, and what a teacher last chose in it. */
export interface ShareUi {
  isOpen?: boolean;
  format?: Format;
  controls?: readonly Control[];
  /** With any, only a figure is shared. */
  parts?: readonly Part[];
  /** Homework has its own, since the other modes show its answers. */
  homeworkControls?: readonly Control[];
  /** True after a download from a frame, which may have blocked it silently. */
  mayBeBlocked?: boolean;
}

export interface SavingUi {
  /** Where the answers are saved for after the tab closes. */
  savedBy?: "browser" | "course" | undefined;
  /** The saved work of everyone else who has used this browser, the latest first. */
  copies?: Copy[];
  /** True while the course lacks the latest work. */
  isBehind?: boolean;
  /** The set and the round that the course marks. Any other is practice. */
  graded?: { key: string; round: number };
  /** True once the course's session is over, when only a message is shown. */
  hasEnded?: boolean;
}

export interface Ui {
  messages: Messages;
  lesson: LessonUi;
  explore: ExploreUi;
  practice: PracticeUi;
  share: ShareUi;
  saving: SavingUi;
}

export const NO_UI: Ui = { messages: {}, lesson: {}, explore: {}, practice: {}, share: {}, saving: {} };

/** Closes the messages and lists of one screen, when the reader goes to another. */
export const CLOSE_TRANSIENT: Partial<Ui> = {
  messages: {
    notice: undefined,
    refused: undefined,
    unused: undefined,
    fault: undefined,
    uncopied: undefined,
  },
  lesson: { isPlaying: false, isListing: false },
  explore: { isArrowing: false },
  practice: { teacherView: undefined, isClearing: false },
};
