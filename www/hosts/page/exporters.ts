// The Share formats that only the stand-alone page has: its link, an iframe, and copies of itself.

import { layOutFigure } from "../../drawing/layout/figure.ts";
import { roomOf } from "../../drawing/layout/figure-room.ts";
import { isDark } from "../../drawing/views/theme.ts";
import type { Export, ExportRequest, Source } from "../../export/share/formats.ts";
import { FROM_START, fileOf } from "../../export/share/formats.ts";
import { isLocal } from "../../export/share/snippets.ts";
import { readOnlyScreen } from "../../modes/index.ts";
import { lessonName } from "../../modes/lesson-list.ts";
import { isFigureScreen } from "../../modes/mode.ts";
import { fullSetName } from "../../modes/practice/hand-in.ts";
import { setOf } from "../../modes/practice/set.ts";
import { writeLink } from "../../state/settings/link.ts";
import { writeQuestions } from "../../state/settings/questions.ts";
import type { Settings, Texts } from "../../state/settings/schema.ts";
import { difference, settingText } from "../../state/settings/text.ts";
import { withoutUnused } from "../../state/settings/unused.ts";
import { stateOf } from "../../state/state.ts";
import { NO_WORK } from "../../state/work.ts";
import type { Say } from "../../text/say.ts";
import { translator } from "../../text/say.ts";
import { escaped } from "../../text/tree.ts";
import { manifest } from "../scorm/manifest.ts";
import { pageAsHtml, pageAsScript, scormZip } from "./files.ts";

/** In pixels: a frame for the app, and the column that a figure's frame is sized for. */
const FRAME = { height: 640, width: 640 };

function frameHeight({ settings }: ExportRequest): number {
  const screen = readOnlyScreen(stateOf({ texts: difference(settings) }));
  return isFigureScreen(screen)
    ? roomOf(screen, layOutFigure(screen).size).sizeAt(FRAME.width).height
    : FRAME.height;
}

/** The link, with a warning if students cannot reach it. */
function link({ t, settings, source }: ExportRequest): Export {
  const snippet = source.linkTo?.(settings) as string;
  return { snippet, warning: isLocal(snippet) ? t("share.link.local") : undefined };
}

function iframe(subject: ExportRequest): Export {
  // A frame cannot see its host's colours, so the theme that is on the screen is written out.
  const { theme } = subject.settings;
  const onScreen = isDark(subject.theme) ? "dark" : "light";
  const settings = { ...subject.settings, theme: theme === "page" ? onScreen : theme } as const;
  const { snippet: address = "", warning } = link({ ...subject, settings });
  const snippet =
    `<iframe src="${escaped(address)}" title="${escaped(subject.t("page.title"))}" width="100%" ` +
    `height="${frameHeight(subject)}" style="border:0" allow="clipboard-write; fullscreen"></iframe>`;
  return { snippet, warning };
}

const html = ({ t, settings }: ExportRequest): Export => ({
  file: fileOf("html", "text/html", () => pageAsHtml(t, difference(settings))),
});

/** A package's title, and the words of its file's name, so that a teacher can tell several apart. */
function contentsOf(t: Say, settings: Settings): { title: string; words: unknown[] } {
  const { mode, example = "intro", exercise, questions, seed, cell } = settings;
  if (mode === "examples")
    return { title: t("set.plain", { exercise: lessonName(t, example) }), words: ["lesson", example] };
  if (mode !== "practice") {
    const title = t("set.plain", { exercise: t(`control.${mode}`) });
    return {
      title: cell ? t("set.atCell", { name: title, bar: cell }) : title,
      words: [mode, settingText("cell", cell)],
    };
  }
  const set = setOf({ settings, work: NO_WORK });
  const own = questions && [questions.length, "questions from", writeQuestions(questions.slice(0, 1))];
  const which = set.lastRow === undefined ? (own ?? ["set", seed]) : ["to row", set.lastRow];
  return { title: fullSetName(t, settings, set), words: [translator()(`exercise.${exercise}`), ...which] };
}

function scorm({ t, settings }: ExportRequest): Export {
  // A course marks the whole of a lesson, so that starts at the start.
  const texts = difference(settings.mode === "examples" ? { ...settings, ...FROM_START } : settings);
  const { title, words } = contentsOf(t, settings);
  const all = ["chocolate grundy", ...words, settings.k === 1 ? "" : `k${settings.k}`].join(" ");
  const name = (all.toLowerCase().match(/[a-z\d]+/g) ?? []).join("-");
  const make = (): ReturnType<typeof scormZip> => scormZip(t, texts, manifest(name, title));
  return { file: { name: `${name}.zip`, type: "application/zip", make } };
}

/** `packaged` has the settings that are built into the page, which a link must undo. */
export function pageSource(address: string | undefined, packaged: Texts, script: string | undefined): Source {
  const scriptFile = fileOf("js", "text/javascript", pageAsScript);
  const source = { script, scriptFile, hasAllLanguages: !script, exporters: { html, scorm } };
  if (address === undefined) return source;
  const linkTo = (settings: Settings): string =>
    address + writeLink(difference(withoutUnused(settings), packaged));
  return { ...source, linkTo, exporters: { link, iframe, html, scorm } };
}
