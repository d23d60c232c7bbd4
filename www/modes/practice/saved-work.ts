// Work on this set that the browser has kept. It may be someone else's, so the student is asked.

import type { TemplateResult } from "lit-html";
import { html } from "lit-html";
import type { Context, FullPage } from "../mode.ts";
import { button, folded, heading } from "../panel/controls.ts";
import { paragraph } from "../panel/words.ts";
import { setName } from "./hand-in.ts";
import type { QuestionSet } from "./set.ts";
import { isUntouched, openIndices, scoreOf } from "./set.ts";

/** The fold that clears all saved work, once the student has said that they mean it. */
export function clearing({ t, send, practice }: Context): TemplateResult {
  const ask = (isClearing: boolean) => (): void => send({ type: "show", practice: { isClearing } });
  const question = html`${paragraph(t("kept.confirm"), "news")}<div class="row">
    ${button(t("kept.keep"), ask(false))}${button(t("kept.yes"), () => send({ type: "forget" }))}
  </div>`;
  return folded(
    t("kept.title"),
    practice.isClearing ? question : [paragraph(t("kept.about"), "note"), button(t("kept.clear"), ask(true))],
  );
}

export function earlierWork(context: Context, set: QuestionSet): FullPage | undefined {
  const { settings, saving, t, send } = context;
  const { offered = [] } = saving;
  if (offered[0]?.key !== set.key || !isUntouched(set.work)) return undefined;
  const dates = new Intl.DateTimeFormat(t.lang, { dateStyle: "medium", timeStyle: "short" });
  const { total } = scoreOf(set);
  const found = offered.map(({ savedAt, set: work }) => {
    const done = total - openIndices({ ...set, work }).length;
    return t("kept.found", { done, total, when: dates.format(savedAt) });
  });
  const copies = offered.map(
    (stored, index) => html`<div class="copy">
      ${paragraph(found[index])}${button(t("kept.continue"), () => send({ type: "resume", set: stored.set }))}
    </div>`,
  );
  const title = t("kept.question");
  // The filled button is the one that cannot take anyone's work.
  const fullPage = html`<div class="results">
    ${heading(title, { subtitle: setName(t, settings, set), takesFocus: true })}
    <div>${button(t("kept.afresh"), () => send({ type: "afresh" }), { kind: "main" })}</div>
    ${paragraph(t("kept.shared"))}${copies}${clearing(context)}
  </div>`;
  return { title, spoken: [title, ...found], fullPage };
}
