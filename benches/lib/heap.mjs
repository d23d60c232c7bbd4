// Counts the memory that a page holds, however its script came by it.

/** @typedef {import("@playwright/test").Page} Page */

/** Runs in the page before its script, since a canvas outside the document cannot be reached later. */
export function watchCanvases() {
  /** @type {WeakRef<HTMLCanvasElement | OffscreenCanvas>[]} */
  const canvases = [];
  for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
    prototype.getContext = new Proxy(prototype.getContext, {
      apply(target, canvas, args) {
        if (!canvases.some((known) => known.deref() === canvas)) canvases.push(new WeakRef(canvas));
        return Reflect.apply(target, canvas, args);
      },
    });
  }
  const canvasBytes = () =>
    canvases
      .map((known) => known.deref())
      .reduce((sum, canvas) => sum + (canvas ? 4 * canvas.width * canvas.height : 0), 0);
  Object.assign(window, { canvasBytes });
}

/** Adds up `bytes`, an expression in `item`, over every living object of a class.
 * @param {import("@playwright/test").CDPSession} session @param {string} type @param {string} bytes @returns {Promise<number>} */
async function sumOver(session, type, bytes) {
  const objectGroup = "count";
  const { result: prototype } = await session.send("Runtime.evaluate", {
    expression: `${type}.prototype`,
    objectGroup,
  });
  const prototypeObjectId = prototype.objectId ?? "";
  const { objects } = await session.send("Runtime.queryObjects", { prototypeObjectId, objectGroup });
  const { result, exceptionDetails } = await session.send("Runtime.callFunctionOn", {
    objectId: objects.objectId,
    functionDeclaration: `function () { return this.reduce((sum, item) => sum + ${bytes}, 0); }`,
  });
  if (exceptionDetails) throw new Error(`${type} could not be counted: ${result.description}`);
  await session.send("Runtime.releaseObjectGroup", { objectGroup });
  return result.value;
}

/** Bytes held after a collection. The page must have been given `watchCanvases`. @param {Page} page */
export async function heldBytes(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  // Objects, and the contents of array buffers and long strings.
  const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
  const wasm = await sumOver(session, "WebAssembly.Memory", "item.buffer.byteLength");
  const bitmaps = await sumOver(session, "ImageBitmap", "4 * item.width * item.height");
  await session.detach();
  if (wasm === 0 && (await page.locator("chocolate-grundy").count()))
    throw new Error("The wasm memory was not found.");
  return usedSize + backingStorageSize + wasm + bitmaps + Number(await page.evaluate("canvasBytes()"));
}
