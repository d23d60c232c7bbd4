// What a student sees of saved work: the offer to continue it, the handover to the next student, and clearing it.

import type { TemplateResult } from "lit-html";
import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { type Copy, isWorthKeeping } from "../../state/work.ts";
import type { Say } from "../../text/say.ts";
import type { Context, FullPage } from "../mode.ts";
import { button, folded, heading } from "../panel/controls.ts";
import { paragraph } from "../panel/words.ts";
import { setName } from "./hand-in.ts";
import type { QuestionSet } from "./set.ts";
import { openIndices, scoreOf } from "./set.ts";
import { copiesOf, hasAnyProgress, mustAsk } from "./students.ts";

/** The fold that clears all saved work, once the student has said that they mean it. */
export function clearing({ t, send, practice }: Context): TemplateResult {
  const ask = (isClearing: boolean) => (): void => send({ type: "show", practice: { isClearing } });
  const question = html`${paragraph(t("kept.confirm"), "news")}<div class="row">
    ${button(t("kept.keep"), ask(false))}${button(t("kept.yes"), () => send({ type: "forget" }))}
  </div>`;
  return folded(t("kept.title"), () =>
    practice.isClearing ? question : [paragraph(t("kept.about"), "note"), button(t("kept.clear"), ask(true))],
  );
}

/** When a copy was saved, and how far it got. It has no name and no score, since anyone may read it. */
function describe(t: Say, set: QuestionSet, { savedAt, set: work }: Copy): [when: string, progress: string] {
  const when = new Intl.DateTimeFormat(t.lang, { dateStyle: "medium", timeStyle: "medium" }).format(savedAt);
  const { total } = scoreOf(set);
  const open = openIndices({ ...set, work });
  const facts = { done: total - open.length, total, number: (open[0] ?? 0) + 1 };
  const progress = t(open.length ? "kept.progress" : "kept.complete", facts);
  return [
    t("kept.savedAt", { when }),
    work.round ? t("kept.inRound", { progress, number: work.round.number }) : progress,
  ];
}

function copyList(context: Context, set: QuestionSet, type: "resume" | "handOver"): TemplateResult[] {
  const { t, send } = context;
  return copiesOf(context, set).map((copy) => {
    const [when, progress] = describe(t, set, copy);
    return html`<div class="copy">
      <div>${paragraph(progress)}${paragraph(when, "note")}</div>
      ${button(t("kept.continue"), () => send({ type, copy }))}
    </div>`;
  });
}

/** The fold with which the next student starts afresh, or finds their own saved work. A course has logins for that. */
export function handOverFold(context: Context, set: QuestionSet): unknown {
  const { t, send, saving, work } = context;
  const copies = copyList(context, set, "handOver");
  const hasSomethingToLeave = hasAnyProgress(work) || isWorthKeeping(set.work) || set.work.finished;
  if (saving.savedBy === "course" || !(hasSomethingToLeave || copies.length)) return undefined;
  const fold = folded(t("results.nextStudent"), () => [
    paragraph(t(saving.savedBy ? "results.nextStudent.about" : "results.nextStudent.unsaved"), "note"),
    button(t("kept.afresh"), () => send({ type: "handOver" })),
    paragraph(copies.length > 0 && t("kept.shared"), "note"),
    copies,
  ]);
  // A new element for each student, so that the next one finds it closed.
  return keyed(work.student, fold);
}

export function offerOfSavedWork(context: Context, set: QuestionSet): FullPage | undefined {
  if (!mustAsk(context, set)) return undefined;
  const { settings, saving, t, send } = context;
  const title = t("kept.question");
  // The filled button is the one that cannot take anyone's work.
  const fullPage = html`<div class="results">
    ${heading(title, { subtitle: setName(t, settings, set), takesFocus: true })}
    <div>${button(t("kept.afresh"), () => send({ type: "afresh" }), { kind: "main" })}</div>
    ${paragraph(t("kept.shared"))}${copyList(context, set, "resume")}${saving.savedBy && clearing(context)}
  </div>`;
  return {
    title,
    spoken: [title, ...copiesOf(context, set).flatMap((copy) => describe(t, set, copy))],
    fullPage,
  };
}
