// Set-up that many tests share.
import { expect } from "@playwright/test";
import axe from "axe-core";
import { textOf } from "../../src/foundry/trial/stored-text.js";
import { SQUARE } from "../sandbox/server/index.js";
import { MODULE_ID } from "./seat.js";

export async function openNewChallenge(gm) {
  await gm.openTrials();
  await gm.sidebar.getByRole("button", { name: "New Challenge" }).click();
  return gm.page.getByRole("form", { name: "New Challenge" });
}

export async function startChallenge(gm, { name, without = [] } = {}) {
  const form = await openNewChallenge(gm);
  if (name) await form.getByLabel("Name", { exact: true }).fill(name);
  for (const character of without) await form.getByLabel(character.name).uncheck();
  await form.getByRole("button", { name: "Start" }).click();
  await expect(form).toBeHidden();
  return gm.group("running").getByRole("article").first();
}

export async function expectTally(scope, successes, failures) {
  await expect(scope.locator(".tnt-successes .tnt-filled")).toHaveCount(successes);
  await expect(scope.locator(".tnt-failures .tnt-filled")).toHaveCount(failures);
}

/**
 * A world Item. By default a one-square trap with no clue and one action: a DC 12 Reflex save, or 6 piercing damage.
 * `action` changes that one, and `actions` takes its place.
 */
export function createHazard(gm, { name = "Test Trap", kind = "trap", description, action, ...rest } = {}) {
  const actions = [{ dc: 12, effects: [{ kind: "damage", type: "piercing", amount: "6" }], ...action }];
  const definition = JSON.stringify({ kind, notice: { clues: [] }, actions, ...rest });
  const data = { name, type: `${MODULE_ID}.${kind}`, system: { description, definition } };
  return gm.page.evaluate(async (data) => (await Item.implementation.create(data)).uuid, data);
}

/** Drops an Item the way Foundry reports a drop. False when a listener took it. */
export function reportDrop(seat, uuid, [column, row]) {
  const drop = { type: "Item", uuid, x: (column + 0.5) * SQUARE, y: (row + 0.5) * SQUARE };
  return seat.page.evaluate(
    (drop) => Hooks.call("dropCanvasData", canvas, drop, new DragEvent("drop")),
    drop,
  );
}

export function regionsOf(seat) {
  return seat.page.evaluate(() => game.scenes.current.regions.map((region) => region.toObject()));
}

/** Resolves to the placed behavior's UUID. */
export async function placeHazard(gm, square, options) {
  const before = (await regionsOf(gm)).length;
  await reportDrop(gm, await createHazard(gm, options), square);
  await expect.poll(async () => (await regionsOf(gm)).length).toBe(before + 1);
  return gm.page.evaluate(() => game.scenes.current.regions.contents.at(-1).behaviors.contents[0].uuid);
}

export async function storedText(seat, uuid) {
  return textOf(await seat.page.evaluate((uuid) => fromUuidSync(uuid).toObject(), uuid));
}

export async function storedState(seat, uuid) {
  return (await storedText(seat, uuid)).state;
}

export function saveButton(scope) {
  return scope.getByRole("button", { name: /save [+−]/ });
}

/** Resolves to the page's UUID. */
export function prepareDefinition(gm, definition, name = "Test Challenge") {
  const page = { name, type: `${MODULE_ID}.challenge`, system: { definition: JSON.stringify(definition) } };
  return gm.page.evaluate(
    async (page) => (await JournalEntry.create({ name: "Notes", pages: [page] })).pages.contents[0].uuid,
    page,
  );
}

export async function startDefinition(gm, definition, name = "Test Challenge") {
  await prepareDefinition(gm, definition, name);
  await gm.usePrepared("Start", name);
  const tracker = gm.group("running").getByRole("article", { name });
  await tracker.getByText("More controls").click();
  return tracker;
}

export function actorsOf(...characters) {
  return characters.map(({ actorId }) => `Actor.${actorId}`);
}

/** Fills in the dialog that a button opened, by its labels. */
export async function answerDialog(seat, answers = {}) {
  const dialog = seat.page
    .getByRole("dialog")
    .filter({ has: seat.page.getByRole("button", { name: "Enter" }) });
  for (const [label, value] of Object.entries(answers)) {
    const field = dialog.getByLabel(label, { exact: true });
    await (typeof value === "object" ? field.selectOption(value) : field.fill(value));
  }
  await dialog.getByRole("button", { name: "Enter" }).click();
}

export async function endChallenge(gm, tracker, ending) {
  await tracker.getByRole("button", { name: "End it" }).click();
  await answerDialog(gm, { Ending: { value: ending } });
}

export function button(scope, name) {
  return scope.getByRole("button", { name, exact: typeof name === "string" });
}

/** A hazard's row in the sidebar, as the GM or a player who knows of it has it. */
export async function hazardRow(seat, name = "Test Trap") {
  await seat.openTrials();
  // A crowded list folds each row to a line.
  const folded = seat.sidebar.locator(".tnt-brief:not([open]) > summary").getByText(name, { exact: true });
  if ((await folded.count()) > 0) await folded.first().click();
  return seat.sidebar.getByRole("article", { name, exact: true });
}

/** Clicks one of the buttons that the GM's row keeps folded away. */
export async function useControl(row, name) {
  if (!(await button(row, name).isVisible())) await row.getByText("More controls").click();
  await button(row, name).click();
}

/** Presses each Undo on the cards in chat. */
export async function undoEveryEffect(gm) {
  await gm.openChat();
  const undo = button(gm.cards, "Undo");
  for (let left = await undo.count(); left > 0; left--) {
    await undo.first().click();
    await expect(undo).toHaveCount(left - 1);
  }
  await gm.settle();
}

export function changeSetting(gm, key, value) {
  return gm.page.evaluate(
    async ([scope, key, value]) => void (await game.settings.set(scope, key, value)),
    [MODULE_ID, key, value],
  );
}

export function hasStatus(seat, { actorId }, status) {
  return seat.page.evaluate(([id, status]) => game.actors.get(id).statuses.has(status), [actorId, status]);
}

/** Begins a fight among these characters, at these initiatives. */
export async function beginCombat(gm, order) {
  const combatants = order.map(([{ tokenId, actorId }, initiative]) => ({ tokenId, actorId, initiative }));
  await gm.page.evaluate(async (combatants) => {
    const sceneId = game.scenes.current.id;
    const combat = await Combat.create({ scene: sceneId, active: true });
    await combat.createEmbeddedDocuments(
      "Combatant",
      combatants.map((one) => ({ ...one, sceneId })),
    );
    await combat.startCombat();
  }, combatants);
}

export function passTime(gm, seconds) {
  return gm.page.evaluate(async (seconds) => void (await game.time.advance(seconds)), seconds);
}

export function nextTurn(gm) {
  return gm.page.evaluate(async () => void (await game.combat.nextTurn()));
}

/** From now on, gives the names of the hooks for each write other than a token's move. */
export async function watchWrites(seat) {
  await seat.page.evaluate(() => {
    globalThis.writes = [];
    for (const name of [
      "updateRegionBehavior",
      "updateRegion",
      "createChatMessage",
      "updateUser",
      "updateActor",
    ])
      Hooks.on(name, () => globalThis.writes.push(name));
  });
  return () => seat.page.evaluate(() => globalThis.writes);
}

/** Frames are left out: the handout's allows no script, and axe would wait on it for ever. */
export async function expectAccessible({ page }, selector, { coloursOnly = false } = {}) {
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(axe.source);
  const options = {
    iframes: false,
    resultTypes: ["violations"],
    ...(coloursOnly && { runOnly: ["color-contrast", "link-in-text-block"] }),
  };
  const violations = await page.evaluate(
    async (args) => (await globalThis.axe.run(...args)).violations,
    [selector, options],
  );
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  expect.soft(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

/** Resolves to its result, or to the error's text. */
export function callApi(seat, name, ...args) {
  return seat.page.evaluate(
    ([name, args]) =>
      game.modules
        .get("trials-and-traps")
        .api[name](...args)
        .catch(({ reason, message }) => reason ?? message),
    [name, args],
  );
}
