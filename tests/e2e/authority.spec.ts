import {
  button,
  callApi,
  hazardRow,
  placeHazard,
  regionsOf,
  startChallenge,
  storedState,
  useControl,
} from "./steps.js";
import { CHARACTERS, DOORS, expect, SCENE_ID, test, USERS } from "./table.js";

const { fighter, rogue } = CHARACTERS;

/** Sends what a user could type into their console. Resolves to the verdict, or null when none comes. */
function emit(seat, payload) {
  return seat.page.evaluate(
    (payload) =>
      new Promise((resolve) => {
        game.socket.on("module.trials-and-traps", (message) => {
          if (message.kind === "reply" && message.id === payload?.id) resolve(message.verdict);
        });
        const term = game.users.contents
          .flatMap((user) => Object.keys(user.getFlag("trials-and-traps", "terms") ?? {}))
          .sort()
          .at(-1);
        const address = { term, expires: game.time.serverTime + 12_000 };
        game.socket.emit("module.trials-and-traps", payload?.trial ? { ...payload, ...address } : payload);
        setTimeout(() => resolve(null), payload?.kind === "request" && payload.id ? 5000 : 100);
      }),
    payload,
  );
}

test("a malformed or unauthorised command changes nothing, and a repeat counts once", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const brenna = await table.join(USERS.player1);
  const trap = await placeHazard(gm, [8, 3]);
  const challenge = await (await startChallenge(gm)).getAttribute("data-trial");
  await expect(brenna.cards).toHaveCount(1);
  await gm.settle();
  const stored = () => Promise.all([storedState(gm, challenge), storedState(gm, trap)]);
  const before = await stored();

  const actor = `Actor.${fighter.actorId}`;
  const check = { type: "check", actor, approach: "any", skill: "athletics", roll: { total: 20 } };
  const request = (id, trial, command) => ({ kind: "request", id, trial, command });
  for (const junk of [null, 7, "check", [], { kind: "request" }, { kind: "reply", id: 1 }]) {
    expect(await emit(brenna, junk)).toBeNull();
  }
  const refused = [
    [challenge, { type: "add", entry: { kind: "ruling", result: "success" } }, "gmOnly"],
    [challenge, { type: "undoEffect", effect: 1 }, "gmOnly"],
    [challenge, { ...check, actor: `Actor.${rogue.actorId}` }, "notYourCharacter"],
    [challenge, { ...check, actor: "not a uuid" }, "characterGone"],
    [challenge, { ...check, roll: { total: "20" } }, "malformed"],
    [challenge, { ...check, senderIsGm: true }, "malformed"],
    [challenge, null, "malformed"],
    [actor, check, "trialGone"],
    [trap, { type: "disable" }, "gmOnly"],
    [trap, { type: "delete", uuids: [trap] }, "gmOnly"],
    [trap, { type: "spring", actor }, "notTouching"],
  ];
  for (const [index, [trial, command, reason]] of refused.entries()) {
    expect(await emit(brenna, request(`bad${index}`, trial, command))).toMatchObject({ ok: false, reason });
  }
  expect(await stored()).toEqual(before);

  for (let copy = 0; copy < 3; copy++)
    expect(await emit(brenna, request("once", challenge, check))).toEqual({ ok: true });
  await expect(gm.sidebar.locator(".tnt-log li")).toHaveCount(1);
});

test("a macro keeps an edit that was made in play, and two GMs may delete one trap @v14", async ({
  table,
}) => {
  const gms = [await table.join(USERS.gm), await table.join(USERS.assistant)];
  const [gm] = gms;
  const trap = await placeHazard(gm, [4, 3]);
  await callApi(gm, "act", trap, { type: "reveal", revealed: true });
  const { definition } = (await callApi(gm, "viewTrial", trap)).view;
  await callApi(gm, "act", trap, { type: "revise", definition: { ...definition, level: 7 } });
  await gm.page.evaluate(async (uuid) => {
    const trap = fromUuidSync(uuid);
    const definition = { ...JSON.parse(trap.system.definition), rank: "solo" };
    await trap.update({ "system.definition": JSON.stringify(definition) });
  }, trap);
  await callApi(gm, "act", trap, { type: "reveal", revealed: false });
  for (const seat of gms) {
    const read = async () => (await callApi(seat, "viewTrial", trap)).view.definition;
    await expect.poll(read).toMatchObject({ level: 7, rank: "solo" });
  }

  for (const seat of gms) await useControl(await hazardRow(seat), /^Delete|^Remove/);
  await Promise.all(gms.map(({ page }) => button(page.getByRole("dialog"), "Yes").click()));
  await expect.poll(() => regionsOf(gm)).toEqual([]);
  for (const seat of gms) await seat.expectNo(seat.page.locator(".notification.error"));
});

test("a puzzle locks its door as it is imported @v14", async ({ table }) => {
  const gm = await table.join(USERS.gm, { canvas: false });
  const door = `Scene.${SCENE_ID}.Wall.${DOORS.guardroom}`;
  const definition = { recipe: { kind: "riddle" }, doors: [{ uuid: door, name: "Door" }] };
  await callApi(gm, "importTrials", JSON.stringify({ type: "puzzle", name: "Sphinx", definition }));
  await gm.settle();
  expect(await gm.page.evaluate((uuid) => fromUuidSync(uuid).ds, door)).toBe(2);
});

test("data that cannot be read is reported and left untouched", async ({ table }) => {
  const gm = await table.join(USERS.gm);
  const [broken, newer] = [await placeHazard(gm, [4, 3]), await placeHazard(gm, [6, 3])];
  const overwrite = (uuid, state) =>
    gm.page.evaluate(([uuid, state]) => fromUuidSync(uuid).update({ system: { state } }), [uuid, state]);
  await overwrite(broken, "{oops");
  await overwrite(newer, '{"formatVersion":99}');
  await gm.reload();
  await gm.openTrials();
  await expect(gm.group("scene")).toContainText("Its stored data is damaged");
  await expect(gm.group("scene")).toContainText("A newer version");
  await gm.dragToken(fighter, [8, 3]);
  await gm.expectTokenAt(fighter, [8, 3]);
  expect(await storedState(gm, broken)).toBe("{oops");
});
