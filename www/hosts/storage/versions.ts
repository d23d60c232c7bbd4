// Reads saved data, which may be damaged, or written by anything.

import * as v from "valibot";
import { Whole } from "../../state/work.ts";

export type Fault = "saved.damaged" | "saved.newer";

const Json = v.fallback(v.pipe(v.string(), v.parseJson()), undefined);

/** Undefined if it is not JSON. */
export const parseJson = (text: string | null): unknown => v.parse(Json, text);

/** Every version up to `latest` fits `shape`. `version` is the one that the data says it has. */
export function readVersioned<Saved>(
  shape: v.GenericSchema<unknown, Saved>,
  latest: number,
  data: unknown,
  version = (data as { version?: unknown } | null)?.version,
): Saved | Fault {
  if (!v.is(v.pipe(Whole, v.minValue(1)), version)) return "saved.damaged";
  if (version > latest) return "saved.newer";
  const { success, output } = v.safeParse(shape, data);
  return success ? output : "saved.damaged";
}
