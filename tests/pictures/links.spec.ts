import { addTrialPages, linkTo, openDiagram } from "../e2e/link-steps.js";
import { addToScene } from "../e2e/map-steps.js";
import { placeHazard } from "../e2e/steps.js";
import { DOORS, expect, SCENE_ID, test, USERS } from "../e2e/table.js";

test("the diagram of a scene", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const [vault, guardroom] = [DOORS.vault, DOORS.guardroom].map((id) =>
    linkTo(`Scene.${SCENE_ID}.Wall.${id}`),
  );
  await addToScene(gm, "Note", { x: 500, y: 800, text: "Guardroom" });
  const darts = await placeHazard(gm, [9, 7], {
    name: "Poison Darts",
    onSprung: [{ kind: "macro", targets: [linkTo("Macro.gong000000000000", "Sound the gong")] }],
    onCountered: [{ kind: "door", targets: [vault] }],
  });
  await placeHazard(gm, [11, 7], { name: "Hidden Pit" });
  await addTrialPages(gm, [["lock", "Lock", { targets: [guardroom], trap: { targets: [linkTo(darts)] } }]]);
  const diagram = await openDiagram(gm);
  await expect(diagram.locator(".tnt-node")).toHaveCount(6);
  await gm.page.mouse.move(0, 0);
  await diagram.screenshot({ path: "docs/images/diagram.png" });
});
