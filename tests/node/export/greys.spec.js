// The three groups in black and white.
import { expect, test } from "@playwright/test";
import { channels, inkOn, THEMES } from "../../../www/drawing/views/theme.ts";
import { GROUPS } from "../../../www/engine/records.ts";

/** Each theme on the grounds that it is shown on, with the ink that goes with them. */
const SETTINGS = [
  ["light", "#ffffff", "#000000"],
  ["dark", THEMES.dark.background, "#ffffff"],
  ["page", "#ffffff", "#333333"],
  ["page", "#14110e", "#f3ece3"],
  ["page", "#222222", "#eeeeee"],
];

function luminance(colour, background) {
  const [red, green, blue, opacity] = channels(colour);
  const linear = [red, green, blue].map((level, index) => {
    const mixed = (level * opacity + channels(background)[index] * (255 - opacity)) / 255 ** 2;
    return mixed <= 0.04045 ? mixed / 12.92 : ((mixed + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2];
}

/** CIE's L*, from 0 to 100. */
const lightness = (y) => 116 * Math.cbrt(y) - 16;

for (const [name, background, pageInk] of SETTINGS) {
  test(`in the ${name} theme on ${background}, the groups differ in lightness and their numerals stand out`, () => {
    for (const strength of ["", "-pale"]) {
      const fills = GROUPS.map((group) => THEMES[name][group + strength]);
      const [darkest, middle, lightest] = fills.map((fill) => lightness(luminance(fill, background)));
      expect(Math.min(middle - darkest, lightest - middle), strength).toBeGreaterThan(8);
      for (const fill of fills) {
        const ink = { "#000": "#000000", "#fff": "#ffffff", currentColor: pageInk }[inkOn(fill)];
        const pair = [fill, ink].map((colour) => luminance(colour, background) + 0.05);
        expect(Math.max(...pair) / Math.min(...pair), fill).toBeGreaterThanOrEqual(4.5);
      }
    }
  });
}
