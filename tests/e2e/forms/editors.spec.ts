import { preparePuzzle } from "../puzzles/steps.js";
import { button, callApi, createHazard, endChallenge, placeHazard, prepareDefinition } from "../steps.js";
import { CHARACTERS, DOORS, expect, SCENE_ID, test, USERS } from "../table.js";

const conflictOf = (seat) => seat.page.getByRole("dialog", { name: "Changed meanwhile" });
const nameIn = (form) => form.getByLabel("Name", { exact: true });
const rows = (seat, group) => seat.group(group).getByRole("article");

async function twoGms(table) {
  const seats = [await table.join(USERS.gm), await table.join(USERS.assistant)];
  for (const seat of seats) await seat.openTrials();
  return seats;
}

const openSheet = (seat, uuid) =>
  seat.page.evaluate(async (uuid) => void (await fromUuidSync(uuid).sheet.render({ force: true })), uuid);

const update = (seat, uuid, changes) =>
  seat.page.evaluate(
    async ([uuid, changes]) => void (await fromUuidSync(uuid).update(changes)),
    [uuid, changes],
  );

/** Nothing that these tabs send during `work` reaches the server until it is over. */
async function crossing(seats, work) {
  for (const { page } of seats) {
    await page.evaluate(() => {
      const [{ send }, held] = [WebSocket.prototype, []];
      WebSocket.prototype.send = function (data) {
        held.push(() => send.call(this, data));
      };
      globalThis.letGo = () => {
        WebSocket.prototype.send = send;
        for (const one of held) one();
      };
    });
  }
  await work();
  for (const { page } of seats) await page.evaluate(() => globalThis.letGo());
}

test("a page has one editor, which follows it, and no save overwrites another", async ({ table }) => {
  const [gm, other] = await twoGms(table);
  const uuid = await prepareDefinition(gm, { goal: "Old" }, "Gate");
  const [mine, theirs] = [gm, other].map(({ page }) => page.locator(".tnt-designer"));
  const row = await gm.prepared();
  await Promise.all([openSheet(gm, uuid), openSheet(gm, uuid), button(row, "Edit").dispatchEvent("click")]);
  await gm.closeBrowser();
  await update(other, uuid, { name: "Door" });
  await expect(nameIn(mine)).toHaveValue("Door");
  await mine.getByRole("group", { name: "Approaches" }).locator("> div > [data-action=addRow]").click();
  await expect(mine.locator(".tnt-approach")).toHaveCount(2);
  await mine.getByLabel("Goal").fill("Mine");
  await mine.getByLabel("Level", { exact: true }).fill("99");
  await openSheet(gm, uuid);
  await expect(mine.getByLabel("Level", { exact: true })).toHaveValue("99");
  await mine.getByLabel("Level", { exact: true }).fill("7");

  await openSheet(other, uuid);
  await theirs.getByLabel("Goal").fill("Theirs");
  await nameIn(theirs).fill("Arch");
  await crossing([other, gm], async () => {
    for (const form of [theirs, mine]) await button(form, "Save").click();
  });
  // The acting tab hears its own save first.
  await expect(mine).toBeHidden();
  await expect(conflictOf(other)).toContainText(/Goal.*Mine.*Theirs/s);
  await button(conflictOf(other), "Close Window").click();
  await expect(theirs.getByRole("status")).toContainText("changed elsewhere");
  await expect(theirs.getByLabel("Goal")).toHaveValue("Theirs");
  await openSheet(gm, uuid);
  await button(theirs, "Save").click();
  await button(conflictOf(other), "Keep theirs").click();
  await expect(nameIn(mine)).toHaveValue("Arch");
  await expect(mine.getByLabel("Goal")).toHaveValue("Mine");
  await expect(mine.locator(".tnt-approach")).toHaveCount(2);
  await expect(mine.getByLabel("Level", { exact: true })).toHaveValue("7");

  await nameIn(mine).fill("Portal");
  await update(other, uuid, { name: "Hatch" });
  await button(mine, "Save").click();
  await button(conflictOf(gm), "Save mine as a copy").click();
  await other.expectPrepared("Hatch", "Portal");

  await openSheet(gm, uuid);
  await openSheet(other, uuid);
  await nameIn(mine).fill("Rescued");
  await other.page.evaluate(async (uuid) => void (await fromUuidSync(uuid).parent.delete()), uuid);
  await expect(theirs).toBeHidden();
  await expect(mine.getByRole("status")).toContainText("deleted");
  await button(mine, "Save").click();
  await other.expectPrepared("Portal", "Rescued");
});

test("a puzzle that starts or is reset under its maker loses no work, and keeps its door @v14", async ({
  table,
}) => {
  const gm = await table.join(USERS.gm);
  const doors = [{ uuid: `Scene.${SCENE_ID}.Wall.${DOORS.guardroom}`, name: "Door" }];
  await preparePuzzle(gm, { kind: "riddle" }, { doors });
  const [{ uuid }] = await callApi(gm, "listTrials", { type: "puzzle" });
  await openSheet(gm, uuid);
  const maker = gm.page.locator(".tnt-puzzle-maker");
  await nameIn(maker).fill("Second");
  const notice = maker.locator(".tnt-editor-notice");
  await callApi(gm, "startTrial", uuid);
  await expect(notice).toContainText("has started");
  await callApi(gm, "act", uuid, { type: "reset" });
  await expect(notice).toBeHidden();
  await callApi(gm, "startTrial", uuid);
  await button(maker, "Save").press("Enter");
  await expect(rows(gm, "running")).toContainText("Second");
  await expect(gm.page.locator(".tnt-puzzle-window .window-title")).toHaveText("Second");
  await expect(maker).toBeHidden();

  await button(rows(gm, "running"), "Edit").press("Enter");
  await nameIn(maker).fill("Third");
  await maker.getByLabel("Or your own riddle").fill("What shrinks?");
  await maker.getByLabel("Answers", { exact: true }).fill("candle");
  await button(maker, "Save").press("Enter");
  await gm.expectPrepared(/Third\s+Puzzle · Riddle\s*$/);
  await expect(rows(gm, "running")).toContainText("Second");
});

test("two GMs who press the same button start, award, delete and create once @v14", async ({ table }) => {
  const seats = await twoGms(table);
  const [gm, other] = seats;
  const both = (press) => crossing(seats, () => Promise.all(seats.map(press)));
  await prepareDefinition(gm, {});
  for (const seat of seats) await seat.prepared();
  await both((seat) => button(seat.browser.getByRole("row"), "Start").dblclick());
  await expect(rows(other, "running")).toHaveCount(1);
  await table.settle();
  expect(await callApi(gm, "listTrials", { type: "challenge" })).toHaveLength(2);

  await rows(gm, "running").getByText("More controls").click();
  await endChallenge(gm, rows(gm, "running"), "victory");
  const each = Number(
    /(\d+) (XP )?each/.exec(await rows(other, "finished").locator(".tnt-xp").textContent())[1],
  );
  const xp = () => gm.actorValue(CHARACTERS.fighter, "system.details.xp.value");
  const before = await xp();
  await both((seat) => button(rows(seat, "finished"), /Award/).dblclick());
  await table.settle();
  expect(await xp()).toBe(before + each);

  for (const seat of seats) {
    await seat.prepared();
    await button(seat.browser, "Delete").dblclick();
  }
  await both((seat) => button(seat.page, "Yes").click());
  await other.expectPrepared();
  await table.settle();
  // Foundry itself logs the two writes that lost their races.
  expect(table.errors.splice(0)).toEqual(
    [/trialsInPlay0000. already exists/, /does not exist/].map(expect.stringMatching),
  );
  await other.expectNo(other.notifications.filter({ hasText: /Trials & Traps|went wrong/ }));

  await gm.closeBrowser();
  const form = gm.page.locator(".tnt-designer");
  for (const press of ["dblclick", "click"]) await button(gm.sidebar, "New Challenge")[press]();
  await expect(form).toHaveCount(1);
  await crossing([gm], async () => {
    for (const name of ["Save for later", "Save for later", "Start"])
      await button(form, name).dispatchEvent("click");
  });
  await table.settle();
  await other.expectPrepared("Skill challenge");
  await expect(rows(other, "running")).toHaveCount(0);
});

for (const [where, make] of [
  ["an Item", (gm) => createHazard(gm)],
  [
    "a trap that has been played",
    async (gm) => {
      const uuid = await placeHazard(gm, [8, 5]);
      await callApi(gm, "act", uuid, { type: "reveal", revealed: true });
      return uuid;
    },
  ],
]) {
  test(`two sheets of ${where} keep both GMs' edits, and ask about the same field @v14`, async ({
    table,
  }) => {
    const seats = await twoGms(table);
    const [gm, other] = seats;
    const uuid = await make(gm);
    for (const seat of seats) {
      await openSheet(seat, uuid);
      await seat.page.locator('[data-fold="noticing"] > summary').click();
    }
    const field = (seat, path) => seat.page.locator(`.tnt-hazard-sheet [data-input][data-path="${path}"]`);
    const enter = async (seat, path, text) => {
      await field(seat, path).fill(text);
      await field(seat, path).blur();
    };
    await crossing(seats, async () => {
      await enter(gm, "level", "4");
      await enter(other, "notice.range", "45");
    });
    await expect(field(gm, "notice.range")).toHaveValue("45");
    await expect(field(other, "level")).toHaveValue("4");

    // Her sheet is not redrawn while she types, so she has not seen the 6.
    await field(other, "level").fill("9");
    await enter(gm, "level", "6");
    await table.settle();
    await field(other, "level").blur();
    await expect(conflictOf(other)).toContainText(/Level.*6.*9/s);
    await button(conflictOf(other), "Keep mine").click();
    await expect(field(gm, "level")).toHaveValue("9");
  });
}
