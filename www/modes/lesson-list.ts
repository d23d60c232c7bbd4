// The lessons by name: as tabs where there is room, and otherwise as a list in place of the picture.

import { html, svg, type TemplateResult } from "lit-html";
import type { Bar } from "../engine/records.ts";
import type { Action } from "../state/actions.ts";
import type { ExampleName } from "../state/settings/vocabulary.ts";
import { EXAMPLES } from "../state/settings/vocabulary.ts";
import type { Say } from "../text/say.ts";
import { CELL_OF } from "./lessons/cases.ts";
import { LESSONS } from "./lessons/index.ts";
import type { Context, Screen } from "./mode.ts";
import { tabs } from "./panel/controls.ts";
import { words } from "./panel/words.ts";

export const openLesson = (example: ExampleName): Action => ({ type: "set", settings: { example } });

export function lessonName(t: Say, example: ExampleName): string {
  const name = t(`lesson.${example}`);
  return example in CELL_OF ? t("lesson.numbered", { number: example, name }) : name;
}

export function lessonTabs({ t, send }: Context, current: ExampleName): TemplateResult {
  const choices = EXAMPLES.map((example) => [example, lessonName(t, example)] as const);
  return tabs(t("lesson.list"), choices, current, (example) => send(openLesson(example)));
}

/** A tiny table, with the three lines of a cell's options. */
function argumentEmblem({ y, z }: Bar): TemplateResult {
  return svg`<path class="triangle" d="M0 0v27h27z"></path><path class="diagonal" d="M0 0L${y} ${y}"></path>
    <path class="above" d="M${y} ${y}V${z}"></path><path class="left" d="M0 ${z}H${y}"></path>
    <circle cx=${y} cy=${z} r="2"></circle>`;
}

export function lessonList({ t, send }: Context, current: ExampleName): Partial<Screen> {
  const entry = (example: ExampleName): TemplateResult => {
    const { about, emblem } = LESSONS[example];
    const picture =
      typeof emblem === "string" ? svg`<path class="chocolate" d=${emblem}></path>` : argumentEmblem(emblem);
    // The lesson that is open stays at its step.
    const open = (): void => send(example === current ? close : openLesson(example));
    return html`<button type="button" aria-current=${example === current} @click=${open}>
      <svg viewBox="-1 -1 30 30" aria-hidden="true">${picture}</svg>
      <span><strong ${words(t(`lesson.${example}`))}></strong> <small ${words(about(t))}></small></span>
    </button>`;
  };
  const close: Action = { type: "show", lesson: { isListing: false } };
  const fullPage = html`<div class="lessons">
    <h2 class="main unseen" tabindex="-1" ${words(t("lesson.list"))}></h2>${EXAMPLES.map(entry)}
  </div>`;
  return { fullPage, spoken: [t("lesson.list")], keys: { Escape: close } };
}
