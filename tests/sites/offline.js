// The browser fixtures, with one more rule: a page that asks for anything beyond this computer fails.
import { test as base, expect } from "../browser/fixtures.js";

export { expect, fileUrl, SCRIPT, Widget } from "../browser/fixtures.js";

const isRemote = ({ protocol, hostname }) => protocol.startsWith("http") && hostname !== "127.0.0.1";

export const test = base.extend({
  stayOffline: [
    async ({ context }, use) => {
      const asked = [];
      await context.route(isRemote, (route) => {
        asked.push(route.request().url());
        return route.abort();
      });
      await use();
      expect(asked).toEqual([]);
    },
    { auto: true },
  ],
});
