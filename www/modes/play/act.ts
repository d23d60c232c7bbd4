// What each action does in Play.

import type { Contest, Move, Position } from "../../engine/records.ts";
import type { Action, Change } from "../../state/actions.ts";
import type { Settings } from "../../state/settings/schema.ts";
import { settingText } from "../../state/settings/text.ts";
import { type State, withTexts } from "../../state/state.ts";
import type { Work } from "../../state/work.ts";
import { isLost, MOVE_MS, moveLeaving, moveTo } from "../lessons/game.ts";
import { HINT } from "./advice.ts";
import { type CurrentGame, currentGame, indexOfLastHumanMove, lastMissedWin } from "./current-game.ts";

/** The settings that define a game. */
const GAME_SETTINGS = ["strip", "cell", "k", "opponent", "first"] as const;

/** A move is saved as the position that it leaves. */
const savedMoves = ({ played }: Contest): Position[] => played.map(({ to: { x, y, z } }) => ({ x, y, z }));

const hasHumanMove = (game: CurrentGame): boolean => indexOfLastHumanMove(game) >= 0;

/** Goes back to the position after the first `count` moves, with no hint. */
const backTo = (game: CurrentGame, count: number): Change => ({
  work: { game: { key: game.key, moves: savedMoves(game).slice(0, count), hints: 0 } },
});

/** Makes a move, and the computer's reply if it is playing. */
function playMove(state: State, game: CurrentGame, move: Move): Change {
  const moves = savedMoves(currentGame(state, [...savedMoves(game), move]));
  return {
    work: { game: { key: game.key, moves, hints: 0 }, replacedGame: undefined },
    motionMs: (moves.length - game.played.length) * MOVE_MS,
  };
}

/** Keeps a game that is about to be replaced, so that Undo can bring it back. */
function keptForUndo({ settings }: State, game: CurrentGame): Partial<Work> {
  if (!hasHumanMove(game)) return {};
  const texts = Object.fromEntries(GAME_SETTINGS.map((name) => [name, settingText(name, settings[name])]));
  const saved = { key: game.key, moves: savedMoves(game), hints: game.hintLevel };
  return { replacedGame: { settings: texts, game: saved } };
}

function changeSettings(state: State, game: CurrentGame, changed: Partial<Settings>): Change {
  const next = currentGame({ settings: { ...state.settings, ...changed }, work: state.work });
  // The game goes on, and the settings change as they would in any mode.
  if (next.key === game.key) return {};
  // The default strip, x, depends on the bar. A new bar must not change what the strip's field shows.
  const mustPinStrip = !("strip" in changed) && next.start.x !== game.start.x;
  return {
    work: keptForUndo(state, game),
    settings: mustPinStrip ? { ...changed, strip: game.start.x } : changed,
  };
}

/** Takes back the last move that a person made. If there is none, it brings back the game that this one replaced. */
function undo(state: State, game: CurrentGame): Change {
  if (hasHumanMove(game)) return backTo(game, indexOfLastHumanMove(game));
  const { replacedGame } = state.work;
  if (!replacedGame) return backTo(game, 0);
  const { settings } = withTexts(state, replacedGame.settings);
  return { settings, work: { game: replacedGame.game, replacedGame: undefined } };
}

/** The hint that marks cells is skipped if no cell wins, or if this is a figure without the table. */
function nextHintLevel({ show }: Settings, { turn, hintLevel }: CurrentGame): number {
  const isWholeApp = show.length === 0;
  const canMarkCells = !isLost(turn) && (isWholeApp || show.includes("table"));
  if (hintLevel === 0) return HINT.question;
  return hintLevel === HINT.question && canMarkCells ? HINT.cells : HINT.moves;
}

/** Undefined if Play has no use for the action. */
export function act(state: State, action: Action): Change | undefined {
  const game = currentGame(state);
  const { key, turn } = game;
  switch (action.type) {
    case "select": {
      const move = moveTo(turn, action.bar);
      if (move) return playMove(state, game, move);
      return turn.moves.length ? { messages: { notice: ["game.noCut", { bar: action.bar }] } } : undefined;
    }
    case "choose": {
      const move = moveLeaving(turn, action.choice);
      return move && playMove(state, game, move);
    }
    case "rewind":
      return backTo(game, lastMissedWin(game)?.index ?? game.played.length);
    case "restart":
      return { work: { game: { key, moves: [], hints: 0 }, ...keptForUndo(state, game) } };
    case "set":
      return changeSettings(state, game, action.settings);
    case "undo":
      return undo(state, game);
    case "hint":
      return { work: { game: { key, moves: savedMoves(game), hints: nextHintLevel(state.settings, game) } } };
    default:
      return undefined;
  }
}
