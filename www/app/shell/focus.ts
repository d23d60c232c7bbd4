// Keeps the focus and the scroll position sensible while the DOM changes.

/**
 * Runs `redraw`. Then it scrolls to any new message, and moves the focus if its element has gone. With `isNew`, the
 * panel scrolls back to its top.
 */
export function keepingFocus(root: ShadowRoot, isNew: boolean, redraw: () => void): void {
  const find = (selector: string): HTMLElement | null => root.querySelector(selector);
  const before = root.activeElement as HTMLElement | null;
  const news = find(".news")?.textContent;
  redraw();
  // Setting `scrollTop` forces a layout, so only boxes that were scrolled are reset. Nothing scrolls under someone
  // who is typing.
  const startsOver = isNew && !before?.matches(".fields *");
  for (const box of startsOver ? root.querySelectorAll(".scrolled") : []) {
    box.scrollTop = 0;
    box.classList.remove("scrolled");
  }
  // Only if the focus is in this element, since this may scroll the host's page.
  if (before && find(".news")?.textContent !== news) find(".news")?.scrollIntoView({ block: "nearest" });

  root.querySelector<HTMLDialogElement>("dialog:not([open])")?.showModal();
  if (!before || (before.isConnected && !before.closest("[hidden]"))) return;
  const choices = [
    ".full-page [aria-invalid=true]",
    ".full-page .main",
    ".answer",
    ".actions .main",
    ".foot .main",
    ".foot button",
    ".app-focus",
  ];
  choices.map(find).find(Boolean)?.focus({ preventScroll: true });
}

/** For each box, the buttons that leave the focus in it when they are pressed. */
const KEEPS_FOCUS = {
  // Or a phone's keyboard would go down and come up again.
  ".answer": ".actions button, .foot button, .scratch button",
  // Or the list would be applied on `blur`, and move the button away before the click had ended.
  ".fields textarea": ".fields button, .foot button",
};

export function keepKeyboard(event: MouseEvent): void {
  const target = event.target as Element;
  const focused = (target.getRootNode() as ShadowRoot).activeElement;
  const keeps = Object.entries(KEEPS_FOCUS).some(
    ([box, buttons]) => focused?.matches(box) && target.matches(buttons),
  );
  if (keeps) event.preventDefault();
}
