// HTML or SVG as plain data. It can become DOM nodes in a browser, or markup anywhere.

export type Attributes = Record<string, string | number | false | undefined>;

export interface Tree {
  tag: string;
  attributes: Attributes;
  children: Piece[];
}

export type Piece = Tree | string;

export const tagged = (tag: string, children: Piece[] = [], attributes: Attributes = {}): Tree => ({
  tag,
  attributes,
  children,
});

const SVG = "http://www.w3.org/2000/svg";

/** Escapes text for HTML or XML, including attribute values. */
export const escaped = (text: string): string =>
  text.replace(/[&<>"']/g, (sign) => (sign === "&" ? "&amp;" : `&#${sign.charCodeAt(0)};`));

const setAttributes = ({ attributes }: Tree): [string, string][] =>
  Object.entries(attributes).flatMap(([name, value]) => (value || value === 0 ? [[name, `${value}`]] : []));

export const withAttributes = (node: Tree, attributes: Attributes): Tree => ({
  ...node,
  attributes: { ...node.attributes, ...attributes },
});

/** An `svg` and all that is in it are SVG elements. The rest are HTML. */
export function toNode(node: Piece, page: Document, isSvg = false): Node | string {
  if (typeof node === "string") return node;
  const inSvg = isSvg || node.tag === "svg";
  const element = inSvg ? page.createElementNS(SVG, node.tag) : page.createElement(node.tag);
  for (const [name, value] of setAttributes(node)) {
    // A strict Content Security Policy refuses the attribute, but not the property.
    if (name === "style") element.style.cssText = value;
    else element.setAttribute(name, value);
  }
  for (const child of node.children) element.append(toNode(child, page, inSvg));
  return element;
}

export function toMarkup(node: Piece): string {
  if (typeof node === "string") return escaped(node);
  const attributes = setAttributes(node).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  const rest = node.children.length ? `>${node.children.map(toMarkup).join("")}</${node.tag}>` : "/>";
  return `<${node.tag}${attributes.join("")}${rest}`;
}

/** The markup of a stand-alone SVG file. */
export const toFile = (svg: Tree, attributes: Attributes = {}): string =>
  toMarkup(withAttributes(svg, { xmlns: SVG, ...attributes }));
