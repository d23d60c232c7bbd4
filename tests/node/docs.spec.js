// The manual's links lead somewhere, and its lists agree with the code.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { tableOf } from "../../www/engine/table.ts";
import { LESSONS } from "../../www/modes/lessons/index.ts";
import { NAMES } from "../../www/state/settings/schema.ts";
import { translator } from "../../www/text/say.ts";

const docs = new URL("../../docs/", import.meta.url);
const read = (address) => readFileSync(address, "utf8");
const anchorsOf = (text) =>
  text.match(/(?<=^#+ ).*/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("every link between the pages has its file and its heading", () => {
  const pages = ["../README.md", ...readdirSync(docs).filter((name) => name.endsWith(".md"))];
  for (const page of pages.map((name) => new URL(name, docs))) {
    for (const [, link] of read(page).matchAll(/\]\((?!http)([^)]+)\)/g)) {
      const target = new URL(link, page);
      expect(existsSync(target), link).toBe(true);
      if (target.hash) expect(anchorsOf(read(target)), link).toContain(target.hash.slice(1));
    }
  }
});

test("the reference lists every setting, and every lesson's steps", () => {
  const reference = read(new URL("reference.md", docs)).replace(/ +/g, " ");
  for (const name of NAMES) expect(reference).toContain(`\n| \`${name}\` |`);
  for (const [name, lesson] of Object.entries(LESSONS)) {
    const steps = lesson.steps(tableOf(lesson.maxZ, lesson.k ?? 1), translator()).map((step) => step.name);
    expect(reference).toContain(`| \`${name}\` | \`${steps.join(" ")}\` |`);
  }
});
