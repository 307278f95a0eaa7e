import { button, callApi } from "../steps.js";
import { expect, test, USERS } from "../table.js";
import { answer, expectStage, openMaker, windowOf } from "./steps.js";

test("an edit counts in the maker and in a file, and a refusal names its field by the label @v14", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  const maker = await openMaker(gm, "Logic puzzle");
  await maker.getByLabel("Categories", { exact: true }).fill("9");
  await expect(maker).toContainText("“Categories” must be a whole number from 3 to 4.");
  await maker.getByLabel("Kind").selectOption("Cryptogram");
  await maker.getByLabel("Message").fill("The code is 4711");
  await expect(maker).toContainText("can hide only letters, and so not 4711");

  await maker.getByLabel("Kind").selectOption("Riddle");
  await maker.getByLabel("Or your own riddle").fill("What shrinks?");
  await maker.getByLabel("Answers", { exact: true }).fill("candle");
  await expect(maker).toContainText('It accepts "candle"');
  await maker.getByText("Edit the wording").click();
  await maker.getByLabel(/Its answers/).fill("taper");
  await maker.getByLabel(/Its hints/).click();
  await expect(maker.getByLabel("Answers", { exact: true })).toHaveValue("taper");
  await expect(maker.getByLabel(/Its hints/)).toHaveValue(/begins with T/);
  await expect(maker.getByLabel(/Its hints/)).toBeFocused();
  await maker.getByLabel("Told when solved").fill("Go left");
  await button(maker, "Save").click();
  await expect(maker).toHaveCount(0);

  const [{ uuid }] = await callApi(gm, "listTrials", { type: "puzzle" });
  const file = await callApi(gm, "exportTrials", uuid);
  expect([file.split("taper").length, file.split("Go left").length]).toEqual([2, 2]);
  const [edited] = await callApi(
    gm,
    "importTrials",
    file.replace("taper", "seven").replace("Go left", "Go right"),
  );
  await callApi(gm, "startTrial", edited);
  await answer(gm, "7");
  await expectStage(gm, "Solved");
  await expect(windowOf(gm).locator(".tnt-secret")).toHaveText("Go right");
  await button(windowOf(gm), "Close Window").click();

  const puzzle = await callApi(gm, "generatePuzzle", { kind: "cryptogram", message: "Open the gate" });
  await callApi(
    gm,
    "importTrials",
    JSON.stringify({ type: "puzzle", name: "Cipher", definition: { puzzle } }),
  );
  await gm.usePrepared("Edit", "Cipher");
  await expect(maker.getByLabel("Message")).toHaveValue("OPEN THE GATE");
});
