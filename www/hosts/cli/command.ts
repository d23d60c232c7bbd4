// The command `chocolate-grundy`.

import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { print } from "./files.ts";
import { answerFilter, type FilterRequest } from "./pandoc/answer.ts";
import { figureSvg } from "./public.ts";
import { render } from "./render.ts";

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

async function forPandoc(): Promise<string> {
  const request = (await json(process.stdin)) as FilterRequest;
  return JSON.stringify(answerFilter(request));
}

async function run([command, ...rest]: string[]): Promise<void> {
  if (command === "svg") await print(`${svg(rest)}\n`);
  else if (command === "render" && rest.length) await render(rest);
  else if (command === "filter") await print(`${fileURLToPath(new URL("filter.lua", import.meta.url))}\n`);
  else if (command === "for-pandoc") await print(await forPandoc());
  else if (command === "--help" || command === "-h") await print(`${USAGE}\n`);
  else throw new Error(USAGE);
}

run(process.argv.slice(2)).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
