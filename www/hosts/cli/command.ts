// The command `chocolate-grundy`.

import { isUtf8 } from "node:buffer";
import { readFileSync, writeFileSync } from "node:fs";
import { buffer, text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { withPictures, withPrintedFigures } from "./pages.ts";
import { figureSvg } from "./public.ts";

const USAGE = `chocolate-grundy svg NAME=VALUE...   writes a figure's SVG, as in: svg cell=2,5 "show=table bar"
chocolate-grundy render FILE...      puts each figure's picture inside its element; - is standard input
chocolate-grundy filter              prints the path of the Lua filter for pandoc and Quarto`;

function svg(given: string[]): string {
  const settings = given.map((setting) => {
    const [, name, value] = /^-*([^=]+)=(.*)$/s.exec(setting) ?? [];
    if (!name)
      throw new Error(
        `“${setting}” is not NAME=VALUE. Put quotes round a value with spaces, as in "show=table bar".`,
      );
    return [name, value];
  });
  return figureSvg(Object.fromEntries(settings));
}

/** Every byte that is not ours stays as it is, whatever the file's encoding. So what is added has only ASCII. */
function rendered(bytes: Buffer, file: string): Buffer {
  const encoding = isUtf8(bytes) ? "utf8" : "latin1";
  const inAscii = (added: string): string =>
    added.replace(/[^\0-~]/gu, (sign) => `&#${sign.codePointAt(0)};`);
  return Buffer.from(
    withPictures({ html: bytes.toString(encoding), place: (line) => `${file}:${line}` }, inAscii),
    encoding,
  );
}

async function render(files: string[]): Promise<void> {
  const input = files.includes("-") ? await buffer(process.stdin) : undefined;
  const faults: string[] = [];
  const writes = files.map((file) => {
    try {
      const before = file === "-" ? (input as Buffer) : readFileSync(file);
      const after = rendered(before, file);
      return () =>
        file === "-" ? process.stdout.write(after) : after.equals(before) || writeFileSync(file, after);
    } catch (error) {
      faults.push((error as Error).message);
      return undefined;
    }
  });
  if (faults.length) throw new Error(`${faults.join("\n")}\nNo file was changed.`);
  for (const write of writes) write?.();
}

/** What filter.lua asks for: a piece of raw HTML, for a web page or for paper. */
async function forPandoc([target, lang]: string[]): Promise<string> {
  const page = { html: await text(process.stdin), lang, place: (_: number, tag: string) => tag };
  return target === "web" ? withPictures(page) : withPrintedFigures(page);
}

async function run([command, ...rest]: string[]): Promise<void> {
  if (command === "svg") console.log(svg(rest));
  else if (command === "render" && rest.length) await render(rest);
  else if (command === "filter") console.log(fileURLToPath(new URL("filter.lua", import.meta.url)));
  else if (command === "for-pandoc") process.stdout.write(await forPandoc(rest));
  else if (command === "--help" || command === "-h") console.log(USAGE);
  else throw new Error(USAGE);
}

run(process.argv.slice(2)).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
