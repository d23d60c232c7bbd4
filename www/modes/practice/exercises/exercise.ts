// All that differs from one exercise to another.

import type { Scene } from "../../../drawing/views/scene.ts";
import type { Chocolate, Position } from "../../../engine/records.ts";
import type { Series } from "../../../engine/rules.ts";
import type { Table } from "../../../engine/table.ts";
import type { Action } from "../../../state/actions.ts";
import type { Attempt } from "../../../state/work.ts";
import type { Say } from "../../../text/say.ts";
import type { Grading } from "../../grading.ts";
import type { Screen } from "../../mode.ts";
import type { QuestionFlow } from "../question-flow.ts";

/** The question on screen, and what has been done about it. */
export interface Asked {
  table: Table;
  question: Position;
  attempt: Attempt;
  /** Whether the picture shows the answer, in place of the student's marks. */
  answered: boolean;
  /** The open questions whose answers are among its options. They must be answered first. */
  needed: number[];
  /** True with `hide=table`. */
  hidesTable: boolean;
}

export interface Prompt
  extends Pick<Screen, "picture" | "scene" | "title" | "cells" | "hasAnswerBox" | "cutAction"> {
  instruction: string;
  /** The text to show with the answer, in an exercise that has no argument to open. */
  explanation?: string[];
}

/** What a worksheet is made from. */
export interface Printing {
  t: Say;
  questions: Position[];
  /** The cells of the triangle that are given. */
  first: number;
  /** One table for all the questions: with one each, the larger would show the answers to the smaller. */
  table: Table;
  hidesTable: boolean;
}

/** What stands on a worksheet, or on its key. */
export interface Page {
  /** One large table. */
  table?: Scene;
  /** A small table for each question. */
  tables?: Scene[];
  /** A chocolate for each question, with room to write. */
  positions?: Position[];
  /** A line for each question. */
  list?: string[];
}

export interface Exercise {
  /** The engine's name for the list of questions that a seed gives. */
  series: Series;
  flow: QuestionFlow;
  /** Whether one question's answer could be read from another's table, and so has to be kept back there. */
  withholdsOtherAnswers?: boolean;
  /** The rows that its table has below the question's. */
  spareRows?: number;
  /** Whether an answer may be that there is nothing to mark. */
  allowsNone?: boolean;
  /** What "Show me why" does: it opens the cell's argument, or shows the answer with an animation of this length. */
  showWhy: "steps" | { motionMs: number };
  prompt(t: Say, asked: Asked, grading: Grading | undefined): Prompt;
  /** What a click or a drag marks, in an exercise that is answered by marking. */
  marksOf?(asked: Asked, action: Action): Chocolate[] | undefined;
  grade(asked: Asked): Grading;
  /** The right answer, for a teacher's report. */
  solution(table: Table, question: Position): number | Chocolate[];
  worksheet: {
    /** By default the rule of the table. */
    rule?: "worksheet.cutRule" | "worksheet.gameRule";
    /** A question's name in a list. By default it is a number, from 1. */
    nameOf?(index: number): string;
    blank(printing: Printing): Page;
    solved(printing: Printing): Page;
  };
}
