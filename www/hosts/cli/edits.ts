// Changes a text in many places, in one pass.

/** Replaces the text between two offsets. */
export interface Edit {
  from: number;
  to: number;
  text: string;
}

/** The edits must not overlap. */
export function edited(text: string, edits: Edit[]): string {
  const parts: string[] = [];
  let done = 0;
  for (const edit of edits.toSorted((one, other) => one.from - other.from)) {
    parts.push(text.slice(done, edit.from), edit.text);
    done = edit.to;
  }
  return parts.join("") + text.slice(done);
}
