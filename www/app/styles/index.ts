import { THEMES, type Theme } from "../../drawing/views/theme.ts";
import answering from "./answering.css";
import controls from "./controls.css";
import figure from "./figure.css";
import header from "./header.css";
import layout from "./layout.css";
import lessons from "./lessons.css";
import panel from "./panel.css";
import picture from "./picture.css";
import print from "./print.css";
import share from "./share.css";
import theme from "./theme.css";

/** The host may set these two. */
const HOST_PROPERTIES: Record<string, string> = { background: "--grundy-background", ink: "--grundy-text" };

function properties({ font, ...colours }: Theme): string {
  const property = ([name, colour]: [string, string]): string => {
    const value = colour.includes("%") ? `color-mix(in srgb, ${colour}, transparent)` : colour;
    return `--${name}:${HOST_PROPERTIES[name] ? `var(${HOST_PROPERTIES[name]}, ${value})` : value};`;
  };
  return Object.entries(colours).map(property).join("");
}

const palettes = `.outer{${properties(THEMES.light)}}
  [data-look~="dark"].outer{${properties(THEMES.dark)}}
  [data-look~="page"].outer{${properties(THEMES.page)}}
  .printed{${properties(THEMES.light)}--ink:${THEMES.light.ink};--background:#fff}`;

/** The element's style sheet. A later file wins over an earlier one. */
export const STYLES = [
  theme,
  palettes,
  layout,
  picture,
  header,
  controls,
  panel,
  lessons,
  answering,
  figure,
  share,
  print,
].join("");
