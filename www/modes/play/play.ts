// The mode Play: the full game, against the computer or a second person.

import { html, nothing } from "lit-html";
import { marked, type Scene } from "../../drawing/views/scene.ts";
import type { Played } from "../../engine/records.ts";
import { shapeOf } from "../../engine/rules.ts";
import { equalCells, turnAt } from "../../engine/table.ts";
import { gameScene, movedText, playedScene, winningMoves } from "../lessons/game.ts";
import { heapBlocks } from "../lessons/xor.ts";
import { allows, type Context, type Mode, type Screen } from "../mode.ts";
import { button, caption, heading } from "../panel/controls.ts";
import { paragraph } from "../panel/words.ts";
import { act } from "./act.ts";
import { advice, HINT } from "./advice.ts";
import { type CurrentGame, currentGame, indexOfLastHumanMove, lastMissedWin } from "./current-game.ts";
import { setUp } from "./set-up.ts";

/** A start with more columns than this has small squares, so the drawing grows as the game shrinks. */
const STEADY_COLUMNS = 12;
/** The lines that a figure keeps for advice that is longer than the rules. */
const SPARE_LINES = 2;

/** The computer's reply is in the state at once, but is kept from the reader until it has been shown. */
const isComputerThinking = ({ played, players }: CurrentGame, moving: boolean): boolean =>
  moving && players[played.at(-1)?.player ?? 0] === "computer";

/** The last move by a person, and the computer's reply. */
const recentMoves = (game: CurrentGame): Played[] =>
  game.played.slice(Math.max(0, indexOfLastHumanMove(game)));

function playScene({ settings, t, moving }: Context, game: CurrentGame): Scene {
  const { table, start, played, turn, hintLevel, players } = game;
  // Once a lost game's last move has been shown, the picture goes back to where the win was missed.
  const lost = moving ? undefined : lastMissedWin(game);
  const scene = lost
    ? gameScene(table, turnAt(table, lost.from))
    : playedScene(t, table, game, recentMoves(game).length, players);
  const hasBlocks = shapeOf(table.k) === "rectangle" && !settings.hide.includes("table");
  const beforeReply = isComputerThinking(game, moving) ? played.at(-1)?.from : undefined;
  const marks =
    hintLevel >= HINT.cells && !hasBlocks ? marked("match", equalCells(table, turn.position.x)) : [];
  const hinted = hintLevel === HINT.moves ? winningMoves(turn) : [];
  const board = {
    ...scene.board,
    start,
    roomFor: start.x + start.z < STEADY_COLUMNS ? start : undefined,
    picked: lost?.better ? [lost.better] : hinted,
    blocks: hasBlocks ? heapBlocks(t, lost?.from ?? beforeReply ?? turn.position) : undefined,
  };
  // No move is accepted during the animation, so that nobody plays on a position that they have not seen.
  return {
    ...scene,
    marks,
    board,
    focus: marks.length ? [] : undefined,
    farCorner: start,
    choices: moving ? [] : turn.moves,
  };
}

function buttons({ settings, work, t, send, moving }: Context, game: CurrentGame): unknown[] {
  const { winner, hintLevel } = game;
  const hasMoved = indexOfLastHumanMove(game) >= 0;
  const hintButton = button(t(hintLevel ? "play.hint.more" : "play.hint"), () => send({ type: "hint" }), {
    off: winner !== undefined || moving || hintLevel === HINT.moves,
    kind: "repeats",
  });
  const retry = button(t("recap.playOn"), () => send({ type: "rewind" }), { kind: "main" });
  const help = settings.hide.includes("table") ? nothing : hintButton;
  return [
    !moving && lastMissedWin(game) ? retry : help,
    button(t("play.undo"), () => send({ type: "undo" }), {
      off: !hasMoved && !work.replacedGame,
      kind: "repeats",
    }),
    button(t("play.restart"), () => send({ type: "restart" }), { off: !hasMoved, kind: "restart" }),
  ];
}

function screen(context: Context): Screen {
  const { settings, t, moving } = context;
  const game = currentGame(context);
  const { start, played, winner, hintLevel, players } = game;
  const hasTable = !settings.hide.includes("table");
  const isThinking = isComputerThinking(game, moving);
  const isRecap = !moving && !!lastMissedWin(game);
  const scene = playScene(context, game);

  const nameOf = (player: number): CurrentGame["players"][number] => players[player] ?? "you";
  const toMove = t(`play.${nameOf(isThinking ? 1 : game.player)}.moves`);
  const title = winner === undefined || isThinking ? toMove : t(`play.${nameOf(winner)}.wins`);
  const isWonByPerson =
    winner !== undefined && !moving && played.length > 0 && players[winner] !== "computer";
  const advised = isThinking ? [] : advice(t, game, hasTable);
  const shownMoves = isThinking ? recentMoves(game).slice(0, -1) : recentMoves(game);
  const news = shownMoves
    .map(({ player, to }) => movedText(t, nameOf(player), to))
    .filter((text) => !advised.includes(text));
  const position = t("board.position", { x: scene.board.strip ?? 0, bar: scene.board.bar });
  const spoken = hintLevel ? advised : [...news, ...advised, title, position];

  return {
    picture: hasTable ? "board" : "board-alone",
    scene,
    title,
    topic: `play ${played.length} ${hintLevel}`,
    captions: [[`**${title}**`, ...advised, ...Array<string>(SPARE_LINES).fill("")]],
    panel: html`<div class="status ${isWonByPerson ? "won" : ""}">${heading(title)}</div>
      <div class="note news-of-moves">${(isRecap ? [] : news).map((text) => paragraph(text))}</div>
      ${caption(advised)}`,
    more: allows(settings, "settings") ? setUp(context, start) : undefined,
    foot: buttons(context, game),
    spoken: moving ? [] : spoken,
    cells: moving ? undefined : "select",
    cutAction: isRecap ? undefined : "break",
  };
}

export const play: Mode = { screen, act };
