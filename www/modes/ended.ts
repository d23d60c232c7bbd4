// The screen after a SCORM session has ended. It shows no work, since that may be old or someone else's.

import { html, nothing } from "lit-html";
import { sceneOf } from "../drawing/views/scene.ts";
import { tableOf } from "../engine/table.ts";
import type { Context, Screen } from "./mode.ts";
import { paragraph } from "./panel/words.ts";

export function endedScreen({ t, settings }: Context): Screen {
  const title = t("course.ended");
  return {
    // Every screen has a scene. This one is never drawn.
    scene: sceneOf(tableOf(0, settings.k)),
    title,
    topic: "ended",
    panel: nothing,
    fullPage: html`<div class="results" role="alert">${paragraph(title, "warning")}</div>`,
    spoken: [],
  };
}
