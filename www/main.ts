// The entry point of dist/chocolate-grundy.js.
import { defineAsScript } from "./hosts/element/script.ts";

defineAsScript(false);
