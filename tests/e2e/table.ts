// The fixture for browser tests: a fresh sandbox world, and a seat at it for each user who joins.
import { test as base, expect } from "@playwright/test";
import { startSandbox, USERS } from "../sandbox/server/index.js";
import { MODULE_ID, Seat } from "./seat.js";

export { CART_ID, CHARACTERS, DOORS, GOBLIN, SCENE_ID, USERS } from "../sandbox/server/index.js";
export { expect };

export const test = base.extend({
  generation: [14, { option: true }],
  system: ["dnd5e", { option: true }],
  /** False for a world's first launch, when the GM gets the welcome card. */
  welcomed: [true, { option: true }],
  worldScript: [undefined, { option: true }],
  /** A folder with a saved world, for a test that must not start from a new one. */
  worldDir: [undefined, { option: true }],

  table: async ({ browser, generation, system, welcomed, worldScript, worldDir, viewport }, use) => {
    const settings = welcomed ? { [`${MODULE_ID}.welcomed`]: true } : {};
    const sandbox = await startSandbox({
      moduleDir: ".",
      generation,
      system,
      settings,
      worldScript,
      worldDir,
    });
    const contexts = [];
    const table = {
      /** Whatever any client logged as an error. A test that expects one takes it out. */
      errors: [],
      relaunch: sandbox.relaunch,

      async join(user, { canvas = true } = {}) {
        // A window each: Chromium draws a background tab only once a second.
        const context = await browser.newContext({ viewport });
        const page = await context.newPage();
        contexts.push(context);
        page.on("pageerror", (error) => table.errors.push(`${user.name}: ${error.stack}`));
        page.on("console", (message) => {
          if (message.type() === "error")
            table.errors.push(`${user.name}: ${message.text()} ${message.location().url}`);
        });
        const seat = new Seat(page);
        await page.goto(sandbox.urlFor(user.name) + (canvas ? "" : "&nocanvas"));
        await seat.ready();
        return seat;
      },

      /** The GM, Brenna's player and Sorrel's. */
      async seatThree() {
        return [await table.join(USERS.gm), await table.join(USERS.player1), await table.join(USERS.player2)];
      },
    };
    await use(table);
    await Promise.all(contexts.map((context) => context.close()));
    await sandbox.close();
    expect(table.errors).toEqual([]);
  },
});
