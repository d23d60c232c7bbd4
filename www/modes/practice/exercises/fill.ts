// Fill in the whole table, cell by cell.

import { sceneOf } from "../../../drawing/views/scene.ts";
import { WHOLE_TABLE } from "../question-flow.ts";
import type { Exercise } from "./exercise.ts";
import { value } from "./value.ts";

export const fill: Exercise = {
  ...value,
  series: "Fill",
  flow: WHOLE_TABLE,
  withholdsOtherAnswers: false,
  worksheet: {
    blank: ({ table, first }) => ({ table: sceneOf(table, { hidden: { from: first } }) }),
    solved: ({ table }) => ({ table: sceneOf(table) }),
  },
};
