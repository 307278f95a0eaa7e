import { playAs } from "../presets.js";
import { answerDialog, button } from "../steps.js";
import { CHARACTERS, expect, test } from "../table.js";
import { boardOf, expectOn, place, square, startBoard } from "./steps.js";

const { fighter, rogue } = CHARACTERS;

test.use({ system: "plain", dice: null });

test("a board begun in an unknown game is ruled on, and then played with a wild die @v14", async ({
  table,
}) => {
  const [gm, brenna, sorrel] = await table.seatThree();
  await startBoard(gm, ["SbbE"]);
  await place(gm, fighter, 1);
  await place(gm, rogue, 1);
  await button(boardOf(gm), "Next round").click();

  await square(boardOf(brenna), 2).click();
  await answerDialog(brenna);
  await button(gm.prompt, "Pass at a cost").click();
  await expectOn(sorrel, fighter, 2);
  await expect(boardOf(sorrel)).toContainText(/Brenna edges across to.*It comes at a cost/);

  // Athletics stands in for Acrobatics here, so there is no choice of skill to ask about.
  await playAs(gm, "swade");
  await expect(square(boardOf(gm), 1)).toHaveAccessibleName(/, Athletics, TN 5/);
  await sorrel.loadDice(0.1);
  await square(boardOf(sorrel), 2).click();
  await expect(boardOf(brenna)).toContainText("Sorrel slips!");
  await button(boardOf(sorrel).getByRole("group", { name: "Sorrel" }), /d\d/).click();
  await expect(boardOf(brenna)).toContainText("Sorrel falls");

  await brenna.loadDice(5 / 8);
  await square(boardOf(brenna), 3).click();
  await expect(sorrel.cards.filter({ hasText: "Victory" })).toHaveCount(1);
  expect(await boardOf(gm).textContent()).not.toMatch(/\bDCs?\b/);
});
