// The command `render`: it puts each figure's picture inside its element, and leaves every other byte as it is.

import { isUtf8 } from "node:buffer";
import { edited } from "./edits.ts";
import { readElements } from "./elements.ts";
import { checkSize, checkWritable, nameOf, print, read, replace, STANDARD_INPUT } from "./files.ts";
import { pictureEdit } from "./markup.ts";

const MARKDOWN = /\.(md|markdown|mdown|mkd|mdx|qmd|rmd)$/i;
const NAME_IN_UTF16 = Buffer.from("chocolate-grundy", "utf16le");

/** What is added has only ASCII, which suits any encoding that the page may be in. */
const inAscii = (text: string): string => text.replace(/[^\0-~]/gu, (sign) => `&#${sign.codePointAt(0)};`);

function rendered(bytes: Buffer, file: string): Buffer {
  if (bytes.includes(NAME_IN_UTF16)) throw new Error(`${nameOf(file)}: It is in UTF-16. Save it as UTF-8.`);
  // Latin-1 gives one character for each byte, so any other encoding comes back unchanged.
  const encoding = isUtf8(bytes) ? "utf8" : "latin1";
  const html = bytes.toString(encoding);
  const place = (line: number): string => `${nameOf(file)}:${line}`;
  const { figures } = readElements({ html, place, isUndecoded: encoding !== "utf8" });
  const edits = figures.map(pictureEdit).map((edit) => ({ ...edit, text: inAscii(edit.text) }));
  return Buffer.from(edited(html, edits), encoding);
}

/** The file's new content, or undefined if it needs no change. It throws if that could not be written. */
async function newContentOf(file: string): Promise<Buffer | undefined> {
  if (MARKDOWN.test(file))
    throw new Error(
      `${file}: render is for HTML. For Markdown, give pandoc or Quarto the filter, whose path “chocolate-grundy filter” prints.`,
    );
  const before = await read(file);
  const after = rendered(before, file);
  checkSize(file, after.length);
  if (file === STANDARD_INPUT) return after;
  if (after.equals(before)) return undefined;
  checkWritable(file);
  return after;
}

function failure(faults: string[], changed: string[]): Error {
  const outcome = changed.length ? `Only these were changed: ${changed.join(", ")}` : "No file was changed.";
  return new Error([...faults, outcome].join("\n"));
}

/** Checks every file before it writes any. */
export async function render(files: string[]): Promise<void> {
  const contents = new Map<string, Buffer>();
  const faults: string[] = [];
  for (const file of new Set(files)) {
    try {
      const content = await newContentOf(file);
      if (content) contents.set(file, content);
    } catch (fault) {
      faults.push((fault as Error).message);
    }
  }
  if (faults.length) throw failure(faults, []);

  const changed: string[] = [];
  try {
    for (const [file, content] of contents) {
      if (file === STANDARD_INPUT) await print(content);
      else {
        replace(file, content);
        changed.push(file);
      }
    }
  } catch (fault) {
    throw failure([(fault as Error).message], changed);
  }
}
