// Work on this set that the browser has kept. It may be someone else's, so the student is asked.

import type { TemplateResult } from "lit-html";
import { html } from "lit-html";
import { button, folded } from "../../parts/controls.ts";
import { paragraph, words } from "../../parts/words.ts";
import { effect } from "../../state/actions.ts";
import type { Context, Screen } from "../mode.ts";
import { setName } from "./hand-in.ts";
import type { QuestionSet } from "./set.ts";
import { isUntouched, openIndices, scoreOf } from "./set.ts";

export const clearing = ({ t, send }: Context): TemplateResult =>
  folded(t("kept.title"), () => [
    paragraph(t("kept.about"), "note"),
    button(t("kept.clear"), () => send(effect({ type: "forget" }))),
  ]);

export function earlierWork(
  context: Context,
  set: QuestionSet,
): Pick<Screen, "title" | "spoken" | "sheet"> | undefined {
  const { settings, passing, t, send } = context;
  const { offered = [], keeper } = passing;
  if (keeper !== "browser" || offered[0]?.key !== set.key || !isUntouched(set.work)) return undefined;
  const dates = new Intl.DateTimeFormat(t.lang, { dateStyle: "long", timeStyle: "short" });
  const { total } = scoreOf(set);
  const found = offered.map(({ savedAt, set: work }) =>
    t("kept.found", {
      done: total - openIndices({ ...set, work }).length,
      total,
      when: dates.format(savedAt),
    }),
  );
  const copies = offered.map(
    (kept, index) => html`<div>
      ${paragraph(found[index])}
      ${button(t("kept.continue"), () => send({ type: "resume", set: kept.set }), { kind: index ? "" : "main" })}
    </div>`,
  );
  const title = t("kept.question");
  const sheet = html`<div class="results">
    <div class="heading">
      <h2 tabindex="-1" class="main" ${words(title)}></h2>${paragraph(setName(t, settings), "subtitle")}
    </div>
    ${copies}
    <div>
      ${paragraph(t("kept.shared"))}${button(t("kept.afresh"), () => send({ type: "question", index: set.index }))}
    </div>
    ${clearing(context)}
  </div>`;
  return { title, spoken: [title, ...found], sheet: () => sheet };
}
