/** Runs `redraw`, and then sees that the reader still has their place. `isNew` says that the panel has a new subject. */
export function keepingPlace(root: ShadowRoot, isNew: boolean, redraw: () => void): void {
  const find = (selector: string): HTMLElement | null => root.querySelector(selector);
  const before = root.activeElement as HTMLElement | null;
  const news = find(".news")?.textContent;
  const hadDialog = find(".dialog");
  redraw();
  // Only a box that has been scrolled is touched, since that forces a layout.
  // Not under someone who is typing into it.
  const startsOver = isNew && !before?.matches(".fields *");
  for (const box of startsOver ? root.querySelectorAll(".scrolled") : []) {
    box.scrollTop = 0;
    box.classList.remove("scrolled");
  }
  // Only for someone who is working here: a host page must never be scrolled unasked.
  if (before && find(".news")?.textContent !== news) find(".news")?.scrollIntoView({ block: "nearest" });

  const dialog = find(".dialog");
  const lost = before && (!before.isConnected || before.closest("[inert], [hidden]"));
  if (!lost && !dialog === !hadDialog) return;
  const main = hadDialog
    ? find(".share")
    : (find(".sheet .main") ?? find(".foot .main") ?? find(".foot button"));
  (dialog ?? main ?? find(".app-focus"))?.focus({ preventScroll: true });
}

/** A press beside the answer's box leaves the focus in it, or a phone's keyboard would go down and come up again. */
export function keepKeyboard(event: MouseEvent): void {
  const target = event.target as Element;
  const isTyping = (target.getRootNode() as ShadowRoot).activeElement?.matches(".answer");
  if (isTyping && target.matches(".foot button, .scratch button")) event.preventDefault();
}
