import type { Bar, Move } from "../engine/wasm.ts";
import { joined, pair } from "./phrases.ts";

export const describeMove = (move: Move): string =>
  move.group ? `the bar to ${pair(move)}` : `the strip to ${move.x}`;

const sum = (move: Move): string =>
  `x XOR G = ${move.x} XOR ${move.value} = ${move.total}`.replaceAll(" ", "\u00a0");

const BALANCE =
  "That leaves the strip x equal to the bar’s value G, and after any reply you can make them equal again.";

/** Every winning move of `from`, and why they win. */
export function winners(from: Move, moves: Move[]): string {
  if (moves.length === 0) {
    return `The strip already equals the bar’s value: ${sum(from)}. **Every move breaks that balance**, so none wins against perfect play.`;
  }
  const raising = moves.find((move) => move.value > from.value);
  const surprise = raising
    ? ` Cutting to ${pair(raising)} even raises the bar’s value, from ${from.value} to ${raising.value}.`
    : "";
  return `Cut **${joined(moves.map(describeMove), "or")}**. ${BALANCE}${surprise}`;
}

export const board = {
  label: "Chocolate. Arrow keys choose a groove, and Enter takes it.",
  position: (x: number, bar: Bar): string => `Strip x = ${x}, bar ${pair(bar)}`,
  cut: (move: Move): string => `Cut ${describeMove(move)}`,
  marked: ", marked",
  previous: "Previous groove",
  next: "Next groove",
  break: "Break",
  mark: "Mark",
  unmark: "Unmark",
};

export const play = {
  names: { computer: ["You", "The computer"], human: ["Player 1", "Player 2"] },
  toMove: (name: string): string => (name === "You" ? "Your move" : `${name} to move`),
  wins: (name: string): string => (name === "You" ? "You win!" : `${name} wins`),
  rules:
    "**Break the chocolate along any groove**, in the strip on the left or the bar on the right, and eat the piece without the bitter square. Whoever is left with only that square loses.",
  over: "Only the bitter square is left.",
  moved: (name: string, move: Move): string => `${name} cut ${describeMove(move)}.`,
  mistake: (made: Move, better: Move): string =>
    `**Cutting ${describeMove(better)} would have won.** ${BALANCE} Instead, ${sum(made)}, and an XOR is 0 only for equal numbers.`,
  hintQuestion: (at: Move): string =>
    `The strip is ${at.x} long, and the table gives the bar the value ${at.value}. **Can one cut leave those two numbers equal?**`,
  hintCells: (at: Move, matches: number): string =>
    matches === 0
      ? `No bar in the table has value ${at.x}, the strip’s length. **What about cutting the strip?**`
      : `The solid green cells have value ${at.x}, the strip’s length. **Does a cut reach one?**${at.x > at.value ? " Think about the strip too." : ""}`,
  hint: ["Hint", "Another hint", "Show the moves", "Hint"],
  undo: "Undo",
  restart: "Restart",
  showTable: "Show the table",
  setUp: "Set up a game",
  fields: { strip: "Strip x", cell: "Bar y, z", opponent: "Opponent", first: "First move" },
  opponents: { computer: "Computer", human: "Second person" },
  offer: (x: number, bar: Bar): string => `Try (${x}, ${bar.y}, ${bar.z})`,
};
