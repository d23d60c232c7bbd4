// The mode Play: the full game, against the computer or a second person.

import { html, nothing, type TemplateResult } from "lit-html";
import { marked } from "../../drawing/views/scene.ts";
import type { Contest, Move, Position } from "../../engine/records.ts";
import { equalCells, turnAt } from "../../engine/table.ts";
import type { Action, Change } from "../../state/actions.ts";
import type { Settings } from "../../state/settings/schema.ts";
import { settingText } from "../../state/settings/text.ts";
import { HIDEABLE, OPPONENTS, STARTERS, toggled } from "../../state/settings/vocabulary.ts";
import { type State, withTexts } from "../../state/state.ts";
import type { Work } from "../../state/work.ts";
import { triple } from "../../text/notation.ts";
import {
  gameScene,
  MOVE_MS,
  movedText,
  moveLeaving,
  moveTo,
  playedScene,
  winningMoves,
} from "../lessons/game.ts";
import { allows, type Context, type Mode, type Screen } from "../mode.ts";
import { button, caption, checkbox, folded, heading } from "../panel/controls.ts";
import { field, fields, stairField } from "../panel/fields.ts";
import { paragraph } from "../panel/words.ts";
import { advice, HINT } from "./advice.ts";
import { type CurrentGame, currentGame, lastByPerson, lastMissedWin, PLAYERS } from "./current-game.ts";

/** One of its two winning moves raises the bar's value. */
const SURPRISING: Position = { x: 12, y: 10, z: 17 };
/** A start with more columns than this has small squares, so the drawing grows as the game shrinks. */
const STEADY_COLUMNS = 12;
/** The lines that a figure keeps for advice that is longer than the rules. */
const SPARE_LINES = 2;
/** The settings that define a game. */
const GAME_SETTINGS = ["strip", "cell", "k", "opponent", "first"] as const;

function screen(context: Context): Screen {
  const { settings, t, send, moving } = context;
  const game = currentGame(context);
  const { table, start, played, turn, winner, hints, players } = game;
  const person = lastByPerson(game);
  const recent = played.slice(Math.max(0, person));
  const hasTable = !settings.hide.includes("table");
  // Once the last move has been shown, the picture goes back to where the win was lost.
  const lost = moving ? undefined : lastMissedWin(game);
  const scene = lost
    ? gameScene(table, turnAt(table, lost.from))
    : playedScene(t, table, game, recent.length, players[1] === "computer", players);
  const marks = hints >= HINT.cells ? marked("match", equalCells(table, turn.position.x)) : [];
  const board = {
    ...scene.board,
    start,
    room: start.x + start.z < STEADY_COLUMNS ? start : undefined,
    picked: lost?.better ? [lost.better] : hints === HINT.moves ? winningMoves(turn) : [],
  };

  // The computer's reply is kept back until it has been shown.
  const thinking = moving && players[played[played.length - 1]?.player ?? 0] === "computer";
  const who = (player: number): CurrentGame["players"][number] => players[player] ?? "you";
  const title =
    winner === undefined || thinking
      ? t(`play.${who(thinking ? 1 : game.player)}.moves`)
      : t(`play.${who(winner)}.wins`);
  const told = (thinking ? recent.slice(0, -1) : recent).map(({ player, to }) =>
    movedText(t, who(player), to),
  );
  const said = thinking ? [] : advice(t, game, hasTable, marks.length);
  const news = told.filter((text) => !said.includes(text));
  const isWon = winner !== undefined && !moving && played.length > 0 && players[winner] !== "computer";
  const off = winner !== undefined || moving || hints === HINT.moves;
  const hint = hasTable
    ? button(t(hints ? "play.hint.more" : "play.hint"), () => send({ type: "hint" }), {
        off,
        kind: "repeats",
      })
    : nothing;
  const first = lost ? button(t("recap.playOn"), () => send({ type: "rewind" }), { kind: "main" }) : hint;

  return {
    picture: hasTable ? "board" : "board-alone",
    // No move is accepted during the animation, so that nobody plays on a position that they have not seen.
    scene: {
      ...scene,
      marks,
      board,
      focus: marks.length ? [] : undefined,
      farCorner: start,
      choices: moving ? [] : turn.moves,
    },
    title,
    topic: `play ${played.length} ${hints}`,
    captions: [[`**${title}**`, ...said, ...Array<string>(SPARE_LINES).fill("")]],
    panel: html`<div class="status ${isWon ? "won" : ""}">${heading(title)}</div>${caption(said)}
      <div class="note news-of-moves">${(lost ? [] : news).map((text) => paragraph(text))}</div>`,
    more: allows(settings, "settings") ? setUp(context, start) : undefined,
    foot: [
      first,
      button(t("play.undo"), () => send({ type: "undo" }), {
        off: person < 0 && !context.work.replacedGame,
        kind: "repeats",
      }),
      button(t("play.restart"), () => send({ type: "restart" }), { off: person < 0, kind: "restart" }),
    ],
    spoken: moving
      ? []
      : hints
        ? said
        : [...news, ...said, title, t("board.position", { x: board.strip ?? 0, bar: board.bar })],
    cells: moving ? undefined : "select",
    cutAction: lost ? undefined : "break",
  };
}

function setUp(context: Context, start: Position): TemplateResult {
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
  return folded(
    t("play.setUp"),
    fields(
      field(context, "strip", t("field.strip"), { value: start.x }),
      field(context, "cell", t("field.bar"), { value: start, placeholder: "2, 5" }),
      stairField(context),
      field(context, "opponent", t("field.opponent"), {
        choices: OPPONENTS.map((name) => [name, t(`opponent.${name}`)]),
      }),
      field(context, "first", t("field.first"), { choices: starters }),
      button(t("play.offer", { position: triple(SURPRISING) }), offer),
      checkbox(t("play.showTable"), !settings.hide.includes("table"), () =>
        set({ hide: toggled(HIDEABLE, settings.hide, "table") }),
      ),
    ),
  );
}

const movesOf = ({ played }: Contest): Position[] => played.map(({ to: { x, y, z } }) => ({ x, y, z }));

function act(state: State, action: Action): Change | undefined {
  const { settings, work } = state;
  const game = currentGame(state);
  const { key, turn, hints } = game;
  const moves = movesOf(game);
  const person = lastByPerson(game);
  const after = (moves: Position[], hints = 0): Change => ({ work: { game: { key, moves, hints } } });
  const make = (move: Move | undefined): Change | undefined => {
    if (!move) return undefined;
    const longer = movesOf(currentGame(state, [...moves, move]));
    const motionMs = (longer.length - moves.length) * MOVE_MS;
    return { work: { game: { key, moves: longer, hints: 0 }, replacedGame: undefined }, motionMs };
  };
  /** Keeps the game for Undo, if the reader has moved in it. */
  const keptForUndo = (): Partial<Work> => {
    const texts = Object.fromEntries(GAME_SETTINGS.map((name) => [name, settingText(name, settings[name])]));
    return person < 0 ? {} : { replacedGame: { settings: texts, game: { key, moves, hints } } };
  };
  switch (action.type) {
    case "select": {
      const noCut: Change = { messages: { notice: ["game.noCut", action] } };
      return make(moveTo(turn, action.bar)) ?? (turn.moves.length ? noCut : undefined);
    }
    case "choose":
      return make(moveLeaving(turn, action.choice));
    case "rewind":
      return after(moves.slice(0, lastMissedWin(game)?.index));
    case "restart":
      return { work: { game: { key, moves: [], hints: 0 }, ...keptForUndo() } };
    case "set": {
      const isSameGame = currentGame({ settings: { ...settings, ...action.settings }, work }).key === key;
      return isSameGame ? {} : { work: keptForUndo() };
    }
    case "undo": {
      const { replacedGame } = work;
      if (!replacedGame || person >= 0) return after(moves.slice(0, Math.max(0, person)));
      const restored = withTexts(state, replacedGame.settings).settings;
      return { settings: restored, work: { game: replacedGame.game, replacedGame: undefined } };
    }
    case "hint": {
      const hasCellsToShow =
        !turn.position.wins && (!settings.show.length || settings.show.includes("table"));
      return after(
        moves,
        hints === HINT.question && !hasCellsToShow ? HINT.moves : Math.min(hints + 1, HINT.moves),
      );
    }
    default:
      return undefined;
  }
}

export const play: Mode = { screen, act };
