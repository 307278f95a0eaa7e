// Times the diagram of a scene with 200 trials, and the picker among its doors.
import { diagramOf, pickerOf } from "../e2e/link-steps.js";
import { MODULE_ID } from "../e2e/seat.js";
import { button } from "../e2e/steps.js";
import { expect, test, USERS } from "../e2e/table.js";
import { clockOf } from "./main-thread.js";

const TRIALS = 200;
const [OPEN_MS, ANSWER_MS] = [100, 50];
const SAMPLES = 7;
/** Long enough for what is put off, and for the frames that follow. */
const SETTLED_MS = 400;

/** Which traps each trap springs. Each also opens a door of its own. */
const SHAPES = {
  "rooms of five": (index) => ((index + 1) % 5 ? [index + 1] : []),
  "one ring": (index) => [(index + 1) % TRIALS],
  "a tangle": (index) => [(index * 7 + 3) % TRIALS, (index * index + 1) % TRIALS],
};

function furnish(gm, springs) {
  return gm.page.evaluate(
    async ([springs, type]) => {
      const scene = game.scenes.current;
      const idOf = (index) => `bench${String(index).padStart(11, "0")}`;
      const spotOf = (index) => ({ x: 75 * (index % 20), y: 100 * Math.floor(index / 20) });
      const walls = springs.map((_, index) => {
        const { x, y } = spotOf(index);
        return { _id: idOf(index), c: [x, y, x + 50, y], door: 1 };
      });
      const regions = springs.map((others, index) => {
        const targets = others.map((other) => ({
          uuid: `.Region.${idOf(other)}.RegionBehavior.${idOf(other)}`,
          name: "Trap",
        }));
        const definition = JSON.stringify({
          onSprung: targets.length > 0 ? [{ kind: "hazard", targets }] : [],
          onCountered: [{ kind: "door", targets: [{ uuid: `.Wall.${idOf(index)}`, name: "Door" }] }],
        });
        const heading = { _id: idOf(index), name: `Trap ${index}` };
        const shapes = [{ type: "rectangle", ...spotOf(index), width: 50, height: 50 }];
        return { ...heading, shapes, behaviors: [{ ...heading, type, system: { definition } }] };
      });
      // Every fortieth door is missing.
      await scene.createEmbeddedDocuments(
        "Wall",
        walls.filter((_, index) => index % 40),
        { keepId: true },
      );
      await scene.createEmbeddedDocuments("Region", regions, { keepId: true });
    },
    [springs, `${MODULE_ID}.hazard`],
  );
}

function report(name, times, target) {
  const [first, ...rest] = times;
  const median = rest.sort((a, b) => a - b)[Math.floor(rest.length / 2)];
  console.log(`${name}: first ${first.toFixed(0)} ms, then a median of ${median.toFixed(0)} ms.`);
  expect.soft(Math.max(first, median), name).toBeLessThan(target);
}

for (const [shape, springsOf] of Object.entries(SHAPES))
  test(`the diagram of ${TRIALS} traps in ${shape}`, async ({ table }) => {
    test.slow();
    const gm = await table.join(USERS.gm);
    await furnish(
      gm,
      Array.from({ length: TRIALS }, (_, index) => springsOf(index)),
    );
    await gm.openTrials();
    await gm.settle();
    const [diagram, clock] = [diagramOf(gm), await clockOf(gm)];
    /** The page acts by itself, since Playwright's own search of it would be counted. */
    const timed = async (selector, text) => {
      const element = await gm.page.locator(selector).first().elementHandle();
      await gm.page.waitForTimeout(SETTLED_MS);
      const before = await clock();
      await element.evaluate((element, text) => {
        if (text === undefined) return element.click();
        element.value = text;
        element.dispatchEvent(new Event("input", { bubbles: true }));
      }, text);
      await gm.page.waitForTimeout(SETTLED_MS);
      return (await clock()) - before;
    };

    const times = {};
    const note = (name, time) => (times[name] ??= []).push(time);
    for (let sample = 0; sample < SAMPLES; sample++) {
      note("opens", await timed("[data-action=openDiagram]"));
      await expect(diagram.locator("[role=status]")).toHaveText("Broken links: 5");
      note("takes a key", await timed(".tnt-diagram input", "t"));
      note("opens its picker", await timed("[data-action=mendLink]"));
      await expect(pickerOf(gm).locator("[role=status]")).toContainText("of 19");
      note("takes a key in its picker", await timed(".tnt-link-picker input", "n"));
      await button(diagram.locator(".window-header"), "Close Window").dispatchEvent("click");
    }
    for (const [name, samples] of Object.entries(times))
      report(`The diagram of ${shape} ${name}`, samples, name.startsWith("opens") ? OPEN_MS : ANSWER_MS);
  });
