// The requests that the module causes, at start-up and when each feature is first used, over a slow line.
import { manifestPaths, readManifest } from "../../scripts/lib/manifest.js";
import { sampleEntries } from "../e2e/every-window.js";
import { MODULE_ID } from "../e2e/seat.js";
import { button, callApi, changeSetting } from "../e2e/steps.js";
import { expect, USERS } from "../e2e/table.js";
import { expectAtMost, test } from "./distant-table.js";

const START_REQUESTS = 8;
const START_DEPTH = 2;
const FIRST_USE_DEPTH = 3;

const FOLDER = `/modules/${MODULE_ID}/`;
const IN_MANIFEST = manifestPaths(readManifest("."));

/**
 * Every request for a file of the module, a worker's too. Foundry asks for what the manifest names, which is one deep.
 * Any other request is taken to have waited for every answer that came before it, so a depth is never too low.
 */
function watchRequests({ page }) {
  const depths = new Map();
  let answered = 0;
  page.on("request", (request) => {
    const [, path] = request.url().split(FOLDER);
    if (path) depths.set(request, IN_MANIFEST.includes(path) ? 1 : answered + 1);
  });
  page.on("requestfinished", (request) => (answered = Math.max(answered, depths.get(request) ?? 0)));
  return () => ({ count: depths.size, depth: Math.max(0, ...depths.values()) });
}

async function expectQuickStart(name, seat, relay) {
  await relay.begin();
  const requests = watchRequests(seat);
  await seat.reload();
  await relay.quiet();
  const { count, depth } = requests();
  expect(count).toBeGreaterThan(0);
  expectAtMost(`${name}, requests`, count, START_REQUESTS);
  expectAtMost("  deep", depth, START_DEPTH);
  relay.isSlow = false;
}

const importSamples = async (gm) => callApi(gm, "importTrials", JSON.stringify(await sampleEntries()));
const TRAP_POINT = { x: 950, y: 750 };

test("Start-up", async ({ distant: { relay, join } }) => {
  const [gm, player] = [await join(USERS.gm), await join(USERS.player1)];
  await expectQuickStart("Start-up in an empty world, as GM", gm, relay);
  await expectQuickStart("Start-up in an empty world, as a player", player, relay);
  for (const uuid of await importSamples(gm)) await callApi(gm, "startTrial", uuid, TRAP_POINT);
  await changeSetting(gm, "boonDice", "everyone");
  await expectQuickStart("Start-up with every feature in play, as GM", gm, relay);
  await expectQuickStart("Start-up with every feature in play, as a player", player, relay);
});

const shows = ({ page }, selector) => expect(page.locator(selector).first()).toBeVisible();
const tool = (name, selector) => async (gm) => {
  await gm.openTrials();
  await button(gm.sidebar, name).click();
  await shows(gm, selector);
};
const start = (index, selector) => async (gm, player) => {
  const [uuid] = await callApi(gm, "importTrials", JSON.stringify([(await sampleEntries())[index]]));
  await callApi(gm, "startTrial", uuid);
  await shows(player, selector);
};

/** In a new world, the GM opens the feature's window and then puts it before the player. */
const FIRST_USES = {
  "Skill challenges": [tool("New Challenge", "form.tnt"), start(0, `#${MODULE_ID}-spotlight`)],
  "Route boards": [tool("Board", ".tnt-board-editor"), start(1, ".tnt-board-window")],
  Puzzles: [tool("Puzzle", ".tnt-puzzle-maker .tnt-verse"), start(3, ".tnt-puzzle-window")],
  "Traps and hazards": [
    tool("Traps", ".tnt-browser .tnt-stat-block"),
    async (gm, player) => {
      const [uuid] = await callApi(gm, "importTrials", JSON.stringify([(await sampleEntries())[2]]));
      const placed = await callApi(gm, "startTrial", uuid, TRAP_POINT);
      await callApi(gm, "act", placed, { type: "strike", actors: ["Actor.actorBrenna00000"] });
      await shows(player, "#chat .tnt-card");
    },
  ],
  "Optional rules": [
    async (gm) => {
      await changeSetting(gm, "boonDice", "everyone");
      await gm.openTrials();
      await shows(gm, '[data-tnt-group="party"]');
    },
    async (_gm, player) => {
      await player.openTrials();
      await shows(player, '[data-tnt-group="party"]');
    },
  ],
};

for (const [name, [prepare, play]] of Object.entries(FIRST_USES)) {
  test(`First use: ${name}`, async ({ distant: { relay, join } }) => {
    const [gm, player] = [await join(USERS.gm), await join(USERS.player1)];
    await relay.begin();
    const [byGm, byPlayer] = [watchRequests(gm), watchRequests(player)];
    await prepare(gm);
    await relay.quiet();
    const asGm = byGm();
    await play(gm, player);
    await relay.quiet();
    for (const [who, { count, depth }] of Object.entries({ GM: asGm, "a player": byPlayer() }))
      expectAtMost(`${name}, first use as ${who}, deep`, depth, FIRST_USE_DEPTH, `${count} requests`);
  });
}
