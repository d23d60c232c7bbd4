// A drawing as plain data, which becomes elements in a browser and markup anywhere.
import { escaped } from "../text/markup.ts";

export type Attributes = Record<string, string | number | false | undefined>;

export interface SvgNode {
  tag: string;
  attributes: Attributes;
  children: (SvgNode | string)[];
}

const SVG = "http://www.w3.org/2000/svg";

const given = ({ attributes }: SvgNode): [string, string][] =>
  Object.entries(attributes).flatMap(([name, value]) => (value || value === 0 ? [[name, `${value}`]] : []));

export const withAttributes = (node: SvgNode, attributes: Attributes): SvgNode => ({
  ...node,
  attributes: { ...node.attributes, ...attributes },
});

export function toElement(node: SvgNode, page: Document): SVGElement {
  const element = page.createElementNS(SVG, node.tag);
  for (const [name, value] of given(node)) {
    // A strict Content Security Policy refuses the attribute, but not the property.
    if (name === "style") element.style.cssText = value;
    else element.setAttribute(name, value);
  }
  for (const child of node.children)
    element.append(typeof child === "string" ? child : toElement(child, page));
  return element;
}

export function toMarkup(node: SvgNode | string): string {
  if (typeof node === "string") return escaped(node);
  const attributes = given(node).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  const rest = node.children.length ? `>${node.children.map(toMarkup).join("")}</${node.tag}>` : "/>";
  return `<${node.tag}${attributes.join("")}${rest}`;
}

/** As a file of its own, which has to name its namespace. */
export const toFile = (svg: SvgNode, attributes: Attributes = {}): string =>
  toMarkup(withAttributes(svg, { xmlns: SVG, ...attributes }));
