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
  const { offered, keeper } = passing;
  if (keeper !== "browser" || offered?.key !== set.key || !isUntouched(set.work)) return undefined;
  const earlier = { ...set, work: offered.set };
  const { total } = scoreOf(earlier);
  const when = new Intl.DateTimeFormat(t.lang, { dateStyle: "long", timeStyle: "short" }).format(
    offered.savedAt,
  );
  const title = t("kept.question");
  const said = t("kept.found", { done: total - openIndices(earlier).length, total, when });
  const sheet = html`<div class="results">
    <div class="heading">
      <h2 tabindex="-1" class="main" ${words(title)}></h2>${paragraph(setName(t, settings), "subtitle")}
    </div>
    ${paragraph(said)}
    <div class="row">
      ${button(t("kept.continue"), () => send({ type: "resume", set: offered.set }), { kind: "main" })}
      ${button(t("kept.afresh"), () => send({ type: "question", index: set.index }))}
    </div>
    ${clearing(context)}
  </div>`;
  return { title, spoken: [title, said], sheet: () => sheet };
}
