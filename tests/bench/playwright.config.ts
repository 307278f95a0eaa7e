// The benchmarks that need a browser. One at a time, so that they do not slow each other.
import base from "../../playwright.config.js";

export default {
  ...base,
  testDir: ".",
  outputDir: "../../test-results",
  workers: 1,
  timeout: 600_000,
  projects: base.projects.slice(-1),
};
