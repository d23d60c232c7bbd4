// `render` never harms an author's file, and names what it cannot do.
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { root } from "../../../scripts/lib/shell.mjs";

const element = (settings) => `<chocolate-grundy ${settings}></chocolate-grundy>`;
const TABLE = element('id="t" show="table"');
const NOBODY = 65534;

test.skip(process.platform === "win32", "These need a POSIX shell");

let folder;
const path = (name) => join(folder, name);
const write = (name, content) => fs.writeFileSync(path(name), content);
const read = (name) => fs.readFileSync(path(name), "utf8");

test.beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), "chocolate-grundy-render-"));
  fs.copyFileSync(join(root, "dist/command.js"), path("command.mjs"));
});
test.afterEach(() => fs.rmSync(folder, { recursive: true }));

/** In `script`, `grundy` is the command. */
const shell = (script) =>
  spawnSync("sh", ["-c", `grundy() { "${process.execPath}" command.mjs "$@"; }; ${script}`], {
    cwd: folder,
    encoding: "utf8",
  });

function faultIn(content, name = "page.html") {
  write(name, content);
  const { status, stderr } = shell(`grundy render ${name}`);
  expect(fs.readFileSync(path(name)).equals(Buffer.from(content))).toBe(true);
  expect(status, stderr).toBe(1);
  return stderr;
}

test("a file that has no room to grow is left whole, with nothing beside it", () => {
  write("page.html", TABLE);
  const { status, stderr } = shell("ulimit -f 16; grundy render page.html");
  expect([status, stderr]).toEqual([
    1,
    "page.html: Cannot write it: file too large.\nNo file was changed.\n",
  ]);
  expect([read("page.html"), fs.readdirSync(folder)]).toEqual([TABLE, ["command.mjs", "page.html"]]);
});

test("a file that may not be written is named before any is changed", () => {
  for (const name of ["open.html", "locked.html"]) write(name, TABLE);
  fs.chmodSync(folder, 0o777);
  fs.chmodSync(path("open.html"), 0o666);
  fs.chmodSync(path("locked.html"), 0o444);
  // Root may write anything, so there the command gives up its rights as it starts.
  write("ordinary.cjs", `if (process.getuid() === 0) process.setuid(${NOBODY});`);
  const { stderr } = shell(
    "NODE_OPTIONS=--require=./ordinary.cjs; export NODE_OPTIONS; grundy render open.html locked.html",
  );
  expect(stderr).toBe("locked.html: Cannot write it: permission denied.\nNo file was changed.\n");
  expect(read("open.html")).toBe(TABLE);
});

test("a symbolic link and a file's mode survive", () => {
  write("page.html", TABLE);
  fs.chmodSync(path("page.html"), 0o664);
  fs.symlinkSync("page.html", path("link.html"));
  expect(shell("umask 077; grundy render link.html").status).toBe(0);
  expect(fs.lstatSync(path("link.html")).isSymbolicLink()).toBe(true);
  expect([fs.statSync(path("page.html")).mode & 0o777, read("page.html").includes("<svg")]).toEqual([
    0o664,
    true,
  ]);
});

test("output that cannot be written is a failure, and a reader that stops early is none", () => {
  const full = shell("ulimit -f 1; grundy svg show=table > table.svg");
  expect([full.status, full.stderr]).toEqual([1, "Cannot write the output: file too large.\n"]);
  write("page.html", TABLE.repeat(20));
  expect(shell("grundy render - < page.html | head -c 5")).toMatchObject({ stdout: "<choc", stderr: "" });
});

test("a file that is missing, too large, too deep or Markdown is refused by name", () => {
  expect(shell("grundy render lost.html").stderr).toContain("lost.html: Cannot read it: no such file");
  expect(faultIn(Buffer.alloc(51 * 2 ** 20, " "))).toMatch(/^page.html: .* at most 50 MB/);
  expect(faultIn("<div>".repeat(20_000))).toMatch(/^page.html:1: .* at most 1000 deep/);
  expect(faultIn(`~~~\n${TABLE}\n~~~`, "notes.md")).toMatch(/^notes.md: .*chocolate-grundy filter/);
});

test("a page whose settings cannot be read in its encoding is told to be UTF-8", () => {
  const utf16 = Buffer.from(`\ufeff${TABLE}`, "utf16le");
  for (const bytes of [utf16, Buffer.from(utf16).swap16()])
    expect(faultIn(bytes)).toMatch(/^page.html: .*UTF-8/);
  // A full-width 2, in Shift_JIS.
  expect(faultIn(Buffer.from(element('cell="\x82\x51,5"'), "latin1"))).toMatch(/^page.html:1: .*cell.*UTF-8/);
});

test("a slip in a tag gets its line and its cause", () => {
  const phrase = (settings) => `<chocolate-grundy-link for="t" ${settings}>words</chocolate-grundy-link>`;
  const slips = [
    [element("cell=2,5 show=table bar"), "straight quotes"],
    [element('cell="2,5" show=“table bar”'), "straight quotes"],
    [phrase('cell="9,3"'), "y cannot exceed z"],
    [phrase('highlight="row 99"'), "Not in this table"],
    [phrase('hilight="row 3" highligt="row 3"'), "Did you mean"],
    [phrase('k="2"'), "A phrase cannot set k"],
    ['<chocolate-grundy show="table">Words<p>The rest', "has no end tag"],
  ];
  const lines = faultIn([TABLE, ...slips.map(([slip]) => slip)].join("\n")).split("\n");
  for (const [index, [, cause]] of slips.entries())
    expect(lines.find((line) => line.startsWith(`page.html:${index + 2}: `))).toContain(cause);
});

test("a value with no spaces needs no quotes, and the filter's attributes do no harm", () => {
  write("page.html", element('cell=2,5 show=bar hidden caption="A bar." width=6cm data-x'));
  expect(shell("grundy render page.html")).toMatchObject({ status: 0, stderr: "" });
});
