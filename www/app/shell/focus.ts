/** Runs `redraw`, and then sees that the reader still has their place. `isNew` says that the panel has a new subject. */
export function keepingPlace(root: ShadowRoot, isNew: boolean, redraw: () => void): void {
  const find = (selector: string): HTMLElement | null => root.querySelector(selector);
  const before = root.activeElement as HTMLElement | null;
  const news = find(".news")?.textContent;
  redraw();
  // Only a box that has been scrolled is touched, since that forces a layout, and not under someone who is typing.
  const startsOver = isNew && !before?.matches(".fields *");
  for (const box of startsOver ? root.querySelectorAll(".scrolled") : []) {
    box.scrollTop = 0;
    box.classList.remove("scrolled");
  }
  // Only for someone who is working here: a host page must never be scrolled unasked.
  if (before && find(".news")?.textContent !== news) find(".news")?.scrollIntoView({ block: "nearest" });

  root.querySelector<HTMLDialogElement>("dialog:not([open])")?.showModal();
  if (!before || (before.isConnected && !before.closest("[hidden]"))) return;
  const choices = [
    ".full-page [aria-invalid=true]",
    ".full-page .main",
    ".answer",
    ".foot .main",
    ".foot button",
    ".app-focus",
  ];
  choices.map(find).find(Boolean)?.focus({ preventScroll: true });
}

/** A press beside the answer's box leaves the focus in it, or a phone's keyboard would go down and come up again. */
export function keepKeyboard(event: MouseEvent): void {
  const target = event.target as Element;
  const isTyping = (target.getRootNode() as ShadowRoot).activeElement?.matches(".answer");
  if (isTyping && target.matches(".answering button, .foot button, .scratch button")) event.preventDefault();
}
