/** In a frame, tells the host what height suits the element. Returns the function that checks again. */
export function reportHeight(element: HTMLElement): () => void {
  if (window.parent === window) return () => undefined;
  // A scroll bar that came and went would change the width, and so the height, for ever.
  document.documentElement.classList.add("framed");
  let reported = 0;
  let queued = 0;
  const report = (): void => {
    // Its own height and not the frame's, or the frame could never shrink.
    element.style.height = "auto";
    const height = Math.ceil(element.getBoundingClientRect().height);
    element.style.height = "";
    // No width: PreTeXt would obey that too.
    if (height && height !== reported) window.parent.postMessage({ subject: "lti.frameResize", height }, "*");
    reported = height;
  };
  const check = (): void => {
    clearTimeout(queued);
    queued = window.setTimeout(report);
  };
  new ResizeObserver(check).observe(element);
  return check;
}
