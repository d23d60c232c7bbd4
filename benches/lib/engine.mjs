// The built engine, as its users import it. Its path is worked out, so that types can be checked before a build.
const built = new URL("../../dist/engine.js", import.meta.url);

/** @type {typeof import("../../www/engine/public.ts")} */
export const { fillTable } = await import(built.href);
