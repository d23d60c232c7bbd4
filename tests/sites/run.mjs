// `npm run test:sites`: builds pages with MkDocs Material, pandoc and Quarto, and clicks through them.
// It also sets a chapter with Typst, LaTeX and Beamer, and checks each page.
import { fail, onPath } from "../../scripts/lib/shell.mjs";
import { ensureConda } from "./conda.mjs";
import { runSuite } from "./suite.mjs";

const missing = ["pdflatex", "rsvg-convert", "pdftotext", "pdftoppm"].filter((program) => !onPath(program));
if (missing.length)
  fail(`These are missing: ${missing.join(", ")}. On Debian or Ubuntu, run this, then try again:

  sudo apt-get install texlive-latex-recommended texlive-pictures lmodern librsvg2-bin poppler-utils`);

await import("../../scripts/build.mjs");
process.env.MKDOCS_FOLDER = ensureConda("mkdocs-material", "9.7.6", "mkdocs");
process.env.QUARTO_FOLDER = ensureConda("quarto", "1.9.38");
process.env.PANDOC_FOLDER = ensureConda("pandoc", "3.12.1");
process.env.OLDEST_PANDOC_FOLDER = ensureConda("pandoc", "3.2");
process.env.CROSSREF_FOLDER = ensureConda("pandoc-crossref", "0.3.22");
process.env.TYPST_FOLDER = ensureConda("typst", "0.15.1");
await runSuite("sites");
