import { expect, test } from "@playwright/test";
import fc from "fast-check";
import { naive, options } from "../../naive.js";
import { Reader } from "../reader.js";

const positionOf = ({ screen: { scene } }) => [scene.board.strip, scene.board.bar.y, scene.board.bar.z];
const isLost = ([x, y, z], k) => x === naive(y, z, k);
const movesFrom = ([x, y, z], k) => [
  ...options(y, z, k).map((bar) => [x, ...bar]),
  ...Array.from({ length: x }, (_, shorter) => [shorter, y, z]),
];
const nameOf = ([from], [x, y, z]) => (x < from ? `strip to ${x}` : `bar to (${y}, ${z})`);
const move = (player, [x, y, z]) => player.send({ type: "choose", choice: { x, y, z } });

test("the recap names the loser's last chance and a move that wins, and goes back there", () => {
  const game = fc.record({
    x: fc.integer({ min: 1, max: 9 }),
    z: fc.nat(9),
    k: fc.integer({ min: 1, max: 3 }),
    opponent: fc.constantFrom("computer", "human"),
    first: fc.constantFrom("you", "opponent"),
    luck: fc.infiniteStream(fc.nat(999)),
  });
  const play = ({ x, z, k, opponent, first, luck }) => {
    const y = Math.floor(z / (k + 1));
    const player = new Reader(
      `mode=play&strip=${x}&cell=${y},${z}&k=${k}&opponent=${opponent}&first=${first}`,
    );
    while (!/wins?!?$/.test(player.screen.title)) {
      const moves = movesFrom(positionOf(player), k);
      move(player, moves[luck.next().value % moves.length]);
    }
    // With no move of the reader's there is no work, and nothing to recap.
    const path = [[x, y, z], ...(player.state.work.game?.moves ?? []).map(({ x, y, z }) => [x, y, z])];
    const losers = [...path.keys()].filter((at) => (path.length - at) % 2 && at < path.length - 1);
    const slip = losers.findLast((at) => !isLost(path[at], k));
    expect(player.buttons.has("Retry that move")).toBe(slip !== undefined);
    if (slip === undefined) return expect(player.text).toMatch(/never had/);

    const from = path[slip];
    expect(player.text).toContain(
      `lost the win here, at move ${slip + 1}. The move played: ${nameOf(from, path[slip + 1])}.`,
    );
    const winning = movesFrom(from, k).filter((to) => isLost(to, k));
    expect(winning.map((to) => nameOf(from, to))).toContain(
      /bar \(\d+, \d+\), (.*) would have won\./.exec(player.text)[1],
    );
    expect(positionOf(player)).toEqual(from);
    player.press("Retry that move");
    expect(player.screen.title).toMatch(/move$/);
    expect(positionOf(player)).toEqual(from);
  };
  fc.assert(fc.property(game, play), { seed: 2013, numRuns: 150 });
});

test("Undo takes back a move and its reply, and Restart all of them until that is undone", () => {
  const player = new Reader("mode=play");
  player.click(2, 4);
  const afterOne = positionOf(player);
  player.click(0, 0);
  player.press("Undo");
  expect(positionOf(player)).toEqual(afterOne);
  player.press("Restart");
  expect(positionOf(player)).toEqual([3, 2, 5]);
  player.press("Undo");
  expect(positionOf(player)).toEqual(afterOne);
});

test("Undo brings back a game that Set up replaced, or that Restart did before a hint", () => {
  for (const lose of [
    (player) => player.send({ type: "set", settings: { strip: 7 } }),
    (player) => player.press("Restart", "Hint"),
  ]) {
    const player = new Reader("mode=play");
    player.click(2, 4);
    const position = positionOf(player);
    lose(player);
    player.press("Undo");
    expect(positionOf(player)).toEqual(position);
  }
});

test("in a lost position no hint asks for a cut that wins", () => {
  const player = new Reader("mode=play&strip=3&cell=2,2");
  player.press("Hint");
  expect(player.text).toContain("are both 3. Can any cut leave them equal still?");
  player.press("More help");
  expect(player.text).toContain("none wins");
});

test("between two people, advice names whose move it is about", () => {
  const player = new Reader("mode=play&opponent=human");
  player.click(2, 4);
  expect(player.text).toMatch(
    /^Player 2 to move\nPlayer 1 cut the bar to \(2, 4\)\.\nEarlier, with strip 3 and bar \(2, 5\), bar to \(2, 2\) would have won/,
  );
});

test("a loser who never had a chance is told to change who begins", () => {
  for (const [link, advice] of [
    ["strip=1&cell=0,1", "Try letting the other side begin"],
    ["strip=2&cell=0,1&first=opponent", "Try beginning yourself"],
  ]) {
    const player = new Reader(`mode=play&${link}`);
    player.click(0, 0);
    expect(player.text).toContain(advice);
  }
});

test("hints ask, then show the cells, then the moves", () => {
  const player = new Reader("mode=play");
  player.press("Try (12, 10, 17)", "Hint");
  expect(player.text).toContain("Can one cut leave those two numbers equal?");
  player.press("More help");
  expect(new Set(player.screen.scene.marks.map(({ y, z }) => naive(y, z)))).toEqual(new Set([12]));
  player.press("More help");
  expect(player.text).toContain("strip to 10 and bar to (8, 8)");
  expect(player.text).toContain("raises the bar’s value, from 10 to 12");
});

test("with hide=table nothing speaks of values, from the first move to the recap", () => {
  const player = new Reader("mode=play&hide=table&controls=none");
  expect(player.buttons.has("Hint")).toBe(false);
  for (const cell of [
    [2, 4],
    [0, 0],
  ]) {
    player.click(...cell);
    expect(player.screen.picture).toBe("board-alone");
    expect([player.text, ...player.screen.spoken].join()).not.toMatch(/value|table|equal/);
  }
  expect(player.text).toContain("bar to (2, 2) would have won");
});
