import type { Bar, Cell, Cut, Group, Habit, Move, Question } from "../engine/wasm.ts";
import { count, equation, pair } from "./phrases.ts";
import { describeMove } from "./play.ts";

const places: Record<Group, string> = {
  diagonal: "the diagonal",
  above: "the cells above",
  left: "the cells to the left",
};

const withSet = (text: string, seed: number | undefined, k: number): string =>
  [text, seed !== undefined && `seed ${seed}`, k > 1 && `k = ${k}`].filter(Boolean).join(" · ");

export const practice = {
  exercises: "Exercises",
  names: { options: "Cuts", value: "Value", fill: "Fill in", moves: "Winning moves" },
  /** The triangle to fill has no seed, and counts cells. */
  progress: (number: number, total: number, seed: number | undefined, k: number): string =>
    withSet(`${seed === undefined ? "Cell" : "Question"} ${number} of ${total}`, seed, k),
  optionsTitle: (bar: Bar): string => `Where can one cut take ${pair(bar)}?`,
  optionsTask: "In the table, **mark every bar** that a single cut can leave.",
  valueTask: "Find the cells that one cut reaches. Which is **the smallest number that none of them has**?",
  movesTitle: (asked: Question): string => `Strip ${asked.x}, bar ${pair(asked)}: what wins?`,
  movesTask: "On the chocolate, **mark every groove that wins**, or say that none does. The table will help.",
  markedMoves: (moves: string): string => `Marked: ${moves}.`,
  answer: "Your answer",
  check: "Check",
  none: "None wins",
  explain: "Show me why",
  backToQuestion: "← Back to the question",
  next: "Next question →",
  previous: "Previous",
  skip: "Skip",
  finished: "That was the last question.",
  filled: "**The triangle is complete.**",
  again: "New questions",
  restart: "Start again",
  forTeachers: "For teachers",
  seed: "Seed",
  size: "Last row",
  needNumber: "Type a whole number, such as 0 or 7, and check again.",
  needCells: "Mark at least one cell in the table first.",
  needGrooves: "Mark at least one groove first, or choose “None wins”.",
  marks: (marks: number): string => `${marks} marked`,
};

export const feedback = {
  rightValue: (cell: Cell): string => `**Right:** ${equation(cell)}.`,
  rightOptions: (cuts: number): string => `**Right:** those are all ${count(cuts, "cut")}.`,
  allOptions:
    "Cutting rows off the top leads **left**. Cutting columns off leads **up** until the cut reaches the staircase, and then **along the diagonal**.",
  rightMoves: "**Right.**",
  habit: (habit: Habit, cut: Cut | undefined): string =>
    ({
      largestPlusOne: "**That is the largest plus one**, but the mex is the first gap.",
      leftOutGroup: `**You left out ${places[cut?.group ?? "diagonal"]}.**`,
      xor: "**That is an XOR**, which joins two separate games. One bar’s value is a mex.",
    })[habit],
  taken: (cut: Cut): string => `**${cut.value} is taken:** this cut leaves ${pair(cut)}.`,
  skipped: (free: number): string => `**${free} is smaller, and no cut reaches it.**`,
  notSmaller: (bar: Bar): string =>
    `**No cut leaves ${pair(bar)}.** A cut always removes something, and never makes a bar taller or longer.`,
  twoCuts: (bar: Bar): string => `**${pair(bar)} takes two cuts:** one for the rows and one for the columns.`,
  missed: (cut: Cut, whole: boolean, missing: number): string =>
    `**${whole ? `You left out ${places[cut.group]}.` : `${count(missing, "cut")} still to find.`}** This one leaves ${pair(cut)}.${
      cut.group === "diagonal" ? " Cutting into the staircase can shrink both y and z at once." : ""
    }`,
  loses: (move: Move): string =>
    `**Cutting ${describeMove(move)} does not win.** It leaves a strip of ${move.x} and a bar of value ${move.value}, and those must be equal.`,
  missedMove: (from: Move, move: Move, raises: boolean): string =>
    move.group
      ? `**You missed a cut of the bar.** Look for an option with value ${from.x}, the strip’s length.${raises ? " A cut can raise the bar’s value." : ""}`
      : `**You missed a cut of the strip.** It is longer than the bar’s value, ${from.value}.`,
};

export const worksheet = {
  open: "Worksheet",
  print: "Print",
  close: "← Back",
  note: "The key prints on a page of its own.",
  blocked:
    "This page may not print. Use your browser’s Print command, or open the link from Share in a new tab.",
  title: (name: string, seed: number | undefined, k: number): string =>
    withSet(`Grundy numbers: ${name.toLowerCase()}`, seed, k),
  cutRule: "A cut follows one groove, and keeps the piece with the bitter square.",
  tableRule: "A cut leads left along the row, up the column, or to the diagonal above the column’s top.",
  key: "Key",
  name: "Name:",
  tasks: {
    options: "The outlined cell is a bar (y, z). Mark every bar that one cut can leave.",
    value: "Fill in the lettered cells from the top. Each is the smallest number that no cut reaches.",
    fill: "Fill in the triangle row by row. Each cell is the smallest number that no cut reaches.",
    moves:
      "Each position (x, y, z) is a strip of x squares and the bar (y, z). List all winning moves, or write “none”.",
  },
  position: ({ x, y, z }: Question): string => `(${x}, ${y}, ${z})`,
  none: "none",
};
