// A web host on this computer, for a folder and for pages that a test writes.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".xml": "application/xml",
};

export async function serve(folder) {
  const pages = new Map();
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    try {
      const { body = readFileSync(join(folder, path)), headers } = pages.get(path) ?? {};
      response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "text/plain", ...headers }).end(body);
    } catch {
      response.writeHead(path === "/favicon.ico" ? 204 : 404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  /** Returns the new page's address. */
  const add = (body, headers) => {
    const path = `/page-${pages.size}.html`;
    pages.set(path, { body, headers: { "content-type": "text/html; charset=utf-8", ...headers } });
    return origin + path;
  };
  return { origin, add, close: () => server.close().closeAllConnections() };
}
