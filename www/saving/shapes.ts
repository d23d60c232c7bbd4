// The shape of saved work. It is checked before it is used, since it may be damaged or written by anything.

import * as v from "valibot";
import { limits } from "../engine/rules.ts";
import { MODES } from "../settings/vocabulary.ts";
import type { SetWork, Work } from "../state/work.ts";
import { MISTAKES, RESULTS } from "../state/work.ts";

export type Fault = "saved.damaged" | "saved.newer";

/** Reads `data`, which says that it has this version. Every version up to `latest` fits `shape`. */
export function readVersioned<Saved>(
  shape: v.GenericSchema<unknown, Saved>,
  data: unknown,
  version: unknown,
  latest: number,
): Saved | Fault {
  if (!v.is(v.pipe(Whole, v.minValue(1)), version)) return "saved.damaged";
  if (version > latest) return "saved.newer";
  const { success, output } = v.safeParse(shape, data);
  return success ? output : "saved.damaged";
}

export function parseJson(text: string | null): unknown {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

const Finite = v.pipe(v.number(), v.finite());
const Whole = v.pipe(v.number(), v.integer(), v.minValue(0));
/** No coordinate, count or score is larger than the longest strip. */
const Count = v.pipe(
  Whole,
  v.check((count) => count <= limits().x),
);
const Flag = v.optional(v.boolean());

const BAR = { y: Count, z: Count };
const POSITION = { ...BAR, x: Count };
const Marks = v.array(v.object({ ...BAR, x: v.exactOptional(Count) }));
const DRAFT = { typed: v.optional(v.string()), marked: v.optional(Marks), checked: Flag };
const Corner = v.object({ y: Finite, z: Finite });
const Round = v.optional(v.object({ number: Count, firstScore: Count }));

const AttemptShape = v.object({
  ...DRAFT,
  ticked: v.optional(v.array(Count)),
  edits: v.optional(Whole),
  result: v.optional(v.picklist(RESULTS)),
  solved: Flag,
  mistake: v.optional(v.picklist(MISTAKES)),
  wrongAnswer: v.optional(v.union([Finite, Marks])),
});

export const SetShape: v.GenericSchema<unknown, SetWork> = v.pipe(
  v.object({
    id: v.optional(Finite),
    round: Round,
    run: Round,
    handedIn: Flag,
    attempts: v.record(v.string(), AttemptShape),
    at: v.optional(Count),
    finished: Flag,
    reported: v.optional(Count),
    watching: v.optional(v.string()),
  }),
  // Earlier versions called a round a run.
  v.transform(({ run, round = run, ...set }) => ({ ...set, round })),
);

export const WorkShape: v.GenericSchema<unknown, Work> = v.object({
  home: v.optional(v.picklist(MODES)),
  left: v.record(v.string(), v.record(v.string(), v.string())),
  trail: v.array(v.object({ ...BAR, zoom: v.optional(v.tuple([Corner, Corner])) })),
  asked: v.optional(v.object({ ...DRAFT, cell: v.object(BAR), revealed: Flag })),
  game: v.optional(v.object({ key: v.string(), moves: v.array(v.object(POSITION)), hints: Count })),
  replies: v.record(v.string(), v.object({ ...POSITION, shown: Flag })),
  sets: v.record(v.string(), SetShape),
});
