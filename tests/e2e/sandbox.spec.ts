// The stand-in's own behaviour, where the module's tests lean on it.
import { dnd5eTrap, pf2eHazard } from "../fixtures/system-hazards.js";
import { CHARACTERS, expect, GOBLIN, test, USERS } from "./table.js";

test("a dnd5e trap keeps its activities, and has a menu in the directory", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  await gm.page.addInitScript(() => {
    const listen = (Hooks) =>
      Hooks.on("getItemContextOptions", (app, entries) => {
        const pick = (row) => (globalThis.picked = app.collection.get(row.dataset.entryId).toObject());
        const isV14 = game.release.generation >= 14;
        entries.push(
          isV14 ? { label: "Pick", onClick: (event, row) => pick(row) } : { name: "Pick", callback: pick },
        );
      });
    // The hook is called before `ready`, so listen as soon as there are hooks.
    let hooks;
    Object.defineProperty(globalThis, "Hooks", { get: () => hooks, set: (value) => listen((hooks = value)) });
  });
  await gm.page.evaluate(async (data) => void (await Item.create(data)), dnd5eTrap());
  await gm.reload();
  await gm.openTab("Items");
  await gm.page.getByRole("button", { name: "Brine Spout" }).click({ button: "right" });
  await gm.page.getByRole("menuitem", { name: "Pick" }).click();
  expect(await gm.page.evaluate(() => globalThis.picked)).toMatchObject(dnd5eTrap());
  expect(await gm.actorValue(GOBLIN, "system.details")).toMatchObject({ cr: 0.25, xp: { value: 50 } });
});

test("lights, new tokens, teleports and enrichers work", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const made = await gm.page.evaluate(
    async ([actorId, tokenId]) => {
      const { scene } = canvas;
      const config = { dim: 10, bright: 5, color: "#66ffcc" };
      const [light] = await scene.createEmbeddedDocuments("AmbientLight", [{ x: 500, y: 500, config }]);
      await light.update({ "config.dim": 20 });

      const draft = await game.actors.get(actorId).getTokenDocument({ x: 300, y: 400 });
      const [token] = await scene.createEmbeddedDocuments("Token", [draft]);

      const shapes = [{ type: "rectangle", x: 200, y: 200, width: 100, height: 100 }];
      const [region] = await scene.createEmbeddedDocuments("Region", [{ name: "Pad", shapes }]);
      await region.teleportToken(scene.tokens.get(tokenId));

      CONFIG.TextEditor.enrichers.push({
        id: "shout",
        pattern: /@Shout\[(\w+)\]/g,
        enricher: ([, word]) => Object.assign(document.createElement("b"), { textContent: word }),
        onRender: (element) => element.addEventListener("click", () => ui.notifications.info("Heard")),
      });
      const results = [{ description: "<p>@Shout[Boo]</p>", range: [1, 1] }];
      await (await RollTable.create({ name: "Noises", formula: "1d1", results })).draw();
      return [token.x, token.y, token.actorLink];
    },
    [GOBLIN.actorId, CHARACTERS.rogue.tokenId],
  );
  expect(made).toEqual([300, 400, false]);
  await gm.expectTokenAt(CHARACTERS.rogue, [2, 2]);
  await gm.page.locator("#chat enriched-content b").click();
  await expect(gm.notifications).toContainText(["Heard"]);

  const glow = gm.page.locator("#board .light");
  await expect(glow).toHaveAttribute("r", "400");
  await gm.page.evaluate(async () => void (await canvas.scene.lights.contents[0].delete()));
  await expect(glow).toHaveCount(0);
});

test.describe("pf2e", () => {
  test.use({ system: "pf2e" });

  test("a hazard keeps its actions, and is dragged from the directory", async ({ table }) => {
    const gm = await table.join(USERS.gm);
    const { source, level, uuid } = await gm.page.evaluate(async (data) => {
      Hooks.on("dropCanvasData", (canvas, dropped) => void (globalThis.dropped = dropped));
      const actor = await Actor.create(data);
      return { source: actor.toObject(), level: actor.level, uuid: actor.uuid };
    }, pf2eHazard());
    expect(source).toMatchObject(pf2eHazard());
    expect(level).toBe(4);
    await gm.openTab("Actors");
    await gm.dropOnMap(gm.page.locator("#actors .entry", { hasText: "Kiln Breath" }), [5, 5]);
    expect(await gm.page.evaluate(() => globalThis.dropped)).toMatchObject({ type: "Actor", uuid });
  });
});
