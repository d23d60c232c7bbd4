// Every exercise, by its name in links.

import type { ExerciseName } from "../../../state/settings/vocabulary.ts";
import { EXERCISE_LISTS } from "../../../state/settings/vocabulary.ts";
import type { Exercise } from "./exercise.ts";
import { fill } from "./fill.ts";
import { moves } from "./moves.ts";
import { options } from "./options.ts";
import { value } from "./value.ts";

export const EXERCISES: Record<ExerciseName, Exercise> = { options, value, fill, moves };

/** Whether an exercise's questions are positions of the full game, and not cells. */
export const hasStrip = (name: ExerciseName): boolean => EXERCISE_LISTS[name] === "positions";
