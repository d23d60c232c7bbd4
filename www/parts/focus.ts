/** Brings new feedback into view. If `redraw` removes the focused control, the panel's main one takes over. */
export function keepingPlace(root: ShadowRoot, redraw: () => void): void {
  const before = root.activeElement as HTMLElement | null;
  const news = (): Element | null => root.querySelector(".news");
  const known = news()?.textContent;
  redraw();
  // Only for someone who is working here: a host page must never be scrolled unasked.
  if (before && news()?.textContent !== known) news()?.scrollIntoView({ block: "nearest" });
  if (!before || (before.isConnected && !before.closest("[inert], [hidden]"))) return;
  const targets = ["dialog", ".sheet button", ".panel .main", ".app-focus"].map((name) =>
    root.querySelector<HTMLElement>(name),
  );
  targets.find(Boolean)?.focus({ preventScroll: true });
}
