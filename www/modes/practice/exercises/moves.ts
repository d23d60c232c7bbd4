// Mark every winning move of a position.

import type { Mark } from "../../../drawing/views/scene.ts";
import { marked, sceneOf } from "../../../drawing/views/scene.ts";
import type { Chocolate, Move, Position, Turn } from "../../../engine/records.ts";
import { isBarCut, sameChocolate } from "../../../engine/records.ts";
import { type BarShape, shapeOf } from "../../../engine/rules.ts";
import { gradeMoves, turnAt } from "../../../engine/table.ts";
import { triple } from "../../../text/notation.ts";
import type { Message } from "../../../text/say.ts";
import { gameScene, moveName, moveTo, winningMoves, winningMovesText } from "../../lessons/game.ts";
import { heapBlocks } from "../../lessons/xor.ts";
import { QUESTION_LIST } from "../question-flow.ts";
import type { Exercise, Printing } from "./exercise.ts";

const markedMoves = ({ moves }: Turn, marked: Chocolate[] = []): Move[] =>
  moves.filter((move) => marked.some((other) => sameChocolate(other, move)));

function solution({ t, table }: Printing, position: Position): string {
  const names = winningMoves(turnAt(table, position)).map((move) => moveName(t, move));
  const blanks = { position: triple(position), moves: { and: names } };
  return t(names.length ? "worksheet.moves.some" : "worksheet.moves.none", blanks);
}

function whyItLoses(move: Move, shape: BarShape): Message {
  if (shape === "rectangle") return ["hint.loses.heaps", { position: triple(move), total: move.total }];
  return isBarCut(move) ? ["hint.loses.bar", { ...move, bar: move }] : ["hint.loses.strip", move];
}

export const moves: Exercise = {
  series: "Moves",
  flow: QUESTION_LIST,
  allowsNone: true,
  showWhy: { motionMs: 0 },
  marksOf({ table, question }, action) {
    const inTable = action.type === "select" ? moveTo(turnAt(table, question), action.bar) : undefined;
    const move = action.type === "choose" ? action.choice : inTable;
    return move && [{ x: move.x ?? 0, y: move.y, z: move.z }];
  },
  grade({ table, question, attempt: { marked }, hidesTable }) {
    // An empty list says that no move wins. No list says nothing.
    if (!marked) return { feedback: [["practice.needGrooves"]] };
    const turn = turnAt(table, question);
    const indices = markedMoves(turn, marked).map((move) => turn.moves.indexOf(move));
    const verdict = gradeMoves(table, question, indices);
    const shape = shapeOf(table.k);
    // With no table to look it up in, a student needs the method.
    const method: Message[] = hidesTable || shape === "rectangle" ? [[`hint.method.${shape}`]] : [];
    if (verdict.kind === "loses") {
      const move = turn.moves[verdict.index] as Move;
      return {
        correct: false,
        mistake: "losing-move",
        losingMove: move,
        feedback: [whyItLoses(move, shape), ...method],
      };
    }
    if (verdict.kind !== "missedMove") return { correct: true, feedback: [["hint.rightMoves"]] };
    const where: Message = [verdict.strip ? "hint.missedStrip" : "hint.missedBar"];
    return {
      correct: false,
      mistake: "missed-move",
      feedback: method.length ? [["hint.missedMove"], ...method] : [where],
    };
  },
  solution: (table, question) => winningMoves(turnAt(table, question)),
  prompt(t, { table, question, attempt, answered, hidesTable }, grading) {
    const turn = turnAt(table, question);
    const scene = gameScene(table, turn);
    const picked = answered ? winningMoves(turn) : markedMoves(turn, attempt.marked);
    const marks = picked
      .filter(isBarCut)
      .map(({ y, z }): Mark => ({ y, z, kind: answered ? "match" : "picked" }));
    const losingMove = grading?.losingMove;
    if (losingMove?.group) marks.push(...marked("wrong", [losingMove]));
    const names = picked.map((move) => moveName(t, move));
    const shape = shapeOf(table.k);
    const hasBlocks = shape === "rectangle" && (answered || !!attempt.mistake);
    const blocks = hasBlocks ? heapBlocks(t, turn.position) : undefined;
    return {
      picture: hidesTable && !answered ? "board-alone" : "board",
      scene: { ...scene, marks, displayedCut: losingMove, board: { ...scene.board, picked, blocks } },
      title: t("task.moves.title", { x: question.x, bar: question }),
      instruction: names.length
        ? t("task.moves.marked", { moves: { and: names } })
        : t(hidesTable ? "task.moves.noTable" : "task.moves"),
      explanation: winningMovesText(t, turn, shape),
      cells: answered ? undefined : "select",
      cutAction: answered ? undefined : "mark",
    };
  },
  worksheet: {
    rule: "worksheet.gameRule",
    blank: ({ table, questions, hidesTable }) => ({
      table: hidesTable ? undefined : sceneOf(table),
      positions: questions,
    }),
    solved: (printing) => ({ list: printing.questions.map((position) => solution(printing, position)) }),
  },
};
