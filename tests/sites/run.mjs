// `npm run test:sites`: builds pages with MkDocs Material, pandoc and Quarto, and clicks through them.
import { ensureConda } from "./conda.mjs";
import { runSuite } from "./suite.mjs";

await import("../../scripts/build.mjs");
process.env.MKDOCS_FOLDER = ensureConda("mkdocs-material", "9.7.6", "mkdocs");
process.env.QUARTO_FOLDER = ensureConda("quarto", "1.9.38");
process.env.PANDOC_FOLDER = ensureConda("pandoc", "3.12.1");
process.env.TYPST_FOLDER = ensureConda("typst", "0.15.1");
await runSuite("sites");
