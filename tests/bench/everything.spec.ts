// Times every window, editor and step of play that has no benchmark of its own, and lists them worst first.
import { execFileSync } from "node:child_process";
import { expect, test } from "../e2e/table.js";
import { EDITORS } from "./everything/editors.js";
import { MAKERS } from "./everything/makers.js";
import { PLAY } from "./everything/play.js";
import { markdownOf, missesIn, note } from "./everything/results.js";
import { timeCase } from "./everything/timing.js";

const SIZES = { usual: 1, large: 10 };

for (const [name, one] of Object.entries({ ...EDITORS, ...MAKERS, ...PLAY }))
  test.describe(name, () => {
    if (one.system) test.use({ system: one.system });
    for (const [size, scale] of Object.entries(SIZES).slice(0, one.hasOneSize ? 1 : 2))
      test(size, async ({ table }) => {
        for (const timed of await timeCase(one, table, scale)) note(name, size, timed);
      });
  });

for (const [size, scale] of Object.entries(SIZES))
  test(`Node ${size}`, () => {
    const args = ["--import", "tsx", "tests/bench/everything/in-node.ts", String(scale)];
    for (const timed of JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" })))
      note("Node", size, timed);
  });

test.afterAll(() => {
  console.log(markdownOf());
  expect(missesIn().length, "steps that miss their target").toBe(0);
});
