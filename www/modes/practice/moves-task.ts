import { html } from "lit-html";
import type { Bar, Move, Verdict } from "../../engine/wasm.ts";
import { button } from "../../parts/controls.ts";
import type { Break } from "../../scene.ts";
import { joined } from "../../strings/phrases.ts";
import { board, describeMove, winners } from "../../strings/play.ts";
import { feedback, practice } from "../../strings/practice.ts";
import { gameBoard } from "../boards.ts";
import { gameScene, moveTo, winningMoves } from "../game-scene.ts";
import { Task, type TaskView } from "./task.ts";

/** Mark every winning move, or say that there is none. */
export class MovesTask extends Task {
  private readonly turn = this.table.handle.turn(this.question.x, this.question.y, this.question.z);
  private marked: Move[] = [];

  override choose = (choice: Break): void => {
    if (this.solved) return;
    const move = choice as Move;
    this.marked = this.marked.includes(move)
      ? this.marked.filter((other) => other !== move)
      : [...this.marked, move];
    this.say("");
  };

  override select = (bar: Bar): void => {
    const move = moveTo(this.turn, bar);
    if (move) this.choose(move);
  };

  override explain = (): void => {
    this.say(winners(this.turn.position, winningMoves(this.turn)));
    this.explained = true;
  };

  private check(marked: Move[]): void {
    const { x, y, z } = this.question;
    const verdict = this.table.handle.markMoves(
      x,
      y,
      z,
      marked.map((move) => this.turn.moves.indexOf(move)),
    );
    this.judge(verdict, this.describe(verdict));
  }

  private describe(verdict: Verdict): string {
    const { position, moves } = this.turn;
    if (verdict.kind === "loses") return feedback.loses(moves[verdict.index] as Move);
    if (verdict.kind === "missedMove")
      return feedback.missedMove(position, moves[verdict.index] as Move, verdict.raises);
    return `${feedback.rightMoves} ${winners(position, winningMoves(this.turn))}`;
  }

  view(): TaskView {
    const { host, turn, verdict, marked } = this;
    const losing = verdict?.kind === "loses" ? turn.moves[verdict.index] : undefined;
    const answered = this.explained || this.solved;
    const isMarked = marked.includes(host.pointed as Move);
    const drawn = gameBoard(turn.position, host.pointed ?? losing);
    const shown = {
      ...drawn,
      picked: answered ? winningMoves(turn) : marked,
      caption: drawn.caption + (isMarked ? board.marked : ""),
    };
    const matches =
      answered || (verdict?.kind === "missedMove" && turn.moves[verdict.index]?.group !== undefined);
    const check = (): void => (marked.length ? this.check(marked) : this.say(practice.needGrooves));
    return {
      layout: "board",
      scene: { ...gameScene(this.table, turn, matches), shown: losing?.group && losing, board: () => shown },
      title: practice.movesTitle(this.question),
      instruction: marked.length
        ? practice.markedMoves(joined(marked.map(describeMove)))
        : practice.movesTask,
      chooseLabel: isMarked ? board.unmark : board.mark,
      controls: html`${button(practice.check, check, { kind: "main" })}${button(practice.none, () => this.check([]))}`,
    };
  }
}
