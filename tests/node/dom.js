// lit-html looks for a document once, as it is loaded. So the tests' configuration imports this before any of them.
import { Window } from "happy-dom";
import { ImageData } from "../../www/hosts/cli/image-data.ts";

globalThis.ImageData = ImageData;
globalThis.document = new Window().document;
