/** The events of `<chocolate-grundy>`. Both bubble. */
export interface GrundyEvents {
  /** The reader selected a cell in explore. */
  "grundy-select": CustomEvent<{ y: number; z: number; value: number }>;
  /** The reader answered a practice question. `question` counts from 1. */
  "grundy-answer": CustomEvent<{
    exercise: "options" | "value" | "fill" | "moves";
    seed: number;
    question: number;
    correct: boolean;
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
  }
  interface GlobalEventHandlersEventMap extends GrundyEvents {}
}
