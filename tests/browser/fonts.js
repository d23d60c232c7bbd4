// The tests measure text, so they bring their fonts and do not depend on the machine's.
import { readFileSync } from "node:fs";

/** @param {string} path */
const inBase64 = (path) =>
  readFileSync(new URL(`../../node_modules/${path}.woff2`, import.meta.url), "base64");
/** @param {string} path @param {FontFaceDescriptors} descriptors */
const face = (path, descriptors) => ({ bytes: inBase64(path), descriptors });

export const FONTS = {
  /** The page's first choice, which Android and ChromeOS have. */
  usual: [
    face("@fontsource-variable/roboto/files/roboto-latin-wght-normal", { weight: "100 900" }),
    face("@fontsource-variable/roboto/files/roboto-latin-wght-italic", {
      weight: "100 900",
      style: "italic",
    }),
  ],
  /** What a bare Linux has. It is about an eighth wider. */
  wide: [
    face("@fontsource/dejavu-sans/files/dejavu-sans-latin-400-normal", { weight: "400" }),
    face("@fontsource/dejavu-sans/files/dejavu-sans-latin-700-normal", { weight: "700" }),
  ],
};

/**
 * Runs in each page before its scripts: these faces stand in for the page's first choice.
 * @param {ReturnType<typeof face>[]} faces
 */
export function installFont(faces) {
  for (const { bytes, descriptors } of faces) {
    const data = Uint8Array.from(atob(bytes), (sign) => sign.charCodeAt(0));
    document.fonts.add(new FontFace("Roboto", data, descriptors));
  }
}

/**
 * Gives a page's elements a Japanese font, and waits for it. It is too large to give to every page.
 * @param {import("@playwright/test").Page} page
 */
export async function addJapaneseFont(page) {
  const text = readFileSync(new URL("../../www/text/ja.json", import.meta.url), "utf8");
  await page.addStyleTag({ url: "/node_modules/@fontsource-variable/noto-sans-jp/index.css" });
  await page.addStyleTag({ content: ':root { --grundy-font: Roboto, "Noto Sans JP Variable", sans-serif }' });
  await page.evaluate(async (text) => {
    await document.fonts.load('1em "Noto Sans JP Variable"', text);
  }, text);
}
