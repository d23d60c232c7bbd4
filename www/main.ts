// The entry point of dist/chocolate-grundy.js.
import { defineAsScript } from "./element/script.ts";

defineAsScript(false);
