// The fold in Play where a game is set up.

import type { TemplateResult } from "lit-html";
import type { Position } from "../../engine/records.ts";
import { shapeOf } from "../../engine/rules.ts";
import type { Settings } from "../../state/settings/schema.ts";
import { HIDEABLE, OPPONENTS, STARTERS, toggled } from "../../state/settings/vocabulary.ts";
import { triple } from "../../text/notation.ts";
import type { Context } from "../mode.ts";
import { button, checkbox, folded } from "../panel/controls.ts";
import { field, fields, stairField } from "../panel/fields.ts";
import { PLAYERS } from "./current-game.ts";

/** One of its two winning moves raises the bar's value. */
const SURPRISING: Position = { x: 12, y: 10, z: 17 };

export function setUp(context: Context, start: Position): TemplateResult {
  const { settings, t, send } = context;
  const set = (settings: Partial<Settings>): void => send({ type: "set", settings });
  const offer = (): void => {
    const { x, ...cell } = SURPRISING;
    set({ strip: x, cell, k: 1, first: "you" });
    send({ type: "restart" });
  };
  const starters = STARTERS.map(
    (first, player) => [first, t(`play.${PLAYERS[settings.opponent][player] ?? "you"}`)] as const,
  );
  return folded(t("play.setUp"), () =>
    fields(
      field(context, "strip", t("field.strip"), { value: start.x }),
      field(context, "cell", t("field.bar"), { value: start, placeholder: "2, 5" }),
      stairField(context),
      field(context, "opponent", t("field.opponent"), {
        choices: OPPONENTS.map((name) => [name, t(`opponent.${name}`)]),
      }),
      field(context, "first", t("field.first"), { choices: starters }),
      button(t("play.offer", { position: triple(SURPRISING) }), offer),
      checkbox(t(`play.showTable.${shapeOf(settings.k)}`), !settings.hide.includes("table"), () =>
        set({ hide: toggled(HIDEABLE, settings.hide, "table") }),
      ),
    ),
  );
}
