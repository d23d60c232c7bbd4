// lit-html looks for a document once, as it is loaded. So the tests' configuration imports this before any of them.
import { Window } from "happy-dom";

globalThis.document = new Window().document;
