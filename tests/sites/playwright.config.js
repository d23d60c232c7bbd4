// The suites that build other people's projects round the element.
import main from "../playwright.config.js";

const { use } = main.projects.find((project) => project.name === "chromium");

export default {
  ...main,
  fullyParallel: false,
  workers: 1,
  reporter: "list",
  projects: ["sites", "package"].map((name) => ({
    name,
    use,
    testDir: `../${name}`,
    outputDir: `../../target/playwright-${name}`,
  })),
};
