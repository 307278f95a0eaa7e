import { answerDialog, button, expectAccessible } from "../steps.js";
import { expect, test } from "../table.js";
import { openMaker, preparePuzzle, windowOf } from "./steps.js";

test("the GM picks a clue's meaning, an outcome hands it out early, and a player answers the question", async ({
  table,
}) => {
  const [gm, brenna] = await table.seatThree();
  const maker = await openMaker(gm, "Logic puzzle");
  await maker.getByLabel("Name", { exact: true }).fill("The Heirs");
  await maker
    .getByLabel("Or your own categories")
    .fill("Heirs: Ada, Bram, Cora\nArms: axe, bow, sword\nAges: 20, 30, 40");
  await maker
    .getByLabel("Your own clues")
    .fill("Bram is older than whoever has the sword\nAda scorns a <b>blade</b>");
  await expect(maker.locator("[data-readings]")).toContainText(
    /Read as: Bram is older than sword[^]*Not understood/,
  );
  await expectAccessible(gm, ".tnt-readings");
  await button(maker, /^Meaning: Ada scorns/).click();
  await gm.page.locator('[name="relation-0"]').selectOption("does not go with");
  await answerDialog(gm);
  await expect(gm.page.getByText("Each statement needs")).toBeVisible();
  await gm.page.locator('[name="other-0-0"]').selectOption("sword");
  await answerDialog(gm);
  await expect(maker.getByLabel("Your own clues")).toHaveValue(/blade<\/b> \[Ada ≠ sword\]$/);
  await maker.getByLabel("Hand clues out").check();
  await maker.getByLabel("Ask one question").check();
  await maker.getByLabel("The question", { exact: true }).first().fill("Who has the sword?");
  await expect(maker).toContainText("the answer is Cora");
  await button(maker, "Save").click();

  const findUuid = () =>
    gm.page.evaluate(
      () =>
        game.journal.contents.flatMap(({ pages }) => pages.contents).find(({ name }) => name === "The Heirs")
          ?.uuid,
    );
  await expect.poll(findUuid).toBeTruthy();
  if (await maker.isVisible()) await button(maker, /close/i).first().click();
  const outcomes = [
    { kind: "puzzle", action: "clue", clue: 2, targets: [{ uuid: await findUuid(), name: "The Heirs" }] },
  ];
  await preparePuzzle(gm, { kind: "riddle" }, { name: "The Sphinx", endings: { victory: { outcomes } } });
  const start = (name) => gm.usePrepared("Start", name);
  const told = () =>
    brenna.page.evaluate(
      () => game.messages.filter(({ content }) => content.includes("A clue: Ada scorns")).length,
    );
  await start("The Sphinx");
  const sphinx = windowOf(gm).filter({ hasText: "The Sphinx" });
  await button(sphinx, "Mark solved").click();
  await expect.poll(told).toBe(1);
  await expect(windowOf(brenna)).toHaveCount(1);
  await expect(brenna.page.locator("body")).not.toContainText("The Heirs");

  await start("The Heirs");
  const heirs = windowOf(brenna).filter({ hasText: "Who has the sword?" });
  await expect(heirs).toContainText("Ada scorns a <b>blade</b>");
  await expect(heirs).not.toContainText("Bram is older");
  await button(sphinx, "Reopen").dispatchEvent("click");
  await expect(heirs).not.toContainText("Ada scorns");
  await expect.poll(told).toBe(0);

  await expect(button(heirs, "Check our answer")).toHaveCount(0);
  await expectAccessible(brenna, ".tnt-puzzle-window");
  await heirs.getByLabel("Your answer").selectOption("Ada");
  await button(heirs, /^Answer$/).click();
  await expect(heirs).toContainText("“Ada” is wrong.");
  await heirs.getByLabel("Your answer").selectOption("Cora");
  await button(heirs, /^Answer$/).click();
  await expect(heirs.locator(".tnt-badge")).toHaveText("Solved");
});
