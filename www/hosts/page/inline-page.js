// Plain JavaScript, because the build runs this too.

/**
 * index.html as one file: its script inside it, and these attributes on its element.
 * @param {string} page
 * @param {string} script
 * @param {(key: "page.title" | "page.description" | "page.fallback") => string} say Gives escaped text.
 * @param {string} [attributes] Already escaped, with a leading space.
 * @returns {string}
 */
export function inlinePage(page, script, say, attributes = "") {
  // Functions, so that a $ in the replacement is only a $. The script goes in last, and is not searched.
  return page
    .replace(/<(title|h1)>[^<]*/g, (_, tag) => `<${tag}>${say("page.title")}`)
    .replace(/(name="description" content=")[^"]*/, (_, start) => start + say("page.description"))
    .replace(
      /<chocolate-grundy>[\s\S]*<\/p>/,
      () => `<chocolate-grundy${attributes}><p>${say("page.fallback")}</p>`,
    )
    .replace(/(<script) src="[^"]*">/, (_, tag) => `${tag}>${script}`);
}
