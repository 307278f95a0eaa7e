import { readFileSync } from "node:fs";
import { openFiles } from "./file-steps.js";
import { button, callApi, placeHazard } from "./steps.js";
import { DOORS, expect, GOBLIN, SCENE_ID, test, USERS } from "./table.js";

const definitionOf = (gm, uuid) =>
  gm.page.evaluate((uuid) => JSON.parse(fromUuidSync(uuid).system.definition), uuid);

test("placed traps go through a file with their links, and work where they are placed next @v14", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  const link = (path, name) => [{ uuid: `Scene.${SCENE_ID}.${path}`, name }];
  const vault = link(`Wall.${DOORS.vault}`, "Vault door");
  const pit = await placeHazard(gm, [8, 7], { name: "Pit" });
  await placeHazard(gm, [20, 4], {
    name: "Latch",
    description: { gm: `Opens @Trial[${pit}]` },
    trigger: { kind: "door", targets: vault },
    onSprung: [
      { kind: "hazard", action: "disable", targets: [{ uuid: pit, name: "Pit" }] },
      { kind: "door", action: "lock", targets: vault },
      { kind: "reveal", targets: link(`Token.${GOBLIN.tokenId}`, "Goblin") },
    ],
  });
  const { window, choose, status } = await openFiles(gm);
  for (const name of ["Latch", "Pit"]) await window.getByLabel(new RegExp(`${name}.*Sunken Vault`)).check();
  const download = gm.page.waitForEvent("download");
  await button(window, "Save as YAML").click();
  await expect(window.locator("[aria-live]")).toContainText(/picking again.*Latch: Vault door and Goblin$/s);

  // As in another world, where the goblin has another id.
  await choose(
    readFileSync(await (await download).path(), "utf8").replace(GOBLIN.tokenId, "tokenOfAnother00"),
  );
  await expect(status).toContainText(/Imported Latch and Pit.*Latch: Vault door and Goblin$/s);
  await gm.page.screenshot({ path: "/tmp/files-import.png" });
  const [latchItem, pitItem] = await gm.page.evaluate(() =>
    game.items.contents.slice(-2).map(({ uuid }) => uuid),
  );
  expect(await gm.page.evaluate((uuid) => fromUuidSync(uuid).system.description.gm, latchItem)).toBe(
    `Opens @Trial[${pitItem}]`,
  );

  const latch = await callApi(gm, "startTrial", latchItem, { x: 550, y: 950 });
  const newPit = await callApi(gm, "startTrial", pitItem, { x: 750, y: 1250 });
  const { trigger, onSprung, strike } = await definitionOf(gm, latch);
  expect([trigger, ...onSprung.slice(1)].map(({ targets }) => targets[0].uuid)).toEqual([
    `.Wall.${DOORS.guardroom}`,
    `.Wall.${DOORS.guardroom}`,
    `.Token.${GOBLIN.tokenId}`,
  ]);
  expect(strike.blast.direction).toBe(90);
  await callApi(gm, "act", latch, { type: "strike", actors: [] });
  await expect.poll(() => callApi(gm, "viewTrial", newPit)).toMatchObject({ stage: "disabled" });
  expect(await callApi(gm, "viewTrial", pit)).toMatchObject({ stage: "armed" });
});

test("an import keeps typed text, reads a long file off the page, and outlives its tab", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  const description = '<p title="a<b">if HP <half you faint</p> AC <ten or >20, <b>run</b>';
  const [uuid] = await callApi(
    gm,
    "importTrials",
    JSON.stringify({ type: "trap", name: "Gas", description }),
  );
  const shown = await gm.page.evaluate((uuid) => {
    const { body } = new DOMParser().parseFromString(
      fromUuidSync(uuid).system.description.value,
      "text/html",
    );
    return [body.textContent, body.children.length];
  }, uuid);
  expect(shown).toEqual(["if HP <half you faint AC <ten or >20, run", 2]);

  const [prose] = await callApi(
    gm,
    "importTrials",
    "type: route\nname: Ice\ndescription: |\n  Thin.\n\n  Cold.\n",
  );
  expect(await gm.page.evaluate((uuid) => fromUuidSync(uuid).system.description.value, prose)).toBe(
    "<p>Thin.</p><p>Cold.</p>",
  );
  await gm.page.evaluate(async (uuid) => void (await fromUuidSync(uuid).parent.delete()), prose);

  const worker = gm.page.waitForEvent("worker");
  const long = `${"- { type: trap, name: Again }\n".repeat(5000)}- name: @Last`;
  expect(await callApi(gm, "importTrials", long)).toContain("Line 5001: text that starts with a sign");
  expect((await worker).url()).toContain("file-worker");

  // The tab gets no further than its first write.
  await gm.page.evaluate(() => {
    JournalEntry.create = () => new Promise(() => {});
    const text = "[{ type: challenge, name: Chase }, { type: trap, name: Needle }]";
    game.modules.get("trials-and-traps").api.importTrials(text);
  });
  const names = async () => (await callApi(gm, "listTrials")).map(({ name }) => name).sort();
  await expect.poll(names).toEqual(["Gas", "Needle"]);
  await gm.reload();
  await expect.poll(names).toEqual(["Chase", "Gas", "Needle"]);
  await expect
    .poll(() => gm.page.evaluate(() => JSON.stringify(game.items.getName("Needle").flags)))
    .not.toContain("Chase");
});
