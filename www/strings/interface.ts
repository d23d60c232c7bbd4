// The frame, the three views and explore. **Stars** mark bold text.
import type { Analysis, Bar, Case, Cell, Group } from "../engine/wasm.ts";
import { count, equation, pair, parity, stretch } from "./phrases.ts";

export const frame = {
  title: "Chocolate bar Grundy numbers",
  modes: "Modes",
  controls: {
    explore: "Explore",
    examples: "Examples",
    play: "Play",
    practice: "Practice",
    settings: "Settings",
    share: "Share",
  },
  credit:
    "Game and examples: S. Nakamura, R. Hanafusa, W. Ogasa, T. Kitagawa and R. Miyadera, Visual Mathematics 15(1), 2013.",
};

export const groups: Record<
  Group,
  { name: string; arrow: string; paper: string; how: string; none: string }
> = {
  diagonal: {
    name: "Diagonal",
    arrow: "↖\ufe0e",
    paper: "L11",
    how: "cut back into the staircase",
    none: "None: there is no column to cut off.",
  },
  above: {
    name: "Above",
    arrow: "↑",
    paper: "L12",
    how: "cut columns off the flat top",
    none: "None: no cell lies between this one and the diagonal.",
  },
  left: {
    name: "Left",
    arrow: "←",
    paper: "L13",
    how: "cut rows off the top",
    none: "None: the bar is one square high.",
  },
};

export const views = {
  table: "Table of Grundy numbers. Arrow keys move between cells.",
  legend: "Grundy number",
  averaged: (block: number): string => `Mean of ${block}×${block} cells`,
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit",
  cell: (bar: Bar, value: number | undefined, notes: string[]): string =>
    [`y ${bar.y}`, `z ${bar.z}`, value === undefined ? "hidden" : `value ${value}`, ...notes].join(", "),
  option: (group: Group): string => `option: ${groups[group].name.toLowerCase()}`,
  marks: {
    context: "not an option",
    landmark: "landmark",
    example: "worked example",
    even: "even strand",
    threes: "run of step 3",
    odd: "rest of the odd strand",
    match: "has the value sought",
    picked: "marked",
    wrong: "marked wrongly",
    blank: "blank",
  },
  bar: (bar: Bar): string => `The bar ${pair(bar)}`,
  barValue: (cell: Cell): string => `The bar ${pair(cell)} has value ${cell.value}`,
  cutLeaves: (bar: Bar): string => `This cut leaves ${pair(bar)}`,
  cutValue: (cell: Cell): string => `This cut leaves ${pair(cell)}, whose value is ${cell.value}`,
  chip: (cell: Cell): string => `${cell.value}, at ${pair(cell)}`,
  more: (number: number): string => `and ${number} more`,
  notYet: "…",
  emptyLine: "The values that cuts reach will land here",
  mex: "mex",
  parity,
  numberLine: (covered: number): string =>
    `Number line. ${covered === 0 ? "0 is not taken." : `Taken: ${stretch(0, covered - 1)}.`}`,
};

const cases: Record<Case, string> = {
  evenFar: "y + z even, far from the diagonal",
  oddFar: "y + z odd, far from the diagonal",
  oddNear: "y + z odd, near the diagonal",
  evenNear: "y + z even, near the diagonal",
};

export const explore = {
  welcomeTitle: "Every cell is a chocolate bar",
  welcome:
    "Two players take turns to break the bar along a groove and eat a piece, and whoever is left with the bitter square loses. **Pick any cell** to see why its Grundy number is the smallest number that no cut can reach.",
  startIntro: "New to this? Start here",
  question: (bar: Bar): string => `What is G${pair(bar)}?`,
  why: (cell: Cell): string => `Why is ${equation(cell)}?`,
  cuts: (cuts: number): string =>
    cuts === 0
      ? "The bitter square alone"
      : `${count(cuts, "cut")} ${cuts === 1 ? "leads" : "lead"} from this bar`,
  resembles: (example: string): string => `like Example ${example}`,
  verdict: ({ value }: Cell): string =>
    value === 0
      ? "There is nothing to cut, so no number is taken. **The first free number is 0**: the mex of nothing."
      : `Cuts reach ${stretch(0, value - 1)}, but **no cut reaches ${value}**. That first missing number is called the mex.`,
  back: (bar: Bar): string => `← Back to ${pair(bar)}`,
  stepThrough: "Show why, step by step",
  stopStepping: "← Back to the summary",
  fields: { cell: "Cell y, z", "max-z": "Last row", view: "Colour by", k: "Stair k" },
  cellHint: "10, 17",
  viewNames: { values: "Value", cases: "Four cases", runs: "Strands", equal: "Equal cells" },
  cases,
  caseKey: (kind: Case, example: string): string => `${cases[kind]}: Example ${example}`,
  near: "Near means z ≤ 2y + 1.",
  strandKey: {
    even: "Strand where y + z is even",
    threes: "Odd strand: the run 1, 4, 7, …",
    odd: "Odd strand: after that run",
    landmark: "End of the run",
  },
  equalKey: (value: number, cells: number): string =>
    `${count(cells, "cell")} with value ${value}. No cut joins two of them.`,
  selectFirst: "Pick a cell to see its pattern.",
  formulaTitle: "Is there a formula?",
  formulaRule: (k: number): string =>
    k % 2 === 0
      ? "Yes. For even k the value is y XOR z: write both in binary, and add without carrying."
      : `Yes. If y + z is even, the value is z + ⌈y/2⌉. If it is odd, the value is z − max(⌈y/2⌉, y − ⌊(z − y)/${2 * k}⌋).`,
  formulaWorked: (cell: Analysis): string => {
    const { y, z, k, value, formula } = cell;
    if (formula.kind === "xor") return `G${pair(cell)} = ${y} XOR ${z} = **${value}**`;
    const start = `Here y + z is ${parity(formula.kind !== "sum")}: G${pair(cell)} = ${z}`;
    if (formula.kind === "sum") return `${start} + ⌈${y}/2⌉ = ${z} + ${formula.half} = **${value}**`;
    const terms = `${formula.half}, ${formula.rival}`.replace("-", "−");
    return `${start} − max(⌈${y}/2⌉, ${y} − ⌊${z - y}/${2 * k}⌋) = ${z} − max(${terms}) = **${value}**`;
  },
};

export const player = {
  lessons: "Lessons",
  intro: "Intro",
  back: "← Back",
  next: "Next →",
  auto: "Auto",
  pause: "Pause",
  step: "Step",
  counter: (step: number, steps: number): string => `${step} of ${steps}`,
  inPaper: "In the paper:",
  contextKey: "A dashed cell is not an option: no cut reaches it.",
  example: (name: string): string => `Example ${name}`,
  onTo: (name: string): string => `On to Example ${name}`,
  exploreCell: "Explore from here",
};
