// The fold under each question, where a teacher chooses the set and prints it.
import type { TemplateResult } from "lit-html";
import { limits } from "../../engine/rules.ts";
import { button, folded } from "../../parts/controls.ts";
import { field, fields, stairField } from "../../parts/fields.ts";
import { allows, type Context } from "../mode.ts";
import { questionsField } from "./picker.ts";
import type { QuestionSet } from "./set.ts";

export function teacherTools(
  context: Context,
  { exercise, fillTo }: QuestionSet,
): TemplateResult | undefined {
  const { settings, t, send } = context;
  const limit = limits().practice;
  const desk = (text: string, desk: "worksheet" | "picker"): TemplateResult =>
    button(text, () => send({ type: "set", settings: { zoom: undefined }, passing: { desk } }), {
      off: !!context.problems.questions,
    });
  const choosing = exercise.isTriangle
    ? [
        field(context, "max-z", t("field.maxZ"), {
          value: fillTo,
          objection: (maxZ = 0) => (maxZ > limit ? ["problem.fillTooLarge", { limit }] : undefined),
          apply: (maxZ) => send({ type: "set", settings: { "max-z": maxZ, step: undefined } }),
        }),
        stairField(context),
      ]
    : [
        field(context, "seed", t("field.seed"), {
          apply: (seed) => send({ type: "set", settings: { seed, questions: undefined, step: undefined } }),
        }),
        stairField(context),
        questionsField(context),
        desk(t("picker.open"), "picker"),
      ];
  const tools = [
    ...(allows(settings, "settings") ? choosing : []),
    ...(allows(settings, "share") ? [desk(t("worksheet.open"), "worksheet")] : []),
  ];
  return tools.length ? folded(t("practice.forTeachers"), () => fields(...tools)) : undefined;
}
