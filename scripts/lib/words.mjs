// The English catalogue as the element's script carries it: without the page's messages, and with each key spelt once.
import { readCatalogues } from "./languages.mjs";

/** The messages that only the stand-alone page can ever show. */
const PAGE_ONLY =
  /^(saved|link|course|language)\.|^share\.(link|iframe|html|scorm|newTab|script\.download)\b|^page\.desc/;

const entries = () => Object.entries(readCatalogues().en ?? {}).filter(([key]) => !PAGE_ONLY.test(key));

/** Stands in for en.json. `withKeyList` defines MESSAGE_KEYS. @type {import("esbuild").Plugin} */
export const elementWords = {
  name: "element-words",
  setup(plugin) {
    plugin.onLoad({ filter: /text.en\.json$/ }, () => {
      const texts = JSON.stringify(entries().map(([, text]) => text));
      return {
        contents: `export default Object.fromEntries(${texts}.map((text, at) => [MESSAGE_KEYS[at], text]))`,
        loader: "js",
      };
    });
  },
};

/**
 * Puts a look-up of the same string where the code quotes a key: gzip cannot see that far back.
 * @param {string} script
 */
export function withKeyList(script) {
  const keys = entries().map(([key]) => key);
  const code = script.replace(/"([\w-]+\.[\w.-]+)"/g, (quoted, key) =>
    keys.includes(key) ? ` MESSAGE_KEYS[${keys.indexOf(key)}]` : quoted,
  );
  return `(() => { const MESSAGE_KEYS = "${keys}".split(","); ${code} })()`;
}
