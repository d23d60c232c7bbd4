// `npm start`: builds, serves the checkout on this computer only, and reloads the page on a change.
import { watch } from "node:fs";
import { join } from "node:path";
import { attempt, fail, root } from "./lib/shell.mjs";

const RELOAD = 'new EventSource("/esbuild").addEventListener("change", () => location.reload());';
/** An editor saves in several steps. */
const SETTLE_MS = 60;

await import("./build.mjs");
// Only now, since they need the packages.
const { context } = await import("esbuild");
const { PAGE } = await import("./lib/bundle.mjs");

// Served from memory in place of dist/page.js, which stays as it is released.
const page = await context({
  ...PAGE,
  minify: false,
  sourcemap: "inline",
  write: false,
  footer: { js: `${PAGE.footer?.js};${RELOAD}` },
});
await page.watch();
// With no port given, esbuild takes the first free one from 8000.
const { port } = await page
  .serve({ servedir: root, host: "127.0.0.1", ...(process.env.PORT && { port: Number(process.env.PORT) }) })
  .catch((error) =>
    fail(`Could not serve: ${error.message}\nChoose another port, as in: PORT=8123 npm start`),
  );
console.log(`\nOpen http://localhost:${port}/ in a browser. Ctrl+C stops the server.`);

// esbuild knows nothing of Rust, but it does see the new wasm.
/** @type {NodeJS.Timeout | undefined} */
let settling;
watch(join(root, "src"), { recursive: true }, () => {
  clearTimeout(settling);
  // In a process of its own, since a failed compile ends that.
  settling = setTimeout(() => attempt(process.execPath, ["scripts/build.mjs"]), SETTLE_MS);
});
