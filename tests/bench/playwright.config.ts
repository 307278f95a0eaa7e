// The benchmarks that need a browser. One at a time, so that they do not slow each other.
import base, { BROWSER_ARGS } from "../../playwright.config.js";

export default {
  ...base,
  testDir: ".",
  outputDir: "../../test-results",
  // As a user has it, without what makes the tests quick.
  use: {
    ...base.use,
    reuseTabs: false,
    motion: true,
    launchOptions: { ...base.use.launchOptions, args: BROWSER_ARGS },
  },
  workers: 1,
  timeout: 600_000,
  projects: base.projects.slice(0, 1),
};
