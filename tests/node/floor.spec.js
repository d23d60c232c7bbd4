// The oldest browsers that we promise, checked against MDN's compatibility data. esbuild lowers only syntax.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { transformSync } from "esbuild";
import { isIdentifier } from "typescript/ast/is";
import { API } from "typescript/sync";
import { BROWSERS } from "../../scripts/lib/bundle.mjs";
import { root } from "../../scripts/lib/shell.mjs";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Features that some of those browsers lack, and why that does no harm. */
const ALLOWED = [
  // fflate asks before it calls.
  /\.captureStackTrace$/,
  // Absent only from desktop Safari, which has no touch screen.
  /^api\.TouchEvent/,
  // Only looks.
  /^css\.properties\.(accent-color|cursor|scrollbar-width|text-size-adjust|-webkit-tap-highlight-color)/,
  /^css\.properties\.font-family\.ui-monospace$/,
  // Guarded: without it no button is offered.
  /\.(fullscreenEnabled|fullscreenElement|exitFullscreen|requestFullscreen)$/,
  // Each browser has one of the two.
  /^css\.selectors\.(-webkit-slider-thumb|-moz-range-thumb)$/,
  // A browser that lacks these does not force colours.
  /^css\..*\.forced-color/,
];

const FLOORS = Object.entries({ ...BROWSERS, safari_ios: BROWSERS.safari });
const featureAt = (path) =>
  path.split(".").reduce((node, name) => node && Object.hasOwn(node, name) && node[name], data)?.__compat;

function isLacking(path, prefixed = false) {
  const support = featureAt(path)?.support;
  const works = (floor) => (entry) =>
    !entry.flags &&
    !entry.alternative_name &&
    (prefixed || !entry.prefix) &&
    Number.parseFloat(`${entry.version_added}`.replace("≤", "")) <= floor &&
    !(Number.parseFloat(entry.version_removed) <= floor);
  return !!support && FLOORS.some(([browser, floor]) => ![support[browser]].flat().some(works(+floor)));
}

const tooNew = (paths) =>
  [...new Set(paths)].filter((path) => isLacking(path) && !ALLOWED.some((allowed) => allowed.test(path)));

test("the data knows what is too new", () => {
  for (const path of ["javascript.builtins.Object.groupBy", "api.HTMLElement.popover", "css.selectors.has"])
    expect(isLacking(path), path).toBe(true);
  expect(isLacking("javascript.builtins.String.replaceAll")).toBe(false);
});

/** The interfaces that may have a mixin's members. */
const mixersOf = (mixin) =>
  mixin.startsWith("Canvas")
    ? ["CanvasRenderingContext2D"]
    : ["Window", "Document", "Element", "HTMLElement", "ShadowRoot", "Navigator", "Array", "String"];

/** Where the data may list a member that TypeScript's library declares on one of `owners`. */
function pathsOf(name, owners) {
  const types = owners.map((owner) =>
    owner.replace(/^Readonly|Constructor$/g, "").replace(/^(Big)?(Ui|I|Floa)n?t\d+\w*Array$/, "TypedArray"),
  );
  const places = ["api", "javascript.builtins", "javascript.builtins.Intl", "webassembly.api"];
  const names = [name, `${name}_static`];
  return places.flatMap((place) => types.flatMap((type) => names.map((name) => `${place}.${type}.${name}`)));
}

/** Each name in www/ that comes from the browser, by the type checker. */
function browserFeatures() {
  const api = new API({ cwd: root });
  const sources = readdirSync(join(root, "www"), { recursive: true })
    .filter((name) => /(?<!\.d)\.[jt]s$/.test(name))
    .map((name) => join(root, "www", name));
  const program = api.createProgram(sources, {
    allowJs: true,
    allowImportingTsExtensions: true,
    noEmit: true,
    types: [],
  });
  const { checker } = program.getProject();
  const paths = [];
  for (const source of sources) {
    const names = [];
    const visit = (node) => void (isIdentifier(node) ? names.push(node) : node.forEachChild(visit));
    visit(program.getSourceFile(source));
    for (const symbol of new Set(checker.getSymbolAtLocation(names))) {
      if (!symbol?.declarations.some(({ path }) => /lib\.[\w.]+\.d\.ts$/.test(path))) continue;
      const { name } = symbol;
      const owner = symbol.getParent()?.name;
      const own = owner
        ? pathsOf(name, [owner])
        : [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];
      // The data lists a mixin's members under each interface that has them.
      const mixed = owner && !own.some(featureAt) && !featureAt(`api.${owner}`);
      paths.push(...(mixed ? pathsOf(name, mixersOf(owner)) : own));
    }
  }
  api.close();
  return paths;
}

test("the source uses no newer JavaScript or web API", () => {
  const paths = browserFeatures();
  expect(paths).toEqual(
    expect.arrayContaining(["javascript.builtins.String.replaceAll", "api.Element.replaceChildren"]),
  );
  expect(tooNew(paths)).toEqual([]);
});

test("the bundles, with their libraries, use no newer built-in", () => {
  const members = Object.entries(data.javascript.builtins).flatMap(([type, members]) =>
    Object.keys(members).map((name) => [name, `javascript.builtins.${type}.${name}`]),
  );
  // Without types, a name counts only if nothing old goes by it.
  const old = new Set([
    ...members.filter(([, path]) => !isLacking(path)).map(([name]) => name),
    ...Object.values(data.api).flatMap(Object.keys),
  ]);
  for (const file of ["page.js", "engine.js"]) {
    const script = readFileSync(join(root, "dist", file), "utf8");
    // CSS.escape is old, and has the name of a new method of RegExp.
    const called = new Set(script.match(/(?<=[^.]\.)(?<!\bCSS\.)\w+(?=\()/g));
    const used = members.filter(([name]) => called.has(name) && !old.has(name));
    expect(tooNew(used.map(([, path]) => path))).toEqual([]);
  }
});

/** The data's names for families of units. */
const UNITS = [
  [/^[dsl]v/, "viewport_percentage_units_dynamic"],
  [/^cq/, "container_query_length_units"],
];

test("the styles use no newer CSS", () => {
  const folder = join(root, "www", "app", "styles");
  const sheets = readdirSync(folder).filter((name) => name.endsWith(".css"));
  const source = sheets.map((name) => readFileSync(join(folder, name), "utf8")).join("");
  const css = transformSync(source, { loader: "css", minify: true }).code;
  const found = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);
  const functions = Object.entries(data.css.types).flatMap(([type, inner]) => [
    type,
    ...Object.keys(inner).map((name) => `${type}.${name}`),
  ]);
  const paths = [];
  for (const [, selector] of css.matchAll(/([^{};]+){/g)) {
    paths.push(...found(selector, /^@([\w-]+)/g).map((name) => `css.at-rules.${name}`));
    const [kind, pattern] = selector.startsWith("@")
      ? ["at-rules.media", /\(([\w-]+)/g]
      : ["selectors", /:([\w-]+)/g];
    paths.push(...found(selector, pattern).map((name) => `css.${kind}.${name}`));
    if (selector.includes("&")) paths.push("css.selectors.nesting");
  }
  for (const [, name, value] of css.matchAll(/[{;]([\w-]+):([^{};]+)(?=[;}])/g)) {
    const property = `css.properties.${name}`;
    if (!css.includes(`-webkit-${name}:`) || isLacking(property, true)) paths.push(property);
    paths.push(...found(value, /([a-z][\w-]*)/g).map((word) => `${property}.${word}`));
    for (const called of found(value, /([\w-]+)\(/g))
      paths.push(
        ...functions.filter((path) => path.split(".").at(-1) === called).map((path) => `css.types.${path}`),
      );
    paths.push(
      ...found(value, /\d([a-z]+)/g).map(
        (unit) => `css.types.length.${UNITS.find(([pattern]) => pattern.test(unit))?.[1] ?? unit}`,
      ),
    );
  }
  expect(paths).toEqual(
    expect.arrayContaining(["css.properties.inset", "css.selectors.host", "css.types.max"]),
  );
  // Without these, a printer may leave out the tints, and a menu is wider than its text. Nothing else changes.
  expect(tooNew(paths).filter((path) => !/print-color-adjust|field-sizing/.test(path))).toEqual([]);
});

/** The compiler's names for features, and the data's. */
const WASM_FEATURES = {
  "bulk-memory": "bulk-memory-operations",
  "bulk-memory-opt": "bulk-memory-operations",
  "call-indirect-overlong": "reference-types",
  multivalue: "multi-value",
  "mutable-globals": "api.Global",
  "nontrapping-fptoint": "non-trapping-float-to-int-conversions",
  "reference-types": "reference-types",
  "sign-ext": "sign-extension-operations",
};

test("the engine is compiled for no newer WebAssembly", () => {
  const module = new WebAssembly.Module(readFileSync(join(root, "www/engine/generated/bindings_bg.wasm")));
  const [section] = WebAssembly.Module.customSections(module, "target_features");
  const features = new TextDecoder().decode(section).match(/[a-z][\w-]+/g);
  expect(Object.keys(WASM_FEATURES)).toEqual(expect.arrayContaining(features));
  expect(tooNew(features.map((name) => `webassembly.${WASM_FEATURES[name]}`))).toEqual([]);
});
