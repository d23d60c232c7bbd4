// Plain JavaScript, because the build runs this too.

/**
 * index.html as one file: its script inside it, and these attributes on its element.
 * @param {string} page
 * @param {string} script
 * @param {string} [attributes] Already escaped, with a leading space.
 * @returns {string}
 */
export function inlinePage(page, script, attributes = "") {
  // Functions, so that a $ in the replacement is only a $. The script goes in last, and is not searched.
  return page
    .replace(/\s*<p id="unbuilt">[\s\S]*?<\/p>/, "")
    .replace("<chocolate-grundy>", () => `<chocolate-grundy${attributes}>`)
    .replace(/(<script) src="[^"]*">/, (_, tag) => `${tag}>${script}`);
}
