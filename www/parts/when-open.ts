import { nothing, render } from "lit-html";
import { Directive, directive, type ElementPart } from "lit-html/directive.js";

class WhenOpen extends Directive {
  render(_content: () => unknown): void {}

  override update({ element }: ElementPart, [content]: [() => unknown]): void {
    const details = element as HTMLDetailsElement;
    const fill = (): unknown => render(details.open ? content() : nothing, details);
    details.ontoggle = fill;
    if (details.open) fill();
  }
}

/** Fills a `<details>` only while it is open, so that what is folded away costs nothing. */
export const whenOpen = directive(WhenOpen);
