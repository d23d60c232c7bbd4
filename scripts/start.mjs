// `npm start`: builds, then serves the checkout on this computer only.
import { fail, root } from "./lib/shell.mjs";

await import("./build.mjs");
const { context } = await import("esbuild");
// With no port given, it takes the first free one from 8000.
const wanted = process.env.PORT ? { port: Number(process.env.PORT) } : {};
const { port } = await (await context({}))
  .serve({ servedir: root, host: "127.0.0.1", ...wanted })
  .catch((error) =>
    fail(`Could not serve: ${error.message}\nChoose another port, as in: PORT=8123 npm start`),
  );
console.log(`\nOpen http://localhost:${port}/ in a browser. Ctrl+C stops the server.`);
