import { addTrialPages, lightOf, linkTo, onVictory, openDiagram, pickerOf } from "./link-steps.js";
import { addToScene, changeDocument } from "./map-steps.js";
import { button, callApi, expectAccessible, placeHazard, storedText } from "./steps.js";
import { expect, test, USERS } from "./table.js";

const remove = (gm, uuid) => gm.page.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), uuid);
const definitionOf = async (gm, uuid) => JSON.parse((await storedText(gm, uuid)).definition);
const addDoor = (gm, x, y) => addToScene(gm, "Wall", { c: [x, y, x + 100, y], door: 1 });

test("links are chosen by search, under names that tell them apart, and light up for the GM alone @v14", async ({
  table,
}) => {
  const [gm, player] = [await table.join(USERS.gm), await table.join(USERS.player1)];
  const chests = [];
  for (const x of [100, 200, 1400]) chests.push(await addToScene(gm, "Token", { name: "Chest", x, y: 100 }));
  await addToScene(gm, "Note", { x: 1500, y: 250, text: "Altar <b>" });
  const [heist, sequel] = await addTrialPages(gm, [
    ["challenge", "Heist", onVictory({ kind: "reveal" }, { kind: "challenge" })],
    ["challenge", "Évasion", {}],
  ]);
  await gm.page.evaluate(
    async (uuid) => void (await fromUuidSync(uuid).sheet.render({ force: true })),
    heist,
  );
  const form = gm.page.locator("form.tnt");
  const [tokens, challenges] = ["reveal", "challenge"].map((kind) => form.locator(`[data-targets=${kind}]`));
  if (!(await tokens.isVisible())) await form.getByText("Endings", { exact: true }).click();
  const picker = pickerOf(gm);

  await button(tokens, "Choose…").click();
  await expect(picker.getByRole("combobox")).toBeFocused();
  await gm.page.keyboard.type("chest");
  await expect(picker.getByRole("option")).toHaveText([
    "Chest (north-west) #1",
    "Chest (north-west) #2",
    "Chest (north, near Altar <b>)",
  ]);
  await picker.getByRole("option").nth(1).hover();
  await expect(lightOf(gm)).toHaveAttribute("d", /^M200,100L300,100/);
  await gm.page.keyboard.press("ArrowUp");
  await expect(lightOf(gm)).toHaveAttribute("d", /^M100,100L200,100/);
  await player.expectNo(player.page.locator(".tnt-highlight"));
  await gm.page.keyboard.press("Enter");
  await expect(tokens.locator(".tnt-target")).toHaveText(["Chest (north-west) #1"]);

  // One that is linked already is not added again, and Escape closes the picker alone.
  await button(tokens, "Choose…").click();
  await picker.getByRole("option", { name: "Linked" }).click();
  await button(tokens, "Choose…").click();
  await picker.getByRole("combobox").press("Escape");
  await expect(picker).toHaveCount(0);
  await expect(tokens.locator(".tnt-target")).toHaveCount(1);
  await tokens.locator(".tnt-target").hover();
  await expect(lightOf(gm)).toHaveAttribute("d", /^M100,100/);

  await button(challenges, "Choose…").click();
  await picker.getByRole("combobox").fill("questioning statue");
  await expect(picker.getByRole("option")).toHaveText(["The Questioning Statue"]);
  await picker.getByRole("combobox").fill("evasion");
  await picker.getByRole("option", { name: "Évasion" }).click();
  await expect(lightOf(gm)).toHaveCount(0);
  await button(challenges, "Choose…").click();
  await button(form, "Save").dispatchEvent("click");
  await expect
    .poll(async () => (await definitionOf(gm, heist)).endings.victory.outcomes.map(({ targets }) => targets))
    .toEqual([[linkTo(chests[0], "Chest (north-west) #1")], [linkTo(sequel, "Évasion")]]);
  // The picker goes with the editor that opened it.
  await expect(form).toHaveCount(0);
  await expect(picker).toHaveCount(0);
});

test("the diagram shows what sets off what, follows the scene, and mends broken links in play @v14", async ({
  table,
}) => {
  const [gm, other] = [await table.join(USERS.gm), await table.join(USERS.assistant, { canvas: false })];
  const diagram = await openDiagram(gm);
  await expect(diagram).toContainText("Nothing on this scene sets anything off yet");
  const [old, spare] = [await addDoor(gm, 100, 100), await addDoor(gm, 1400, 0)];
  await addToScene(gm, "Note", { x: 1400, y: 100, text: "Vault" });
  const opensOld = { kind: "door", targets: [linkTo(old, "Vault door")] };
  const noMacro = { kind: "macro", targets: [linkTo("Macro.gone000000000000", "Fanfare")] };
  const darts = await placeHazard(gm, [9, 7], { name: "Darts", onCountered: [opensOld] });
  await placeHazard(gm, [11, 7], { name: "Pit" });
  const springs = { kind: "hazard", targets: [linkTo(darts)] };
  const [heist] = await addTrialPages(gm, [
    [
      "challenge",
      "Heist",
      { endings: { victory: { outcomes: [opensOld, noMacro] }, defeat: { outcomes: [springs] } } },
    ],
    ["challenge", "Elsewhere", onVictory(noMacro)],
  ]);
  const names = diagram.locator(".tnt-node b");
  const node = (name) => diagram.locator(".tnt-node", { hasText: name });
  await expect(names).toHaveCount(5);
  expect((await names.allTextContents()).sort()).toEqual([
    "Darts",
    "Door (north-west)",
    "Fanfare",
    "Heist",
    "Pit",
  ]);
  await expect(diagram.locator(".tnt-arrow-label")).toHaveText([
    "on victory: runs",
    "on victory: opens",
    "on defeat: springs",
    "when countered: opens",
  ]);

  await button(node("Darts"), /Darts/).focus();
  await gm.page.keyboard.press("ArrowRight");
  await expect(button(node("Door"), /Door/)).toBeFocused();
  await expect(lightOf(gm)).toHaveAttribute("d", "M100,100L200,100Z");
  await button(node("Darts"), /Darts/).click();
  await button(gm.page.locator(".tnt-hazard-sheet"), "Close Window").click();

  const running = await callApi(gm, "startTrial", heist);
  await remove(other, old);
  await expect(diagram.getByRole("status")).toHaveText("Broken links: 5");
  await expect(node("Vault door")).toContainText("It has been deleted.");
  await expectAccessible(gm, ".tnt-diagram");

  // The other GM edits the same list while the picker stands open.
  await button(diagram, "Mend the link to Vault door").press("Enter");
  await expect(pickerOf(gm)).toContainText("Choose what takes the place of Vault door.");
  const edited = await definitionOf(other, heist);
  edited.endings.victory.outcomes.unshift({ kind: "pause" });
  await changeDocument(other, heist, { "system.definition": JSON.stringify(edited) });
  await gm.settle();
  await pickerOf(gm).getByRole("option", { name: "Door (north, near Vault)" }).click();
  await expect(diagram.getByRole("status")).toHaveText("Broken links: 2");
  expect((await definitionOf(gm, darts)).onCountered[0].targets).toEqual([
    linkTo(spare.replace(/^Scene\.\w+/, ""), "Door (north, near Vault)"),
  ]);

  await button(diagram, "List").click();
  await expect(diagram.getByRole("list", { name: "Darts" })).toContainText(
    /when countered: opens\s+Door \(north, near Vault\)/,
  );
  await button(diagram, "Remove Fanfare").first().press("Enter");
  await button(gm.page.locator("dialog.tnt"), "Yes").click();
  await expect(diagram.getByRole("status")).toHaveText("No broken links");
  expect((await definitionOf(gm, heist)).endings.victory.outcomes.map(({ kind }) => kind)).toEqual([
    "pause",
    "door",
  ]);

  await callApi(gm, "act", running, { type: "add", entry: { kind: "end", ending: "victory" } });
  await expect.poll(() => gm.page.evaluate((uuid) => fromUuidSync(uuid).ds, spare)).toBe(1);
  await expect(diagram).not.toContainText("in play");
  await diagram.getByRole("searchbox").fill("pit");
  await expect(names.filter({ visible: true })).toHaveText(["Pit"]);
});
