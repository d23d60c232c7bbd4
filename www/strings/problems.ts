import type { Bar } from "../engine/wasm.ts";
import { joined } from "./phrases.ts";

export const problems = {
  badSetting: (name: string, given: string, reason: string): string =>
    `Cannot use ${name} “${given.length > 40 ? `${given.slice(0, 40)}…` : given}”: ${reason}`,
  tooLong: (limit: number): string => `it is longer than ${limit} characters.`,
  oneOf: (words: readonly string[]): string => `it must be ${joined(words, "or")}.`,
  whole: (min: number, max: number): string => `it must be a whole number from ${min} to ${max}.`,
  cellShape: "it must be two whole numbers, y and z, such as 10,17.",
  cellTooLarge: (limit: number): string => `z cannot exceed ${limit}.`,
  cellOutside: (k: number, guess: Bar): string =>
    `y cannot exceed ${k === 1 ? "z" : `z/${k}`}: did you mean ${guess.y},${guess.z}?`,
  controls: (words: readonly string[]): string => `it must be all, none, or a list from ${joined(words)}.`,
  stepShape: "it must be a step’s name, its number from 1, or last.",
  noSuchStep: (names: string[], steps: number): string =>
    `it must be ${joined([`a number from 1 to ${steps}`, ...names, "last"], "or")}.`,
  stepNeedsCell: "it needs a cell or an example as well.",
  viewNeedsKOne: "that pattern holds only for k = 1.",
  fillTooLarge: (limit: number): string => `a triangle to fill in ends at row ${limit} at the latest.`,
  dismiss: "Dismiss",
  wasmOff:
    "This table needs WebAssembly, which is switched off in this browser. Allow it for this site (on an iPhone or iPad, exclude the site from Lockdown Mode), or use another browser.",
  wasmRefused:
    "This table needs WebAssembly, and it could not start. Most often the page’s Content Security Policy forbids it: the site’s owner can add 'wasm-unsafe-eval' to script-src, or embed the table in an iframe. Otherwise, update the browser.",
};
