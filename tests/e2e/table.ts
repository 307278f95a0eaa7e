// The fixture for browser tests: a fresh sandbox world, and a seat at it for each user who joins.
import { isDeepStrictEqual } from "node:util";
import { test as base, expect } from "@playwright/test";
import { startSandbox, USERS } from "../sandbox/server/index.js";
import { MODULE_ID, Seat } from "./seat.js";
import { Tab } from "./tab.js";

export { CART_ID, CHARACTERS, DOORS, GOBLIN, SCENE_ID, USERS } from "../sandbox/server/index.js";
export { expect };

const SETTLE_TIMEOUT_MS = 30_000;

/**
 * Each look has every tab finish its work and exchange a message with the server. The first sees what was on its way
 * to the server, the second what the server then sent out, so three that agree leave nothing under way anywhere.
 */
async function settle(sandbox, tabs) {
  const deadline = Date.now() + SETTLE_TIMEOUT_MS;
  for (let last, alike = 0; alike < 2;) {
    if (Date.now() > deadline) throw new Error("The table never came to rest.");
    const open = tabs.filter(({ page }) => !page.isClosed());
    const hasHeardOfAll = sandbox.countConnections() === open.length;
    const counts = await Promise.all(open.map((tab) => tab.finishWork()));
    const total = hasHeardOfAll ? counts.reduce((sum, count) => sum + count, 0) : NaN;
    alike = total === last ? alike + 1 : 0;
    last = total;
  }
}

export const test = base.extend({
  generation: [14, { option: true }],
  system: ["dnd5e", { option: true }],
  /** False for a world's first launch, when the GM gets the welcome card. */
  welcomed: [true, { option: true }],
  /** What the GM of the plain system answered on the welcome card. Null leaves the game unknown. */
  dice: [{ mechanic: "d20" }, { option: true }],
  /** Off, each browser asks for reduced motion, so that no test pays for effects that it does not look at. */
  motion: [false, { option: true }],
  worldScript: [undefined, { option: true }],
  /** A folder with a saved world, for a test that must not start from a new one. */
  worldDir: [undefined, { option: true }],

  /** False gives each seat a new tab with an empty cache, and files that the browser may not keep. */
  reuseTabs: [true, { option: true, scope: "worker" }],

  sandbox: [
    async ({ reuseTabs }, use) => {
      const sandbox = await startSandbox({ moduleDir: ".", cacheFiles: reuseTabs });
      await use(sandbox);
      await sandbox.close();
    },
    { scope: "worker" },
  ],

  /** They close with the worker's browser. */
  spareTabs: [[], { scope: "worker" }],

  table: async (
    {
      browser,
      sandbox,
      spareTabs,
      reuseTabs,
      generation,
      system,
      welcomed,
      dice,
      motion,
      worldScript,
      worldDir,
      viewport,
    },
    use,
  ) => {
    const settings = welcomed ? { [`${MODULE_ID}.welcomed`]: true, [`${MODULE_ID}.askedDice`]: true } : {};
    if (welcomed && system === "plain" && dice) settings[`${MODULE_ID}.genericSystem`] = { dice };
    await sandbox.switchWorld({ generation, system, settings, worldScript, worldDir });
    const tabs = [];
    const table = {
      /** Whatever any client logged as an error. A test that expects one takes it out. */
      errors: [],
      origin: sandbox.origin,
      relaunch: sandbox.relaunch,
      settle: () => settle(sandbox, tabs),

      /** `via` changes the game's URL, to put a relay in front of the server. */
      async join(user, { canvas = true, via = (url) => url } = {}) {
        const spare = spareTabs.findIndex(({ page }) => isDeepStrictEqual(page.viewportSize(), viewport));
        const tab = spare < 0 ? await Tab.open(browser, viewport) : spareTabs.splice(spare, 1)[0];
        tabs.push(tab);
        await tab.allowMotion(motion);
        tab.onError = (text) => table.errors.push(`${user.name}: ${text}`);
        const seat = new Seat(tab.page, table);
        await tab.page.goto(via(sandbox.urlFor(user.name) + (canvas ? "" : "&nocanvas")));
        await seat.ready();
        return seat;
      },

      /** The GM, Brenna's player and Sorrel's. */
      async seatThree() {
        return [await table.join(USERS.gm), await table.join(USERS.player1), await table.join(USERS.player2)];
      },
    };
    await use(table);

    // Leaving cuts off whatever a tab was still fetching, which is no fault of the module's.
    for (const tab of tabs) tab.onError = () => {};
    const areReset = await Promise.all(tabs.map((tab) => reuseTabs && tab.reset()));
    spareTabs.unshift(...tabs.filter((tab, index) => areReset[index]));
    await Promise.all(tabs.map((tab, index) => areReset[index] || tab.close()));
    expect(table.errors).toEqual([]);
  },
});
