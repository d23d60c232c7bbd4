// Setting homework, and handing it in.
import { expect, test } from "@playwright/test";
import { printedBlocks } from "../../../www/export/print/blocks.ts";
import { mergedSet } from "../../../www/hosts/storage/merge.ts";
import { setOf } from "../../../www/modes/practice/set.ts";
import { readLink, writeLink } from "../../../www/state/settings/link.ts";
import { writeQuestions } from "../../../www/state/settings/questions.ts";
import { readSettings, settingText, textsOf } from "../../../www/state/settings/text.ts";
import { toMarkup } from "../../../www/text/tree.ts";
import { naive } from "../../naive.js";
import { Reader } from "../reader.js";

const LINK = "mode=practice&exercise=value&questions=(1,2),(3,8)";

function finished(link = LINK) {
  const student = new Reader(link);
  student.answer(naive(1, 2));
  student.press("Next question");
  student.answer(999);
  student.press("Skip");
  return student;
}

function line(student, name) {
  student.send({ type: "show", practice: { signature: { name, id: setOf(student.state).work.id } } });
  student.press("Copy a line for a spreadsheet");
  return student.copied.split("\t");
}

test("the line for a spreadsheet matches its header", () => {
  const student = finished();
  const set = "Grundy numbers: Value, from (1, 2) to (3, 8), 2 in all";
  expect(line(student, " Ana  Núñez ")).toEqual([
    "Ana Núñez",
    set,
    "1",
    "2",
    "1",
    "Right first time",
    "Not finished",
    "1",
  ]);
  student.press("Copy its header");
  expect(student.copied.split("\t")).toEqual([
    "Name",
    "Set",
    "Score",
    "Total",
    "Round",
    "1. (1, 2)",
    "2. (3, 8)",
    "First round’s score",
  ]);
  student.press("Copy as text");
  expect(student.copied).toContain("\nName: Ana Núñez\n");
  expect(JSON.stringify(student.state.work)).not.toContain("Ana");
});

test("any name stays text, in one cell", () => {
  const student = finished();
  const names = {
    "=1+1": "'=1+1",
    "+34 600": "'+34 600",
    "-Ann": "'-Ann",
    "@ann": "'@ann",
    "＝A1": "'＝A1",
    "\t=A1": "'=A1",
    '"Ann': `'"Ann`,
    "Ann\tLee\r\n=A1": "Ann Lee =A1",
  };
  for (const [name, cell] of Object.entries(names)) {
    const cells = line(student, name);
    expect([cells[0], cells.length]).toEqual([cell, 8]);
  }
});

test("a later round says which it is, and what the first one scored", () => {
  const student = finished();
  expect(student.text).not.toMatch(/Round \d|cheat/);
  for (const run of [2, 3]) {
    student.press("Clear these results and begin");
    student.answer(naive(1, 2));
    student.press("Next question");
    student.answer(naive(3, 8));
    student.press("See results", "Copy as text");
    expect(student.copied).toContain(`2 of 2\nRound ${run}. The first round scored 1 of 2.`);
    expect(line(student, "").slice(2, 5)).toEqual(["2", "2", `${run}`]);
  }
});

test("the results lead on to another exercise, where the controls allow", () => {
  expect(finished(`${LINK}&controls=none`).text).not.toContain("Next exercise");
  const student = finished();
  student.press("Next exercise: Fill in");
  expect(student.screen.title).toBe("What is G(0, 0)?");
});

test("ticks on the scratch line are kept for their question, and are not marked", () => {
  const student = new Reader(LINK);
  for (const number of [0, 3, 1, 3]) student.send({ type: "tick", number });
  student.answer(naive(1, 2));
  const [{ attempts }] = Object.values(student.state.work.sets);
  expect(attempts).toEqual({ 0: expect.objectContaining({ ticked: [0, 1], result: "first" }) });
});

test("the next student gets no name, no score and the first question, whatever the address says", () => {
  const student = finished();
  line(student, "Ana");
  student.press("Start afresh");
  expect(student.text).toContain("Question 1 of 2");
  student.press("Skip", "Skip", "Copy as text");
  expect(student.copied).not.toMatch(/Ana|Round/);
  student.press("Copy a line for a spreadsheet");
  expect(student.copied).toMatch(/^\(no name\)\t.*\t0\t2\t1\t/);
});

test("a teacher gets the header without doing the set", () => {
  const teacher = new Reader(LINK);
  teacher.press("Copy the spreadsheet’s header");
  expect(teacher.copied).toBe("Name\tSet\tScore\tTotal\tRound\t1. (1, 2)\t2. (3, 8)\tFirst round’s score");
});

test("two copies merge so that nothing done in either is lost, and no score rises", () => {
  const right = { result: "first", solved: true, edits: 2 };
  const marks = { marked: [{ y: 0, z: 1 }], edits: 3 };
  const own = { attempts: { 0: right, 1: right, 2: { typed: "7", edits: 1 } } };
  const other = { attempts: { 1: { mistake: "taken", edits: 1 }, 2: marks, 3: right } };
  for (const merged of [mergedSet(own, other), mergedSet(other, own)])
    expect(merged.attempts).toEqual({
      0: right,
      1: { ...right, result: "later", mistake: "taken" },
      2: marks,
      3: right,
    });
  const again = { attempts: {}, round: { number: 2, firstScore: 1 } };
  expect([mergedSet(own, again), mergedSet(again, own)]).toEqual([again, again]);
});

const listOf = (questions, exercise = "value") => {
  const { settings, problems } = readSettings({ exercise, questions });
  return problems.questions?.reason[0] ?? writeQuestions(settings.questions);
};

test("a list is taken as it is pasted", () => {
  const pasted = [
    "10\t26\n3\t8\n",
    "y\tz\r\n10\t26\r\n3\t8\r\n",
    "10;26\n3;8",
    '"10,26","3,8",',
    "1\t10\t26\n2\t3\t8",
    "no.,y,z\n1,10,26\n2,3,8",
    "- 10, 26\n- 3, 8",
    "Q1: 10,26\nQ2: 3,8",
    "1. 10,26 2. 3,8",
    "(10,26) & (3,8)",
    '"y","z"\n"10","26"\n"3","8"',
    "10.0\t26.0\n3.0\t8.0",
    "10,26; 3,8",
    "10,26 3,8",
    "1. (10, 26)\n2. (3, 8)",
    "1) 10,26\n2) 3,8",
    "• (10; 26)\n• (3; 8)",
    "a) G(10,26); b) G(3,8).",
    "(10,26),(3,8),",
    "(10, 26) and (3, 8).",
    "(10, 26) y (3, 8)",
    "（１０，２６）と（３，８）",
    "G(10, 26), G(3, 8)",
    "{10,26}\u00a0{3,8}",
    "\ufeff[10;26] [3;8]",
  ];
  for (const text of pasted) expect(listOf(text), text).toBe("(10,26),(3,8)");
  expect(listOf("10;26")).toBe("(10,26)");
  expect(listOf("2\t3\t8\n5\t1\t4", "moves")).toBe("(2,3,8),(5,1,4)");
  expect(listOf("1\t2\t3\t8\n2\t5\t1\t4", "moves")).toBe("(2,3,8),(5,1,4)");
  expect(listOf("1\t3\t8\n2\t1\t4", "moves")).toBe("problem.questionsNumbered");
  expect(listOf("10,26,3,8")).toBe("problem.questionsAmbiguous");
  expect(listOf("10\t26\n3")).toBe("problem.questionsNeedTwo");
});

test("a list with a bad cell is kept as typed, and nothing is given out in its place", () => {
  const teacher = new Reader(LINK);
  const typed = "(1,4),(8,3),(6,9),(2,7)";
  const box = () => teacher.dom.querySelector("textarea");
  Object.assign(box(), { value: typed }).dispatchEvent(new document.defaultView.Event("input"));
  box().dispatchEvent(new document.defaultView.Event("change"));
  expect(box().value).toBe(typed);
  expect(teacher.text).toContain("Out of range: (8,3)");
  teacher.press("Worksheet");
  expect(teacher.screen.title).toBe("No questions are set");
});

test("a change of k keeps the teacher's questions", () => {
  const teacher = new Reader("mode=practice&exercise=value&questions=(1,4),(3,8)");
  const choose = (k) => {
    const field = [...teacher.dom.querySelectorAll(".field")].find((field) =>
      field.textContent.includes("Shape"),
    );
    const input = field.querySelector("input, select");
    input.value = `${k}`;
    input.dispatchEvent(new document.defaultView.Event("change"));
    return [
      teacher.state.settings.k,
      textsOf(teacher.state).questions,
      teacher.state.problems.questions?.reason[0],
    ];
  };
  expect(choose(2)).toEqual([2, "(1,4),(3,8)", undefined]);
  expect(choose(3)).toEqual([3, "(1,4),(3,8)", "problem.cellsOutside"]);
  expect(choose(1)).toEqual([1, "(1,4),(3,8)", undefined]);
});

test("no setting of a link is dropped in silence", () => {
  const read = (link) => {
    const { settings, messages } = new Reader(link).state;
    return { ...settings, fault: messages.fault?.[0] ?? Object.keys(messages.unused)[0] };
  };
  expect(read("#exercise=value&questions=(3,8)")).toMatchObject({ mode: "practice", fault: undefined });
  expect(read("#hide=value&hide=formula").hide).toEqual(["value", "formula"]);
  expect(read("#exercise=value&questions=(3,8)&questions=(1,2)").questions).toHaveLength(2);
  expect(read("#control=none")).toMatchObject({ controls: [], fault: undefined });
  expect(read("#cell=1,2&cell=3,8")).toMatchObject({ cell: { y: 3, z: 8 }, fault: "problem.repeated" });
  for (const link of ["qeustions=(3,8)", "hid=value", "cel=2,5"])
    expect(read(link).fault, link).toBe("problem.misspelt");
  for (const [link, name] of [
    ["mode=play&questions=(3,8)", "questions"],
    ["mode=practice&cell=3,8", "cell"],
    ["example=5.3&hide=value", "hide"],
    ["cell=2,5&step=2&view=odd", "view"],
    ["cell=2,5&show=bar&highlight=row 3", "highlight"],
  ])
    expect(read(link).fault, link).toBe(name);
  for (const link of ["highlight=row+3", "zoom=0,0,3,3"])
    expect(read(`exercise=value&${link}`).mode).toBe("practice");
  expect(read("?utm_source=mail&fbclid=1&id=4&id=5&code=x").fault).toBeUndefined();
  expect(read(`#k=2${"&".repeat(100_000)}`)).toMatchObject({ k: 1, fault: "link.tooLong" });
});

test("a list with an & in it survives a link", () => {
  const questions = "(1,2) & (9,3) & (3,8)";
  for (const link of [writeLink({ questions }), `#questions=${questions}`])
    expect(readLink(link).texts.questions).toBe(questions);
});

test("a worksheet's empty cells have outlines, even for the largest bar", () => {
  const svg = printedBlocks(new Reader("questions=(39,40)").state).at(-1);
  const [, outlines] = /<path d="([^"]*)" fill="none" stroke="#666666"/.exec(toMarkup(svg));
  // The cell that is asked about has an outline of its own.
  expect(outlines.match(/M/g)).toHaveLength((42 * 43) / 2 - 1);
});

test("a list is read however a word processor or a Japanese keyboard has numbered it", () => {
  const numberings = [
    ...["①②", "⑴⑵", "⒈⒉", "❶❷", "ⅠⅡ", "㈠㈡", "・・", "●●", "\uf0b7\uf0b7"].map((signs) => [...signs]),
    ...[
      "１．|２．",
      "（１）|（２）",
      "【1】|【2】",
      "[1]|[2]",
      "1。|2。",
      "i.|ii.",
      "(iii)|(iv)",
      "I)|II)",
      "A.|B.",
      "ア）|イ）",
      "一、|二、",
      "問1 |問2 ",
      "第１問　|第２問　",
      "Question 1:|Question 2:",
      "No. 1 |No. 2 ",
      "o |o ",
    ].map((pair) => pair.split("|")),
  ];
  for (const [one, two] of numberings) {
    for (const questions of [
      `${one}3,8\n${two}10,17`,
      `${one}\t(3, 8)\r\n${two}\t(10, 17)`,
      `${one}（３、８）\n${two}（１０、１７）`,
    ]) {
      const { settings, problems } = readSettings({ exercise: "value", questions });
      expect([settingText("questions", settings.questions), problems], questions).toEqual([
        "(3,8),(10,17)",
        {},
      ]);
    }
  }
  expect(readSettings({ questions: "①3,8 ②10,17" }).settings.questions).toEqual(
    readSettings({ questions: "1、(3,8)\n2、(10,17)" }).settings.questions,
  );
});

test("a second round's line ends with the first round's score", () => {
  const student = finished();
  student.press("Clear these results and begin");
  student.press("Skip", "Skip");
  expect(line(student, "Ana").slice(2)).toEqual(["0", "2", "2", "Skipped", "Skipped", "1"]);
});
