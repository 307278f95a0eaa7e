// Another GM tab takes over from one that has closed, hung or fallen behind.
import { enter, openSheet } from "./forms/steps.js";
import {
  beginCombat,
  button,
  createHazard,
  hasStatus,
  hazardRow,
  nextTurn,
  placeHazard,
  undoEveryEffect,
} from "./steps.js";
import { CHARACTERS, DOORS, expect, SCENE_ID, test, USERS } from "./table.js";

const { fighter, rogue } = CHARACTERS;

test("when one of a GM's two tabs is closed mid-blast, the other finishes it at once", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const victims = Object.values(CHARACTERS);
  const hitPoints = () => Promise.all(victims.map((victim) => gm.hitPoints(victim)));
  const before = await hitPoints();
  const effects = [{ kind: "damage", type: "piercing", amount: "3" }];
  // One is floored by the tab that closes, and one was on the floor already.
  const onFail = [{ kind: "condition", condition: "prone" }];
  const areProne = () => Promise.all([fighter, rogue].map((one) => hasStatus(gm, one, "prone")));
  await gm.page.evaluate(
    async (id) => void (await game.actors.get(id).toggleStatusEffect("prone")),
    rogue.actorId,
  );
  const door = `Scene.${SCENE_ID}.Wall.${DOORS.guardroom}`;
  await placeHazard(gm, [3, 4], {
    action: { save: "none", blast: { shape: "burst", size: 25 }, effects, onFail },
    onSprung: [{ kind: "door", targets: [{ uuid: door, name: "Door" }] }],
  });
  const acting = await table.join(USERS.gm, { canvas: false });
  await acting.settle();
  await acting.page.evaluate(
    (spared) => {
      const { prototype } = CONFIG.Actor.documentClass;
      const { applyDamage } = prototype;
      prototype.applyDamage = function (...args) {
        return spared.includes(this.id) ? applyDamage.apply(this, args) : new Promise(() => undefined);
      };
    },
    [fighter.actorId, rogue.actorId],
  );
  await button(await hazardRow(gm), "Spring it now").click();
  await expect.poll(hitPoints).not.toEqual(before);
  await expect.poll(areProne).toEqual([true, true]);
  await expect(gm.cards).toContainText("Applying…");

  await acting.page.close();
  // Sooner than its silence would be noticed.
  await expect.poll(hitPoints, { timeout: 5000 }).toEqual(before.map((points) => points - 3));
  await expect(gm.cards).not.toContainText("Applying…");
  await gm.expectNo(button(gm.prompt, "Skip"));
  expect(await gm.page.evaluate((uuid) => fromUuidSync(uuid).isOpen, door)).toBe(true);

  await gm.openChat();
  await gm.cards.getByText("9 effects").click();
  await undoEveryEffect(gm);
  await expect.poll(hitPoints).toEqual(before);
  await gm.settle();
  expect(await areProne()).toEqual([false, true]);
});

test("a save and a blow that land after a takeover replace nothing that came since @v14", async ({
  table,
}) => {
  const slow = await table.join(USERS.gm);
  const item = await createHazard(slow, { name: "Needle" });
  await placeHazard(slow, [4, 3], { action: { save: "none" } });
  await slow.page.evaluate(() => {
    const { send } = WebSocket.prototype;
    globalThis.held = [];
    WebSocket.prototype.send = function (text) {
      if (!/"documentName":"(Actor|Item)"/.test(text)) return send.call(this, text);
      globalThis.held.push(() => send.call(this, text));
    };
  });
  await slow.dragToken(fighter, [4, 3]);
  await enter((await openSheet(slow, item)).locator("[name=name]"), "First");
  await slow.page.waitForFunction(() => globalThis.held.length === 2);

  const gm = await table.join(USERS.gm, { canvas: false });
  const read = async () => [
    await gm.page.evaluate((uuid) => fromUuidSync(uuid).name, item),
    await gm.hitPoints(fighter),
  ];
  await expect.poll(read).toEqual(["First", 22]);
  await enter((await openSheet(gm, item)).locator("[name=name]"), "Second");
  await gm.page.evaluate(
    async (id) => void (await game.actors.get(id).update({ "system.attributes.hp.value": 27 })),
    fighter.actorId,
  );
  await expect.poll(read).toEqual(["Second", 27]);

  await slow.page.evaluate(() => globalThis.held.forEach((release) => release()));
  await gm.settle();
  expect(await read()).toEqual(["Second", 27]);
});

test("a second GM makes up for what a hung tab missed", { tag: "@v14" }, async ({ table }) => {
  const hung = await table.join(USERS.gm);
  const gm = await table.join(USERS.assistant);
  const effects = [{ kind: "ongoing", amount: "3" }, { kind: "hold" }];
  const action = { save: "none", effects };
  await placeHazard(hung, [4, 3], { action });
  const deleted = await placeHazard(hung, [4, 5], { action });
  await beginCombat(hung, [
    [rogue, 18],
    [fighter, 6],
  ]);
  await hung.dragToken(fighter, [4, 3]);
  await hung.dragToken(rogue, [4, 5]);
  await expect.poll(() => hasStatus(gm, rogue, "restrained")).toBe(true);
  await table.settle();
  const before = await gm.hitPoints(fighter);

  await hung.page.evaluate(() => void (WebSocket.prototype.send = () => undefined));
  await nextTurn(gm);
  await gm.page.evaluate(async (uuid) => void (await fromUuidSync(uuid).parent.delete()), deleted);
  await expect.poll(() => hasStatus(gm, rogue, "restrained"), { timeout: 20_000 }).toBe(false);
  await expect.poll(() => gm.hitPoints(fighter)).toBe(before - 3);
});
