import { html, nothing, type TemplateResult } from "lit-html";
import type { LiveTable } from "../engine/table.ts";
import { type Bar, engine, type Move, type Turn } from "../engine/wasm.ts";
import { within } from "../motion.ts";
import { button, checkbox, field, fields, heading, rich } from "../parts/controls.ts";
import { stairField } from "../parts/stair-field.ts";
import type { Board, Break } from "../scene.ts";
import { STARTERS } from "../settings/schema.ts";
import { board, play, winners } from "../strings/play.ts";
import { gameBoard } from "./boards.ts";
import { gameScene, moveTo, winningMoves } from "./game-scene.ts";
import type { Host, Mode, View } from "./mode.ts";

const DEFAULT = { strip: 3, y: 2, z: 5 };
/** One of its two winning moves raises the bar's value. */
const SURPRISING = { strip: 12, cell: { y: 10, z: 17 } };
const MOVE_MS = 700;
const HINTS = 3;

/** The elements whose table has been put away. That outlasts a game. */
const withoutTable = new WeakSet<Host>();

/** A move that was made: by player 0, who is "you", or player 1. */
interface Played {
  from: Turn;
  move: Move;
  player: number;
}

export class Play implements Mode {
  static readonly restartsOn = ["k", "cell", "strip", "opponent", "first"] as const;
  private readonly bar: Bar;
  private readonly start: Turn;
  private turn: Turn;
  private history: Played[] = [];
  /** How many of the last moves the current animation shows. */
  private fresh = 0;
  private hints = 0;

  constructor(private readonly host: Host) {
    const { cell, strip, k } = host.settings;
    this.bar = cell ?? { y: Math.min(DEFAULT.y, engine().lastY(DEFAULT.z, k)), z: DEFAULT.z };
    const opening = this.turnAt(strip ?? DEFAULT.strip, this.bar);
    this.start =
      strip === undefined && opening.position.wins ? this.turnAt(DEFAULT.strip + 1, this.bar) : opening;
    this.turn = this.start;
    this.letComputerMove();
  }

  private get table(): LiveTable {
    const { k, "max-z": maxZ = 0 } = this.host.settings;
    return this.host.table(Math.max(maxZ, this.bar.z), k);
  }

  private turnAt(x: number, { y, z }: Bar): Turn {
    return this.table.handle.turn(x, y, z);
  }

  private get toMove(): number {
    return (this.history.length + (this.host.settings.first === "you" ? 0 : 1)) % 2;
  }

  private isComputer(player: number): boolean {
    return player === 1 && this.host.settings.opponent === "computer";
  }

  private name(player: number): string {
    return play.names[this.host.settings.opponent][player] as string;
  }

  private make(move: Move): void {
    this.history.push({ from: this.turn, move, player: this.toMove });
    this.turn = this.turnAt(move.x, move);
  }

  private letComputerMove(): void {
    const reply = this.turn.moves[this.turn.reply ?? -1];
    if (reply && this.isComputer(this.toMove)) this.make(reply);
  }

  /** Goes back to before move number `index`, makes `move` if there is one, and animates what follows. */
  private playFrom(index: number, move?: Move): void {
    this.turn = this.history[index]?.from ?? this.turn;
    this.history = this.history.slice(0, index);
    if (move) this.make(move);
    this.letComputerMove();
    this.fresh = this.history.length - index;
    this.hints = 0;
    const { clock } = this.host;
    clock.animate(this.fresh * MOVE_MS);
    if (this.animating) clock.after(0, () => this.host.settle());
    this.host.update();
  }

  /** No move is taken meanwhile, so that a double click cannot play on a board that nobody has seen. */
  private get animating(): boolean {
    return this.host.clock.progress < 1;
  }

  choose(choice: Break): void {
    this.playFrom(this.history.length, choice as Move);
  }

  select(bar: Bar): void {
    const move = moveTo(this.turn, bar);
    if (move && !this.animating) this.choose(move);
  }

  private board(progress: number): Board {
    const room = this.start.position;
    const elapsed = progress * this.fresh;
    const played = progress < 1 && this.history[this.history.length - this.fresh + Math.floor(elapsed)];
    if (!played) {
      const picked = this.hints === HINTS ? winningMoves(this.turn) : [];
      return { ...gameBoard(this.turn.position, this.host.pointed), room, picked };
    }
    // The computer shows its cut before it bites.
    const bite = within(elapsed % 1, this.isComputer(played.player) ? 0.55 : 0, 0.9);
    const caption = play.moved(this.name(played.player), played.move);
    return { ...gameBoard(played.from.position, played.move), room, bite, caption };
  }

  /** The turn and the moves to tell of. The computer's reply is kept back until it has been shown. */
  private told(): { turn: Turn; history: Played[]; toMove: number } {
    const last = this.history.at(-1);
    if (!this.animating || !last || !this.isComputer(last.player))
      return { turn: this.turn, history: this.history, toMove: this.toMove };
    return { turn: last.from, history: this.history.slice(0, -1), toMove: last.player };
  }

  private hint({ position }: Turn, matches: number): string | undefined {
    if (this.hints === 1) return play.hintQuestion(position);
    if (this.hints === 2) return play.hintCells(position, matches);
    return this.hints === HINTS ? winners(position, winningMoves(this.turn)) : undefined;
  }

  view(): View {
    const { host, animating } = this;
    const { turn, history, toMove } = this.told();
    const { position } = turn;
    const scene = gameScene(this.table, turn, this.hints >= 2);
    const over = turn.moves.length === 0;
    const title = over ? play.wins(this.name(1 - toMove)) : play.toMove(this.name(toMove));
    const lastHuman = history.findLastIndex((played) => !this.isComputer(played.player));
    const recent = history
      .slice(Math.max(0, lastHuman))
      .map(({ player, move }) => play.moved(this.name(player), move));
    const hint = this.hint(turn, scene.marks.length);
    const advice = hint ?? comment(history[lastHuman], over);

    const showTable = (shown: boolean): void => {
      withoutTable[shown ? "delete" : "add"](host);
      host.update();
    };
    const nextHint = (): void => {
      this.hints++;
      showTable(this.hints === 2 || !withoutTable.has(host));
    };
    const panel = html`${heading(title, recent.join(" "))}
      <div class="row">
        ${button(play.hint[this.hints] as string, nextHint, { off: over || animating || this.hints === HINTS })}
        ${button(play.undo, () => this.playFrom(lastHuman), { off: lastHuman < 0 })}
        ${button(play.restart, () => this.playFrom(0), { kind: over ? "main" : "", off: lastHuman < 0 })}
        ${checkbox(play.showTable, !withoutTable.has(host), showTable)}
      </div>
      ${advice ? html`<p class="card caption">${rich(advice)}</p>` : nothing}
      ${host.allows("settings") ? this.setUp() : nothing}`;
    const here = { strip: position.x, cell: position, first: toMove === 0 ? "you" : "opponent" } as const;
    return {
      layout: withoutTable.has(host) ? "board-alone" : "board",
      scene: { ...scene, choices: animating ? [] : scene.choices, board: (progress) => this.board(progress) },
      title,
      panel,
      announcement: animating
        ? ""
        : (hint ?? [...recent, advice, `${title}.`, board.position(position.x, position)].join(" ")),
      chooseLabel: board.break,
      link: lastHuman < 0 || over ? {} : here,
    };
  }

  private setUp(): TemplateResult {
    const { host } = this;
    const names = play.fields;
    const offer = (): void => {
      this.playFrom(0);
      host.change({ ...SURPRISING, k: 1, first: "you" });
    };
    return html`<details><summary>${play.setUp}</summary>${fields(
      host,
      field(host, "strip", names.strip, { value: this.start.position.x }),
      field(host, "cell", names.cell, { value: this.bar }),
      stairField(host),
      field(host, "opponent", names.opponent, { choices: Object.entries(play.opponents) }),
      field(host, "first", names.first, {
        choices: STARTERS.map((first, player) => [first, this.name(player)]),
      }),
      button(play.offer(SURPRISING.strip, SURPRISING.cell), offer),
    )}</details>`;
  }
}

/** What to say after a person's last move: the rules before there is one, and a missed win if it was that. */
function comment(last: Played | undefined, over: boolean): string {
  const better = last && !last.move.wins && winningMoves(last.from)[0];
  if (better) return play.mistake(last.move, better);
  if (over) return play.over;
  return last ? "" : play.rules;
}
