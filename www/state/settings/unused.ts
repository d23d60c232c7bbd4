// Finds the settings that an author gave, but that do nothing where they stand, such as `view` in a game.

import type { Name, Settings, Situation, Texts } from "./schema.ts";
import { DEFAULTS, isFigure, NAMES, SETTINGS } from "./schema.ts";
import type { Problems } from "./text.ts";
import { readSettings, settingText } from "./text.ts";
import { MODES } from "./vocabulary.ts";

/** The settings with no `hasEffect`. They do something wherever they stand, so they have no message. */
type AlwaysUsed = "mode" | "example" | "theme" | "lang" | "controls";

function situationOf(settings: Settings): Situation {
  const { mode, exercise, cell, step, questions, show, controls } = settings;
  const parts = isFigure(settings) ? show : [];
  // The whole app can go to any mode that `controls` lists. A figure stays in its own.
  const modes = MODES.filter((other) => other === mode || (!isFigure(settings) && controls.includes(other)));
  return { mode, exercise, hasCell: !!cell, hasStep: !!step, hasQuestions: !!questions, parts, modes };
}

function isUnused<Key extends Name>(name: Key, value: Settings[Key], situation: Situation): boolean {
  if (value === undefined || settingText(name, value) === settingText(name, DEFAULTS[name])) return false;
  return SETTINGS[name].hasEffect?.(situation, value) === false;
}

/** `settings` are what `texts` were read as. */
export function unusedIn(texts: Texts, settings: Settings): Problems {
  const situation = situationOf(settings);
  // A lesson replaces `k` and `cell`, so read again with no `example` to recover what the author wrote.
  const withoutLesson = settings.example
    ? readSettings({ ...texts, example: "" })
    : { settings, problems: {} };
  const authored = withoutLesson.settings;
  // The first reading skipped those settings, so their errors are reported here.
  const unreadable = Object.entries(withoutLesson.problems).filter(
    ([name]) => SETTINGS[name as Name].isOverriddenByLesson,
  );
  const problems: Problems = Object.fromEntries(unreadable);
  for (const name of NAMES.filter((name) => isUnused(name, authored[name], situation)))
    problems[name] = { given: texts[name] ?? "", reason: [`unused.${name as Exclude<Name, AlwaysUsed>}`] };
  return problems;
}

/** Resets the settings that would do nothing, so that a shared link opens with no message. */
export function withoutUnused(settings: Settings): Settings {
  const situation = situationOf(settings);
  // `hide` is a list, so each item is judged by itself.
  const hide = settings.hide.filter((what) => !isUnused("hide", [what], situation));
  const kept = { ...settings, hide };
  const unused = NAMES.filter((name) => isUnused(name, kept[name], situation));
  return { ...kept, ...Object.fromEntries(unused.map((name) => [name, DEFAULTS[name]])) };
}
