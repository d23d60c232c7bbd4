// The full game, against the computer or a second person.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Contest, Move, Played, Position } from "../engine/records.ts";
import { lastY } from "../engine/rules.ts";
import { contestOf, equalCells, type Table, tableOf, turnAt } from "../engine/table.ts";
import {
  gameScene,
  MOVE_MS,
  movedText,
  moveLeaving,
  moveName,
  moveTo,
  type Player,
  playedScene,
  winners,
  winningMoves,
} from "../lessons/game.ts";
import { button, checkbox, folded, heading } from "../parts/controls.ts";
import { field, fields, stairField } from "../parts/fields.ts";
import { paragraph } from "../parts/words.ts";
import type { Settings } from "../settings/schema.ts";
import { OPPONENTS, STARTERS } from "../settings/vocabulary.ts";
import type { Action, Change } from "../state/actions.ts";
import { triple } from "../text/notation.ts";
import type { Say } from "../text/say.ts";
import { marked } from "../views/scene.ts";
import { allows, type Context, type Given, type Mode, type Screen } from "./mode.ts";

const DEFAULT: Position = { x: 3, y: 2, z: 5 };
/** One of its two winning moves raises the bar's value. */
const SURPRISING: Position = { x: 12, y: 10, z: 17 };
const PLAYERS = { computer: ["you", "computer"], human: ["one", "two"] } as const;
/** A question, then the cells to aim for, then the moves. */
const HINT = { question: 1, cells: 2, moves: 3 };
/** A start with more columns than this has small squares, so the drawing grows as the game shrinks. */
const STEADY_COLUMNS = 12;

interface Game extends Contest {
  key: string;
  table: Table;
  start: Position;
  hints: number;
  players: readonly [Player, Player];
}

/** The game after `moves`, or those in the reader's work, and the computer's reply if that is due. */
function gameOf({ settings, work }: Given, moves?: Position[]): Game {
  const { cell, strip, k, opponent, first, "max-z": maxZ = 0 } = settings;
  const { y, z } = cell ?? { y: Math.min(DEFAULT.y, lastY(DEFAULT.z, k)), z: DEFAULT.z };
  const table = tableOf(Math.max(maxZ, z), k);
  const lost = strip === undefined && turnAt(table, { x: DEFAULT.x, y, z }).position.wins;
  const start = { x: strip ?? DEFAULT.x + Number(lost), y, z };
  const key = `${[triple(start), k, opponent, first]}`;
  const saved = work.game?.key === key ? work.game : undefined;
  const path = [start, ...(moves ?? saved?.moves ?? [])];
  const after = (path: Position[]): Contest => contestOf(table, path, STARTERS.indexOf(first));
  const contest = after(path);
  const reply =
    opponent === "computer" && contest.player === 1 && contest.turn.moves[contest.turn.reply ?? -1];
  return {
    ...(reply ? after([...path, reply]) : contest),
    key,
    table,
    start,
    // The hints are about the table.
    hints: settings.hide.includes("table") ? 0 : (saved?.hints ?? 0),
    players: PLAYERS[opponent],
  };
}

/** The place of the last move that a person made, or −1. */
const lastByPerson = ({ played, players }: Game): number =>
  played.map(({ player }) => players[player] !== "computer").lastIndexOf(true);

/** In a game that a person has lost, the last move at which they could still have won, and its place. */
function slipOf({ played, players, slip }: Game): (Played & { index: number }) | undefined {
  const move = slip === undefined ? undefined : played[slip];
  if (slip === undefined || !move || players[move.player] === "computer") return undefined;
  return { ...move, index: slip };
}

/** `reasons` is false where the table is hidden, so that a class can first play without the theory. */
function advice(t: Say, game: Game, reasons: boolean, matches: number): string[] {
  const { turn, hints, played, winner, players } = game;
  const { position } = turn;
  const missed = ({ better, to }: Played): string[] =>
    better
      ? [t("play.missed", { move: moveName(t, better) }), ...(reasons ? [t("play.missed.why", to)] : [])]
      : [];
  if (winner !== undefined) {
    const lost = slipOf(game);
    const loser = players[1 - winner] as Exclude<Player, "opponent">;
    if (!played.length) return [t("play.over")];
    // Whoever did not begin is told to try beginning.
    if (!lost && loser === "you" && played[0]?.player === 1) return [t("recap.you.second")];
    if (!lost || loser === "computer") return [t(`recap.${loser}.noChance`)];
    const blanks = { number: lost.index + 1, move: moveName(t, lost.to) };
    return [t(`recap.${loser}.slip`, blanks), ...missed(lost)];
  }
  if (hints === HINT.question) return [t("play.hint.question", position)];
  if (hints === HINT.cells) return [t(matches ? "play.hint.cells" : "play.hint.strip", position)];
  if (hints === HINT.moves) return winners(t, turn);
  const last = played[lastByPerson(game)];
  if (!last) return [t("play.rules")];
  const comment = last.to.wins && reasons ? [t("play.good", last.to)] : missed(last);
  // Between two people the heading already names the other, so this says whose move it is about.
  const mover = players[last.player] as Player;
  return mover === "you" ? comment : [movedText(t, mover, last.to), ...comment];
}

function screen(context: Context): Screen {
  const { settings, passing, t, send, moving } = context;
  const game = gameOf(context);
  const { table, start, played, turn, winner, hints, players } = game;
  const person = lastByPerson(game);
  const recent = played.slice(Math.max(0, person));
  const hasTable = !settings.hide.includes("table");
  // Once the last move has been shown, the picture goes back to where the win was lost.
  const lost = moving ? undefined : slipOf(game);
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
  const who = (player: number): Exclude<Player, "opponent"> => PLAYERS[settings.opponent][player] ?? "you";
  const title =
    winner === undefined || thinking
      ? t(`play.${who(thinking ? 1 : game.player)}.moves`)
      : t(`play.${who(winner)}.wins`);
  const told = (thinking ? recent.slice(0, -1) : recent).map(({ player, to }) =>
    movedText(t, who(player), to),
  );
  const said = thinking ? [] : advice(t, game, hasTable, marks.length);
  const news = told.filter((text) => !said.includes(text));
  const rewind = (moves: number) => (): void => send({ type: "rewind", moves });
  const off = winner !== undefined || moving || hints === HINT.moves;
  const hint = hasTable
    ? button(t(hints ? "play.hint.more" : "play.hint"), () => send({ type: "hint" }), { off })
    : nothing;
  const first = lost ? button(t("recap.playOn"), rewind(lost.index), { kind: "main" }) : hint;

  return {
    picture: hasTable ? "board" : "board-alone",
    // No move is taken meanwhile, so that nobody plays on a board that they have not seen.
    scene: {
      ...scene,
      marks,
      board,
      focus: marks.length ? [] : undefined,
      frame: start,
      choices: moving ? [] : turn.moves,
    },
    zoom: settings.zoom,
    title,
    place: `play ${played.length} ${hints}`,
    panel: html`${heading(title)}<div class="caption">${said.map((text) => paragraph(text))}</div>
      <div class="note">${(lost ? [] : news).map((text) => paragraph(text))}</div>`,
    more: allows(settings, "settings") ? setUp(context, start) : undefined,
    foot: [
      first,
      button(t("play.undo"), () => send({ type: "undo" }), {
        off: person < 0 && !passing.restarted,
        kind: "repeats",
      }),
      button(t("play.restart"), () => send({ type: "restart" }), { off: person < 0 }),
    ],
    spoken: moving
      ? []
      : hints
        ? said
        : [...news, ...said, title, t("board.position", { x: board.strip ?? 0, bar: board.bar })],
    cells: moving ? undefined : "select",
    knife: lost ? undefined : { label: "break" },
  };
}

function setUp(context: Context, start: Position): TemplateResult {
  const { settings, t, send } = context;
  const set = (settings: Partial<Settings>): void => send({ type: "set", settings });
  const others = settings.hide.filter((what) => what !== "table");
  const offer = (): void => {
    set({ strip: SURPRISING.x, cell: SURPRISING, k: 1, first: "you", zoom: undefined });
    send({ type: "rewind", moves: 0 });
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
      checkbox(t("play.showTable"), !settings.hide.includes("table"), (on) =>
        set({ hide: on ? others : [...others, "table"] }),
      ),
    ),
  );
}

function act(given: Given, action: Action): Change | undefined {
  const game = gameOf(given);
  const { key, turn, hints } = game;
  const movesOf = ({ played }: Contest): Position[] => played.map(({ to: { x, y, z } }) => ({ x, y, z }));
  const play = (move: Move | undefined): Change | undefined => {
    if (!move) return undefined;
    const moves = movesOf(gameOf(given, [...movesOf(game), move]));
    return {
      work: { game: { key, moves, hints: 0 } },
      motionMs: (moves.length - game.played.length) * MOVE_MS,
    };
  };
  const after = (moves: Position[]): Change => ({ work: { game: { key, moves, hints: 0 } } });
  switch (action.type) {
    case "select": {
      const isOver = turn.moves.length === 0;
      const noCut: Change | undefined = isOver ? undefined : { passing: { notice: ["game.noCut", action] } };
      return play(moveTo(turn, action.bar)) ?? noCut;
    }
    case "choose":
      return play(moveLeaving(turn, action.choice));
    case "rewind":
      return after(movesOf(game).slice(0, action.moves));
    case "restart":
      return { ...after([]), passing: { restarted: movesOf(game) } };
    case "undo":
      return after(given.passing.restarted ?? movesOf(game).slice(0, Math.max(0, lastByPerson(game))));
    case "hint":
      return { work: { game: { key, moves: movesOf(game), hints: Math.min(hints + 1, HINT.moves) } } };
    default:
      return undefined;
  }
}

export const play: Mode = { screen, act };
