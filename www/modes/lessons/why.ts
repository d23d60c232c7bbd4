// The lesson "Why it matters": a bar plays like a strip whose length is its Grundy number. The bar (0, z) is a second
// strip.

import type { Scene } from "../../drawing/views/scene.ts";
import type { Bar, Move, Position, Turn } from "../../engine/records.ts";
import { cellAt, type Table, turnAt } from "../../engine/table.ts";
import type { Reply } from "../../state/work.ts";
import { list } from "../../text/notation.ts";
import type { Say } from "../../text/say.ts";
import { gameScene, moveLeaving, OPPONENT, optionsOf, READER, sceneOfMoves, winningMoves } from "./game.ts";
import type { Lesson, Replied, Step } from "./steps.ts";
import { blocksOf } from "./xor.ts";

/** Its options have every smaller value, and some larger ones. */
const BAR: Bar = { y: 2, z: 5 };
/** What the opponent leaves of the strip, when copying is shown and when the bar has to answer. */
const SHORTER = { copy: 2, answer: 1 };

/** The strip and the bar's value have an XOR that is neither their sum nor their difference. */
const XOR_EXAMPLE: Position = { x: 5, y: 1, z: 5 };

type Name = "strip" | "equal" | "copy" | "bar" | "answer" | "raise" | "balance" | "theorem" | "xor";

function steps(table: Table, t: Say): Step[] {
  const { value } = cellAt(table, BAR);
  const strips = { x: value, y: 0, z: value };
  const balanced = { x: value, ...BAR };
  const alone = turnAt(table, { ...strips, x: 0 });
  const withBar = turnAt(table, balanced);
  const smaller = optionsOf(withBar).filter((cut) => cut.value < value);
  const raising = withBar.moves.find((move) => move.value > value) as Move;
  const uneven = turnAt(table, XOR_EXAMPLE);
  const parts = [
    { label: `x = ${uneven.position.x}`, number: uneven.position.x },
    { label: `G = ${uneven.position.value}`, number: uneven.position.value },
  ];
  const blocks = blocksOf(t, parts, uneven.position.total);
  const sorted = (moves: Move[]): string => list([...moves].sort((one, other) => one.value - other.value));

  const step = (name: Name, caption: string, scene: Step["scene"]): Step => ({
    name,
    title: t(`why.${name}.title`),
    caption,
    picture: "board",
    scene: {
      ...scene,
      shading: "unnumbered",
      farCorner: BAR,
      board: { ...scene.board, roomFor: { ...BAR, x: XOR_EXAMPLE.x } },
    },
  });
  /** The opponent moves from one position to the other, and the reader is to reply. */
  const reply = (name: "copy" | "answer" | "raise", from: Position, to: Position): Step => {
    const turn = turnAt(table, to);
    const caption = t(`why.${name}`, { x: to.x, bar: to, value: turn.position.value });
    const asked = step(name, caption, sceneOfMoves(t, table, [from, to], OPPONENT));
    const respondTo = (given: Reply): Replied => {
      const move = moveLeaving(turn, given);
      if (!move) return { isRight: false, caption: t("game.noCut", { bar: given }) };
      if (!move.wins)
        return {
          isRight: false,
          caption: t("why.wrong", move),
          scene: { ...asked.scene, displayedCut: move },
        };
      const scene = sceneOfMoves(t, table, [to, move], READER);
      const said = given.shown ? t("why.shown", { ...move, bar: move }) : t("why.right", move);
      return { ...step(name, said, { ...scene, focus: [] }), isRight: true };
    };
    return { ...asked, question: { solution: winningMoves(turn)[0] as Move, respondTo } };
  };
  /** For a step that speaks of the position, and of none of its cuts. */
  const atRest = (turn: Turn): Scene => ({ ...gameScene(table, turn), focus: [] });
  const [first] = turnAt(table, strips).moves as [Move];
  const copied = turnAt(table, first).moves.find((move) => move.wins) as Move;

  return [
    step("strip", t("why.strip", { bar: strips, value: alone.position.value, values: sorted(alone.moves) }), {
      ...gameScene(table, alone),
      moving: optionsOf(alone).reverse(),
    }),
    step("equal", t("why.equal", { from: value, to: first.x }), {
      ...sceneOfMoves(t, table, [strips, first, copied], OPPONENT),
      focus: [],
    }),
    reply("copy", strips, { ...strips, x: SHORTER.copy }),
    step("bar", t("why.bar", { bar: BAR, value, values: sorted(smaller) }), {
      ...gameScene(table, withBar),
      focus: smaller,
      moving: smaller,
    }),
    reply("answer", balanced, { ...balanced, x: SHORTER.answer }),
    reply("raise", balanced, raising),
    step("balance", t("why.balance", { bar: BAR, value }), atRest(withBar)),
    step("theorem", t("why.theorem", { bar: BAR, value }), atRest(withBar)),
    step("xor", t("why.xor", uneven.position), {
      ...atRest(uneven),
      board: { ...atRest(uneven).board, blocks },
    }),
  ];
}

export const why: Lesson = {
  maxZ: BAR.z,
  about: (t) => t("lesson.why.about"),
  emblem: "M0 16v-5h27v5z",
  leadsToPlay: true,
  steps,
};
