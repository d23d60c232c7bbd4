// The end of a set: how each question went, and the ways to hand that in.

import type { TemplateResult } from "lit-html";
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { EXERCISE_NAMES } from "../../state/settings/vocabulary.ts";
import type { Context, FullPage } from "../mode.ts";
import { allows } from "../mode.ts";
import { button, folded, heading, textBox } from "../panel/controls.ts";
import { paragraph, words } from "../panel/words.ts";
import { nameOn, type Row, rowsOf, setName, spreadsheet, tidyName } from "./hand-in.ts";
import { clearing, handOverFold } from "./saved-work.ts";
import type { QuestionSet } from "./set.ts";
import { isHandedIn, isUngraded, openIndices, scoreOf } from "./set.ts";

/** In a course: Hand in, while questions are open, or what has become of the work. */
function handingIn(context: Context, set: QuestionSet): unknown {
  const { t, send, saving } = context;
  if (isUngraded(context, set)) return paragraph(t("course.practice"), "warning");
  const count = openIndices(set).length;
  if (saving.savedBy !== "course" || !count) return undefined;
  if (set.work.handedIn)
    return paragraph(t(saving.isBehind ? "course.notYetIn" : "course.handedIn"), "warning");
  return html`<div class="warning screen-only">
    ${paragraph(t("course.open", { count }))}${button(t("course.handIn"), () => send({ type: "handIn" }))}
  </div>`;
}

/** Another exercise, these questions again or new ones, the next student's turn, and clearing the browser. */
function whatNext(context: Context, set: QuestionSet): TemplateResult {
  const { settings, saving, t, send } = context;
  const canChoose = allows(settings, "practice");
  const exercise = EXERCISE_NAMES[EXERCISE_NAMES.indexOf(settings.exercise) + 1] ?? "options";
  const open = (): void => send({ type: "open", mode: "practice", settings: { exercise } });
  const reseeds = canChoose && set.seed !== undefined;
  const begin = (): void => send({ type: reseeds ? "reseed" : "restart" });
  // A new round would take the place of questions that the course is still waiting for.
  const mayBegin = reseeds || !saving.graded || isUngraded(context, set) || isHandedIn(set);
  const beginning = [
    paragraph(saving.graded && t("course.againIsPractice"), "note"),
    button(t("results.clear"), begin),
  ];
  // Folded, so that no stray tap or key throws the results away.
  return html`<div class="screen-only">
    ${canChoose ? button(t("results.onwards", { exercise: t(`exercise.${exercise}`) }), open) : nothing}
    ${mayBegin ? folded(t(reseeds ? "results.new" : "results.again"), () => beginning) : nothing}
    ${handOverFold(context, set)}
    ${saving.savedBy === "browser" ? clearing(context) : nothing}
  </div>`;
}

export function results(context: Context, set: QuestionSet): FullPage {
  const { settings, messages, t, send } = context;
  const title = t("results.score", scoreOf(set));
  const round = set.work.round && t("results.round", { ...set.work.round, total: scoreOf(set).total });
  const name = tidyName(nameOn(context, set));
  const signed = name && t("results.signed", { name });
  const [next] = openIndices(set);
  // A triangle has too many cells to list. It gets those that went wrong, and the one to go on from.
  const rows = rowsOf(settings, set).filter(
    ({ index, attempt }) => set.exercise.flow.canSkip || index === next || attempt.mistake,
  );
  const mistakeIn = ({ attempt: { mistake } }: Row): string | undefined => mistake && t(`mistake.${mistake}`);
  const lineOf = (row: Row): string =>
    [row.name, t(`results.${row.outcome}`), mistakeIn(row)].filter(Boolean).join(" · ");
  const lines = [setName(t, settings, set), signed, title, round, ...rows.map(lineOf)];
  const text = lines.filter(Boolean).join("\n");
  const { header, line } = spreadsheet(context, set);

  const copy = (label: string, text: string, kind = ""): TemplateResult =>
    button(label, () => send({ type: "copy", text }), { kind });
  const rename = ({ target }: Event): void => {
    const signature = { name: (target as HTMLInputElement).value, id: set.work.id };
    send({ type: "show", practice: { signature } });
  };
  const item = (row: Row): TemplateResult => html`<li class=${row.outcome}>
    ${button(row.name, () => send({ type: "question", index: row.index }), { kind: "quiet" })}
    <div>${paragraph(t(`results.${row.outcome}`), "outcome")}${paragraph(mistakeIn(row), "note")}</div>
  </li>`;
  const fullPage = html`<div class="results">
    ${heading(title, { subtitle: setName(t, settings, set), takesFocus: true })}
    ${paragraph(round)}${handingIn(context, set)}
    <p class="print-only" .textContent=${signed || t("worksheet.name")}></p>
    <label class="field wide screen-only">
      <span ${words(t("results.name"))}></span>
      <input .value=${live(nameOn(context, set))} maxlength="100" autocomplete="off" @input=${rename}>
    </label>
    <div class="row screen-only">
      ${copy(t("results.copy"), text, "main")}${button(t("worksheet.print"), () => send({ type: "print" }))}
    </div>
    <div class="row screen-only">${copy(t("results.line"), line, "quiet")}${copy(t("results.header"), header, "quiet")}</div>
    ${messages.uncopied && textBox(t, messages.uncopied)}
    ${rows.length ? html`<ul>${rows.map(item)}</ul>` : nothing}${whatNext(context, set)}
  </div>`;
  return { title, spoken: [title, round ?? ""], fullPage };
}
