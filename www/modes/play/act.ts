import type { Contest, Move, Position } from "../../engine/records.ts";
import type { Action, Change } from "../../state/actions.ts";
import { settingText } from "../../state/settings/text.ts";
import { type State, withTexts } from "../../state/state.ts";
import type { Work } from "../../state/work.ts";
import { MOVE_MS, moveLeaving, moveTo } from "../lessons/game.ts";
import { HINT } from "./advice.ts";
import { currentGame, lastByPerson, lastMissedWin } from "./current-game.ts";

/** The settings that define a game. */
const GAME_SETTINGS = ["strip", "cell", "k", "opponent", "first"] as const;

const movesOf = ({ played }: Contest): Position[] => played.map(({ to: { x, y, z } }) => ({ x, y, z }));

export function act(state: State, action: Action): Change | undefined {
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
      const next = currentGame({ settings: { ...settings, ...action.settings }, work });
      if (next.key === key) return {};
      // The default strip depends on the bar. A new bar must not change what the strip's field shows.
      const keepsStrip = !("strip" in action.settings) && next.start.x !== game.start.x;
      return {
        work: keptForUndo(),
        settings: keepsStrip ? { ...action.settings, strip: game.start.x } : action.settings,
      };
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
