// Fills a <details> only while it is open, so that what is folded away costs nothing.

import { nothing, render } from "lit-html";
import { Directive, directive, type ElementPart } from "lit-html/directive.js";

class WhenOpen extends Directive {
  render(_content: () => unknown): void {}

  override update({ element }: ElementPart, [content]: [() => unknown]): void {
    const fold = element as HTMLDetailsElement;
    fold.ontoggle = ({ isTrusted }) => {
      render(fold.open ? content() : nothing, fold);
      // At the foot of a small panel it would otherwise open out of sight.
      if (fold.open && isTrusted) fold.scrollIntoView({ block: "nearest" });
    };
    if (fold.open) render(content(), fold);
  }
}

export const whenOpen = directive(WhenOpen);
