// Every lesson, by its name in links.

import type { ExampleName } from "../../state/settings/vocabulary.ts";
import { example53 } from "./example-5-3.ts";
import { example54 } from "./example-5-4.ts";
import { example55 } from "./example-5-5.ts";
import { example56 } from "./example-5-6.ts";
import { intro } from "./intro.ts";
import { nim } from "./nim.ts";
import { patterns } from "./patterns.ts";
import type { Lesson } from "./steps.ts";
import { why } from "./why.ts";

export const LESSONS: Record<ExampleName, Lesson> = {
  intro,
  why,
  nim,
  patterns,
  "5.3": example53,
  "5.4": example54,
  "5.5": example55,
  "5.6": example56,
};
