// The mode Explore: the table, in which any cell can be picked and explained.

import { html, nothing } from "lit-html";
import { allHiddenBut, lineOf, sceneOf } from "../drawing/views/scene.ts";
import { type Analysis, type Bar, sameBar } from "../engine/records.ts";
import { lastRowFor } from "../engine/rules.ts";
import { analyse, cellAt, hasCell, rowWidth, type Table, tableOf } from "../engine/table.ts";
import type { Action, Change } from "../state/actions.ts";
import type { Settings } from "../state/settings/schema.ts";
import { settingText } from "../state/settings/text.ts";
import type { ExampleName } from "../state/settings/vocabulary.ts";
import type { State } from "../state/state.ts";
import type { Work } from "../state/work.ts";
import { equation } from "../text/notation.ts";
import { answering, attemptOn } from "./asking.ts";
import { coloured } from "./colourings.ts";
import { defaultMaxZ, settingsForm } from "./explore-settings.ts";
import { verdictClass } from "./grading.ts";
import { EXAMPLE_OF } from "./lessons/cases.ts";
import { allows, type Context, type Mode, type Screen } from "./mode.ts";
import { actions, answerBox, button, caption, credit, heading, legendList } from "./panel/controls.ts";
import { formulaNote, groupLegend, spokenGroups, writtenOut } from "./panel/groups.ts";
import { iconButton } from "./panel/icons.ts";
import { paragraph } from "./panel/words.ts";
import { argumentScreen } from "./player.ts";

/** On a phone, a table up to this row opens on its top rows. A larger one is meant to be seen whole. */
const LAST_OPENED_ON_TOP = 40;
/** The bar that is shown before any is picked. */
const SAMPLE: Bar = { y: 4, z: 8 };

const tableFor = ({ cell, k, "max-z": maxZ = defaultMaxZ(k) }: Settings): Table =>
  tableOf(Math.max(maxZ, cell ? lastRowFor(cell) : 0), k);

const isStepping = ({ step, show }: Settings): boolean => !!step || show.includes("steps");

/** The cells that Back leads through, ending with the selected one. */
function trailOf({ settings, work }: Pick<State, "settings" | "work">): Work["trail"] {
  const { cell } = settings;
  if (!cell) return [];
  // A new k or last row may have removed some, and the browser's Back may have returned to an earlier one.
  const table = tableFor(settings);
  const trail = work.trail.filter((bar) => hasCell(table, bar));
  const index = trail.findLastIndex((bar) => sameBar(bar, cell));
  return index < 0 ? [...trail, cell] : trail.slice(0, index + 1);
}

type Content = Pick<
  Screen,
  "scene" | "title" | "panel" | "foot" | "spoken" | "legend" | "keys" | "hasAnswerBox"
>;

/** With `hide=value`, only the options show. The rest of the table would give this answer and the next away. */
function screen(context: Context): Screen {
  const open = screenWithValues(context);
  const { table, cell, line } = open.scene;
  if (!context.settings.hide.includes("value")) return open;
  const shown = cell ? [...analyse(table, cell).cuts, ...(line?.gap ? [cell] : [])] : [];
  return { ...open, scene: { ...open.scene, hidden: allHiddenBut(shown) } };
}

function screenWithValues(context: Context): Screen {
  const { settings, work, t } = context;
  const { cell } = settings;
  const table = tableFor(settings);
  const opensOnTopRows = table.maxZ <= LAST_OPENED_ON_TOP && settings.view === "values";
  const common = { opensOnTopRows, keepsLine: true };
  if (cell && isStepping(settings))
    return {
      ...argumentScreen(context, table, cell, settings.step, t("explore.summary")),
      ...common,
      cells: "select",
    };

  const isAsking = cell && settings.hide.includes("value") && !attemptOn(table, work, cell).revealed;
  const ofCell = isAsking ? asking : summary;
  const content = cell ? ofCell(context, table, analyse(table, cell)) : welcome(context, table);
  return {
    ...content,
    ...common,
    topic: `explore ${settingText("cell", cell)}`,
    cells: "jump",
    keys: { ...content.keys, Escape: cell && { type: "jump", bar: undefined } },
    more: [allows(settings, "settings") ? settingsForm(context, table) : nothing, credit(t)],
  };
}

/** A button that opens a lesson, if the controls allow that. */
function lessonButton(
  { settings, send }: Context,
  text: string,
  example: ExampleName,
  kind: string,
): unknown {
  const open = (): void => send({ type: "open", mode: "examples", settings: { example, step: undefined } });
  return allows(settings, "examples") ? button(text, open, { kind }) : undefined;
}

function welcome(context: Context, table: Table): Content {
  const { settings, t } = context;
  const z = Math.min(SAMPLE.z, table.maxZ);
  const board = { bar: { y: Math.min(SAMPLE.y, rowWidth(table, z) - 1), z }, followsPointer: true };
  const { legend, shading, marks } = coloured(t, settings.view, table);
  const start = lessonButton(context, t("lesson.intro"), "intro", "main");
  const lead = caption([t(settings.hide.includes("value") ? "explore.welcome.asking" : "explore.welcome")]);
  return {
    scene: sceneOf(table, { shading, marks, board }),
    title: t("explore.title"),
    legend,
    panel: html`${heading(t("explore.title"))}${legendList(legend) ?? lead}`,
    foot: start && [start, lessonButton(context, t("explore.examples"), "5.3", "")],
    spoken: legend.map(([, text]) => text),
  };
}

function asking(context: Context, table: Table, cell: Analysis): Content {
  const { t, send } = context;
  const { typed, grading } = attemptOn(table, context.work, cell);
  const said = grading?.feedback.map(t.message) ?? [t("explore.ask")];
  const title = t("cell.question", { bar: cell });
  return {
    scene: sceneOf(table, { cell, asks: true, lit: cell.cuts, displayedCut: grading?.cut }),
    title,
    panel: html`${heading(title, { isQuestion: true })}${caption(said, verdictClass(grading))}
      ${actions(answerBox(t, send, typed))}${groupLegend(t, cell)}`,
    foot: button(t("explore.reveal"), () => send({ type: "reveal" })),
    spoken: grading ? said : [title, ...spokenGroups(t, cell)],
    keys: { PageDown: { type: "reveal" } },
    hasAnswerBox: true,
  };
}

function summary(context: Context, table: Table, cell: Analysis): Content {
  const { settings, t, send } = context;
  const { cuts, value } = cell;
  const { legend, shading, marks, replacesOptions } = coloured(t, settings.view, table, cell);
  const line = lineOf(cuts, { covered: value, gap: true });
  const title = t("cell.why", { equation: equation(cell) });
  const verdict = t(`explore.verdict.${value > 1 ? "many" : value ? "one" : "none"}`, {
    top: value - 1,
    value,
  });
  const subtitle = cell.case
    ? t("explore.like", { count: cuts.length, number: EXAMPLE_OF[cell.case] })
    : t("explore.cuts", { count: cuts.length });
  const previous = trailOf(context).at(-2);
  const back =
    previous &&
    iconButton("back", t("explore.back", { bar: previous }), () => send({ type: "back" }), "repeats");
  const isRight = settings.hide.includes("value") && attemptOn(table, context.work, cell).grading?.correct;
  // In a colouring or under a highlight, other cells have colours too.
  const isPlain = settings.view === "values" && !settings.highlight.length && cuts.length > 0;
  const said = [
    ...(isRight ? [t("hint.rightValue", { equation: equation(cell) })] : []),
    ...(isPlain ? [t("explore.coloured")] : []),
    verdict,
  ];
  return {
    scene: sceneOf(table, {
      shading,
      marks,
      cell,
      line,
      choices: cuts,
      lit: replacesOptions ? [] : cuts,
    }),
    title,
    legend,
    panel: html`${heading(title)}${caption(said, isRight ? "right" : "")}${legendList(legend)}
      ${replacesOptions ? nothing : groupLegend(t, cell)}${paragraph(subtitle, "note")}
      <div>${writtenOut(t, cell)}${settings.hide.includes("formula") ? nothing : formulaNote(t, cell)}</div>`,
    foot: [
      back,
      button(t("explore.stepThrough"), () => send({ type: "step", name: "cuts" }), { kind: "main" }),
      lessonButton(context, t("lesson.intro"), "intro", "quiet last"),
    ],
    spoken: [title, ...spokenGroups(t, cell), ...said],
  };
}

function act(state: State, action: Action): Change | undefined {
  const { settings, work } = state;
  const { cell, step, zoom } = settings;
  const table = tableFor(settings);
  const earlier = trailOf(state).slice(0, -1);
  /** The trail, with the present zoom noted for when the reader comes back. */
  const withPresent = cell && !step ? [...earlier, { ...cell, zoom }] : trailOf(state);

  const show = (given: Bar | undefined, before: Work["trail"], more: Partial<Settings> = {}): Change => {
    const bar = given && { y: given.y, z: given.z };
    // If the table grew to hold the last cell, it keeps that size, so that it does not shrink under the pointer.
    const grown = table.maxZ > (settings["max-z"] ?? defaultMaxZ(settings.k)) && { "max-z": table.maxZ };
    const next = { cell: bar, ...grown, ...more };
    return {
      settings: next,
      work: { trail: bar ? [...before, bar] : [], asked: undefined },
      events: bar ? [["grundy-select", cellAt(tableFor({ ...settings, ...next }), bar)]] : [],
    };
  };
  const select = (bar: Bar, inexact = false): Change | undefined => {
    if (!cell) return show(bar, []);
    // While stepping through an argument, a tap or a click near one of its cells only points, and does not select.
    const isBeside = ({ y, z }: Bar): boolean => Math.abs(y - bar.y) <= 1 && Math.abs(z - bar.z) <= 1;
    const onlyPoints =
      isStepping(settings) && (inexact || [cell, ...analyse(table, cell).cuts].some(isBeside));
    return sameBar(cell, bar) || onlyPoints ? undefined : show(bar, withPresent);
  };

  switch (action.type) {
    case "select":
      return select(action.bar, action.inexact);
    case "choose":
      return select(action.choice);
    case "jump": {
      const { bar, byArrow = false } = action;
      const isSameCell = sameBar(bar, cell);
      const continuesRun = byArrow && !!state.explore.isArrowing;
      const isArrowing = continuesRun || (byArrow && !isSameCell);
      return { ...show(bar, isSameCell || continuesRun ? earlier : withPresent), explore: { isArrowing } };
    }
    case "back":
      return show(earlier.at(-1), earlier.slice(0, -1), { zoom: earlier.at(-1)?.zoom });
    case "step": {
      const restored = action.name ? {} : { zoom: withPresent.at(-1)?.zoom };
      return { settings: { step: action.name, ...restored }, work: { trail: withPresent } };
    }
    default:
      return cell && answering(table, work, cell, action);
  }
}

export const explore: Mode = { screen, act };
