// Reads and writes for the command. A file is written whole or not at all, and an error names the file and the cause.

import { accessSync, constants, createReadStream, fstatSync, realpathSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { getSystemErrorMap } from "node:util";
import writeFileAtomic from "write-file-atomic";

const LARGEST_MEGABYTES = 50;
const LARGEST_BYTES = LARGEST_MEGABYTES * 2 ** 20;
const STANDARD_OUTPUT = 1;

export const STANDARD_INPUT = "-";
export const nameOf = (file: string): string => (file === STANDARD_INPUT ? "standard input" : file);

/** `problem` with the system's own words for its cause, such as "permission denied". */
function withCause(problem: string, fault: unknown): Error {
  const { errno = 0, message } = fault as NodeJS.ErrnoException;
  const [, cause = message] = getSystemErrorMap().get(errno) ?? [];
  return new Error(`${problem}: ${cause}.`);
}

export function checkSize(file: string, bytes: number): void {
  if (bytes > LARGEST_BYTES)
    throw new Error(
      `${nameOf(file)}: A page with its pictures can be at most ${LARGEST_MEGABYTES} MB. Split it.`,
    );
}

/** Stops reading as soon as the file is too large. */
export async function read(file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === STANDARD_INPUT ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > LARGEST_BYTES) break;
    }
  } catch (fault) {
    throw withCause(`${nameOf(file)}: Cannot read it`, fault);
  }
  checkSize(file, size);
  return Buffer.concat(chunks);
}

/** The new text goes to a file beside the old one, so the folder has to be writable too. */
export function checkWritable(file: string): void {
  const check = (path: string, problem: string): void => {
    try {
      accessSync(path, constants.W_OK);
    } catch (fault) {
      throw withCause(`${file}: ${problem}`, fault);
    }
  };
  check(file, "Cannot write it");
  check(dirname(realpathSync(file)), "Cannot write in its folder");
}

/** Follows a symbolic link, and keeps the file's mode and owner. */
export function replace(file: string, bytes: Buffer): void {
  try {
    // The library writes once, and would not notice that a full disk took only part. `writeFileSync` does.
    writeFileAtomic.sync(file, "", { tmpfileCreated: (temporary) => writeFileSync(temporary, bytes) });
  } catch (fault) {
    throw withCause(`${file}: Cannot write it`, fault);
  }
}

const writeToStream = (content: string | Buffer): Promise<void> =>
  new Promise((resolve, reject) => {
    process.stdout.once("error", reject);
    process.stdout.write(content, (fault) => (fault ? reject(fault) : resolve()));
  });

/** Writes to standard output. A reader that stops early, as `head` does, is no fault. */
export async function print(content: string | Buffer): Promise<void> {
  try {
    // Node's stream for a file does not notice a partial write either.
    if (fstatSync(STANDARD_OUTPUT).isFile()) writeFileSync(STANDARD_OUTPUT, content);
    else await writeToStream(content);
  } catch (fault) {
    if ((fault as NodeJS.ErrnoException).code !== "EPIPE") throw withCause("Cannot write the output", fault);
  }
}
