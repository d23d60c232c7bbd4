// What Play says under its heading: the rules, a word on the last move, a hint, or the recap.

import type { Played } from "../../engine/records.ts";
import { type BarShape, shapeOf } from "../../engine/rules.ts";
import { equalCells } from "../../engine/table.ts";
import type { Say } from "../../text/say.ts";
import { isLost, movedText, moveName, winningMovesText } from "../lessons/game.ts";
import { largestBlock } from "../lessons/xor.ts";
import type { CurrentGame } from "./current-game.ts";
import { indexOfLastHumanMove, lastMissedWin } from "./current-game.ts";

/** The levels of Hint: first a question, then the cells to aim for, then the winning moves. */
export const HINT = { question: 1, cells: 2, moves: 3 };

/** The win that a move missed, in the words of `key`, and with `givesReasons` why that would have won. */
function missedWin(
  t: Say,
  key: "play.missed" | "recap.missed",
  shape: BarShape,
  { from, to, better }: Played,
  givesReasons: boolean,
): string[] {
  if (!better) return [];
  const missed = t(key, { x: from.x, bar: from, move: moveName(t, better) });
  return givesReasons ? [missed, t(`play.missed.why.${shape}`, to)] : [missed];
}

function recap(t: Say, game: CurrentGame, winner: number, givesReasons: boolean): string[] {
  const { played, players, table } = game;
  const lost = lastMissedWin(game);
  const loser = players[1 - winner] as CurrentGame["players"][number];
  if (!played.length) return [t("play.over")];
  // Whoever did not begin is told to try beginning.
  if (!lost && loser === "you" && played[0]?.player === 1) return [t("recap.you.second")];
  if (!lost || loser === "computer") return [t(`recap.${loser}.noChance`)];
  const slip = t(`recap.${loser}.slip`, { number: lost.index + 1, move: moveName(t, lost.to) });
  return [slip, ...missedWin(t, "recap.missed", shapeOf(table.k), lost, givesReasons)];
}

function hint(t: Say, { turn, hintLevel, table }: CurrentGame): string[] {
  const { position } = turn;
  const shape = shapeOf(table.k);
  if (hintLevel === HINT.moves) return winningMovesText(t, turn, shape);
  if (hintLevel === HINT.question)
    return [t(`play.hint.${isLost(turn) ? "equal" : "question"}.${shape}`, position)];
  if (shape === "rectangle") return [t("play.hint.block", { block: largestBlock(position.total) })];
  return [t(equalCells(table, position.x).length ? "play.hint.cells" : "play.hint.strip", position)];
}

/** `givesReasons` is false while the table is hidden, so that a class can first play without the theory. */
export function advice(t: Say, game: CurrentGame, givesReasons: boolean): string[] {
  const { hintLevel, played, winner, players, table } = game;
  if (winner !== undefined) return recap(t, game, winner, givesReasons);
  if (hintLevel) return hint(t, game);
  const last = played[indexOfLastHumanMove(game)];
  if (!last) return [t("play.rules")];
  const shape = shapeOf(table.k);
  const praise = givesReasons ? [t(`play.good.${shape}`, last.to)] : [];
  const comment = last.to.wins ? praise : missedWin(t, "play.missed", shape, last, givesReasons);
  // Between two people the heading already names the other, so this says whose move it is about.
  const mover = players[last.player] as CurrentGame["players"][number];
  return mover === "you" ? comment : [movedText(t, mover, last.to), ...comment];
}
