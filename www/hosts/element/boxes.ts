// The outermost DOM of a running element.

/** The boxes in the shadow root that exist for the life of the element. */
export interface Boxes {
  /** For the message that says why nothing can be shown. */
  failure: HTMLElement;
  outer: HTMLElement;
  /**
   * Gives the app its height where the host gives none. Its computed style also carries the host's text and
   * background colours.
   */
  sizer: HTMLElement;
  /** Inherits the colour of the host's text. */
  probe: HTMLElement;
  frame: HTMLElement;
  printed: HTMLElement;
}

export function addBoxes(root: ShadowRoot): Boxes {
  const add = (parent: ParentNode, className: string, tag = "div"): HTMLElement =>
    parent.appendChild(Object.assign(document.createElement(tag), { className }));
  const failure = add(root, "failed");
  const outer = add(root, "outer");
  const sizer = add(outer, "sizer");
  add(sizer, "", "span");
  // A canvas has a natural width, so the element does not collapse where its host gives it none, as in a float.
  Object.assign(add(sizer, "", "canvas"), { width: 640, height: 0 });
  const probe = add(root, "probe");
  return { failure, outer, sizer, probe, frame: add(outer, "frame"), printed: add(outer, "printed") };
}
