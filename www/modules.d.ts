// Files that esbuild's loaders put inside the bundle.
declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.html" {
  const text: string;
  export default text;
}

// Without the suffix, TypeScript would take wasm-bindgen's description of the module's own exports.
declare module "*.wasm?bytes" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
