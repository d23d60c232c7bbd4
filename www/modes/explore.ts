// The table, where any cell can be picked and explained.

import { html, nothing, type TemplateResult } from "lit-html";
import { type Analysis, type Bar, sameBar } from "../engine/records.ts";
import { analyse, cellAt, rowWidth, type Table, tableOf } from "../engine/table.ts";
import { anyCellSteps } from "../lessons/any-cell.ts";
import { EXAMPLE_OF } from "../lessons/index.ts";
import { answerBox, button, checkbox, credit, folded, heading, keyEntry } from "../parts/controls.ts";
import { field, fields, stairField } from "../parts/fields.ts";
import { formulaNote, groupList, spokenGroups, writtenOut } from "../parts/groups.ts";
import { paragraph } from "../parts/words.ts";
import type { Settings } from "../settings/schema.ts";
import { COLOURING_NAMES, HIDEABLE, hasColouring } from "../settings/vocabulary.ts";
import type { Action, Change } from "../state/actions.ts";
import type { Work } from "../state/work.ts";
import { equation } from "../text/notation.ts";
import { allHiddenBut, lineLength, sceneOf } from "../views/scene.ts";
import { coloured } from "./colourings.ts";
import { allows, type Context, type Given, type Mode, type Screen } from "./mode.ts";
import { findStep, playerScreen } from "./player.ts";
import { markTyped, moodOf } from "./value-marking.ts";

const DEFAULT_MAX_Z = 26;
/** The bar that is shown before any is picked. */
const SAMPLE: Bar = { y: 4, z: 8 };

const tableFor = ({ cell, k, "max-z": maxZ = DEFAULT_MAX_Z }: Settings): Table =>
  tableOf(Math.max(maxZ, cell?.z ?? 0), k);

const askedOf = ({ settings, work }: Given): Work["asked"] =>
  sameBar(work.asked?.cell, settings.cell) ? work.asked : undefined;

/** Whether the selected cell is still keeping its value back. */
const isAsking = (given: Given): boolean =>
  given.settings.hide.includes("value") && !askedOf(given)?.revealed;

/** The part of the trail that led to the selected cell. */
const trailOf = ({ settings, work: { trail } }: Given): Bar[] =>
  sameBar(trail[trail.length - 1], settings.cell) ? trail : [];

type Content = Pick<
  Screen,
  "scene" | "title" | "panel" | "foot" | "spoken" | "key" | "keys" | "typed" | "problems"
>;

/** When cells ask first, only the options show. The rest of the table would answer this question and the next. */
function screen(context: Context): Screen {
  const open = openScreen(context);
  const { table, cell, line } = open.scene;
  if (!context.settings.hide.includes("value")) return open;
  const shown = cell ? [...analyse(table, cell).cuts, ...(line?.gap ? [cell] : [])] : [];
  return { ...open, scene: { ...open.scene, hidden: allHiddenBut(table, shown) } };
}

function openScreen(context: Context): Screen {
  const { settings, t, send } = context;
  const { cell, step, zoom } = settings;
  const table = tableFor(settings);
  if (cell && step) {
    const steps = anyCellSteps(table, t, cell);
    const { index, problems } = findStep(
      steps.map((step) => step.name),
      step,
    );
    const leave: Action = { type: "step", name: undefined };
    const picker = button(t("explore.summary"), () => send(leave), { kind: "quiet" });
    const player = playerScreen(context, steps, index, { place: "argument", picker });
    return { ...player, zoom, problems, cells: "select", keys: { ...player.keys, Escape: leave } };
  }
  const content = cell
    ? (isAsking(context) ? asking : summary)(context, table, analyse(table, cell))
    : welcome(context, table);
  return {
    ...content,
    picture: "table",
    keepsLine: true,
    zoom,
    place: "explore",
    cells: "jump",
    keys: { ...content.keys, Escape: cell && { type: "jump", bar: undefined } },
    // One template round every screen, so that a field keeps its focus when a cell is typed into it.
    panel: html`${content.panel}<div class="more">${allows(settings, "settings") ? settingsForm(context, table) : nothing}${credit(t)}</div>`,
  };
}

function welcome({ settings, t, send }: Context, table: Table): Content {
  const z = Math.min(SAMPLE.z, table.maxZ);
  const board = { bar: { y: Math.min(SAMPLE.y, rowWidth(table, z) - 1), z }, followsPointer: true };
  const { key, shading, marks } = coloured(t, settings.view, table);
  const start = (): void =>
    send({ type: "open", mode: "examples", settings: { example: "intro", step: undefined } });
  const lead = paragraph(
    t(settings.hide.includes("value") ? "explore.welcome.asking" : "explore.welcome"),
    "caption",
  );
  return {
    scene: sceneOf(table, { shading, marks, board }),
    title: t("explore.title"),
    key,
    panel: html`${heading(t("explore.title"))}${key.length ? html`<div>${key.map(keyEntry)}</div>` : lead}`,
    foot: allows(settings, "examples") ? button(t("explore.start"), start, { kind: "main" }) : undefined,
    spoken: key.map(([, text]) => text),
    problems: settings.step ? { step: { given: settings.step, reason: ["problem.stepNeedsCell"] } } : {},
  };
}

function asking(context: Context, table: Table, cell: Analysis): Content {
  const { t, send } = context;
  const asked = askedOf(context);
  const marking = asked?.checked ? markTyped(table, cell, asked.typed) : undefined;
  const said = marking?.feedback.map(t.message) ?? [t("explore.ask")];
  const title = t("cell.question", { bar: cell });
  return {
    scene: sceneOf(table, { cell, asks: true, lit: cell.cuts, shown: marking?.cut }),
    title,
    panel: html`${heading(title)}<div class="caption ${moodOf(marking)}">${said.map((text) => paragraph(text))}</div>${groupList(t, cell)}`,
    foot: html`${answerBox(t, send, asked?.typed)}${button(t("explore.reveal"), () => send({ type: "reveal" }))}`,
    spoken: marking ? said : [title, ...spokenGroups(t, cell)],
    keys: { PageDown: { type: "reveal" } },
    typed: true,
  };
}

function summary(context: Context, table: Table, cell: Analysis): Content {
  const { settings, t, send } = context;
  const { cuts, value } = cell;
  const { key, shading, marks, replacesOptions } = coloured(t, settings.view, table, cell);
  const line = { count: lineLength(cuts), placed: cuts, covered: value, gap: true };
  const title = t("cell.why", { equation: equation(cell) });
  const verdict = t(`explore.verdict.${value > 1 ? "many" : value ? "one" : "none"}`, {
    top: value - 1,
    value,
  });
  const subtitle = cell.case
    ? t("explore.like", { count: cuts.length, number: EXAMPLE_OF[cell.case] })
    : t("explore.cuts", { count: cuts.length });
  const [previous] = trailOf(context).slice(-2, -1);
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
    key,
    panel: html`${heading(title)}${paragraph(verdict, "caption")}${key.length ? html`<div>${key.map(keyEntry)}</div>` : nothing}
      ${groupList(t, cell)}${paragraph(subtitle, "note")}<div>${writtenOut(t, cell)}${settings.hide.includes("formula") ? nothing : formulaNote(t, cell)}</div>`,
    foot: html`${button(t("explore.stepThrough"), () => send({ type: "step", name: "cuts" }), { kind: "main" })}
      ${previous && button(t("explore.back", { bar: previous }), () => send({ type: "retrace" }))}`,
    spoken: [title, ...spokenGroups(t, cell), verdict],
  };
}

function settingsForm(context: Context, table: Table): TemplateResult {
  const { settings, t, send } = context;
  const { cell, k, hide } = settings;
  const choices = COLOURING_NAMES.filter((view) => hasColouring(k, view)).map(
    (view) => [view, t(`view.${view}`)] as const,
  );
  const resize = (maxZ = DEFAULT_MAX_Z): void =>
    send({
      type: "set",
      settings: { "max-z": maxZ, cell: cell && cell.z <= maxZ ? cell : undefined, zoom: undefined },
    });
  const hiding = (what: "value" | "formula"): TemplateResult =>
    checkbox(t(`hide.${what}`), hide.includes(what), (on) =>
      send({
        type: "set",
        settings: { hide: HIDEABLE.filter((other) => (other === what ? on : hide.includes(other))) },
      }),
    );
  return folded(
    t("control.settings"),
    fields(
      field(context, "cell", t("field.cell"), {
        placeholder: "10, 17",
        apply: (bar) => send({ type: "jump", bar }),
      }),
      field(context, "max-z", t("field.maxZ"), { value: table.maxZ, apply: resize }),
      field(context, "view", t("field.view"), { choices }),
      stairField(context),
      hiding("value"),
      hiding("formula"),
    ),
  );
}

function act(given: Given, action: Action): Change | undefined {
  const { settings } = given;
  const { cell, step } = settings;
  const table = tableFor(settings);
  const show = (bar: Bar | undefined, trail: Bar[]): Change => {
    const next = { ...settings, cell: bar };
    // A table that grew to hold one cell does not shrink under the pointer for the next.
    const grown = table.maxZ > (settings["max-z"] ?? DEFAULT_MAX_Z) && { "max-z": table.maxZ };
    return {
      settings: { cell: bar, step: undefined, ...grown },
      work: { trail, asked: undefined },
      reports: bar ? [["grundy-select", cellAt(tableFor({ ...next, ...grown }), bar)]] : [],
    };
  };
  const select = ({ y, z }: Bar): Change | undefined => {
    const follows = cell && analyse(table, cell).cuts.some((cut) => sameBar(cut, { y, z }));
    // An argument is not ended by a click on one of its own cells.
    if (sameBar(cell, { y, z }) || (follows && step)) return undefined;
    return show({ y, z }, follows ? [...trailOf(given).slice(0, -1), cell, { y, z }] : []);
  };
  const answer = (draft: Partial<Work["asked"]>): Change | undefined =>
    cell && { work: { asked: { ...askedOf(given), cell, ...draft } } };

  switch (action.type) {
    case "select":
      return select(action.bar);
    case "choose":
      return select(action.choice);
    case "jump":
      return show(action.bar, []);
    case "retrace":
      return show(trailOf(given).slice(-2)[0], trailOf(given).slice(0, -1));
    case "step":
      return {
        settings: { step: action.name, zoom: undefined },
        passing: { auto: !!action.auto },
        motionMs: action.motionMs,
      };
    case "type":
      return answer({ typed: action.text, checked: false });
    case "check":
      return (
        cell && answer({ checked: true, revealed: !!markTyped(table, cell, askedOf(given)?.typed).correct })
      );
    case "reveal":
      return answer({ revealed: true });
    default:
      return undefined;
  }
}

export const explore: Mode = { screen, act };
