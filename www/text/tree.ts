// A drawing, a sentence or a worksheet as plain data, which becomes elements in a browser and markup anywhere.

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

/** Text that stays text in HTML and in XML, in an attribute too. */
export const escaped = (text: string): string =>
  text.replace(/[&<>"']/g, (sign) => (sign === "&" ? "&amp;" : `&#${sign.charCodeAt(0)};`));

const given = ({ attributes }: Tree): [string, string][] =>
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
  for (const [name, value] of given(node)) {
    // A strict Content Security Policy refuses the attribute, but not the property.
    if (name === "style") element.style.cssText = value;
    else element.setAttribute(name, value);
  }
  for (const child of node.children) element.append(toNode(child, page, inSvg));
  return element;
}

export function toMarkup(node: Piece): string {
  if (typeof node === "string") return escaped(node);
  const attributes = given(node).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  const rest = node.children.length ? `>${node.children.map(toMarkup).join("")}</${node.tag}>` : "/>";
  return `<${node.tag}${attributes.join("")}${rest}`;
}

/** As a file of its own, which has to name its namespace. */
export const toFile = (svg: Tree, attributes: Attributes = {}): string =>
  toMarkup(withAttributes(svg, { xmlns: SVG, ...attributes }));
