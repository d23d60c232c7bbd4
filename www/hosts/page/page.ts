// The entry point of the stand-alone page's script. The page can hand this out as the element's script too.

import { shipped } from "../../text/generated/shipped.ts";
import { catalogues } from "../../text/languages.ts";
import { defineAsScript } from "../element/script.ts";
import { startPage } from "./whole-page.ts";

/** A parameter of the function that the build wraps this script in. */
declare const isHandedOut: boolean | undefined;

Object.assign(catalogues(), shipped);
if (isHandedOut) defineAsScript(true);
else startPage();
