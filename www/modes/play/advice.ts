// What Play says under its heading: the rules, a word on the last move, a hint, or the recap.

import type { Played } from "../../engine/records.ts";
import type { Say } from "../../text/say.ts";
import { movedText, moveName, winningMovesText } from "../lessons/game.ts";
import type { CurrentGame } from "./current-game.ts";
import { lastByPerson, lastMissedWin } from "./current-game.ts";

/** The levels of Hint: first a question, then the cells to aim for, then the winning moves. */
export const HINT = { question: 1, cells: 2, moves: 3 };

/** `reasons` is false where the table is hidden, so that a class can first play without the theory.
 * `matches` counts the cells whose value is the strip's length. */
export function advice(t: Say, game: CurrentGame, reasons: boolean, matches: number): string[] {
  const { turn, hints, played, winner, players } = game;
  const { position } = turn;
  const missed = ({ better, to }: Played): string[] =>
    better
      ? [t("play.missed", { move: moveName(t, better) }), ...(reasons ? [t("play.missed.why", to)] : [])]
      : [];
  if (winner !== undefined) {
    const lost = lastMissedWin(game);
    const loser = players[1 - winner] as CurrentGame["players"][number];
    if (!played.length) return [t("play.over")];
    // Whoever did not begin is told to try beginning.
    if (!lost && loser === "you" && played[0]?.player === 1) return [t("recap.you.second")];
    if (!lost || loser === "computer") return [t(`recap.${loser}.noChance`)];
    const blanks = { number: lost.index + 1, move: moveName(t, lost.to) };
    return [t(`recap.${loser}.slip`, blanks), ...missed(lost)];
  }
  if (hints === HINT.question) return [t(position.wins ? "play.hint.equal" : "play.hint.question", position)];
  if (hints === HINT.cells) return [t(matches ? "play.hint.cells" : "play.hint.strip", position)];
  if (hints === HINT.moves) return winningMovesText(t, turn);
  const last = played[lastByPerson(game)];
  if (!last) return [t("play.rules")];
  const comment = last.to.wins && reasons ? [t("play.good", last.to)] : missed(last);
  // Between two people the heading already names the other, so this says whose move it is about.
  const mover = players[last.player] as CurrentGame["players"][number];
  return mover === "you" ? comment : [movedText(t, mover, last.to), ...comment];
}
