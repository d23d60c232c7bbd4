import answering from "./answering.css";
import controls from "./controls.css";
import figure from "./figure.css";
import header from "./header.css";
import layout from "./layout.css";
import lessons from "./lessons.css";
import panel from "./panel.css";
import paper from "./paper.css";
import picture from "./picture.css";
import share from "./share.css";
import theme from "./theme.css";

/** The element's style sheet. A later file wins over an earlier one. */
export const STYLES = [
  theme,
  layout,
  picture,
  header,
  controls,
  panel,
  lessons,
  answering,
  figure,
  share,
  paper,
].join("");
