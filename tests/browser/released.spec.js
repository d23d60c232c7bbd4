// What released builds offered in a browser. If this fails, mend the product and never the list.
import { expect, SCRIPT, test, Widget } from "./fixtures.js";
import { answer } from "./homework.js";

test("attributes, members, events and custom properties keep working", async ({ host, page }) => {
  const style =
    "--grundy-background: #fffff0; --grundy-text: #102030; --grundy-accent: #0055aa; --grundy-font: serif";
  const table = await (
    await host(`${SCRIPT}<chocolate-grundy theme="light" style="${style}"></chocolate-grundy>
      <chocolate-grundy mode="practice" exercise="fill" seed="7"></chocolate-grundy>`)
  ).ready();
  expect(await page.evaluate(() => customElements.get("chocolate-grundy").observedAttributes)).toEqual(
    expect.arrayContaining(
      [
        "mode example k max-z cell step view strip opponent first exercise seed theme controls",
        "zoom questions hide lang show highlight remember",
      ].flatMap((names) => names.split(" ")),
    ),
  );
  expect(await table.element.evaluate((element) => element.cellRect(0, 0) instanceof DOMRect)).toBe(true);

  const [selections, answers] = [await table.record("grundy-select"), await table.record("grundy-answer")];
  await table.click(10, 17);
  await table.element.evaluate((element) => element.setAttribute("cell", "1,2"));
  await table.shows(1, 2, 1);
  const box = new Widget(page, page, 1).element.getByLabel("Your answer");
  await box.fill("0");
  await box.press("Enter");
  expect(await selections()).toEqual([{ y: 10, z: 17, value: 10 }]);
  expect(await answers()).toMatchObject([{ exercise: "fill", seed: 7, question: 1, correct: true }]);

  await expect(table.element.locator(".app")).toHaveCSS("background-color", "rgb(255, 255, 240)");
  await expect(table.title).toHaveCSS("color", "rgb(16, 32, 48)");
  await expect(table.title).toHaveCSS("font-family", "serif");
  await expect(table.button("Show why")).toHaveCSS("background-color", "rgb(0, 85, 170)");
});

test("a teacher's own questions report their answers, mistakes and score", async ({ host }) => {
  const student = await host(
    `${SCRIPT}<chocolate-grundy mode="practice" exercise="value" questions="(1,2)"></chocolate-grundy>`,
  );
  await student.ready();
  const answers = await student.record("grundy-answer");
  const scores = await student.record("grundy-complete");
  await answer(student, 3);
  await answer(student, 1);
  const question = { exercise: "value", seed: 1, question: 1 };
  expect(await answers()).toEqual([
    { ...question, correct: false, answer: 3, mistake: "largest-plus-one" },
    { ...question, correct: true, answer: 1 },
  ]);
  expect(await scores()).toEqual([{ exercise: "value", seed: 1, score: 0, total: 1 }]);
});

test("a language's script gives the element that language", async ({ host, page }) => {
  const inLanguage = (lang) => `<script src="/dist/chocolate-grundy.${lang}.js"></script>
    <chocolate-grundy lang="${lang}"></chocolate-grundy>`;
  await host(inLanguage("es") + SCRIPT + inLanguage("ja"));
  await expect(page.locator("chocolate-grundy .app").first()).toHaveAttribute("lang", "es");
  await expect(page.locator("chocolate-grundy .app").last()).toHaveAttribute("lang", "ja");
});

test("a figure takes its parts, a phrase drives it, and a step is announced", async ({ host, page }) => {
  const phrases = { cell: "4,9", highlight: "row 3", view: "odd", zoom: "0,0,3,3", step: "gap" };
  const links = Object.entries(phrases).map(
    ([name, text]) => `<chocolate-grundy-link for="one" ${name}="${text}">${name}</chocolate-grundy-link>`,
  );
  const widget = await host(`${SCRIPT}${links.join(" ")}
    <chocolate-grundy id="one" show="table bar line" cell="2,5" max-z="9"></chocolate-grundy>
    <chocolate-grundy show="table steps" example="5.5"></chocolate-grundy>`);
  for (const name of Object.keys(phrases)) {
    const phrase = page.getByRole("button", { name, exact: true });
    await phrase.press("Enter");
    await expect(phrase).toHaveAttribute("aria-current", "true");
  }
  await widget.button("Reset the figure").click();
  await expect(widget.spoken).toContainText("G(2, 5)");

  const lesson = new Widget(page, page, 1);
  const steps = await lesson.record("grundy-step");
  await lesson.button("Next").click();
  expect(await steps()).toEqual([{ example: "5.5", step: "diagonal", number: 2, total: 8 }]);
});
