import {
  endChallenge,
  expectTally,
  openNewChallenge,
  placeHazard,
  prepareDefinition,
  startDefinition,
} from "./steps.js";
import { CHARACTERS, DOORS, expect, GOBLIN, test, USERS } from "./table.js";

const { fighter } = CHARACTERS;
const button = (scope, name) => scope.getByRole("button", { name });

test("numbers, odds and notes follow the GM's typing, and Balance shifts the DCs", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const form = await openNewChallenge(gm);
  const side = form.getByRole("complementary");
  // The four best modifiers are +5, +7, +5 and +5, in turn against DC 15.
  await expect(side).toContainText("Victory 51%");
  await expect(side).toContainText("what happens on defeat");
  await form.getByLabel("Level", { exact: true }).fill("5");
  await expect(side.locator("dd").last()).toHaveText("360");

  await side.getByLabel("Chance of victory").fill("85");
  await button(side, "Balance to").click();
  await expect(side.getByRole("status")).toContainText("Shifting DCs by −4 gives 88%");
  await button(side, "Apply").click();
  await expect(side).toContainText("6 / 11 / 16");
  await expect(form.locator("[data-approach-dc]")).toHaveText("DC 11");

  await form.getByRole("combobox", { name: "Skills" }).selectOption("arcana");
  await expect(side).toContainText("Knowledge 1");
  await form.getByRole("textbox", { name: "Difficulty", exact: true }).fill("hard");
  await expect(side).toContainText("No approach suits Brenna, Sorrel, and Thorgrim.");
  await form.getByLabel("Format").selectOption("timed");
  await expect(side).toContainText("Partial victory");
});

test("every ready-made challenge loads whole, with its odds", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const pages = await gm.page.evaluate(async () => {
    const entries = await game.packs.get("trials-and-traps.challenges").getDocuments();
    return entries.map(({ name, pages }) => ({
      name,
      definition: JSON.parse(pages.contents[0].system.definition),
    }));
  });
  expect(pages).toHaveLength(25);
  for (const { name, definition } of pages) {
    const form = await openNewChallenge(gm);
    await form.getByLabel("Ready-made").selectOption({ label: name });
    await expect(form.getByLabel("Name", { exact: true })).toHaveValue(name);
    await expect(form.getByRole("complementary")).toContainText(/Victory \S+%/);
    await button(form, "Save for later").click();
    await expect
      .poll(() => gm.page.evaluate(() => game.journal.contents[0]?.pages.contents.at(-1)?.name))
      .toBe(name);
    await expect(form).toBeHidden();
    const saved = await gm.page.evaluate(
      () => game.journal.contents[0].pages.contents.at(-1).system.definition,
    );
    expect(sortedSkills(JSON.parse(saved))).toEqual(sortedSkills(definition));
  }
});

/** The form lists an approach's skills and unlocks in its own order. */
function sortedSkills(definition) {
  const approaches = definition.approaches.map((one) => ({
    ...one,
    skills: one.skills.toSorted(),
    unlocks: one.unlocks.toSorted(),
  }));
  return { ...definition, approaches };
}

test("a ready-made challenge starts from its compendium page, at the party's level", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const ilvara = await table.join(USERS.player3);
  await button(await gm.openPack("Trials & Traps: Skill Challenges"), "The Questioning Statue").click();
  await button(gm.page, "Start").click();
  await ilvara.roll(button(ilvara.prompt, "Arcana"), 15);
  await expectTally(ilvara.cards, 1, 0);
  await expect(ilvara.cards).toContainText("Do not look so pleased");
  expect(await ilvara.html()).not.toContain("Oriel Thane");
});

test("outcomes are picked on the map or dropped, run at the end, and can be undone", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const brenna = await table.join(USERS.player1);
  await placeHazard(gm, fighter.square);
  const sequel = await prepareDefinition(gm, {}, "The Sequel");
  const macro = await gm.page.evaluate(async (goblinId) => {
    await game.scenes.current.tokens.get(goblinId).update({ hidden: true });
    return (
      await Macro.create({
        name: "Fanfare",
        type: "script",
        command: "globalThis.fanfares = (globalThis.fanfares ?? 0) + 1",
      })
    ).uuid;
  }, GOBLIN.tokenId);

  const form = await openNewChallenge(gm);
  for (const name of ["Sorrel", "Ilvara", "Thorgrim"]) await form.getByLabel(name).uncheck();
  await form.getByText("Endings", { exact: true }).click();
  const list = form.getByRole("group", { name: "Outcomes of victory" });
  const rows = list.locator(".tnt-panel");
  const add = async (kind) => {
    const count = await rows.count();
    await list.getByLabel("Add an outcome").selectOption(kind);
    await expect(rows).toHaveCount(count + 1);
    return rows.last();
  };
  const pick = async (kind, square, name) => {
    await button(await add(kind), "Pick on the map").click();
    const { x, y } = await gm.screenPoint(square);
    await gm.page.mouse.click(x, y);
    await expect(rows.last().locator(".tnt-targets")).toContainText(name);
  };
  const drop = async (row, uuid) => {
    const dataTransfer = await gm.page.evaluateHandle((uuid) => {
      const transfer = new DataTransfer();
      transfer.setData("text/plain", JSON.stringify({ uuid }));
      return transfer;
    }, uuid);
    await row.locator(".tnt-targets").dispatchEvent("drop", { dataTransfer });
  };

  await pick("door", [5, 8.6], "Door (");
  await pick("reveal", GOBLIN.square, "Goblin");
  await pick("combat", GOBLIN.square, "Goblin");
  await pick("hazard", fighter.square, "Test Trap");
  await (await add("text")).getByLabel("Text").fill("<b>The way is open.</b>");
  await drop(await add("macro"), sequel);
  await expect(gm.notifications).toContainText("Choose a macro, or drop one here");
  await drop(rows.last(), macro);
  await expect(rows.last()).toContainText("Fanfare");
  for (const [kind, uuid, name] of [
    ["challenge", sequel, "The Sequel"],
    ["table", "Compendium.trials-and-traps.tables.RollTable.setbacks00000000", "Setbacks"],
    ["treasure", "Item.itemRope00000000", "Rope"],
  ]) {
    await drop(await add(kind), uuid);
    await expect(rows.last()).toContainText(name);
  }
  await (await add("fall")).getByRole("spinbutton").fill("20");
  await button(form, "Start").click();

  await gm.loadDice(0.5);
  const tracker = gm.group("running").getByRole("article", { name: "Skill Challenge" });
  await tracker.getByText("More controls").click();
  await endChallenge(gm, tracker, "victory");
  const world = () =>
    gm.page.evaluate(
      ([door, goblin, brenna]) => ({
        door: game.scenes.current.walls.get(door).ds,
        hidden: game.scenes.current.tokens.get(goblin).hidden,
        combatants: game.combats.contents.map((combat) => combat.combatants.size),
        fanfares: globalThis.fanfares,
        prone: game.actors.get(brenna).statuses.has("prone"),
      }),
      [DOORS.guardroom, GOBLIN.tokenId, fighter.actorId],
    );
  await expect.poll(world).toEqual({ door: 1, hidden: false, combatants: [2], fanfares: 1, prone: true });
  expect(await gm.hitPoints(fighter)).toBe(22);
  await expect(gm.group("running")).toContainText("The Sequel");
  for (const text of ["<b>The way is open.</b>", "Brenna must make the Dexterity save", "Rope", "Setbacks"]) {
    await expect(brenna.page.locator("#chat")).toContainText(text);
  }

  await gm.page.keyboard.press("Escape");
  await gm.openChat();
  await gm.cards.getByText("11 effects").click();
  await button(gm.cards.locator("li", { hasText: "Door (Open" }), "Undo").click();
  await expect.poll(world).toMatchObject({ door: 0, fanfares: 1 });
});

test("Enter starts nothing, closing asks first, and saving leaves the tracker's switches alone", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  const brenna = await table.join(USERS.player1);
  const form = await openNewChallenge(gm);
  await form.getByLabel("Goal").fill("The duke is the traitor");
  await gm.page.keyboard.press("Enter");
  await button(form, "Close Window").click();
  await button(gm.page.getByRole("dialog", { name: "Discard changes" }), "No").click();
  await expect(form.getByLabel("Goal")).toHaveValue("The duke is the traitor");
  await button(form, "Close Window").click();
  await button(gm.page, "Yes").click();
  await expect(form).toBeHidden();
  await brenna.expectNo(brenna.cards);

  const tracker = await startDefinition(gm, {});
  await button(tracker, "Edit").click();
  await button(gm.page.locator("form.tnt-designer"), "Close Window").click();
  await expect(gm.page.locator("form.tnt-designer")).toBeHidden();
  await button(tracker, "Edit").click();
  await tracker.getByRole("switch", { name: "Challenge" }).click();
  await expect(brenna.prompt).toBeHidden();
  await gm.page.getByLabel("Goal").fill("A secret goal");
  await button(gm.page.locator("form.tnt-designer"), "Save").click();
  await expect(tracker).toContainText("A secret goal");
  expect(await brenna.html()).not.toContain("A secret goal");
});
