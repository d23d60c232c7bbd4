// The end of a set: how each question went, to print or to copy.

import { html, nothing } from "lit-html";
import type { Position } from "../../engine/records.ts";
import { button, folded, textBox } from "../../parts/controls.ts";
import { paragraph, words } from "../../parts/words.ts";
import type { Settings } from "../../settings/schema.ts";
import { effect } from "../../state/actions.ts";
import { pair, triple } from "../../text/notation.ts";
import type { Say } from "../../text/say.ts";
import { allows, type Context, type Screen } from "../mode.ts";
import { EXERCISES, hasStrip } from "./exercises/index.ts";
import { attemptAt, indicesOf, type QuestionSet, scoreOf } from "./set.ts";

const LARGEST_NEW_SEED = 9999;

/** Says which questions these are, so that a teacher can match a sheet to its key. */
export function setName(t: Say, { exercise, seed, k, questions }: Settings): string {
  const kind = questions || EXERCISES[exercise].isTriangle ? "plain" : "numbered";
  return t(`set.${kind}${k > 1 ? ".k" : ""}`, { exercise: t(`exercise.${exercise}`), number: seed, k });
}

const questionName = ({ exercise }: Settings, question: Position): string =>
  hasStrip(exercise) ? triple(question) : pair(question);

export function results(context: Context, set: QuestionSet): Pick<Screen, "title" | "spoken" | "sheet"> {
  const { settings, t, send } = context;
  const { isTriangle } = set.exercise;
  const title = t("results.score", scoreOf(set));
  const name = setName(t, settings);
  // A triangle has too many cells to list those that went well.
  const listed = indicesOf(set).filter((index) => !isTriangle || attemptAt(set, index).result !== "first");
  const rows = listed.map((index) => {
    const { result = "skipped", mistake } = attemptAt(set, index);
    const question = `${index + 1}. ${questionName(settings, set.questions[index] as Position)}`;
    return {
      index,
      result,
      question,
      outcome: t(`results.${result}`),
      mistake: mistake && t(`mistake.${mistake}`),
    };
  });
  const lines = rows.map(({ question, outcome, mistake }) =>
    [question, outcome, mistake].filter(Boolean).join(" · "),
  );
  const text = [name, title, ...lines, t("results.honesty")].join("\n");

  const reseeds = !isTriangle && !settings.questions && allows(settings, "practice");
  const seed = (): number =>
    1 + ((settings.seed + Math.floor(Math.random() * (LARGEST_NEW_SEED - 1))) % LARGEST_NEW_SEED);
  // Folded, so that no stray tap or key throws the results away.
  const again = folded(t(reseeds ? "results.new" : "results.again"), () =>
    button(t("results.clear"), () =>
      send(reseeds ? { type: "set", settings: { seed: seed(), step: undefined } } : { type: "restart" }),
    ),
  );
  const items = rows.map(
    ({ index, result, question, outcome, mistake }) => html`<li class=${result}>
      ${button(question, () => send({ type: "question", index }), { kind: "quiet" })}
      <div>${paragraph(outcome, "outcome")}${paragraph(mistake, "note")}</div>
    </li>`,
  );
  const sheet = html`<div class="results">
    <div class="heading"><h2 tabindex="-1" class="main" ${words(title)}></h2>${paragraph(name, "subtitle")}</div>
    ${paragraph(t("worksheet.name"), "on-paper")}
    <div class="row on-screen">
      ${button(t("results.copy"), () => send(effect({ type: "copy", text })), { kind: "main" })}${button(t("worksheet.print"), () => send(effect({ type: "print" })))}
    </div>
    ${context.passing.blocked ? textBox(t, text) : nothing}
    ${items.length ? html`<ul>${items}</ul>` : nothing}${paragraph(t("results.honesty"), "note")}${again}
  </div>`;
  return { title, spoken: [title], sheet: () => sheet };
}
