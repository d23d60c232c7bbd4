// Finds the slips in writing a tag that HTML passes over in silence.

import { settingNamed } from "../../state/settings/text.ts";
import { type Element, type Page, sourceAt, startTagOf } from "./html.ts";

/** Attributes that rightly have no value. */
const SWITCH = /^(hidden|inert|autofocus|itemscope|popover|contenteditable|markdown|\w+[-:].*)$/;
const IN_STRAIGHT_QUOTES = /=\s*["']/;

const isOurs = (name: string): boolean => !!settingNamed(name) || ["for", "caption", "width"].includes(name);

/** An attribute as it was typed. */
function attributeSource(page: Page, element: Element, name: string): string {
  const location = element.sourceCodeLocation?.attrs?.[name];
  return location ? sourceAt(page, location) : name;
}

/** Without straight quotes a value ends at a space, and its other words become attributes. */
function checkQuotes(page: Page, element: Element): void {
  const sources = element.attrs.map(({ name }) => attributeSource(page, element, name));
  element.attrs.forEach(({ name }, index) => {
    const source = sources[index] as string;
    const next = sources[index + 1];
    const isUnquoted = isOurs(name) && source.includes("=") && !IN_STRAIGHT_QUOTES.test(source);
    if (isUnquoted && next && !next.includes("=") && !SWITCH.test(next))
      throw new Error(
        `The value of ${name} ends at its first space. Put straight quotes round it: ${name}="…".`,
      );
  });
}

function checkEndTag(page: Page, element: Element): void {
  if (element.sourceCodeLocation?.endTag) return;
  const { tagName } = element;
  const closesItself = sourceAt(page, startTagOf(element)).endsWith("/>");
  throw new Error(
    closesItself
      ? `HTML ignores the slash in <${tagName} />. End it with </${tagName}>.`
      : `<${tagName}> has no end tag, so it takes in what follows. End it with </${tagName}>.`,
  );
}

export function checkTag(page: Page, element: Element): void {
  checkQuotes(page, element);
  checkEndTag(page, element);
}

/** The name of a setting that has more than ASCII in it, if the page's encoding keeps that from being read. */
export function unreadableSetting(page: Page, element: Element): string | undefined {
  if (!page.isUndecoded) return undefined;
  const names = element.attrs.map(({ name }) => name).filter(isOurs);
  return names.find((name) => /[^\0-~]/.test(attributeSource(page, element, name)));
}
