// Finds the figures and phrases in a page, and checks them as the live page would.

import { phraseEffect } from "../../modes/phrase.ts";
import { readParameters } from "../../state/settings/parameters.ts";
import { NAMES, type Name, PHRASE_SETTINGS } from "../../state/settings/schema.ts";
import type { State } from "../../state/state.ts";
import { attribute, type Element, elementsOf, type Page, placeOf } from "./html.ts";
import { checkedState, faultsOf } from "./static-figure.ts";
import { checkTag, unreadableSetting } from "./tags.ts";

export interface Figure {
  element: Element;
  state: State;
}

export interface Elements {
  figures: Figure[];
  phrases: Element[];
  scripts: Element[];
}

const parametersOf = ({ attrs }: Element): (readonly [string, string])[] =>
  attrs.filter(({ name }) => name !== "lang").map(({ name, value }) => [name, value]);

const suitsPhrase = (name: Name): boolean => PHRASE_SETTINGS.some((other) => other === name);

/** `targets` are the figures with the id that it names. It has to suit one of them. */
function checkPhrase(phrase: Element, targets: State[]): void {
  const written = readParameters(parametersOf(phrase));
  const other = NAMES.find((name) => written.texts[name] && !suitsPhrase(name));
  if (other) throw new Error(`A phrase cannot set ${other}. It can set ${PHRASE_SETTINGS.join(", ")}.`);
  const [first] = targets;
  if (first && targets.every((target) => phraseEffect(target, written).isRefused()))
    throw new Error(faultsOf(phraseEffect(first, written).state).join(" "));
}

/** Throws one error, which has a line for every bad element. */
export function readElements(page: Page): Elements {
  const all = elementsOf(page);
  const named = (tag: string): typeof all => all.filter(({ element }) => element.tagName === tag);
  const faults: string[] = [];
  const check = (element: Element, read: () => void): void => {
    try {
      checkTag(page, element);
      read();
    } catch (fault) {
      const unreadable = unreadableSetting(page, element);
      const cause = unreadable
        ? `Cannot read ${unreadable}, which is not ASCII. Save the page as UTF-8.`
        : (fault as Error).message;
      faults.push(`${placeOf(page, element)}: ${cause}`);
    }
  };

  const figures: Figure[] = [];
  const statesById = new Map<string | undefined, State[]>();
  for (const { element, lang } of named("chocolate-grundy")) {
    const id = attribute(element, "id");
    const states = statesById.get(id) ?? [];
    statesById.set(id, states);
    check(element, () => {
      const state = checkedState([...parametersOf(element), ["lang", lang]]);
      figures.push({ element, state });
      states.push(state);
    });
  }

  const phrases = named("chocolate-grundy-link").map(({ element }) => element);
  for (const phrase of phrases) {
    const id = attribute(phrase, "for") ?? "";
    const targets = statesById.get(id);
    check(phrase, () => checkPhrase(phrase, targets ?? []));
    // Only a warning, since this text may be one part of a page.
    if (!targets) console.warn(`${placeOf(page, phrase)}: No figure here has the id “${id}”.`);
  }
  if (faults.length) throw new Error(faults.join("\n"));
  return { figures, phrases, scripts: named("script").map(({ element }) => element) };
}
