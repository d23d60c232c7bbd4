// The lesson on Nim, and Nim in Play and Practice. JavaScript's own XOR and the naive solver are the checks.
import { expect, test } from "@playwright/test";
import { naive } from "../../naive.js";
import { Reader } from "../reader.js";

const at = (step) => new Reader(`example=nim&step=${step}`);
const xorOf = ({ x, y, z }) => x ^ y ^ z;
const blocksOf = ({ screen }) => {
  const { rows, total } = screen.scene.board.blocks;
  return [...rows, total].map(({ number }) => number);
};

/** Each way to take from one heap. */
const movesFrom = (position) =>
  Object.entries(position).flatMap(([heap, size]) =>
    Array.from({ length: size }, (_, smaller) => ({ ...position, [heap]: smaller })),
  );

test("it uses a course's words, and the theorem names the heap's size", () => {
  const { total } = at(1).screen.step;
  const said = Array.from({ length: total }, (_, index) => at(index + 1).text).join("\n");
  for (const term of ["impartial", "normal play", "P-position", "N-position", "nim-sum"])
    expect(said).toContain(term);
  expect(at("theorem").text).toContain("one Nim heap whose size is its Grundy number");
});

test("only a square answers the cut of a square", () => {
  for (const choice of movesFrom({ x: 0, y: 4, z: 2 })) {
    const reader = at("copy");
    reader.send({ type: "choose", choice });
    expect(reader.text.includes("Right"), reader.text).toBe(choice.y === choice.z);
  }
});

test("the marked P-positions are the zeros", () => {
  const { marks } = at("positions").screen.scene;
  expect(marks.map(({ y, z }) => naive(y, z, 0))).toEqual(Array(8).fill(0));
});

for (const [step, y, z] of [
  ["mex", 5, 6],
  ["corner", 5, 7],
]) {
  test(`the step ${step} asks for G(${y}, ${z}), and takes no other number`, () => {
    for (let answer = 0; answer < 12; answer++) {
      const reader = at(step);
      reader.answer(answer);
      expect(reader.text.includes("Right."), reader.text).toBe(answer === naive(y, z, 0));
    }
  });
}

for (const [step, position, winners] of [
  ["one-move", { x: 2, y: 5, z: 6 }, 1],
  ["three-moves", { x: 7, y: 5, z: 6 }, 3],
]) {
  test(`in ${step}, the blocks answer every move`, () => {
    const accepted = movesFrom(position).filter((choice) => {
      const reader = at(step);
      reader.send({ type: "choose", choice });
      expect(blocksOf(reader)).toEqual([choice.x, choice.y, choice.z, xorOf(choice)]);
      if (xorOf(choice)) expect(reader.text).toContain(`the XOR is ${xorOf(choice)}, and not 0`);
      return reader.text.includes("Right.");
    });
    expect(accepted.map(xorOf)).toEqual(Array(winners).fill(0));
  });
}

test("the last step goes back to the stairs, whatever k the link has", () => {
  const reader = new Reader("example=nim&step=stairs&k=3");
  expect(reader.text).toContain(`G(1, 1) = ${naive(1, 1)}, where XOR gives 0`);
});

test("Play shows the blocks for the rectangle, unless the table is hidden", () => {
  expect(blocksOf(new Reader("mode=play&k=0&strip=7&cell=5,6"))).toEqual([7, 5, 6, 4]);
  for (const link of ["mode=play&k=0&hide=table", "mode=play"])
    expect(new Reader(link).screen.scene.board.blocks).toBeUndefined();
});

test("Set up keeps the strip that its field shows", () => {
  const player = new Reader("mode=play");
  const field = [...player.dom.querySelectorAll(".field")].find(({ textContent }) => /Bar/.test(textContent));
  const input = Object.assign(field.querySelector("input"), { value: "2, 2" });
  input.dispatchEvent(new document.defaultView.Event("change"));
  expect(player.screen.scene.board).toMatchObject({ strip: 3, bar: { y: 2, z: 2 } });
  expect(new Reader("mode=play&cell=2,2").screen.scene.board.strip).toBe(4);
});

test("with hide=table, Winning moves has no table until Show me why, and its hint teaches the method", () => {
  const student = new Reader("k=0&exercise=moves&questions=(7,5,6)&hide=table");
  expect(student.screen.picture).toBe("board-alone");
  expect(student.screen.scene.board.blocks).toBeUndefined();
  student.press("None wins");
  expect(student.screen.picture).toBe("board-alone");
  expect(student.text).toContain("the XOR of the other two");
  student.press("Show me why");
  expect(student.screen.picture).toBe("board");
});
