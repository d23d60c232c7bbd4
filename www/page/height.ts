/** In a frame, tells the host what height suits the element, whenever its `content` changes size. */
export function reportHeight(element: HTMLElement, content: Element): void {
  if (window.parent === window) return;
  // A scroll bar that came and went would change the width, and so the height, for ever.
  document.documentElement.classList.add("framed");
  let reported = 0;
  let queued = 0;
  const report = (): void => {
    const style = element.style.cssText;
    // Its own height and not the frame's, or the frame could never shrink.
    Object.assign(element.style, { height: "auto", minHeight: "0" });
    const height = Math.ceil(element.getBoundingClientRect().height);
    element.style.cssText = style;
    // No width: PreTeXt would obey that too.
    if (height && height !== reported) window.parent.postMessage({ subject: "lti.frameResize", height }, "*");
    reported = height;
  };
  const check = (): void => {
    clearTimeout(queued);
    queued = window.setTimeout(report);
  };
  new ResizeObserver(check).observe(content);
}
