// Where a teacher chooses the set, prints it, and gets the header for its spreadsheet.

import type { TemplateResult } from "lit-html";
import { limits } from "../../engine/rules.ts";
import { HIDEABLE, toggled } from "../../state/settings/vocabulary.ts";
import { allows, type Context } from "../mode.ts";
import { button, checkbox, folded, textBox } from "../panel/controls.ts";
import { field, fields, stairField } from "../panel/fields.ts";
import { hasStrip } from "./exercises/index.ts";
import { spreadsheet } from "./hand-in.ts";
import { questionsField, withTypedQuestions } from "./question-list.ts";
import { type QuestionSet, setOf } from "./set.ts";

const teacherViewButton = (
  { send, problems, practice }: Context,
  text: string,
  teacherView: "worksheet" | "picker",
): TemplateResult =>
  button(text, () => send({ type: "show", practice: { teacherView } }), {
    off: !!problems.questions && practice.typedQuestions === undefined,
  });

function tableFields(context: Context, lastRow: number): unknown[] {
  const { t, send } = context;
  const limit = limits().practice;
  const size = field(context, "max-z", t("field.maxZ"), {
    value: lastRow,
    objection: (maxZ = 0) => (maxZ > limit ? ["problem.fillTooLarge", { limit }] : undefined),
    apply: (maxZ) => send({ type: "set", settings: { "max-z": maxZ, step: undefined } }),
  });
  return [size, stairField(context)];
}

function listFields(context: Context): unknown[] {
  const { settings, problems, t, send } = context;
  const toggleTable = (): void =>
    send({ type: "set", settings: { hide: toggled(HIDEABLE, settings.hide, "table") } });
  return [
    // A teacher's own list takes the place of the numbered sets, until they empty its box.
    settings.questions || problems.questions ? undefined : field(context, "seed", t("field.seed")),
    stairField(context),
    questionsField(context),
    teacherViewButton(context, t("picker.open"), "picker"),
    hasStrip(settings.exercise)
      ? checkbox(t("play.showTable.stairs"), !settings.hide.includes("table"), toggleTable)
      : undefined,
  ];
}

function givingOut(context: Context): unknown[] {
  const { t, send, messages, problems } = context;
  const copyHeader = (): void => {
    const latest = withTypedQuestions(context);
    send({ type: "copy", text: spreadsheet(latest, setOf(latest)).header });
  };
  return [
    teacherViewButton(context, t("worksheet.open"), "worksheet"),
    button(t("practice.header"), copyHeader, { kind: "quiet", off: !!problems.questions }),
    messages.uncopied && textBox(t, messages.uncopied),
  ];
}

export function teacherFields(context: Context, set: QuestionSet): TemplateResult {
  const { settings, problems } = context;
  const choosing =
    set.lastRow === undefined || problems.questions ? listFields(context) : tableFields(context, set.lastRow);
  return fields(
    allows(settings, "settings") ? choosing : undefined,
    allows(settings, "share") ? givingOut(context) : undefined,
  );
}

export const teacherTools = (context: Context, set: QuestionSet): TemplateResult | undefined =>
  allows(context.settings, "settings") || allows(context.settings, "share")
    ? folded(context.t("practice.forTeachers"), () => teacherFields(context, set))
    : undefined;
