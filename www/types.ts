/** The events of `<chocolate-grundy>`. All bubble. */
export interface GrundyEvents {
  /** The reader selected a cell in explore. */
  "grundy-select": CustomEvent<{ y: number; z: number; value: number }>;
  /** The reader went to another step. `number` counts from 1, and `example` is null for a cell's own argument. */
  "grundy-step": CustomEvent<{ example: string | null; step: string; number: number; total: number }>;
  /** The reader answered a practice question. `question` counts from 1. */
  "grundy-answer": CustomEvent<{
    exercise: "options" | "value" | "fill" | "moves";
    seed: number;
    question: number;
    correct: boolean;
    /** The number given; or the cells, or the positions of the moves, that were marked. */
    answer: number | { x?: number; y: number; z: number }[];
    /** Only for a wrong answer. */
    mistake?:
      | "taken"
      | "not-smallest"
      | "largest-plus-one"
      | "not-smaller"
      | "two-cuts"
      | "missed-cut"
      | "losing-move"
      | "missed-move";
  }>;
  /** The reader finished a set of questions. `score` is the number that were right first time. */
  "grundy-complete": CustomEvent<{
    exercise: "options" | "value" | "fill" | "moves";
    seed: number;
    score: number;
    total: number;
  }>;
}

export interface ChocolateGrundyElement extends HTMLElement {
  /** Resolves at the first drawing, or once set up if hidden. Rejects if the element cannot run. */
  readonly ready: Promise<void>;
  /** Where a cell is in the viewport. Throws if the table has no such cell. */
  cellRect(y: number, z: number): DOMRect;
}

declare global {
  interface HTMLElementTagNameMap {
    "chocolate-grundy": ChocolateGrundyElement;
    /** Words in the host's prose that drive the element whose id is their `for`. */
    "chocolate-grundy-link": HTMLElement;
  }
  interface GlobalEventHandlersEventMap extends GrundyEvents {}
}
